use guarini_search::Square;

use crate::PieceList;

/// Why a count was not made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is longer than [`PieceList::MAX_SIDE`].
    #[error("a side is past the limit of {}", PieceList::MAX_SIDE)]
    SideTooLong,
    /// There are more pieces than [`PieceList::MAX_PIECES`].
    #[error("the list is past the limit of {} pieces", PieceList::MAX_PIECES)]
    TooManyPieces,
    /// A piece stands outside the board.
    #[error("row {}, column {} (from 0) is off the board", .0.row, .0.column)]
    OffTheBoard(Square),
    /// No method reaches this piece on a board this large.
    #[error("no method reaches this piece on a board this large")]
    OutOfReach,
    /// The system refused the memory.
    #[error(transparent)]
    Control(#[from] guarini_search::Error),
}
