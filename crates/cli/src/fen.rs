//! A position given as an argument.

use std::path::Path;

use guarini_answers::{Input, Result, fen};
use guarini_rules::Position;
use guarini_text::Encoding;

use crate::{input, output};

/// A FEN, the file that holds one, or stdin for `-`.
pub(crate) fn open(path: &Path) -> Result<Input> {
    let argument = path.to_string_lossy();
    if argument == "-" || argument != "startpos" && path.exists() {
        return input::open(path);
    }
    let input = Input::inline("FEN", &argument);
    match fen::read(Some(&input), None) {
        Err(mut error) if argument.matches('/').count() < 7 && !argument.is_empty() => {
            error.cause = error.cause.then(" (and there is no such file)");
            Err(error)
        }
        _ => Ok(input),
    }
}

/// Reads the position, and warns at once of anything dropped from it.
pub(crate) fn read(argument: &str, encoding: Option<Encoding>) -> Result<Position> {
    let (position, notes) = fen::read(Some(&open(argument.as_ref())?), encoding)?;
    notes.iter().for_each(output::show_note);
    Ok(position)
}
