use guarini_search::{Size, Square, Step};

use crate::grid::empty_board;
use crate::{Board, Error};

/// A board of up to 10^9 a side, held as the squares of its pieces.
///
/// ```
/// # use guarini_attacks::{Piece, PieceList, Square};
/// let n = 1_000_000_000;
/// let list = PieceList::new(n, n, [Square::new(0, 0), Square::new(0, 0)])?;
/// assert_eq!((list.len(), list.repeats()), (1, 1));
/// assert_eq!(list.count_moves(&Piece::rook())?, 1_999_999_998);
/// # Ok::<(), guarini_attacks::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PieceList {
    pub(super) size: Size,
    /// Sorted and distinct.
    pub(super) pieces: Vec<Step>,
    repeats: usize,
}

impl PieceList {
    /// The longest side that the board may have.
    pub const MAX_SIDE: usize = 1_000_000_000;
    /// The most squares that may be listed.
    pub const MAX_PIECES: usize = 10_000_000;

    /// A board of `rows` × `columns` with a piece on each of `squares`. A square that is listed
    /// twice holds one piece.
    ///
    /// # Errors
    /// If a limit is passed, a square is off the board, or memory runs out.
    pub fn new(
        rows: usize,
        columns: usize,
        squares: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, Error> {
        if rows.max(columns) > Self::MAX_SIDE {
            return Err(Error::SideTooLong(Self::MAX_SIDE));
        }
        let mut pieces = Vec::new();
        for square in squares.into_iter().map(Into::into) {
            if square.row >= rows || square.column >= columns {
                return Err(Error::OffTheBoard(square));
            }
            if pieces.len() == Self::MAX_PIECES {
                return Err(Error::TooManyPieces(Self::MAX_PIECES));
            }
            pieces.try_reserve(1).map_err(guarini_search::Error::from)?;
            pieces.push(Step::new(square.row as i64, square.column as i64));
        }
        let listed = pieces.len();
        pieces.sort_unstable();
        pieces.dedup();
        Ok(Self {
            size: Size::new(rows as u64, columns as u64),
            repeats: listed - pieces.len(),
            pieces,
        })
    }

    /// The number of pieces.
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    /// Whether there is no piece.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// How many of the listed squares had been listed before.
    pub fn repeats(&self) -> usize {
        self.repeats
    }

    /// The same board as a grid.
    ///
    /// # Errors
    /// If a side is past [`Board::MAX_SIDE`], or memory runs out.
    pub fn to_board(&self) -> Result<Board, Error> {
        let mut board = empty_board(self.size.rows as usize, self.size.columns as usize)?;
        for piece in &self.pieces {
            board.set(piece.rows as usize, piece.columns as usize, true);
        }
        Ok(board)
    }
}
