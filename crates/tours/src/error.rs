//! Why a question about tours got no answer.

use guarini_search::Square;

/// Why a question about tours got no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The work was cancelled, or is past a limit of its [`Control`](guarini_search::Control).
    #[error(transparent)]
    Control(#[from] guarini_search::Error),
    /// The board has too many squares, whatever the limits.
    #[error("the board has more than {limit} squares, which is the limit for this question")]
    #[non_exhaustive]
    TooLarge {
        /// The most squares, holes included.
        limit: u64,
    },
    /// Too many squares lie within a move of any line across the board for a count.
    #[error(
        "the board is too wide to count this piece's tours: the limit is 32 squares within a move of a line across it, and 24 ends of paths among them"
    )]
    TooWide,
    /// The first square is a hole, or off the board.
    #[error("the tour cannot start on a hole or off the board")]
    BadStart(Square),
    /// The last square is a hole, or off the board.
    #[error("the tour cannot end on a hole or off the board")]
    BadEnd(Square),
    /// What was found is not a tour. That is a fault in this crate.
    #[error("the tour that was found fails its check; please report this fault")]
    FailedCheck,
}
