use std::fmt;

use guarini_text::{NotText, counted};

use super::{Choice, Span};
use crate::Place;

pub(crate) type Result<T> = std::result::Result<T, ReadError>;

/// Why a text could not be read. It prints its cause; [`place`](Self::place) says where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    kind: ReadErrorKind,
    message: String,
    place: Option<Box<Place>>,
    sizes: Vec<(usize, usize)>,
    choices: Vec<Choice>,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input failed, or is not text.
    Unreadable,
    /// There are no rows.
    NoBoard,
    /// More rows follow a complete board.
    SecondBoard,
    /// The rows differ in length.
    Ragged,
    /// A square board was asked for.
    NotSquare,
    /// The board is not of the size asked for, or of the size that its own heading or labels give.
    WrongSize,
    /// Two readings give different boards, or text that is not read could change the answer.
    Ambiguous,
    /// Something is neither a square nor anything that may surround a board.
    Malformed,
    /// A listed square is off the board.
    OffBoard,
    /// A listed square is in row or column 0, though the list is read as counting from 1.
    ZeroInList,
    /// The input is past a limit, or memory ran out.
    TooLarge,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, message: impl fmt::Display) -> Self {
        Self {
            kind,
            message: message.to_string(),
            place: None,
            sizes: Vec::new(),
            choices: Vec::new(),
        }
    }

    pub(crate) fn at(mut self, span: Span<'_>) -> Self {
        self.place = Some(Box::new(span.place()));
        self
    }

    pub(crate) fn choosing(mut self, choices: &[Choice]) -> Self {
        self.choices = choices.to_vec();
        self
    }

    pub(super) fn suggesting(mut self, size: (usize, usize)) -> Self {
        self.sizes.push(size);
        self
    }

    pub(super) fn adding(mut self, words: impl AsRef<str>) -> Self {
        self.message += words.as_ref();
        self
    }

    /// Blames the encoding instead, if the line at fault has a byte that was not valid in it.
    pub(super) fn or_not_text(self) -> Self {
        let is_marred = |place: &Place| place.text().contains('\u{fffd}');
        if !self.place().is_some_and(is_marred) {
            return self;
        }
        let mut fault = Self::new(ReadErrorKind::Unreadable, NotText::CAUSE);
        fault.place = self.place;
        fault.choosing(&[Choice::Encoding(NotText::EXAMPLE)])
    }

    pub(super) fn no_tour() -> Self {
        let cause = "there is neither a numbered board nor a list of squares";
        Self::new(ReadErrorKind::NoBoard, cause)
    }

    pub(super) fn no_board() -> Self {
        Self::new(ReadErrorKind::NoBoard, "there is no board")
    }

    pub(super) fn second_board(start: Span<'_>) -> Self {
        let message = format!("a second board starts at line {}", start.line());
        Self::new(ReadErrorKind::SecondBoard, message).at(start)
    }

    pub(crate) fn too_large(cause: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::TooLarge, cause)
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// Where the fault is, if it is in one place.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }

    /// The rows and columns that the writer may have meant. Giving one of them to
    /// [`Reader::size`](super::Reader::size) settles the doubt.
    pub fn suggested_sizes(&self) -> &[(usize, usize)] {
        &self.sizes
    }

    /// The other settings, each of which gives one of the readings.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }
}

impl Span<'_> {
    /// The refusal for two readings of this place, with the `choices` that settle it.
    pub(super) fn doubt(self, cause: impl fmt::Display, choices: &[Choice]) -> ReadError {
        let fault = ReadError::new(ReadErrorKind::Ambiguous, cause);
        fault.at(self).choosing(choices)
    }

    /// Refuses the text, for a fault at this place.
    pub(super) fn refuse<T>(self, kind: ReadErrorKind, cause: impl fmt::Display) -> Result<T> {
        Err(ReadError::new(kind, cause).at(self))
    }
}

/// `3 rows by 4 columns`.
pub(super) fn dimensions((rows, columns): (usize, usize)) -> String {
    format!("{} by {}", counted(rows, "row"), counted(columns, "column"))
}
