use guarini_search::Square;

use super::loads::{Loads, square_number};
use super::occupancy::Occupancy;
use crate::queen_lines::{Family, QueenLines};
use crate::{Board, Error};

/// A board of queens whose count of safe squares every edit keeps current.
///
/// An edit costs O(n / 64) when it puts the first queen on a line or takes the last one off, and
/// O(1) otherwise.
///
/// ```
/// # use guarini_attacks::{Board, QueenTracker};
/// let mut queens = QueenTracker::new(&Board::new(8)?)?;
/// assert_eq!(queens.count(), 64);
/// queens.set(0, 0, true);
/// queens.set(1, 2, true);
/// assert_eq!(queens.count(), 25);
/// queens.set(1, 2, false);
/// assert_eq!(queens.count(), 42);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct QueenTracker {
    squares: Occupancy,
    loads: [Loads; 4],
    lines: QueenLines,
    count: i64,
}

impl QueenTracker {
    /// Tracks the empty squares that no queen attacks, from a copy of `board`.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(board: &Board) -> Result<Self, Error> {
        let (rows, columns) = (board.rows(), board.columns());
        let lines = QueenLines::new(rows, columns);
        let mut tracker = Self {
            squares: Occupancy::empty(rows, columns)?,
            loads: Family::ALL.map(|family| Loads::new(lines.count(family))),
            lines,
            count: rows as i64 * columns as i64,
        };
        for (row, column) in board.pieces() {
            tracker.set(row, column, true);
        }
        Ok(tracker)
    }

    /// Puts a queen on the square, or clears it.
    ///
    /// # Panics
    /// If the square is outside the board.
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, occupied: bool) {
        let loads = |family: Family| &self.loads[family as usize];
        let square = square_number(loads(Family::Rows), loads(Family::Columns), row, column);
        let before = self.squares.replace(square, occupied);
        for family in Family::ALL {
            let line = self.lines.through(family, Square::new(row, column));
            let freed = self.loads[family as usize].update(line, before, occupied);
            // A line takes with it exactly those of its squares that no used line crosses.
            if freed != 0 {
                self.count += freed * self.lines.uncrossed(family, line) as i64;
                self.lines.flip(family, line);
            }
        }
    }

    /// The safe squares on the board as it stands.
    #[inline]
    pub fn count(&self) -> u64 {
        self.count as u64
    }
}
