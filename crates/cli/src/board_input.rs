//! The BOARD argument: a file, `-`, a piped stdin or the board itself.

use std::path::Path;

use guarini_answers::{Error, Input, Result, counting};
use guarini_diagram::{Notation, ReadErrorKind, Reader};

use crate::input;

const FILE_ENDINGS: [&str; 6] = ["txt", "csv", "tsv", "fen", "json", "md"];

/// Opens the board of a command that must have one.
pub(crate) fn resolve_or_pipe(board: &mut Option<Input>) -> Result<()> {
    input::resolve(board, open)?;
    if board.is_none() {
        let help = "give a file, `-` for stdin, or the board in quotes with `/` between rows";
        *board = Some(input::piped().ok_or_else(|| Error::new("there is no board").help(help))?);
    }
    Ok(())
}

/// Opens the board or the list of `safe` and `moves`.
pub(crate) fn resolve_pieces(request: &mut counting::Request) -> Result<()> {
    input::resolve(&mut request.squares, input::open)?;
    if request.squares.is_some() {
        return input::resolve(&mut request.board, open);
    }
    resolve_or_pipe(&mut request.board)
}

pub(crate) fn open(path: &Path) -> Result<Input> {
    let text = path.to_string_lossy();
    // `../..` is a board, though it is also a folder. On Windows so is `R./..`, with or without an `R.`.
    let last_row = text.trim_end_matches('/').rsplit('/').next();
    if text == "-" || path.exists() && last_row.is_some_and(|row| row.contains(|c| c != '.')) {
        return input::open(path);
    }
    if is_meant_as_a_name(&text) {
        let help = "check the name, or give the board itself in quotes, with `/` between rows";
        return Err(Error::new(format!("there is no such file as {text}")).help(help));
    }
    let mut input = Input::inline("<argument>", &text);
    input.aside = Some("the argument is read as a board, as there is no such file".into());
    Ok(input)
}

/// The faults of `bord.txt` as a board are beside the point.
fn is_meant_as_a_name(text: &str) -> bool {
    let ending = Path::new(text).extension().unwrap_or_default();
    let fault = Reader::new().parse(text).err().map(|cause| cause.kind());
    let list = Reader::new().read_list(text.as_bytes(), Notation::new(usize::MAX, 26));
    let is_list = list.is_ok_and(|list| list.squares.len() > 1);
    let is_known = |known| ending.eq_ignore_ascii_case(known);
    FILE_ENDINGS.into_iter().any(is_known)
        || fault == Some(ReadErrorKind::NoBoard) && text.contains(char::is_alphabetic) && !is_list
}
