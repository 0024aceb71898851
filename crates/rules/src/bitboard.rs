//! Sets of squares, one bit a square: a1 is bit 0, b1 is bit 1 and h8 is bit 63.

use crate::{Color, Square};

pub(crate) type Bitboard = u64;

pub(crate) const ALL: Bitboard = !0;
pub(crate) const FILE_A: Bitboard = 0x0101_0101_0101_0101;
pub(crate) const FILE_H: Bitboard = file(7);
pub(crate) const BACK_RANKS: Bitboard = rank(0) | rank(7);
pub(crate) const DARK_SQUARES: Bitboard = 0xAA55_AA55_AA55_AA55;

#[inline]
pub(crate) const fn file(file: u8) -> Bitboard {
    FILE_A << file
}

#[inline]
pub(crate) const fn rank(rank: u8) -> Bitboard {
    0xFF << (8 * rank)
}

/// The number of the rank that `color` counts as `nth`, from 0 for its own back rank.
#[inline]
pub(crate) const fn relative_rank(color: Color, nth: u8) -> u8 {
    nth ^ (7 * color as u8)
}

/// Every square of `set` moved one rank the way that `color`'s pawns go.
#[inline]
pub(crate) const fn forward(color: Color, set: Bitboard) -> Bitboard {
    match color {
        Color::White => set << 8,
        Color::Black => set >> 8,
    }
}

/// Where the pawns of `color` that have just made `steps` could have gone on to.
#[inline(always)]
pub(crate) const fn double_steps(color: Color, steps: Bitboard) -> Bitboard {
    forward(color, steps) & rank(relative_rank(color, 3))
}

/// The squares of its file that a pawn of `color` on `square` has before it.
#[inline]
pub(crate) const fn ahead(color: Color, square: Square) -> Bitboard {
    match color {
        Color::White => FILE_A << 8 << square.index(),
        Color::Black => FILE_H >> 8 >> (63 - square.index()),
    }
}

/// The squares to the left and right of those in `set`.
#[inline]
pub(crate) const fn beside(set: Bitboard) -> Bitboard {
    (set & !FILE_A) >> 1 | (set & !FILE_H) << 1
}

#[inline]
pub(crate) const fn has_several(set: Bitboard) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// `set` if `condition` holds and the empty set if not, without a branch.
#[inline(always)]
pub(crate) const fn when(condition: bool, set: Bitboard) -> Bitboard {
    set & (condition as u64).wrapping_neg()
}

/// The squares of `set`, from a1 to h8.
#[inline]
pub(crate) fn squares(mut set: Bitboard) -> impl Iterator<Item = Square> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = Square::first_of(set);
            set &= set - 1;
            square
        })
    })
}
