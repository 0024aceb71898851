//! Move numbers.

use std::fmt;

use crate::{Color, Position};

/// The number that is written before a move: `12.` for White's, and `12...` for Black's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveNumber(pub u32, pub Color);

impl MoveNumber {
    /// The side whose number `text` ends with: White after `12.`, and Black after `12...`, `12. …`
    /// or `...` alone.
    pub fn side_at_end(mut text: &[u8]) -> Option<Color> {
        let mut dots = 0;
        loop {
            (text, dots) = match text.trim_ascii_end() {
                [before @ .., b'.'] => (before, dots + 1),
                // An ellipsis.
                [before @ .., 0xe2, 0x80, 0xa6] => (before, dots + 3),
                [.., b'0'..=b'9'] if dots == 1 => return Some(Color::White),
                _ => return (dots > 1).then_some(Color::Black),
            };
        }
    }
}

impl Position {
    /// The number of the move to be played.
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
