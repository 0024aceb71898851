//! Castling, by the rules of Chess960, of which ordinary castling is one case.

use crate::bitboard::{self, Bitboard};
use crate::{Color, Position, Square};

/// The wing on which a king castles. It prints as `kingside` or `queenside`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub enum CastlingSide {
    /// `O-O`: the king ends on the g-file and the rook on the f-file.
    Kingside,
    /// `O-O-O`: the king ends on the c-file and the rook on the d-file.
    Queenside,
}

impl CastlingSide {
    pub(crate) const BOTH: [CastlingSide; 2] = [CastlingSide::Kingside, CastlingSide::Queenside];

    /// The wing of `king` on which `rook` stands.
    #[inline]
    pub(crate) fn of(king: Square, rook: Square) -> CastlingSide {
        if rook.file() > king.file() {
            CastlingSide::Kingside
        } else {
            CastlingSide::Queenside
        }
    }

    /// The squares of the king's rank that lie on this side of it.
    #[inline]
    pub(crate) fn wing(self, king: Square) -> Bitboard {
        let below = king.bit() - 1;
        bitboard::rank(king.rank())
            & match self {
                CastlingSide::Kingside => !below & !king.bit(),
                CastlingSide::Queenside => below,
            }
    }
}

/// A king and the rook that it castles with.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub(crate) king: Square,
    pub(crate) rook: Square,
}

impl Castling {
    /// Where the king and the rook end.
    #[inline]
    pub(crate) fn targets(self) -> (Square, Square) {
        let (king_file, rook_file) = match CastlingSide::of(self.king, self.rook) {
            CastlingSide::Kingside => (6, 5),
            CastlingSide::Queenside => (2, 3),
        };
        (
            Square::at(king_file, self.king.rank()),
            Square::at(rook_file, self.king.rank()),
        )
    }

    /// The squares that must not be attacked: from the king's square to its target.
    #[inline]
    pub(crate) fn king_path(self) -> Bitboard {
        span(self.king, self.targets().0)
    }

    /// The squares that must be empty.
    #[inline]
    pub(crate) fn clearance(self) -> Bitboard {
        (self.king_path() | span(self.rook, self.targets().1)) & !self.king.bit() & !self.rook.bit()
    }

    /// Whether the king and the rook start where they do in ordinary chess.
    pub(crate) fn is_ordinary(self) -> bool {
        self.king.file() == 4 && matches!(self.rook.file(), 0 | 7)
    }
}

/// Two squares of one rank, and those between them.
#[inline]
fn span(a: Square, b: Square) -> Bitboard {
    ((a.bit() - 1) ^ (b.bit() - 1)) | a.bit() | b.bit()
}

impl Position {
    /// The rook with which `color` still has the right to castle on `side`.
    #[inline]
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        bitboard::squares(self.castling_rooks & self.side(color) & side.wing(self.king(color)))
            .next()
    }

    /// Whether a castling right belongs to a king or rook that ordinary chess starts elsewhere.
    pub fn has_chess960_castling(&self) -> bool {
        Color::ALL
            .into_iter()
            .flat_map(|color| self.castlings(color))
            .any(|castling| !castling.is_ordinary())
    }

    /// The castlings to which `color` has the right, whether or not they can be played now.
    #[inline]
    pub(crate) fn castlings(&self, color: Color) -> impl Iterator<Item = Castling> + use<> {
        let king = self.king(color);
        bitboard::squares(self.castling_rooks & self.side(color))
            .map(move |rook| Castling { king, rook })
    }
}
