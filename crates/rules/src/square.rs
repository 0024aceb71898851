//! The 64 squares.

use std::str::FromStr;

use crate::bitboard::Bitboard;

/// A square of the 8×8 board. Files and ranks count from 0, so a1 is file 0 of rank 0.
///
/// ```
/// # use guarini_rules::Square;
/// let square: Square = "e4".parse()?;
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display, derive_more::Debug,
)]
#[display("{}{}", char::from(self.file_letter()), char::from(self.rank_digit()))]
#[debug("{self}")]
pub struct Square(u8);

impl Square {
    /// The square on `file` and `rank`, if both are below 8.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 {
            Some(Square::at(file, rank))
        } else {
            None
        }
    }

    /// Every square: a1, b1, …, h8.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..64).map(Square)
    }

    /// The file, from 0 for a to 7 for h.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// The rank, from 0 for White's first to 7 for Black's.
    #[inline]
    pub const fn rank(self) -> u8 {
        (self.0 >> 3) & 7
    }

    /// The square's place in [`Square::all`].
    #[inline]
    pub const fn index(self) -> usize {
        // The mask spares every table look-up its bounds check.
        (self.0 & 63) as usize
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square(rank * 8 + file)
    }

    /// The first square of a set that is not empty.
    #[inline]
    pub(crate) const fn first_of(set: Bitboard) -> Square {
        Square(set.trailing_zeros() as u8)
    }

    #[inline]
    pub(crate) const fn from_ascii(name: [u8; 2]) -> Option<Square> {
        let both = u16::from_le_bytes(name).wrapping_sub(u16::from_le_bytes(*b"a1"));
        match both & !0x0707 {
            0 => Some(Square((both | both >> 5) as u8)),
            _ => None,
        }
    }

    #[inline]
    pub(crate) const fn bit(self) -> Bitboard {
        1 << self.index()
    }

    pub(crate) const fn file_letter(self) -> u8 {
        b'a' + self.file()
    }

    pub(crate) const fn rank_digit(self) -> u8 {
        b'1' + self.rank()
    }

    /// The square between two on one file that are two ranks apart.
    #[inline]
    pub(crate) const fn halfway_to(self, other: Square) -> Square {
        Square(self.0.midpoint(other.0))
    }

    /// How many king's steps away `other` is.
    #[inline]
    pub(crate) fn distance(self, other: Square) -> u8 {
        self.file()
            .abs_diff(other.file())
            .max(self.rank().abs_diff(other.rank()))
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match *text.as_bytes() {
            [file, rank] => Square::from_ascii([file.to_ascii_lowercase(), rank]),
            _ => None,
        }
        .ok_or(ParseSquareError)
    }
}

/// The text does not name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a file from a to h and a rank from 1 to 8, such as e4")]
#[non_exhaustive]
pub struct ParseSquareError;
