use guarini_search::Square;

/// Why a count was not made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is longer than this limit.
    #[error("a side is past the limit of {0}")]
    SideTooLong(usize),
    /// There are more pieces than this limit.
    #[error("the list is past the limit of {0} pieces")]
    TooManyPieces(usize),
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
