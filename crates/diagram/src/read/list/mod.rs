//! Reads a board given as a list of squares: `heading* (table | entries)`.

mod entries;
mod fields;
mod heading;
mod moves;
mod table;

use std::io::Read;

use guarini_attacks::PieceList;

use super::aside::Asides;
use super::words::{self, Field, grouped_pair, plain_pair, without_comment, words};
use super::{Choice, Form, Malformed, NoBoard, OffBoard, ReadError, Reader};
use super::{Result, Role, Size, Span, ZeroInList};
use crate::source::{Head, Lines};
use crate::{Notation, Place, SquareError};

/// A tour is first read as on a board of this side, since it may have to give its own size.
const VAST: usize = PieceList::MAX_SIDE;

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
    /// The first value of each other field, such as `queen`, and its place. The other squares
    /// share it, unless it is a number of theirs.
    pub shared: Vec<(String, Place)>,
    /// What was not read, none of which could change the squares.
    pub notes: Vec<String>,
}

impl Reader {
    /// Reads a list of names such as `c3`, pairs of numbers, or records such as `row 6, col 3`.
    /// A title may come first, and a header such as `id,column,row` says which fields to read.
    ///
    /// ```
    /// # use guarini_diagram::{Notation, Reader};
    /// let list = Reader::new().read_list("(2, 3)\na1, H8".as_bytes(), Notation::new(8, 8))?;
    /// assert_eq!(list.squares, [(1, 2), (7, 0), (0, 7)]);
    /// # Ok::<(), guarini_diagram::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// At the first thing that is not a square of the board, or past [`MAX_LISTED_SQUARES`].
    pub fn read_list(&self, input: impl Read, notation: Notation) -> Result<SquareList> {
        if !matches!(self.form, None | Some(Form::Delimited | Form::Squares)) {
            let cause = "the form of a list is `squares` or `delimited`";
            return Err(ReadError::new(Malformed, cause));
        }
        let mut input = Lines::new(input, self.encoding);
        let head = input.head(self.skip_lines)?;
        // A failed export leaves an empty file.
        if head.is_whole && head.text.trim().is_empty() {
            let cause = "there is no list; write one without squares as `[]`";
            return Err(ReadError::new(NoBoard, cause));
        }
        let mut list = List::new(*self, notation);
        let mut read = || {
            list.read_head(&head)?;
            while let Some(line) = input.next()? {
                list.read_line(line)?;
            }
            list.finish(notation.size())
        };
        read().map_err(ReadError::or_not_text)
    }

    /// Reads the size and the squares of a tour, from a text that is held whole.
    pub(super) fn read_route(
        &self,
        text: &Head,
        is_zero_based: bool,
    ) -> Result<(Size, SquareList)> {
        let notation = Notation::new(VAST, VAST).zero_based(is_zero_based);
        let mut list = List::new(*self, notation);
        list.moves = Some(moves::Moves::default());
        list.read_head(text)?;
        let squares = &mut list.found.squares;
        if squares.is_empty() {
            return Err(ReadError::no_tour());
        } else if ![0, squares.len()].contains(&list.names) {
            let cause = "the tour gives some squares by name, and some as row,column";
            return Err(ReadError::new(Malformed, cause));
        }
        // A table of moves gives each square twice, but the first and the last.
        let (joints, last) = squares[1..].as_chunks();
        let are_moves = !joints.is_empty() && joints.iter().all(|[end, start]| end == start);
        if are_moves && last.len() == 1 {
            squares.dedup();
        }
        // Ranks count from the bottom, so their rows wait for the board's height.
        let are_named = list.names > 0;
        let depth = |row: usize| if are_named { VAST - row } else { row + 1 };
        let mut fewest = (0, 0);
        for &(row, column) in squares.iter() {
            fewest = (fewest.0.max(depth(row)), fewest.1.max(column + 1));
        }
        let size = self.size.unwrap_or(fewest);
        for (row, _) in squares.iter_mut().filter(|_| are_named) {
            *row = size.0.wrapping_sub(depth(*row));
        }
        Ok((size, list.finish(size)?))
    }
}

/// Whether a line is the header of a table of squares.
pub(super) fn is_header(line: Span<'_>) -> bool {
    line.text.contains(char::is_alphabetic) && table::Header::of(line).is_some()
}

#[derive(Default)]
struct List<'a> {
    reader: Reader,
    notation: Notation,
    found: SquareList,
    /// How many of the squares were given by name.
    names: usize,
    asides: Asides,
    /// The field that each of the `shared` values belongs to.
    unread: Vec<fields::Unread>,
    /// Only a tour has moves.
    moves: Option<moves::Moves>,
    header: Option<table::Header<'a>>,
    title: Option<Span<'a>>,
    /// A lone number above the list, which must be its length or the side of the board.
    count: Option<Span<'a>>,
    /// The first line after the heading.
    opening: Option<Span<'a>>,
    /// A number that waits for the other half of its square, and what its key says it is.
    half: Option<(Option<Field>, String)>,
    /// Whether the line before opened a bracket, inside which a pair may take two lines.
    follows_bracket: bool,
    /// The letters of the first label, such as `queens`.
    label: Option<String>,
}

impl<'a> List<'a> {
    fn new(reader: Reader, notation: Notation) -> Self {
        let (rows, columns) = notation.size();
        Self {
            reader,
            notation,
            asides: Asides::new(rows.max(columns), reader.skips_extras),
            ..Self::default()
        }
    }

    fn read_head(&mut self, head: &'a Head) -> Result<()> {
        let mut lines = head.span().lines();
        while self.opening.is_none()
            && let Some(line) = lines.next()
        {
            self.read_heading(line, lines.clone())?;
        }
        lines.try_for_each(|line| self.read_line(line))
    }

    fn finish(&mut self, size: Size) -> Result<SquareList> {
        self.check_heading(size)?;
        self.found.notes = std::mem::take(&mut self.asides).finish(size, true)?;
        Ok(std::mem::take(&mut self.found))
    }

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
            self.asides
                .weigh(whole.with(&whole.text[line.text.len()..]), "a comment");
        }
        match Role::of(line.text) {
            Role::Strokes(_) if !line.text.contains('|') => self.asides.name(line, "a rule"),
            Role::Blank | Role::Border | Role::Strokes(_) | Role::Markup => {}
            _ if !is_loose && words(line.text).next().is_none() => {}
            _ if !is_loose => self.read_row(line)?,
            Role::Prose
                if self.moves.is_some()
                    && heading::is_title(line.text)
                    && !line.text.contains('"') =>
            {
                self.asides.weigh(line, "a remark");
                if let Some(moves) = &mut self.moves {
                    let fault =
                        || ReadError::new(Malformed, format!("{line} stands among the squares"));
                    moves.after_remark.get_or_insert_with(|| fault().at(line));
                }
            }
            _ if self.moves.is_some() && self.fields(line).is_none() => self.read_moves(line)?,
            _ => self.weigh_groups(line)?,
        }
        Ok(())
    }

    /// `1,200 2,500` is two squares, or one whose thousands are grouped.
    fn weigh_groups(&mut self, line: Span<'_>) -> Result<()> {
        let is_square = |(a, b): &(String, String)| self.pair(a, b).or(self.pair(b, a)).is_ok();
        match (self.reader.form, grouped_pair(line.text)) {
            (Some(Form::Delimited), Some((a, b))) => self.add_in_order(line, (&a, &b)),
            (None, Some(pair)) if is_square(&pair) => {
                let cause =
                    format!("{line} is two squares, or one if commas or spaces group thousands");
                let choices = [Form::Squares, Form::Delimited].map(Choice::Form);
                Err(line.doubt(cause, &choices))
            }
            _ if self.fields(line).is_some() => self.read_row(line),
            _ => self.read_entries(line),
        }
    }

    fn pair(&self, row: &str, column: &str) -> Parsed {
        let digits = |number| words::digits(number, self.reader.form == Some(Form::Delimited));
        self.notation.parse_pair(&digits(row), &digits(column))
    }

    fn add_in_order(&mut self, at: Span<'_>, (first, second): (&str, &str)) -> Result<()> {
        let (row, column) = match &self.header {
            Some(header) if header.puts_column_first()? => (second, first),
            _ => (first, second),
        };
        self.add(at, self.pair(row, column))
    }

    fn add(&mut self, at: Span<'_>, square: Parsed) -> Result<()> {
        if let Some(fault) = self
            .moves
            .as_mut()
            .and_then(|moves| moves.after_remark.take())
        {
            return Err(fault);
        }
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
