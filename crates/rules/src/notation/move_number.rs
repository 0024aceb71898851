//! Move numbers.

use std::fmt;

use crate::{Color, Position};

/// The number that is written before a move: `12.` for White's, and `12...` for Black's.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveNumber(pub u32, pub Color);

impl Position {
    /// The number of the move to be played.
    #[doc(hidden)]
    pub fn move_number(&self) -> MoveNumber {
        MoveNumber(self.fullmove_number(), self.turn())
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Color::White => write!(f, "{}.", self.0),
            Color::Black => write!(f, "{}...", self.0),
        }
    }
}
