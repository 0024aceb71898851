//! Input files, any of which may be `-` for stdin.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use guarini_answers::{Error, Input, Result};
use guarini_text::Encoding;

/// `--encoding`, for a command that reads text to flatten into its arguments.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct EncodingArg {
    /// The encoding of text that is not UTF-8, such as windows-1252 or utf-16le
    #[arg(long, value_name = "LABEL")]
    pub(crate) encoding: Option<Encoding>,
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
