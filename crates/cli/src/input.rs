//! Input files, any of which may be `-` for stdin.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

pub(crate) use guarini_answers::EncodingArg;
use guarini_answers::{Error, Input, Result};

/// Puts what `open` makes of an argument in its place, if it was given.
pub(crate) fn resolve(input: &mut Option<Input>, open: fn(&Path) -> Result<Input>) -> Result<()> {
    if let Some(argument) = input.take().and_then(|input| input.argument) {
        *input = Some(open(argument.as_ref())?);
    }
    Ok(())
}

pub(crate) fn open(path: &Path) -> Result<Input> {
    if path == Path::new("-") {
        return Ok(stdin());
    }
    let name = path.display().to_string();
    let unreadable = |cause| Error::new(format!("cannot read {name}: {cause}"));
    // Asked first, since Windows refuses to open a folder with "Access is denied".
    if path.is_dir() {
        return Err(unreadable(io::ErrorKind::IsADirectory.into()));
    }
    let file = File::open(path).map_err(unreadable)?;
    let metadata = file.metadata().map_err(unreadable)?;
    let length = metadata.is_file().then_some(metadata.len());
    Ok(Input::stream(name, length, file))
}

/// Stdin, unless it is a terminal, where reading it would look like a hang.
pub(crate) fn piped() -> Option<Input> {
    (!io::stdin().is_terminal()).then(stdin)
}

fn stdin() -> Input {
    Input::stream("<stdin>".to_owned(), None, io::stdin())
}
