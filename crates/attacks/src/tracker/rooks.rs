use super::loads::{Loads, square_number};
use super::occupancy::Occupancy;
use crate::{Board, Error};

/// A board of rooks whose count of safe squares every edit keeps current, in O(1).
///
/// ```
/// # use guarini_attacks::{Board, RookTracker};
/// let mut rooks = RookTracker::new(&Board::new(8)?)?;
/// rooks.set(0, 3, true);
/// assert_eq!(rooks.count(), 49);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RookTracker {
    squares: Occupancy,
    rows: Loads,
    columns: Loads,
    free_rows: i64,
    free_columns: i64,
}

impl RookTracker {
    /// Tracks the empty squares that no rook attacks, from a copy of `board`.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(board: &Board) -> Result<Self, Error> {
        let (rows, columns) = (board.rows(), board.columns());
        let mut tracker = Self {
            squares: Occupancy::empty(rows, columns)?,
            rows: Loads::new(rows),
            columns: Loads::new(columns),
            free_rows: rows as i64,
            free_columns: columns as i64,
        };
        for (row, column) in board.pieces() {
            tracker.set(row, column, true);
        }
        Ok(tracker)
    }

    /// Puts a rook on the square, or clears it.
    ///
    /// # Panics
    /// If the square is outside the board.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, occupied: bool) {
        let square = square_number(&self.rows, &self.columns, row, column);
        let before = self.squares.replace(square, occupied);
        self.free_rows += self.rows.update(row, before, occupied);
        self.free_columns += self.columns.update(column, before, occupied);
    }

    /// The safe squares on the board as it stands.
    #[inline]
    pub fn count(&self) -> u64 {
        (self.free_rows * self.free_columns) as u64
    }
}
