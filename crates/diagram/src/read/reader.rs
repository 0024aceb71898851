use guarini_text::Encoding;

use super::cell::EmptySigns;
use super::{Form, Size};

/// Reads a [`Grid`](crate::Grid) from text in any of the usual forms. It names what it does not read in
/// its [notes](crate::Grid::notes), and refuses rather than guess.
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
}
