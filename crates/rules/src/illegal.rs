//! Why a move is illegal, in a player's words.

use crate::{CastlingSide, Color, Role, Square};

/// A move that the rules forbid. It prints the reason, such as "the knight on c3 is pinned by the
/// bishop on b4".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct IllegalMove(#[from] pub(crate) Fault);

/// A piece, named by where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("the {_0} on {_1}")]
pub(crate) struct Placed(pub(crate) Role, pub(crate) Square);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the game is over: {0} is checkmated")]
    Checkmated(Color),
    #[error("the game is over: {0} is stalemated")]
    Stalemated(Color),
    #[error("there is no piece on {0}")]
    EmptySquare(Square),
    #[error("{0} is {owner}'s, and it is {1}'s move", owner = !*.1)]
    OpponentsPiece(Placed, Color),
    #[error("{0} has no {1}")]
    NoSuchPiece(Color, Role),
    #[error("{0} has no {role} on {square}", role = .1.0, square = .1.1)]
    NotOnSquare(Color, Placed),
    #[error("{0} has no {1} on the {2}-file")]
    NotOnFile(Color, Role, char),
    #[error("{0} has no {1} on rank {2}")]
    NotOnRank(Color, Role, char),
    #[error("no {0} can move to {1}")]
    NoneReaches(Role, Square),
    #[error("no pawn on the {0}-file can capture on the {1}-file")]
    NoPawnCapture(char, char),
    #[error("{0} cannot move to {1}")]
    WrongShape(Placed, Square),
    #[error("{0} is blocked by {1}")]
    Blocked(Placed, Placed),
    #[error("the player's own {} stands on {}", .0.0, .0.1)]
    OwnPiece(Placed),
    #[error("{0} has nothing to capture on {1}")]
    NothingToCapture(Placed, Square),
    #[error("{0} can be taken en passant only right after a double step")]
    EnPassantExpired(Placed),
    #[error("{0} has left its starting rank, so it cannot advance two squares")]
    LateDoubleStep(Placed),
    #[error("a pawn that reaches {0} must promote: add =Q, =R, =B or =N")]
    MustPromote(Square),
    #[error("only a pawn that reaches the last rank promotes")]
    CannotPromote,
    #[error("a pawn promotes to a queen, rook, bishop or knight, not a {0}")]
    BadPromotion(Role),
    #[error("{0} is pinned by {1}")]
    Pinned(Placed, Placed),
    #[error("taking en passant would expose the king to {0}")]
    EnPassantUncovers(Placed),
    #[error("the king would still be in check from {0}")]
    StaysInCheck(Placed),
    #[error("the king would be in check from {0}")]
    IntoCheck(Placed),
    #[error("{0} has lost the right to castle {1}")]
    NoCastlingRight(Color, CastlingSide),
    #[error("{0} is in the way of castling")]
    CastlingBlocked(Placed),
    #[error("the king cannot castle out of check")]
    CastlingInCheck,
    #[error("the king would pass through check on {0}, from {1}")]
    CastlingThroughCheck(Square, Placed),
    #[error("a player in check cannot pass")]
    PassInCheck,
    #[error("the move belongs to another position")]
    OtherPosition,
}
