//! Reads a board given as a list of squares: `heading* (table | entries)`.

mod entries;
mod heading;
mod table;
mod words;

use std::io::Read;

use self::words::{Field, grouped_pair, plain_pair, without_comment, words};
use super::{Ambiguous, Choice, Form, Malformed, Note, OffBoard, ReadError, Reader, ZeroInList};
use super::{Result, Role, Span, note};
use crate::source::Lines;
use crate::{Notation, SquareError};

/// The most squares that a list may have.
pub const MAX_LISTED_SQUARES: usize = 10_000_000;

/// A list of squares, as it was read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SquareList {
    /// Each square as `(row, column)`, in order and with any repeats.
    pub squares: Vec<(usize, usize)>,
    /// The mark before the names, in a list such as `Qa1 Qc2`.
    pub mark: Option<char>,
    /// What was not read, and any doubt about what was.
    pub notes: Vec<Note>,
}

/// Reads the squares of a list as [`Reader::read_list`] does, without its notes.
///
/// ```
/// # use guarini_diagram::{Notation, read_squares};
/// let squares = read_squares("a1, H8\n(2, 3)".as_bytes(), Notation::new(8, 8))?;
/// assert_eq!(squares, [(7, 0), (0, 7), (1, 2)]);
/// # Ok::<(), guarini_diagram::ReadError>(())
/// ```
pub fn read_squares(input: impl Read, notation: Notation) -> Result<Vec<(usize, usize)>> {
    Ok(Reader::new().read_list(input, notation)?.squares)
}

impl Reader {
    /// Reads a list of names such as `c3`, pairs of numbers, or records such as `row 6, col 3`.
    /// A title may come first, and a header such as `id,column,row` says which fields to read.
    ///
    /// # Errors
    /// At the first thing that is not a square of the board, or past [`MAX_LISTED_SQUARES`].
    pub fn read_list(&self, input: impl Read, notation: Notation) -> Result<SquareList> {
        if !matches!(self.form, None | Some(Form::Delimited | Form::Squares)) {
            let cause = "the form of a list is `squares` or `delimited`";
            return Err(ReadError::new(Malformed, cause));
        }
        let mut input = Lines::new(input, self.encoding)?;
        let head = input.head(self.skip_lines)?;
        let lines = Vec::from_iter(head.span().lines());
        let mut list = List {
            reader: *self,
            notation,
            ..List::default()
        };
        for (index, &line) in lines.iter().enumerate() {
            if list.opening.is_some() || !list.read_heading(line, &lines[index + 1..]) {
                list.read_line(line)?;
            }
        }
        while let Some(line) = input.next()? {
            list.read_line(line)?;
        }
        list.found.notes.extend(input.note());
        list.check_heading().map(|()| list.found)
    }
}

#[derive(Default)]
struct List<'a> {
    reader: Reader,
    notation: Notation,
    found: SquareList,
    header: Option<table::Header<'a>>,
    title: Option<Span<'a>>,
    /// A lone number above the list, which must be its length or the side of the board.
    count: Option<Span<'a>>,
    /// The first line after the heading, and whether it has two names and stands above numbers.
    opening: Option<(Span<'a>, bool)>,
    /// A number that waits for the other half of its square, and what its key says it is.
    half: Option<(Option<Field>, String)>,
    /// Whether the line before opened a bracket, inside which a pair may take two lines.
    follows_bracket: bool,
    /// The letters of the first label, such as `queens`.
    label: Option<String>,
}

impl List<'_> {
    fn read_line(&mut self, whole: Span<'_>) -> Result<()> {
        let is_loose = self.header.as_ref().is_none_or(|header| header.is_loose);
        if let Some(pair) = plain_pair(whole.text).filter(|_| is_loose && self.half.is_none()) {
            return self.add_in_order(whole, pair);
        }
        let line = whole.with(without_comment(whole.text));
        // In a table, a field such as `#1` is no comment.
        if line.text.len() < whole.text.len() {
            if !is_loose && self.fields(line).is_none() && self.fields(whole).is_some() {
                return self.read_row(whole);
            }
            self.set_aside(whole.with(&whole.text[line.text.len()..]), "a comment");
        }
        match Role::of(line.text) {
            Role::Strokes(_) if !line.text.contains('|') => self.set_aside(line, "a rule"),
            Role::Blank | Role::Border | Role::Strokes(_) | Role::Markup => {}
            _ if !is_loose && words(line.text).next().is_none() => {}
            _ if !is_loose => self.read_row(line)?,
            _ => self.weigh_groups(line)?,
        }
        Ok(())
    }

    /// `1,200 2,500` is two squares, or one whose thousands are grouped. Only a space is as likely
    /// between squares as between fields.
    fn weigh_groups(&mut self, line: Span<'_>) -> Result<()> {
        let is_square = |(a, b): &(String, String)| self.pair(a, b).or(self.pair(b, a)).is_ok();
        let (form, pair) = (self.reader.form, grouped_pair(line.text));
        match (form, pair) {
            (Some(Form::Delimited), Some((a, b))) => return self.add_in_order(line, (&a, &b)),
            (None, Some(pair)) if is_square(&pair) => {}
            _ if self.fields(line).is_some() => return self.read_row(line),
            _ => return self.read_entries(line),
        }
        let choices = [Form::Squares, Form::Delimited].map(Choice::Form);
        let doubt = format!("{line} is two squares, or one if commas or spaces group thousands");
        let (left, right) = line.text.trim().split_once(' ').unwrap_or_default();
        let is_spaced = left.contains(',') && right.contains(',');
        let is_first = !self
            .found
            .notes
            .iter()
            .any(|note| note.choices() == choices);
        if !is_spaced || line.text.contains(['\t', ';', '"']) || self.read_entries(line).is_err() {
            return Err(ReadError::new(Ambiguous, doubt).at(line).choosing(&choices));
        } else if is_first {
            self.found.notes.push(Note::new(doubt, &choices));
        }
        Ok(())
    }

    fn set_aside(&mut self, piece: Span<'_>, what: &str) {
        note::set_aside(&mut self.found.notes, piece, what);
    }

    fn pair(&self, row: &str, column: &str) -> Parsed {
        let digits = |number| words::digits(number, self.reader.form == Some(Form::Delimited));
        self.notation.parse_pair(&digits(row), &digits(column))
    }

    fn add_in_order(&mut self, at: Span<'_>, (first, second): (&str, &str)) -> Result<()> {
        let (row, column) = match self.header.as_ref().map(|header| header.places) {
            Some((Field::Row, [row, column])) if column < row => (second, first),
            _ => (first, second),
        };
        self.add(at, self.pair(row, column))
    }

    fn add(&mut self, at: Span<'_>, square: Parsed) -> Result<()> {
        let square = square.or_else(|cause| {
            let kind = match cause {
                SquareError::Unreadable { .. } => Malformed,
                _ if cause.fits_zero_based() => ZeroInList,
                _ => OffBoard,
            };
            at.refuse(kind, format!("on line {}, {cause}", at.line()))
        })?;
        let squares = &mut self.found.squares;
        if squares.len() == MAX_LISTED_SQUARES {
            let cause = format!("the list is past the limit of {MAX_LISTED_SQUARES} squares");
            return Err(ReadError::too_large(cause).at(at));
        }
        squares.try_reserve(1).map_err(ReadError::too_large)?;
        squares.push(square);
        Ok(())
    }
}

type Parsed = std::result::Result<(usize, usize), SquareError>;
