//! Counting legal moves with no branch and no table, so that the compiler can do it in every lane
//! of a vector at once.
//!
//! All the pieces of a kind are moved together, one direction at a time. In one direction no two of
//! them reach the same square, since the nearer would block the farther, so the moves number as
//! many as the squares reached. Checks and pins come from the same rays: where a ray from the king
//! meets an enemy ray coming the other way, the overlap is either the gap of a check or one pinned
//! piece.

use super::tally::{Sum, Tally, size};
use crate::bitboard::{
    self, ALL, BACK_RANKS, Bitboard, FILE_A, FILE_H, forward, has_several, when,
};
use crate::{Color, Position, Role, attacks};

/// One side's pieces by how they move. A queen is both diagonal and straight.
#[derive(Clone, Copy)]
pub(super) struct Army {
    pub(super) pawns: Bitboard,
    pub(super) knights: Bitboard,
    pub(super) diagonal: Bitboard,
    pub(super) straight: Bitboard,
    pub(super) king: Bitboard,
}

impl Army {
    #[inline(always)]
    pub(super) fn of(position: &Position, color: Color) -> Army {
        Army {
            pawns: position.of(color, Role::Pawn),
            knights: position.of(color, Role::Knight),
            diagonal: position.side(color) & position.diagonal_sliders(),
            straight: position.side(color) & position.straight_sliders(),
            king: position.of(color, Role::King),
        }
    }

    /// The army with a piece of `role` put on, or taken off, each square of `set`.
    #[inline(always)]
    pub(super) fn toggled(self, role: Role, set: Bitboard) -> Army {
        Army {
            pawns: self.pawns ^ when(role == Role::Pawn, set),
            knights: self.knights ^ when(role == Role::Knight, set),
            diagonal: self.diagonal ^ when(matches!(role, Role::Bishop | Role::Queen), set),
            straight: self.straight ^ when(matches!(role, Role::Rook | Role::Queen), set),
            king: self.king ^ when(role == Role::King, set),
        }
    }

    #[inline(always)]
    fn all(self) -> Bitboard {
        self.pawns | self.knights | self.diagonal | self.straight | self.king
    }
}

/// A direction, as the change in a square's index.
type Direction = i32;

const FILE: Direction = 8;
const RANK: Direction = 1;
const RISING: Direction = 9;
const FALLING: Direction = 7;

#[inline(always)]
fn shift(set: Bitboard, by: Direction) -> Bitboard {
    if by > 0 { set << by } else { set >> -by }
}

/// The squares on which a step or a leap can land without wrapping around the board.
#[inline(always)]
fn landings(direction: Direction) -> Bitboard {
    !match direction & 7 {
        1 => FILE_A,
        2 => FILE_A | FILE_A << 1,
        6 => FILE_H | FILE_H >> 1,
        7 => FILE_H,
        _ => 0,
    }
}

#[inline(always)]
fn step(set: Bitboard, direction: Direction) -> Bitboard {
    shift(set, direction) & landings(direction)
}

/// The squares that `sliders` attack in one direction, by doubling their reach three times.
#[inline(always)]
fn slide(sliders: Bitboard, direction: Direction, empty: Bitboard) -> Bitboard {
    let clear_one = empty & landings(direction);
    let clear_two = clear_one & shift(clear_one, direction);
    let clear_four = clear_two & shift(clear_two, 2 * direction);
    let reach = sliders | clear_one & shift(sliders, direction);
    let reach = reach | clear_two & shift(reach, 2 * direction);
    let reach = reach | clear_four & shift(reach, 4 * direction);
    step(reach, direction)
}

/// The `targets` that `sliders` reach along a line, one way and the other.
#[inline(always)]
fn slides(
    sliders: Bitboard,
    line: Direction,
    empty: Bitboard,
    targets: Bitboard,
) -> (Bitboard, Bitboard) {
    (
        slide(sliders, line, empty) & targets,
        slide(sliders, -line, empty) & targets,
    )
}

/// What the enemy's pieces forbid.
struct Threats {
    attacked: Bitboard,
    checkers: Bitboard,
    /// The squares between the king and the sliders that check it.
    check_gaps: Bitboard,
}

impl Threats {
    /// Adds the enemy `sliders` that move in `direction`, and returns the piece that they pin.
    #[inline(always)]
    fn add_ray(
        &mut self,
        sliders: Bitboard,
        direction: Direction,
        king: Bitboard,
        empty: Bitboard,
    ) -> Bitboard {
        let theirs = slide(sliders, direction, empty);
        let from_king = slide(king, -direction, empty);
        // The king cannot hide behind itself.
        self.attacked |= theirs | step(theirs & king, direction);
        self.checkers |= from_king & sliders;
        self.check_gaps |= from_king & theirs & empty;
        from_king & theirs & !empty
    }

    #[inline(always)]
    fn add_line(
        &mut self,
        sliders: Bitboard,
        line: Direction,
        king: Bitboard,
        empty: Bitboard,
    ) -> Bitboard {
        self.add_ray(sliders, line, king, empty) | self.add_ray(sliders, -line, king, empty)
    }
}

/// One castling right. Without a rook it never counts.
#[derive(Clone, Copy, Default)]
struct CastlingRight {
    rook: Bitboard,
    clearance: Bitboard,
    king_path: Bitboard,
}

/// The side that replies, which is the same in every child but for one captured piece.
pub(super) struct Replier {
    color: Color,
    army: Army,
    castling: [CastlingRight; 2],
    pawn_checks: Bitboard,
    knight_checks: Bitboard,
}

impl Replier {
    #[inline(always)]
    pub(super) fn new(parent: &Position) -> Replier {
        let color = !parent.turn;
        let mut castling = [CastlingRight::default(); 2];
        for (right, with) in castling.iter_mut().zip(parent.castlings(color)) {
            *right = CastlingRight {
                rook: with.rook.bit(),
                clearance: with.clearance(),
                king_path: with.king_path(),
            };
        }
        Replier {
            color,
            army: Army::of(parent, color),
            castling,
            pawn_checks: attacks::pawn(color, parent.king(color)),
            knight_checks: attacks::knight(parent.king(color)),
        }
    }

    /// The legal moves against `enemy`, en passant aside, once any piece on `victim` has gone.
    #[inline(always)]
    pub(super) fn count(&self, enemy: Army, victim: Bitboard) -> u64 {
        let Army {
            pawns,
            knights,
            diagonal,
            straight,
            king,
        } = self.army;
        let ours = self.army.all() & !victim;
        let empty = !(ours | enemy.all());

        let mut threats = Threats {
            attacked: attacks::of_pawns(!self.color, enemy.pawns)
                | attacks::of_knights(enemy.knights)
                | attacks::of_kings(enemy.king),
            checkers: self.pawn_checks & enemy.pawns | self.knight_checks & enemy.knights,
            check_gaps: 0,
        };
        let file_pins = threats.add_line(enemy.straight, FILE, king, empty);
        let rank_pins = threats.add_line(enemy.straight, RANK, king, empty);
        let rising_pins = threats.add_line(enemy.diagonal, RISING, king, empty);
        let falling_pins = threats.add_line(enemy.diagonal, FALLING, king, empty);
        let Threats {
            attacked,
            checkers,
            check_gaps,
        } = threats;

        let free = ours & !(file_pins | rank_pins | rising_pins | falling_pins);
        let on_file = free | ours & file_pins;
        let on_rank = free | ours & rank_pins;
        let on_rising = free | ours & rising_pins;
        let on_falling = free | ours & falling_pins;
        let allowed =
            when(checkers == 0, ALL) | when(!has_several(checkers), checkers | check_gaps);
        let targets = allowed & !ours;

        let leaps = |leap: Direction| {
            (
                step(knights & free, leap) & targets,
                step(knights & free, -leap) & targets,
            )
        };
        let pawn_captures = |pawns, line: Direction| {
            let reached = if self.color == Color::White {
                step(pawns, line)
            } else {
                step(pawns, -line)
            };
            reached & targets & !empty
        };
        let steps = forward(self.color, pawns & on_file) & empty;
        let double_steps = bitboard::double_steps(self.color, steps) & empty;
        let pawn_moves = Sum::of(
            (steps | double_steps) & targets,
            pawn_captures(pawns & on_rising, RISING),
            pawn_captures(pawns & on_falling, FALLING),
        );

        // A rook that is pinned along the rank is all that shields the king's path.
        let castles = |right: CastlingRight| {
            when(
                right.clearance & !empty | right.king_path & attacked == 0,
                right.rook & free,
            )
        };
        let king_moves = attacks::of_kings(king) & !ours & !attacked
            | castles(self.castling[0])
            | castles(self.castling[1]);

        let mut tally = Tally::new(pawn_moves);
        tally.add(
            slides(straight & on_file, FILE, empty, targets),
            slides(straight & on_rank, RANK, empty, targets),
        );
        tally.add(
            slides(diagonal & on_rising, RISING, empty, targets),
            slides(diagonal & on_falling, FALLING, empty, targets),
        );
        tally.add(leaps(6), leaps(10));
        tally.add(leaps(15), leaps(17));
        let promotions =
            size(pawn_moves.odd & BACK_RANKS) + 2 * size(pawn_moves.carry & BACK_RANKS);
        tally.total() + size(king_moves) + 3 * promotions
    }
}
