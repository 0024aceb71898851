use std::fmt;

use crate::{Square, Step};

/// A layer, a row and a column, which may lie off the board.
pub(crate) type Point = [i128; 3];

/// The sides of a rectangle or a box. It prints as `3x7` or `3x7x2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// How many rows a layer has.
    pub rows: u64,
    /// How many columns.
    pub columns: u64,
    /// How many layers: 1, but for a box.
    pub layers: u64,
}

impl Size {
    /// So many rows by so many columns.
    pub const fn new(rows: u64, columns: u64) -> Self {
        Self::of_box(rows, columns, 1)
    }

    /// So many `layers` of that.
    pub const fn of_box(rows: u64, columns: u64, layers: u64) -> Self {
        Self {
            rows,
            columns,
            layers,
        }
    }

    /// Whether it has any other number of layers than one.
    #[inline]
    pub const fn is_box(self) -> bool {
        self.layers != 1
    }

    /// The rows of all the layers together, or `u64::MAX` if there are more.
    #[inline]
    pub const fn height(self) -> u64 {
        self.rows.saturating_mul(self.layers)
    }

    /// The number of squares, or `u64::MAX` if there are more.
    pub const fn area(self) -> u64 {
        self.height().saturating_mul(self.columns)
    }

    /// Whether `square` is inside.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        (square.row as u64) < self.height() && (square.column as u64) < self.columns
    }

    /// The square one `step` from `from` on a rectangle, if it is inside.
    #[inline]
    pub fn step(self, from: Square, step: Step) -> Option<Square> {
        let row = from.row.checked_add_signed(step.rows as isize)?;
        let column = from.column.checked_add_signed(step.columns as isize)?;
        Some(Square { row, column }).filter(|&to| self.contains(to))
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let (rows, columns) = (
            self.height().min(self.area()) as usize,
            self.columns as usize,
        );
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Square { row, column }))
    }

    /// The square in the middle, or one of those nearest to it.
    pub fn middle(self) -> Square {
        self.square_at(self.lengths().map(|length| length / 2))
    }

    /// The place of `square` in reading order.
    #[inline]
    pub const fn index(self, square: Square) -> usize {
        square.row * self.columns as usize + square.column
    }

    /// The square with this [`index`](Self::index).
    #[inline]
    pub const fn square(self, index: usize) -> Square {
        Square::new(index / self.columns as usize, index % self.columns as usize)
    }

    #[inline]
    pub(crate) fn lengths(self) -> Point {
        [self.layers, self.rows, self.columns].map(i128::from)
    }

    #[inline]
    pub(crate) fn point(self, Square { row, column }: Square) -> Point {
        let rows = self.rows as usize;
        let (layer, row) = if self.is_box() {
            (row / rows, row % rows)
        } else {
            (0, row)
        };
        [layer, row, column].map(|place| place as i128)
    }

    #[inline]
    pub(crate) fn spans(self, point: Point) -> bool {
        let mut places = point.into_iter().zip(self.lengths());
        places.all(|(place, length)| (0..length).contains(&place))
    }

    /// The square of a point that the size [`spans`](Self::spans).
    #[inline]
    pub(crate) fn square_at(self, point: Point) -> Square {
        let [layer, row, column] = point.map(|place| place as usize);
        Square::new(layer * self.rows as usize + row, column)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)?;
        if self.is_box() {
            write!(f, "x{}", self.layers)?;
        }
        Ok(())
    }
}
