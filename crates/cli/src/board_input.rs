//! The BOARD argument: a file, `-`, a piped stdin or the board itself.

use std::ffi::OsStr;
use std::path::Path;

use guarini_answers::{Error, Input, ReadOptions, Result, Spelt};
use guarini_diagram::{Form, Notation, ReadErrorKind, Reader};

use crate::input::{self, EncodingArg};

const FILE_ENDINGS: [&str; 6] = ["txt", "csv", "tsv", "fen", "json", "md"];

/// How a board is written, for a command to flatten into its arguments.
#[derive(Clone, Debug, clap::Args)]
pub(crate) struct ReadArgs {
    #[command(flatten)]
    text: EncodingArg,

    /// Read the board in this form, and guess no other: grid, fixed, spaced, delimited, framed,
    /// fen, nested or squares
    #[arg(long)]
    form: Option<Form>,

    /// Pass over the first N lines of the board or list
    #[arg(long, value_name = "N")]
    skip_lines: Option<usize>,

    /// Pass over titles, remarks, comments, labels and a list's other fields, whatever they hold
    #[arg(long)]
    skip_extras: bool,

    /// The marks that are holes, such as . for a board that draws its squares as # [default: #xX*]
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    holes: Option<String>,
}

impl ReadArgs {
    pub(crate) fn options(&self) -> ReadOptions {
        ReadOptions {
            encoding: self.text.encoding,
            form: self.form.map(Spelt),
            skip_lines: self.skip_lines,
            skip_extras: self.skip_extras,
            holes: self.holes.clone(),
        }
    }
}

pub(crate) fn open(argument: Option<&OsStr>) -> Result<Input> {
    let Some(path) = argument.map(Path::new) else {
        let help = "give a file, `-` for stdin, or the board in quotes with `/` between rows";
        return input::piped().ok_or_else(|| Error::new("there is no board").help(help));
    };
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
