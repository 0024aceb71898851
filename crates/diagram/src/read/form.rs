//! The forms, and what a caller can state so that nothing is left to a guess.

use std::fmt;
use std::str::FromStr;

/// A way to write a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// The squares are run together, or white space only separates them.
    #[default]
    Grid,
    /// Each character is a square, and so is each space.
    Fixed,
    /// As `Fixed`, with one more space after each square.
    Spaced,
    /// Each cell of a table is a square. In a list, each field is one number, such as `1,200`.
    Delimited,
    /// Outer bars, lines of strokes and blank cells round the board are a frame.
    Framed,
    /// Rows lie between slashes, and a number stands for that many empty squares.
    Fen,
    /// A list of rows, as a program writes it.
    Nested,
    /// A list of squares, in which every two numbers are one.
    Squares,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Form {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        use Form::*;
        let forms = [Grid, Fixed, Spaced, Delimited, Framed, Fen, Nested, Squares];
        let names = forms.map(|form| form.to_string());
        let index = names.iter().position(|known| known == name);
        Ok(forms[index.ok_or(format!("a form is one of {}", names.join(", ")))?])
    }
}

/// A setting of the [`Reader`](super::Reader) that settles a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// [`Reader::form`](super::Reader::form).
    Form(Form),
    /// [`Reader::skip_lines`](super::Reader::skip_lines).
    SkipLines(usize),
    /// [`Reader::skip_extras`](super::Reader::skip_extras).
    SkipExtras,
    /// [`Reader::encoding`](super::Reader::encoding). Only the writer knows which; this is a likely one.
    Encoding(&'static str),
}
