//! Which tours a question is about.

use guarini_attacks::Piece;
use guarini_search::{Board, Square};

use crate::Error;

/// The most squares, holes included, on which a tour is found or checked.
pub(crate) const MAX_SQUARES: u64 = 100_000_000;

/// The tours of one piece on one board, to [`find`](Self::find) or to [`count`](Self::count).
///
/// Moves that lead to the same square of a wrapped board are one move. A rider passes over holes
/// and over squares that it has visited. On a twisted board, the piece must be its own mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tours<'a> {
    pub(crate) board: &'a Board,
    pub(crate) piece: &'a Piece,
    pub(crate) is_closed: bool,
    pub(crate) start: Option<Square>,
    pub(crate) end: Option<Square>,
}

impl<'a> Tours<'a> {
    /// The tours that end a move from where they began. They have three squares or more.
    pub const fn closed(board: &'a Board, piece: &'a Piece) -> Self {
        Self {
            board,
            piece,
            is_closed: true,
            start: None,
            end: None,
        }
    }

    /// The tours that end anywhere, be it a move from where they began.
    pub const fn open(board: &'a Board, piece: &'a Piece) -> Self {
        Self {
            is_closed: false,
            ..Self::closed(board, piece)
        }
    }

    /// Keeps the tours that start on `square`, as every closed tour can.
    ///
    /// # Errors
    ///
    /// [`Error::BadStart`] if it is a hole or off the board.
    pub fn starting_on(self, square: Square) -> Result<Self, Error> {
        if !self.board.contains(square) {
            return Err(Error::BadStart(square));
        }
        Ok(Self {
            start: Some(square),
            ..self
        })
    }

    /// The open tours that end on `square`, and start as these do.
    ///
    /// # Errors
    ///
    /// [`Error::BadEnd`] if it is a hole or off the board.
    pub fn ending_on(self, square: Square) -> Result<Self, Error> {
        if !self.board.contains(square) {
            return Err(Error::BadEnd(square));
        }
        Ok(Self {
            is_closed: false,
            end: Some(square),
            ..self
        })
    }

    /// The square that a tour is built from: the first if that is given, or else the last.
    pub(crate) fn anchor(&self) -> Option<Square> {
        self.start.or(self.end)
    }

    /// A tour from the [`anchor`](Self::anchor), turned round if that is to be its last square.
    pub(crate) fn facing_its_end(&self, mut tour: Vec<Square>) -> Vec<Square> {
        if self.start.is_none() && self.end.is_some() {
            tour.reverse();
        }
        tour
    }

    /// A square that must be an end, which a closed tour does not have.
    pub(crate) fn fixed_end(&self) -> Option<Square> {
        self.anchor().filter(|_| !self.is_closed)
    }

    /// The last square, if the first is fixed too.
    pub(crate) fn other_end(&self) -> Option<Square> {
        self.start.and(self.end)
    }

    /// Whether the piece is a knight on squares.
    pub(crate) fn is_knights(&self) -> bool {
        *self.piece.on(self.board) == Piece::knight()
    }

    /// Whether the one tour is to stand on the board's only square.
    pub(crate) fn is_standstill(&self) -> bool {
        !self.is_closed && self.board.area() == 1
    }
}

pub(crate) fn is_move(board: &Board, piece: &Piece, from: Square, to: Square) -> bool {
    piece.attacks(board, from).any(|reached| reached == to)
}

/// The number of squares, holes included, if it is within `limit`.
pub(crate) fn grid_size(board: &Board, limit: u64) -> Result<usize, Error> {
    match board.size().area() {
        size if size <= limit => Ok(size as usize),
        _ => Err(Error::TooLarge { limit }),
    }
}
