//! A move.

use crate::castling::Castling;
use crate::{CastlingSide, Role, Square};

/// A move, as a [`Position`](crate::Position) lists, finds or reads it. It prints as UCI.
#[derive(Clone, Copy, PartialEq, Eq, Hash, derive_more::Display, derive_more::Debug)]
#[display("{}", self.uci())]
#[debug("{self}")]
#[repr(align(4))]
pub struct Move {
    pub(crate) from: Square,
    /// The destination, or the rook's square when castling.
    pub(crate) target: Square,
    pub(crate) role: Role,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Plain,
    EnPassant,
    Castling,
    Promotion(Role),
}

impl Move {
    #[inline]
    pub(crate) fn new(role: Role, from: Square, target: Square, kind: Kind) -> Move {
        Move {
            from,
            target,
            role,
            kind,
        }
    }

    /// The piece that moves: the king when castling, the pawn when promoting.
    #[inline]
    pub fn role(self) -> Role {
        self.role
    }

    /// The square that the piece leaves.
    #[inline]
    pub fn from(self) -> Square {
        self.from
    }

    /// The square on which the piece ends. A king that castles ends on the g-file or the c-file,
    /// which in Chess960 may be where it stands.
    #[inline]
    pub fn to(self) -> Square {
        self.castling()
            .map_or(self.target, |castling| castling.targets().0)
    }

    /// What the pawn becomes.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        match self.kind {
            Kind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    /// Whether the move is a capture en passant.
    #[inline]
    pub fn is_en_passant(self) -> bool {
        self.kind == Kind::EnPassant
    }

    /// The wing on which the move castles.
    #[inline]
    pub fn castling_side(self) -> Option<CastlingSide> {
        self.castling_rook()
            .map(|rook| CastlingSide::of(self.from, rook))
    }

    /// The square that the rook leaves, if the move castles.
    #[inline]
    pub fn castling_rook(self) -> Option<Square> {
        (self.kind == Kind::Castling).then_some(self.target)
    }

    #[inline]
    pub(crate) fn castling(self) -> Option<Castling> {
        self.castling_rook().map(|rook| Castling {
            king: self.from,
            rook,
        })
    }

    /// The square of the piece that the move takes, if it takes one.
    #[inline]
    pub(crate) fn victim(self) -> Square {
        if self.is_en_passant() {
            Square::at(self.target.file(), self.from.rank())
        } else {
            self.target
        }
    }
}
