//! Writing a move in SAN and UCI.

use crate::bitboard::{self, squares};
use crate::{CastlingSide, IllegalMove, Move, Position, Role, Square, attacks};

/// A move in Standard Algebraic Notation, such as `Nbxd2+`.
pub type San = MoveText;

/// A move as text, held without allocating.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display, derive_more::Debug,
)]
#[display("{}", self.as_str())]
#[debug("{self}")]
pub struct MoveText {
    /// Seven ASCII characters are enough for `Qa1xb2+` and `exd8=Q#`.
    bytes: [u8; 7],
    len: u8,
}

impl MoveText {
    const EMPTY: Self = Self {
        bytes: [0; 7],
        len: 0,
    };

    /// The text.
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(self.as_ref()).expect("a move is written in ASCII")
    }

    fn push(&mut self, ascii: &[u8]) {
        for &byte in ascii {
            self.bytes[usize::from(self.len)] = byte;
            self.len += 1;
        }
    }

    fn push_square(&mut self, square: Square) {
        self.push(&[square.file_letter(), square.rank_digit()]);
    }
}

impl AsRef<[u8]> for MoveText {
    fn as_ref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.len)]
    }
}

impl Move {
    /// The move in UCI. Castling from the ordinary squares is `e1g1`; any other castling is the
    /// king taking its own rook, because its target alone might be an ordinary king's step.
    pub fn uci(self) -> MoveText {
        let ordinary = self
            .castling()
            .is_none_or(|castling| castling.is_ordinary());
        self.uci_to(if ordinary { self.to() } else { self.target })
    }

    /// The move in UCI for an engine in Chess960 mode, where the king always takes its rook to castle.
    pub fn uci_chess960(self) -> MoveText {
        self.uci_to(self.target)
    }

    fn uci_to(self, to: Square) -> MoveText {
        let mut text = MoveText::EMPTY;
        text.push_square(self.from);
        text.push_square(to);
        if let Some(role) = self.promotion() {
            text.push(&[role.letter().to_ascii_lowercase() as u8]);
        }
        text
    }
}

impl Position {
    /// A move of this position in SAN, with the least origin that tells it from the other legal
    /// moves, and with `+` or `#`.
    ///
    /// # Errors
    /// If the move is not legal here, says why.
    pub fn san(&self, mv: Move) -> Result<San, IllegalMove> {
        self.verify(mv).map(|()| self.write_san(mv))
    }

    /// The SAN of a move that is known to be legal.
    pub(crate) fn write_san(&self, mv: Move) -> San {
        let mut text = MoveText::EMPTY;
        match mv.castling_side() {
            Some(CastlingSide::Kingside) => text.push(b"O-O"),
            Some(CastlingSide::Queenside) => text.push(b"O-O-O"),
            None => self.write_ordinary(mv, &mut text),
        }
        let next = self.after(mv);
        if next.is_check() {
            text.push(if next.has_legal_move() { b"+" } else { b"#" });
        }
        text
    }

    fn write_ordinary(&self, mv: Move, text: &mut MoveText) {
        let captures = self.occupied() & mv.victim().bit() != 0;
        if mv.role != Role::Pawn {
            text.push(&[mv.role.letter() as u8]);
            self.write_origin(mv, text);
        } else if captures {
            text.push(&[mv.from.file_letter()]);
        }
        if captures {
            text.push(b"x");
        }
        text.push_square(mv.target);
        if let Some(role) = mv.promotion() {
            text.push(&[b'=', role.letter() as u8]);
        }
    }

    fn write_origin(&self, mv: Move, text: &mut MoveText) {
        let reaching = attacks::piece(self.turn, mv.role, mv.target, self.occupied());
        let rivals = squares(reaching & self.of(self.turn, mv.role) & !mv.from.bit())
            .filter(|&from| self.checks_after(Move { from, ..mv }) == 0)
            .fold(0, |rivals, from| rivals | from.bit());
        if rivals == 0 {
            return;
        }
        if rivals & bitboard::file(mv.from.file()) == 0 {
            text.push(&[mv.from.file_letter()]);
        } else if rivals & bitboard::rank(mv.from.rank()) == 0 {
            text.push(&[mv.from.rank_digit()]);
        } else {
            text.push_square(mv.from);
        }
    }
}
