use std::fmt;

use crate::{Square, Step};

/// The sides of a rectangle. It prints as `3x7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// How many rows.
    pub rows: u64,
    /// How many columns.
    pub columns: u64,
}

impl Size {
    /// So many rows by so many columns.
    pub const fn new(rows: u64, columns: u64) -> Self {
        Self { rows, columns }
    }

    /// The number of squares, or `u64::MAX` if there are more.
    pub const fn area(self) -> u64 {
        self.rows.saturating_mul(self.columns)
    }

    /// Whether `square` is inside.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        (square.row as u64) < self.rows && (square.column as u64) < self.columns
    }

    /// The square one `step` from `from`, if it is inside.
    #[inline]
    pub fn step(self, from: Square, step: Step) -> Option<Square> {
        let row = from.row.checked_add_signed(step.rows as isize)?;
        let column = from.column.checked_add_signed(step.columns as isize)?;
        Some(Square { row, column }).filter(|&to| self.contains(to))
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let (rows, columns) = (self.rows.min(self.area()) as usize, self.columns as usize);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Square { row, column }))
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
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
