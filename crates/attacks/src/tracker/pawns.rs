use super::cells::{Cell, Cells};
use crate::{Color, Error, PawnBoard};

/// A board of pawns whose count of moves every edit keeps current, in O(1).
///
/// ```
/// # use guarini_attacks::{Color, PawnTracker};
/// let mut pawns = PawnTracker::new(&"b../.../...".parse()?)?;
/// assert_eq!(pawns.count(), 1);
/// pawns.set(1, 1, Some(Color::White));
/// assert_eq!(pawns.count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PawnTracker {
    cells: Cells,
    count: u64,
}

impl PawnTracker {
    /// Tracks the moves of both sides' pawns, from a copy of `board`.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(board: &PawnBoard) -> Result<Self, Error> {
        let cells = Cells::empty(board.rows(), board.columns())?;
        let mut tracker = Self { cells, count: 0 };
        for color in Color::ALL {
            for (row, column) in board.pawns(color).pieces() {
                tracker.set(row, column, Some(color));
            }
        }
        Ok(tracker)
    }

    /// Puts a pawn on the square, or clears it.
    ///
    /// # Panics
    /// If the square is outside the board.
    #[inline(always)]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, pawn: Option<Color>) {
        static WITH_ROW_ABOVE: [[u8; 4]; 64] = moves_with_row_ahead(Cell::White, Cell::Black);
        static WITH_ROW_BELOW: [[u8; 4]; 64] = moves_with_row_ahead(Cell::Black, Cell::White);
        let after = cell_of(pawn);
        let before = self.cells.replace(row, column, after);
        let three_across = |down| self.cells.five_across(row, column, down) >> 2 & 63;
        let (above, below) = (
            &WITH_ROW_ABOVE[three_across(-1)],
            &WITH_ROW_BELOW[three_across(1)],
        );
        let moves = |cell: Cell| u64::from(above[cell as usize] + below[cell as usize]);
        self.count = self.count + moves(after) - moves(before);
    }

    /// The moves on the board as it stands.
    #[inline]
    pub fn count(&self) -> u64 {
        self.count
    }
}

#[inline]
fn cell_of(pawn: Option<Color>) -> Cell {
    const CELLS: &[Cell; 3] = &[Cell::White, Cell::Black, Cell::Empty];
    CELLS[pawn.map_or(2, |color| color as usize)]
}

/// The moves between a square and the three ahead of it as `own` sees them, by what those three
/// hold and then by what it holds. A capture is mutual and counts twice.
const fn moves_with_row_ahead(own: Cell, enemy: Cell) -> [[u8; 4]; 64] {
    const fn holds(cells: usize, place: usize, cell: Cell) -> u8 {
        (Cell::from_bits(cells >> (2 * place)) as u8 == cell as u8) as u8
    }
    let mut table = [[0; 4]; 64];
    let mut ahead = 0;
    while ahead < table.len() {
        let captures = holds(ahead, 0, enemy) + holds(ahead, 2, enemy);
        table[ahead][own as usize] = holds(ahead, 1, Cell::Empty) + 2 * captures;
        table[ahead][Cell::Empty as usize] = holds(ahead, 1, enemy);
        ahead += 1;
    }
    table
}
