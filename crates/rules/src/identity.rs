//! What makes two positions the same under the repetition rules.

use crate::bitboard::{BACK_RANKS, Bitboard, rank};
use crate::{Color, Position, Role};

/// A position without its move counters: equal exactly when Article 9.2.3 of the Laws calls two
/// positions the same. It is not a hash, so it has no collisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    /// Four bits a square: three that spell the role, and one for White.
    planes: [Bitboard; 4],
    /// The castling rooks and the en passant square, and bit 8 for Black to move.
    rights: Bitboard,
}

impl Position {
    /// The position's identity. En passant counts only when the capture is legal.
    #[inline]
    pub fn identity(&self) -> Identity {
        let [pawns, knights, kings] =
            [Role::Pawn, Role::Knight, Role::King].map(|role| self.all(role));
        Identity {
            planes: [
                self.side(Color::White),
                pawns | knights | kings,
                self.diagonal_sliders() | knights,
                self.straight_sliders() | kings,
            ],
            rights: self.castling_rooks | self.en_passant | (self.turn as u64) << 8,
        }
    }
}

impl Identity {
    /// The squares of the side that is not to move.
    #[inline]
    pub(crate) fn waiting_side(self) -> Bitboard {
        let position = self.position();
        position.side(!position.turn)
    }

    /// A position with this identity, on which no move has just reset the halfmove clock.
    #[inline]
    pub(crate) fn position(self) -> Position {
        let [white, leapers, diagonal, straight] = self.planes;
        Position {
            by_role: [
                leapers & !diagonal & !straight,
                leapers & diagonal,
                diagonal & !leapers & !straight,
                straight & !leapers & !diagonal,
                diagonal & straight,
                leapers & straight,
            ],
            by_color: [white, (leapers | diagonal | straight) & !white],
            castling_rooks: self.rights & BACK_RANKS,
            en_passant: self.rights & (rank(2) | rank(5)),
            turn: Color::ALL[(self.rights >> 8 & 1) as usize],
            halfmove_clock: 1,
            fullmove_number: 1,
        }
    }
}
