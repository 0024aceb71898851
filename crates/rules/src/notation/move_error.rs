//! The three ways in which text can fail to be a move.

use crate::{IllegalMove, San};

/// Why text does not give a move. The message leaves the text out, for the caller to quote.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move in any position.
    #[error("a move is written like e4, Nf3, exd5, O-O, e8=Q or g1f3")]
    Unreadable,
    /// The text is a move, but the rules forbid it here.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The text fits each of these legal moves, which are at least two.
    #[error("it could mean {}", alternatives(.0))]
    Ambiguous(Box<[San]>),
}

impl MoveError {
    /// `unreadable`, `illegal` or `ambiguous`.
    pub fn adjective(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Illegal(_) => "illegal",
            Self::Ambiguous(_) => "ambiguous",
        }
    }
}

/// Such as `Nbd2, Nfd2 or N1d2`.
fn alternatives(moves: &[San]) -> String {
    let names: Vec<_> = moves.iter().map(San::as_str).collect();
    match &names[..] {
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
        [] => String::new(),
    }
}
