//! What the analysis answers.

use crate::Move;

/// Whether a side can still mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CanMate {
    /// It can, by these moves of both sides. They are empty if it already has, and are seldom the
    /// fewest.
    Yes(Vec<Move>),
    /// It is proven that it cannot.
    No(NoMate),
    /// The budget ran out first.
    Unknown,
}

impl CanMate {
    /// `yes`, `no` or `unknown`.
    pub fn name(&self) -> &'static str {
        match self {
            CanMate::Yes(_) => "yes",
            CanMate::No(_) => "no",
            CanMate::Unknown => "unknown",
        }
    }
}

/// Why a side can never mate. It prints as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[non_exhaustive]
pub enum NoMate {
    /// The game has ended in stalemate, or in the other side's mate.
    #[display("the game is over")]
    GameOver,
    /// Its pieces could not mate wherever they stood.
    #[display("too little material")]
    Material,
    /// No mate can be built from the squares that the pieces can ever reach.
    #[display("no mating net fits the squares that the pieces can reach")]
    Blockade,
    /// Every line was followed until it ended, repeated, or came to one of the other proofs.
    #[display("every line was searched, and none mates")]
    Exhausted,
}
