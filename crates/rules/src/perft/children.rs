//! The positions one move on from a parent, laid out for vector instructions.

use super::replies::{Army, Replier};
use super::stakes::Stakes;
use crate::bitboard::{self, ALL, BACK_RANKS, Bitboard, forward, squares, when};
use crate::chess_move::Kind;
use crate::generate::MoveSink;
use crate::{Move, Position, Role, Square, attacks};

/// More moves than any position has. A square is reached along at most eight lines and by eight
/// leaps, and each of the 24 ways to promote adds three moves.
const CAPACITY: usize = 64 * 16 + 24 * 3;

/// The mover's army after each move, and the square of the piece that the move may have taken.
#[repr(align(64))]
pub(super) struct Children {
    pawns: [Bitboard; CAPACITY],
    knights: [Bitboard; CAPACITY],
    diagonal: [Bitboard; CAPACITY],
    straight: [Bitboard; CAPACITY],
    king: [Bitboard; CAPACITY],
    victim: [Bitboard; CAPACITY],
    replies: [u64; CAPACITY],
}

impl Children {
    pub(super) fn new() -> Children {
        let empty = [0; CAPACITY];
        Children {
            pawns: empty,
            knights: empty,
            diagonal: empty,
            straight: empty,
            king: empty,
            victim: empty,
            replies: empty,
        }
    }

    /// The number of replies to every move of `parent`, counted `LANES` children at a time.
    #[inline(always)]
    pub(super) fn count_replies<const LANES: usize>(&mut self, parent: &Position) -> u64 {
        let mut filler = Filler {
            children: self,
            parent,
            army: Army::of(parent, parent.turn),
            stakes: Stakes::of(parent),
            len: 0,
            passes: 0,
            en_passant_replies: 0,
        };
        filler.push(filler.army, 0);
        parent.generate(&mut filler);
        let Filler {
            len,
            passes,
            en_passant_replies,
            ..
        } = filler;

        // Whole vectors are counted, and the lanes past the end discarded.
        let replier = Replier::new(parent);
        for index in 0..len.next_multiple_of(LANES).min(CAPACITY) {
            let mover = Army {
                pawns: self.pawns[index],
                knights: self.knights[index],
                diagonal: self.diagonal[index],
                straight: self.straight[index],
                king: self.king[index],
            };
            self.replies[index] = replier.count(mover, self.victim[index]);
        }
        passes * self.replies[0] + self.replies[1..len].iter().sum::<u64>() + en_passant_replies
    }
}

/// Plays each move of a parent into the next free lane. The first lane holds a pass.
struct Filler<'a> {
    children: &'a mut Children,
    parent: &'a Position,
    army: Army,
    stakes: Stakes,
    len: usize,
    /// The moves that have the replies of a pass.
    passes: u64,
    /// These are rare, so they are counted here and not in every lane.
    en_passant_replies: u64,
}

impl Filler<'_> {
    /// Gives a lane to each move to a `telling` target, and counts the others as passes.
    #[inline(always)]
    fn sort(
        &mut self,
        role: Role,
        targets: Bitboard,
        telling: Bitboard,
        from: impl Fn(Bitboard) -> Bitboard,
    ) {
        self.passes += u64::from((targets & !telling).count_ones());
        for to in squares(targets & telling).map(Square::bit) {
            self.push(self.army.toggled(role, from(to) | to), to);
        }
    }

    #[inline(always)]
    fn push(&mut self, army: Army, victim: Bitboard) {
        let (children, index) = (&mut *self.children, self.len);
        children.pawns[index] = army.pawns;
        children.knights[index] = army.knights;
        children.diagonal[index] = army.diagonal;
        children.straight[index] = army.straight;
        children.king[index] = army.king;
        children.victim[index] = victim;
        self.len += 1;
    }
}

impl MoveSink for Filler<'_> {
    #[inline(always)]
    fn plain(&mut self, role: Role, from: Square, targets: Bitboard) {
        let stakes = self.stakes.for_role(role);
        let telling = stakes | when(stakes & from.bit() != 0, ALL);
        self.sort(role, targets, telling, |_| from.bit());
        if role == Role::Pawn {
            let double_steps = from.bit() << 16 | from.bit() >> 16;
            let captors = self.parent.of(!self.parent.turn, Role::Pawn);
            for to in squares(targets & double_steps & bitboard::beside(captors)) {
                self.en_passant_replies +=
                    count_en_passant(self.parent, Move::new(role, from, to, Kind::Plain));
            }
        }
    }

    #[inline(always)]
    fn free_pawns(&mut self, pawns: Bitboard, allowed: Bitboard) -> Bitboard {
        let (us, empty) = (self.parent.turn, !self.parent.occupied());
        // The few that may promote, capture or be captured en passant are left to `plain`.
        let captors = self.parent.of(!us, Role::Pawn);
        let fussy = forward(!us, BACK_RANKS) | attacks::of_pawns(!us, self.parent.side(!us));
        let pawns = pawns & !fussy & !forward(!us, attacks::of_pawns(!us, captors));
        let stakes = self.stakes.for_role(Role::Pawn);
        let steps = forward(us, pawns) & empty;
        let double_steps = bitboard::double_steps(us, steps) & empty;
        let stepping_off = forward(us, stakes & pawns);
        let telling = stakes | stepping_off & steps | forward(us, stepping_off) & double_steps;
        let from = |to| (forward(!us, to) | forward(!us, forward(!us, to & double_steps))) & pawns;
        self.sort(Role::Pawn, (steps | double_steps) & allowed, telling, from);
        pawns
    }

    #[inline(always)]
    fn special(&mut self, mv: Move) {
        self.push(
            Army::of(&self.parent.after(mv), self.parent.turn),
            mv.victim().bit(),
        );
    }
}

fn count_en_passant(parent: &Position, double_step: Move) -> u64 {
    let child = parent.after(double_step);
    child
        .en_passant()
        .map_or(0, |passed| child.en_passant_captures(passed).count() as u64)
}
