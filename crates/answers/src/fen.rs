//! A position as text.

use guarini_rules::{FenError, Position};
use guarini_text::{Encoding, text_or_replaced};

use crate::{Error, Input, Location, Note, Result};

/// Far longer than any FEN.
const MAX_BYTES: u64 = 4096;

/// Reads a FEN, and warns of anything dropped from it. Without a FEN, or with `startpos`, gives
/// the starting position.
pub fn read(input: Option<&Input>, encoding: Option<Encoding>) -> Result<(Position, Vec<Note>)> {
    let Some(input) = input.filter(|input| input.as_inline() != Some("startpos")) else {
        return Ok((Position::start(), Vec::new()));
    };
    let text = read_text(input, encoding, MAX_BYTES)?;
    let (position, warnings) = Position::from_fen(&text)
        .map_err(|error| refusal(&error, locate(&input.name, &text, error.span().start)))?;
    let notes = warnings.iter().map(|warning| Note::Warning(warning.into()));
    Ok((position, notes.collect()))
}

pub(crate) fn refusal(cause: &FenError, place: Location) -> Error {
    let help = format!("the starting position is \"{}\"", Position::start());
    Error::new(cause).in_field("fen").at(place).help(help)
}

/// The text of `input`, with its `#` lines left empty. A stream may have up to `limit` bytes.
pub(crate) fn read_text(input: &Input, encoding: Option<Encoding>, limit: u64) -> Result<String> {
    let text = match input.as_inline() {
        Some(text) => text.to_owned(),
        None => {
            let bytes = (input.read_at_most(limit)).map_err(|error| error.in_field("fen"))?;
            // A program in C may leave a zero after its string.
            text_or_replaced(&bytes, encoding).replace('\0', "")
        }
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_comment = |line: &str| line.trim_start().starts_with('#');
    let lines = text.split('\n');
    let lines = lines.map(|line| if is_comment(line) { "" } else { line });
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

/// The place of the byte at `offset` in a text called `source`.
pub(crate) fn locate(source: &str, text: &str, offset: usize) -> Location {
    let line_start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    Location {
        source: source.to_owned(),
        line: 1 + text[..offset].matches('\n').count(),
        column: 1 + text[line_start..offset].chars().count(),
        text: text[line_start..].lines().next().map(str::to_owned),
    }
}
