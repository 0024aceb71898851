//! The six kinds of piece, in two colours.

use std::fmt;

use crate::bitboard::{double_steps, forward, squares, when};
use crate::{Color, Square, attacks};

/// A kind of piece. It prints as its name, such as `knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Steps forward, captures diagonally, and promotes on the last rank.
    Pawn,
    /// Leaps one square one way and two the other.
    Knight,
    /// Slides along diagonals.
    Bishop,
    /// Slides along ranks and files.
    Rook,
    /// Slides along ranks, files and diagonals.
    Queen,
    /// Steps to a neighbouring square, or castles.
    King,
}

impl Role {
    /// Every role, from the pawn to the king.
    pub const ALL: [Role; 6] = [
        Role::Pawn,
        Role::Knight,
        Role::Bishop,
        Role::Rook,
        Role::Queen,
        Role::King,
    ];

    /// What a pawn may become.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// The capital letter that stands for the role: one of `PNBRQK`.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    /// The role that a letter of either case stands for.
    pub const fn from_letter(letter: char) -> Option<Role> {
        match letter.to_ascii_uppercase() {
            'P' => Some(Role::Pawn),
            'N' => Some(Role::Knight),
            'B' => Some(Role::Bishop),
            'R' => Some(Role::Rook),
            'Q' => Some(Role::Queen),
            'K' => Some(Role::King),
            _ => None,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pawn", "knight", "bishop", "rook", "queen", "king"][*self as usize])
    }
}

/// A white or black piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The piece's letter in FEN: a capital for White, a small letter for Black.
    pub const fn letter(self) -> char {
        match self.color {
            Color::White => self.role.letter(),
            Color::Black => self.role.letter().to_ascii_lowercase(),
        }
    }

    /// The squares to which the piece could move or capture from `from`, if nothing stood in its
    /// way. They run from a1 to h8, and castling is not among them.
    pub fn reach(self, from: Square) -> impl Iterator<Item = Square> {
        let step = when(self.role == Role::Pawn, forward(self.color, from.bit()));
        let pushes = step | double_steps(self.color, step);
        squares(attacks::unblocked(self.color, self.role, from) | pushes)
    }

    /// The piece that a letter stands for in FEN.
    pub fn from_letter(letter: char) -> Option<Piece> {
        Role::from_letter(letter).map(|role| Piece {
            color: color_of_letter(letter),
            role,
        })
    }
}

pub(crate) fn color_of_letter(letter: char) -> Color {
    if letter.is_ascii_uppercase() {
        Color::White
    } else {
        Color::Black
    }
}
