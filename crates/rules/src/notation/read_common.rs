//! Reading the plain moves in strict SAN that make up nearly all of a real game.
//!
//! Attacks are symmetric, so the pieces that can reach a square are found by looking outward from
//! it, and no other move is generated. There is no branch on the piece or on the shape of the text,
//! since no predictor can guess either. All else, errors included, is left to the general reader.

use std::hint::select_unpredictable;

use crate::attacks::{self, table};
use crate::bitboard::{self, BACK_RANKS, Bitboard, forward, has_several, relative_rank, squares};
use crate::chess_move::Kind;
use crate::{Color, Move, Position, Role, Square};

/// The role of a strict SAN move, by its first byte.
static ROLE_BY_INITIAL: [Option<Role>; 256] = table!(256, None, |byte| match byte as u8 {
    b'a'..=b'h' => Some(Role::Pawn),
    letter @ (b'N' | b'B' | b'R' | b'Q' | b'K') => Role::from_letter(letter as char),
    _ => None,
});

/// The file or rank that a byte names.
static LINE_BY_NAME: [Bitboard; 256] = table!(256, 0, |byte| match byte as u8 {
    letter @ b'a'..=b'h' => bitboard::file(letter - b'a'),
    digit @ b'1'..=b'8' => bitboard::rank(digit - b'1'),
    _ => 0,
});

/// [`open_origins`] by square, role, colour, and whether the move captures. Room for eight roles
/// makes the index cheaper.
static OPEN_ORIGINS: [[[[Bitboard; 2]; 2]; 8]; 64] = table!(64, [[[0; 2]; 2]; 8], |to| {
    table!(8, [[0; 2]; 2], |role| {
        table!(2, [0; 2], |color| {
            table!(2, 0, |captures| {
                let to = Square::first_of(1 << to);
                open_origins(Color::ALL[color], Role::ALL[role % 6], captures == 1, to)
            })
        })
    })
});

/// Whence a pawn, knight, bishop, rook and king could attack a king, by its square and colour.
static LOOKOUTS: [[[Bitboard; 5]; 2]; 64] = table!(64, [[0; 5]; 2], |king| {
    table!(2, [0; 5], |color| {
        table!(5, 0, |index| {
            let role = [
                Role::Pawn,
                Role::Knight,
                Role::Bishop,
                Role::Rook,
                Role::King,
            ][index];
            attacks::unblocked(Color::ALL[color], role, Square::first_of(1 << king))
        })
    })
});

/// Where a plain move to `to` could start if nothing stood in its way.
const fn open_origins(us: Color, role: Role, captures: bool, to: Square) -> Bitboard {
    let them = Color::ALL[1 - us as usize];
    match role {
        Role::Pawn if to.bit() & BACK_RANKS != 0 => 0,
        Role::Pawn if !captures => {
            let step = forward(them, to.bit());
            step | forward(them, step) & bitboard::rank(relative_rank(us, 1))
        }
        _ => attacks::unblocked(them, role, to),
    }
}

impl Position {
    /// Plays a plain move in strict SAN. Any other text changes nothing, even if it is a move.
    #[inline(always)]
    pub fn play_common(&mut self, text: &[u8]) -> Option<Move> {
        let mv = self.read_common(text)?;
        self.apply(mv);
        Some(mv)
    }

    /// Reads a plain legal move in strict SAN, if only one piece could make it.
    #[inline(always)]
    pub(super) fn read_common(&self, text: &[u8]) -> Option<Move> {
        let marks = usize::from(*text.last()? == b'+');
        let text = text.get(..text.len() - marks)?;
        let (prefix, &square) = text.split_last_chunk()?;
        let to = Square::from_ascii(square)?;
        let role = ROLE_BY_INITIAL[usize::from(text[0])]?;

        let is_pawn = role == Role::Pawn;
        let letter_len = usize::from(!is_pawn);
        let capture_len = usize::from(text[prefix.len().saturating_sub(1)] == b'x');
        let hint_len = prefix.len().wrapping_sub(letter_len + capture_len);
        let if_no_hint = (hint_len as u64).wrapping_sub(1);
        let origin = LINE_BY_NAME[usize::from(text[letter_len])] | if_no_hint;
        let (us, occupied) = (self.turn, self.occupied());
        let captures = usize::from(occupied & to.bit() != 0);
        let candidates = OPEN_ORIGINS[to.index()][role as usize][us as usize][captures]
            & self.of(us, role)
            & origin;
        let from = if has_several(candidates) {
            unblocked_of_two(candidates, to, occupied)?
        } else {
            squares(candidates).next()?
        };

        // A pawn's file is a hint exactly when it captures: `bb4` is a bishop's move.
        let objections = (hint_len >> 1 | usize::from(is_pawn) & (hint_len ^ captures)) as u64
            | self.side(us) & to.bit()
            | attacks::between(from, to) & occupied;
        let mv = Move::new(role, from, to, Kind::Plain);
        (objections == 0 && self.keeps_king_safe(mv)).then_some(mv)
    }

    /// Whether no piece attacks the mover's king after a plain move. It is quicker than
    /// `checks_after` in a real game, where few sliders share a line with the king.
    #[inline(always)]
    fn keeps_king_safe(&self, mv: Move) -> bool {
        let us = self.turn;
        let king = select_unpredictable(mv.role == Role::King, mv.target, self.king(us));
        let occupied = self.occupied() ^ mv.from.bit() | mv.target.bit();
        let theirs = self.side(!us) & !mv.target.bit();
        let [pawn, knight, diagonal, straight, adjacent] = LOOKOUTS[king.index()][us as usize];
        let aimed = pawn & self.all(Role::Pawn)
            | knight & self.all(Role::Knight)
            | diagonal & self.diagonal_sliders()
            | straight & self.straight_sliders()
            | adjacent & self.all(Role::King);
        let is_blocked = |enemy| attacks::between(king, enemy) & occupied != 0;
        // Whether there is a first is hard to predict, and a second is rare.
        let aimed = aimed & theirs;
        (is_blocked(Square::first_of(aimed)) | (aimed == 0))
            & squares(aimed & aimed.wrapping_sub(1)).all(is_blocked)
    }
}

/// Which of exactly two squares has a clear way to `to`, if only one has.
#[inline(always)]
fn unblocked_of_two(pair: Bitboard, to: Square, occupied: Bitboard) -> Option<Square> {
    let rest = pair & (pair - 1);
    let (first, second) = (Square::first_of(pair), Square::first_of(rest));
    let is_clear = |from| attacks::between(to, from) & occupied == 0;
    ((is_clear(first) != is_clear(second)) & !has_several(rest))
        .then(|| select_unpredictable(is_clear(first), first, second))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_common_reader_agrees_with_the_general_one() {
        let prefixes = ["", "x", "N", "B", "R", "Q", "K", "b", "e", "1"];
        let mut accepted = 0;
        for fen in [
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
            "r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ -",
            // Pins, doubled pawns, and pawns that face each other.
            "4r1k1/8/8/1p6/1P5b/1P2B3/1P3N2/R3K1nR w - -",
            // In check from a slider, and from a knight.
            "1q2k3/1b1n4/8/4R3/8/8/8/K7 b - -",
            "4k3/4p3/3N2K1/8/8/8/3r4/8 b - -",
        ] {
            let position: Position = fen.parse().unwrap();
            for (a, b, c) in prefixes.iter().flat_map(|a| {
                prefixes
                    .iter()
                    .flat_map(move |b| prefixes.map(|c| (a, b, c)))
            }) {
                for text in Square::all().map(|to| format!("{a}{b}{c}{to}")) {
                    if let Some(mv) = position.read_common(text.as_bytes()) {
                        assert_eq!(
                            position.read_any(text.as_bytes()),
                            Ok(mv),
                            "{text} in {fen}"
                        );
                        accepted += 1;
                    }
                }
            }
        }
        assert!(accepted > 100);
    }
}
