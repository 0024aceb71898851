use std::io::Read;

use guarini_core::Board;
use guarini_text::Encoding;

use super::cell::EmptySigns;
use super::error::dimensions;
use super::rows::{self, Container};
use super::verdict::Trial;
use super::{Form, ReadError, Result, Size, grammar, heading};
use crate::Grid;
use crate::source::Lines;

/// Reads a [`Grid`] from text in any of the usual forms. It names what it does not read in
/// [`Grid::notes`], and refuses rather than guess.
///
/// ```
/// # use guarini_diagram::{ReadErrorKind, Reader};
/// let reader = Reader::new().square(true);
/// let grid = reader.parse("Q../.../.Q.")?;
/// assert_eq!(grid.get(2, 1), Some("Q"));
/// assert_eq!(reader.parse("Q2/3/1Q1")?, grid);
/// assert_eq!(reader.parse("Two queens\nQ,,\n,,\n,Q,")?, grid);
///
/// let error = reader.parse("Q..\n...").unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::NotSquare);
/// assert_eq!(error.suggested_sizes(), [(2, 3)]);
/// # Ok::<(), guarini_diagram::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    pub(super) size: Option<Size>,
    pub(super) is_square: bool,
    pub(super) spaces_are_squares: bool,
    pub(super) empty_signs: EmptySigns,
    pub(super) max_squares: Option<u64>,
    pub(super) skips_extras: bool,
    pub(super) form: Option<Form>,
    pub(super) skip_lines: Option<usize>,
    pub(super) encoding: Option<Encoding>,
}

impl Reader {
    /// A reader of any rectangle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses a board that is not square, so that a lost row is noticed. A [`size`](Self::size)
    /// overrides this.
    #[must_use]
    pub fn square(mut self, square: bool) -> Self {
        self.is_square = square;
        self
    }

    /// Refuses a board of any other size.
    #[must_use]
    pub fn size(mut self, rows: usize, columns: usize) -> Self {
        self.size = Some((rows, columns));
        self
    }

    /// Takes a space for an empty square, on a board that has no other way of writing one. Given
    /// a [`size`](Self::size), its rows may have lost their trailing spaces.
    #[must_use]
    pub fn spaces_are_squares(mut self, spaces_are_squares: bool) -> Self {
        self.spaces_are_squares = spaces_are_squares;
        self
    }

    /// Leaves a square empty only if it is written as one of `signs`, so that the other ways to
    /// write an empty square are marks. A space stands for a blank cell, and `0` for `false`. This
    /// has no effect unless one of the signs is such a way.
    #[must_use]
    pub fn empty_signs(mut self, signs: &str) -> Self {
        self.empty_signs = EmptySigns::among(signs);
        self
    }

    /// Whether one of `signs` is a way to write an empty square.
    pub fn has_empty_sign(signs: &str) -> bool {
        EmptySigns::among(signs) != EmptySigns::default()
    }

    /// Passes over titles, remarks, comments and other fields, whatever they hold, and lets no
    /// label rename a square.
    #[must_use]
    pub fn skip_extras(mut self, skips_extras: bool) -> Self {
        self.skips_extras = skips_extras;
        self
    }

    /// Reads this form and no other.
    #[must_use]
    pub fn form(self, form: Option<Form>) -> Self {
        Self { form, ..self }
    }

    /// Passes over so many lines. The first line after them that can be a row, or a square, is one.
    #[must_use]
    pub fn skip_lines(self, skip_lines: Option<usize>) -> Self {
        Self { skip_lines, ..self }
    }

    /// Names the encoding of bytes that have no byte order mark.
    #[must_use]
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Refuses a larger board before it is built: a few digits of FEN can stand for a long row.
    #[must_use]
    pub fn max_squares(self, max_squares: Option<u64>) -> Self {
        Self {
            max_squares,
            ..self
        }
    }

    /// As [`read`](Self::read), from a string.
    pub fn parse(&self, text: &str) -> Result<Grid> {
        self.encoding(None).read(text.as_bytes())
    }

    /// Reads a board. The input needs no buffer, and a large board with a row a line takes little
    /// more memory than a bit a square for each mark.
    ///
    /// # Errors
    /// Unless the input is exactly one board of the shape asked for.
    pub fn read(&self, input: impl Read) -> Result<Grid> {
        self.read_grid(input).map_err(ReadError::or_not_text)
    }

    fn read_grid(&self, input: impl Read) -> Result<Grid> {
        check_limit(self.size)?;
        let mut input = Lines::new(input, self.encoding);
        let mut head = input.head(self.skip_lines)?;
        let (container, start) = rows::find(&head.text, self.form);
        if container != Container::Lines {
            input.read_to_end(&mut head)?;
        }
        let mut lines = rows::cut(head.span(), container, start)?;
        let stated = heading::take_size(&mut lines);
        check_limit(stated)?;
        let layouts = grammar::layouts(&mut lines, container, self)?;
        let trial = Trial {
            reader: *self,
            lines: &lines,
            stated,
        };
        if head.is_whole {
            trial.judge(&layouts)
        } else {
            trial.judge_stream(&layouts, &mut input)
        }
    }
}

fn check_limit(size: Option<Size>) -> Result<()> {
    let (size, limit) = (size.unwrap_or_default(), Board::MAX_SIDE);
    if size.0.max(size.1) > limit {
        let size = dimensions(size);
        let cause = format!("{size} is past the limit of {limit} a side for a grid");
        return Err(ReadError::too_large(cause));
    }
    Ok(())
}
