//! The moves on a strip, which are the same on every line across it.

use guarini_attacks::{Edges, Piece, graph};
use guarini_search::{Board, Control, Error, Result, Square};

/// The length of the board whose moves stand for those of all. No leap passes over it.
const SAMPLE_LENGTH: usize = 2 * Piece::MAX_STEP as usize;

/// A piece's moves on the boards of one width. Their cells are numbered line by line, so a shorter
/// board is the start of a longer one.
#[derive(Clone, Debug)]
pub struct Strip {
    /// For each place in a line, bit d is set if a move leads to the cell d further on.
    ahead: Vec<u64>,
    pub(crate) max_states: usize,
}

impl Strip {
    /// The most cells that a move may go ahead, and the most in a line.
    pub const MAX_REACH: usize = 63;

    /// The strip whose board of each length is `board_of(length)`.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfReach`] if a move goes too far, as a ride along the strip does or a move round
    /// its joined ends, or if its lines are not all alike.
    pub fn new(
        piece: &Piece,
        board_of: impl Fn(u64) -> Board,
        control: &Control<'_>,
    ) -> Result<Self> {
        let board = board_of(SAMPLE_LENGTH as u64);
        let width = board.rows().min(board.columns());
        if !(1..=Self::MAX_REACH as u64).contains(&width) || !board.is_uniform() {
            return Err(Error::OutOfReach);
        }
        let (is_upright, width) = (board.columns() == width, width as usize);
        let graph = graph(&board, piece, Edges::LeapsAndLines, control)?;
        let cells = SAMPLE_LENGTH * width;
        if graph.cell_count() != cells {
            return Err(Error::OutOfReach);
        }
        let number = |cell| {
            let Square { row, column } = graph.square(cell);
            if is_upright {
                row * width + column
            } else {
                column * width + row
            }
        };
        let mut ahead = vec![0u64; cells];
        for cell in graph.cells() {
            let from = number(cell);
            for to in graph.reach(cell).map(number).filter(|&to| to > from) {
                if to - from > Self::MAX_REACH {
                    return Err(Error::OutOfReach);
                }
                ahead[from] |= 1 << (to - from);
            }
        }
        let is_like_first_line = |cell: usize| {
            let on_board = u64::MAX >> 64usize.saturating_sub(cells - cell);
            ahead[cell] == ahead[cell % width] & on_board
        };
        if !(0..cells).all(is_like_first_line) {
            return Err(Error::OutOfReach);
        }
        ahead.truncate(width);
        let max_states = usize::MAX;
        Ok(Self { ahead, max_states })
    }

    /// Puts out of reach a transfer that meets more `states` than these before any one cell.
    #[must_use]
    pub fn with_max_states(mut self, states: usize) -> Self {
        self.max_states = states;
        self
    }

    /// The cells in a line.
    pub(crate) fn width(&self) -> usize {
        self.ahead.len()
    }

    /// Bit d is set if a move leads from this place in a line to the cell d further on.
    pub(crate) fn ahead(&self, place: usize) -> u64 {
        self.ahead[place]
    }
}
