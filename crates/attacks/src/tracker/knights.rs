use super::cells::{Cell, Cells};
use crate::{Board, Error};

/// A board of knights whose count of moves every edit keeps current, in O(1).
///
/// ```
/// # use guarini_attacks::KnightTracker;
/// let mut knights = KnightTracker::new(&"N../.../...".parse()?)?;
/// knights.set(0, 1, true);
/// assert_eq!(knights.count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct KnightTracker {
    cells: Cells,
    count: i64,
}

impl KnightTracker {
    /// Tracks the moves that the knights can make, from a copy of `board`.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(board: &Board) -> Result<Self, Error> {
        let (rows, columns) = (board.rows(), board.columns());
        let mut tracker = Self {
            cells: Cells::empty(rows, columns)?,
            count: 0,
        };
        for (row, column) in board.pieces() {
            tracker.set(row, column, true);
        }
        Ok(tracker)
    }

    /// Puts a knight on the square, or clears it.
    ///
    /// # Panics
    /// If the square is outside the board.
    #[inline(always)]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, occupied: bool) {
        let after = if occupied { Cell::White } else { Cell::Empty };
        let knights_added = after as i64 - self.cells.replace(row, column, after) as i64;
        self.count += knights_added * gain(&self.cells, row, column);
    }

    /// The moves on the board as it stands.
    #[inline]
    pub fn count(&self) -> u64 {
        self.count as u64
    }
}

/// The moves that a knight adds by arriving on a square: one to each empty square a leap away,
/// less the one that each knight a leap away had to this square.
#[inline(always)]
fn gain(cells: &Cells, row: usize, column: usize) -> i64 {
    static ONE_ACROSS: [i8; 1024] = gains_at([1, 3]);
    static TWO_ACROSS: [i8; 1024] = gains_at([0, 4]);
    let five = |down| cells.five_across(row, column, down) % 1024;
    let gain =
        ONE_ACROSS[five(-2)] + TWO_ACROSS[five(-1)] + TWO_ACROSS[five(1)] + ONE_ACROSS[five(2)];
    gain.into()
}

/// For every five cells in a row, the gain from two of them.
const fn gains_at(places: [usize; 2]) -> [i8; 1024] {
    const fn gain(five: usize, place: usize) -> i8 {
        match Cell::from_bits(five >> (2 * place)) {
            Cell::Empty => 1,
            Cell::White | Cell::Black => -1,
            Cell::Wall => 0,
        }
    }
    let mut table = [0; 1024];
    let mut five = 0;
    while five < table.len() {
        table[five] = gain(five, places[0]) + gain(five, places[1]);
        five += 1;
    }
    table
}
