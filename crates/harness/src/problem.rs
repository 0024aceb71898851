use std::fmt;

use crate::{Color, Tally};

/// One of the exercise's four methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Problem {
    /// The empty squares that no rook attacks.
    Rooks,
    /// The empty squares that no queen attacks.
    Queens,
    /// The moves that knights of one colour can make.
    Knights,
    /// The moves that the pawns of both colours can make.
    Pawns,
}

impl Problem {
    /// All four, in the tester's order.
    pub const ALL: [Self; 4] = [Self::Rooks, Self::Queens, Self::Knights, Self::Pawns];

    /// What a right solution scores in this problem's scenario: the total and checksum that the
    /// JUnit tester asserts, and the calls that it makes.
    pub const fn expected(self) -> Tally {
        match self {
            Self::Rooks => Tally::new(343_380, 23_172_158, 3_601_595_543),
            Self::Queens => Tally::new(14_128, 100_838, 3_505_386_471),
            Self::Knights => Tally::new(27_942, 14_630_390, 2_101_292_833),
            Self::Pawns => Tally::new(89_991, 25_063_550, 1_049_171_076),
        }
    }

    /// The letter for what stands on a square: `R`, `Q`, `N`, `w` or `b`, and `.` for nothing.
    pub const fn letter(self, piece: Option<Color>) -> char {
        match (self, piece) {
            (_, None) => '.',
            (Self::Rooks, _) => 'R',
            (Self::Queens, _) => 'Q',
            (Self::Knights, _) => 'N',
            (Self::Pawns, Some(Color::White)) => 'w',
            (Self::Pawns, Some(Color::Black)) => 'b',
        }
    }
}

/// Writes `rooks`, `queens`, `knights` or `pawns`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rooks => "rooks",
            Self::Queens => "queens",
            Self::Knights => "knights",
            Self::Pawns => "pawns",
        })
    }
}
