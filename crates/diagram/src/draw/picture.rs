//! What a picture holds. Writing it as text or SVG is for those modules.

use std::ops::Range;

use guarini_attacks::Piece;
use guarini_core::Color;
use guarini_search::{Tiling, Turn};

use super::figure::Figure;
use super::shapes::Shape;
use crate::notation::printable;

/// The marks that no named piece and no hole has.
const SPARE_LETTERS: &str = "UVYTOMLJIGD123456789";

/// Why something cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawError {
    /// A side of the board is longer than [`Picture::MAX_SIDE`].
    #[error(
        "a {rows}x{columns} board is too large to draw: the limit is {} squares a side",
        Picture::MAX_SIDE
    )]
    #[non_exhaustive]
    TooLarge {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// A step of an [`Animation`](super::Animation) does not take a piece to an empty square.
    #[error("a step must take a piece to an empty square of the board")]
    ImpossibleStep,
}

/// A way to single out a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A dot, or a ring round a piece: a safe square, a move. In text `*`, or `(N)`.
    Dot,
    /// A tinted square: the last move. In text `[N]`.
    Highlight,
    /// A red square: a king in check, a piece in the way. In text `!K!`.
    Alert,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) hole: bool,
    pub(super) figure: Option<Figure>,
    pub(super) mark: Option<Mark>,
}

/// A board to draw, with its holes, pieces, marks, arrows and caption.
///
/// A square is `(row, column)` from the top left. The methods that take one panic if it is off the
/// board, as slice indexing does. `Display` gives plain ASCII, apart from the caption.
///
/// ```
/// # use guarini_core::Color;
/// # use guarini_diagram::{Figure, Picture, Shape};
/// let mut picture = Picture::new(3, 3)?;
/// picture
///     .put((2, 0), Figure::new(Shape::Bishop, Color::White))
///     .put((0, 2), Figure::new(Shape::Pawn, Color::Black))
///     .path([(2, 0), (1, 1), (0, 2)])
///     .caption("Bxc3");
/// assert_eq!(picture.to_string(), "\
/// 3  .  . (p)
/// 2  .  *  .
/// 1  B  .  .
///    a  b  c
/// Bxc3
/// ");
/// # Ok::<(), guarini_diagram::DrawError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Of all the layers together.
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) layers: usize,
    pub(super) tiling: Tiling,
    /// The least and the greatest [`slant`](Self::slant), before the least is made 0.
    pub(super) slants: Range<usize>,
    cells: Vec<Cell>,
    pub(super) paths: Vec<Vec<(usize, usize)>>,
    pub(super) route: Vec<(usize, usize)>,
    /// The number of the route's first square.
    pub(super) first_number: usize,
    pub(super) caption: String,
    key: Vec<String>,
    /// The pieces that were given the spare letters, in order.
    nameless: Vec<Piece>,
    pub(super) joins_left_to_right: bool,
    pub(super) joins_top_to_bottom: bool,
    /// Whether the right edge is joined upside down.
    pub(super) is_twisted: bool,
}

impl Picture {
    /// The longest side that can be drawn.
    pub const MAX_SIDE: usize = 256;

    /// An empty board.
    ///
    /// # Errors
    ///
    /// If a side is longer than [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rows: usize, columns: usize) -> Result<Self, DrawError> {
        if rows.max(columns) > Self::MAX_SIDE {
            return Err(DrawError::TooLarge { rows, columns });
        }
        let cells = vec![Cell::default(); rows * columns];
        Ok(Self {
            rows,
            columns,
            layers: 1,
            cells,
            ..Self::default()
        })
    }

    /// An empty board with the cells and the holes of `board`; a box is drawn as its layers. Joined
    /// edges are marked: in an SVG by arrows, and in text by `~`, or `^` and `v` for a twist.
    ///
    /// ```
    /// # use guarini_diagram::Picture;
    /// # use guarini_search::{Board, Wrap};
    /// let picture = Picture::of(&Board::new(2, 3).with_wrap(Wrap::Cylinder))?;
    /// assert_eq!(picture.to_string(), "\
    /// 2 ~ .  .  . ~
    /// 1 ~ .  .  . ~
    ///     a  b  c
    /// ");
    /// # Ok::<(), guarini_diagram::DrawError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side is longer than [`MAX_SIDE`](Self::MAX_SIDE), or a box has more rows in all.
    pub fn of(board: &guarini_search::Board) -> Result<Self, DrawError> {
        let narrow = |side| usize::try_from(side).unwrap_or(usize::MAX);
        let mut picture = Self::new(narrow(board.size().height()), narrow(board.columns()))?;
        for hole in board.holes() {
            picture.hole(hole.into());
        }
        (picture.layers, picture.tiling) = (narrow(board.size().layers), board.tiling());
        if board.tiling() == Tiling::Hexagons {
            picture.measure_slants();
        }
        picture.is_twisted = board.twist() == Turn::TOP_BOTTOM;
        picture.joins_left_to_right = board.wraps_columns();
        picture.joins_top_to_bottom = board.wraps_rows();
        Ok(picture)
    }

    /// Stands a figure on a square.
    pub fn put(&mut self, square: (usize, usize), figure: Figure) -> &mut Self {
        self.cell_mut(square).figure = Some(figure);
        self
    }

    /// Cuts a square out of the board. In text it is `#`.
    pub fn hole(&mut self, square: (usize, usize)) -> &mut Self {
        self.cell_mut(square).hole = true;
        self
    }

    /// Marks a square, in place of any earlier mark.
    pub fn mark(&mut self, square: (usize, usize), mark: Mark) -> &mut Self {
        self.cell_mut(square).mark = Some(mark);
        self
    }

    /// Draws an arrow: a [`path`](Self::path) of two squares.
    pub fn arrow(&mut self, from: (usize, usize), to: (usize, usize)) -> &mut Self {
        self.path([from, to])
    }

    /// Draws an arrow from the first square through the others. Text has no arrows, so there each
    /// square after the first is shown as if it had a [`Mark::Dot`].
    pub fn path(&mut self, squares: impl IntoIterator<Item = (usize, usize)>) -> &mut Self {
        let mut path = self.checked(squares);
        path.dedup();
        self.paths.push(path);
        self
    }

    /// Writes one line under the board. Control characters are spelled out.
    pub fn caption(&mut self, caption: impl AsRef<str>) -> &mut Self {
        self.caption = printable(caption.as_ref());
        self
    }

    /// The figure of `piece` in this picture. A piece with no letter of its own gets a spare one,
    /// and an entry in the [`key`](Self::key).
    ///
    /// ```
    /// # use guarini_core::Color;
    /// # use guarini_diagram::Picture;
    /// let mut picture = Picture::new(1, 2)?;
    /// let figure = picture.figure_of(&"leaper:1,5".parse()?, Color::White);
    /// picture.put((0, 0), figure);
    /// assert_eq!(picture.to_string(), "1  U  .\n   a  b\nU = leaper:1,5\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn figure_of(&mut self, piece: &Piece, color: Color) -> Figure {
        if piece.letter().is_some() {
            return Figure::of(piece, color);
        }
        let known = self.nameless.iter().position(|known| known == piece);
        let index = known.unwrap_or(self.nameless.len());
        let letter = SPARE_LETTERS.chars().nth(index).unwrap_or('?');
        if known.is_none() {
            self.nameless.push(piece.clone());
            self.key(format!("{letter} = {}", piece.full_name()));
        }
        Figure::lettered(Shape::Token, color, letter)
    }

    /// Adds an entry to the key, a line under the caption. Several pictures share one key.
    pub fn key(&mut self, entry: impl AsRef<str>) -> &mut Self {
        self.key.push(printable(entry.as_ref()));
        self
    }

    /// Draws a line through `squares`, and numbers them from `first`. A square that comes again
    /// keeps its number. In text, the numbers take the place of any figures.
    ///
    /// ```
    /// # use guarini_diagram::Picture;
    /// let mut picture = Picture::new(2, 3)?;
    /// picture.hole((0, 2)).route([(1, 0), (0, 0), (0, 1), (1, 1), (1, 0)], 1);
    /// assert_eq!(picture.to_string(), "\
    /// 2  2  3  #
    /// 1  1  4  .
    ///    a  b  c
    /// ");
    /// # Ok::<(), guarini_diagram::DrawError>(())
    /// ```
    pub fn route(
        &mut self,
        squares: impl IntoIterator<Item = (usize, usize)>,
        first: usize,
    ) -> &mut Self {
        self.route = self.checked(squares);
        self.first_number = first;
        self
    }

    /// Each square's number on the route, in reading order.
    pub(super) fn numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.rows * self.columns];
        for (&(row, column), number) in self.route.iter().zip(self.first_number..) {
            numbers[row * self.columns + column].get_or_insert(number);
        }
        numbers
    }

    pub(super) fn contains(&self, (row, column): (usize, usize)) -> bool {
        row < self.rows && column < self.columns
    }

    fn checked(&self, squares: impl IntoIterator<Item = (usize, usize)>) -> Vec<(usize, usize)> {
        let squares = squares.into_iter();
        squares.inspect(|&square| self.check(square)).collect()
    }

    fn check(&self, square: (usize, usize)) {
        assert!(
            self.contains(square),
            "{square:?} is off a {}x{} board",
            self.rows,
            self.columns
        );
    }

    pub(super) fn cell(&self, (row, column): (usize, usize)) -> Cell {
        self.cells[row * self.columns + column]
    }

    pub(super) fn cell_mut(&mut self, square: (usize, usize)) -> &mut Cell {
        self.check(square);
        &mut self.cells[square.0 * self.columns + square.1]
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.columns;
        (0..self.cells.len()).map(move |index| (index / columns, index % columns))
    }

    /// The squares that are no holes.
    pub(super) fn present(&self) -> impl Iterator<Item = (usize, usize)> {
        self.squares().filter(|&square| !self.cell(square).hole)
    }
}

/// The keys of `pictures` as one line, unless they have none.
pub(super) fn key_line<'a>(pictures: impl IntoIterator<Item = &'a Picture>) -> Option<String> {
    let mut entries = Vec::new();
    for entry in pictures.into_iter().flat_map(|picture| &picture.key) {
        if !entries.contains(&entry.as_str()) {
            entries.push(entry);
        }
    }
    (!entries.is_empty()).then(|| entries.join("; "))
}
