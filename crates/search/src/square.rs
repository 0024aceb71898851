/// A square of a board, counted from 0 at the top left. Squares sort in reading order.
///
/// In a box, the rows of each layer follow those of the layer before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub column: usize,
}

impl Square {
    /// The top left square.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The square in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// From `(row, column)`.
impl From<(usize, usize)> for Square {
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

/// To `(row, column)`.
impl From<Square> for (usize, usize) {
    fn from(square: Square) -> Self {
        (square.row, square.column)
    }
}
