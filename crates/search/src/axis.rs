//! The sides of a board, and how their ends are joined.

use std::str::FromStr;

/// Which edges of a board are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.word())]
#[non_exhaustive]
pub enum Wrap {
    /// An ordinary board.
    #[default]
    None,
    /// The left edge joins the right.
    Cylinder,
    /// The left edge joins the right, and the top joins the bottom.
    Torus,
    /// The left edge joins the right, upside down.
    Mobius,
    /// The left edge joins the right upside down, and the top joins the bottom.
    Klein,
}

impl Wrap {
    /// Every surface.
    pub const ALL: [Self; 5] = [
        Self::None,
        Self::Cylinder,
        Self::Torus,
        Self::Mobius,
        Self::Klein,
    ];

    /// The word that it is read from.
    pub const fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Cylinder => "cylinder",
            Self::Torus => "torus",
            Self::Mobius => "mobius",
            Self::Klein => "klein",
        }
    }

    /// What a sentence calls the surface.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::None => "board",
            Self::Mobius => "Moebius strip",
            Self::Klein => "Klein bottle",
            _ => self.word(),
        }
    }
}

impl FromStr for Wrap {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let is_called = |wrap: &Self| wrap.word().eq_ignore_ascii_case(word);
        let wrap = Self::ALL.into_iter().find(is_called);
        wrap.ok_or("expected none, cylinder, torus, mobius or klein")
    }
}

/// One side of a board: its rows, or its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Axis {
    /// How many there are.
    pub length: u64,
    /// Whether the last is followed by the first.
    pub wraps: bool,
    /// Whether going round so turns the other side over.
    pub twists: bool,
}

impl Axis {
    pub(crate) const fn flat(length: u64) -> Self {
        Self {
            length,
            wraps: false,
            twists: false,
        }
    }

    /// The ways to shift a shape onto it whose ends are `span` apart.
    #[inline]
    pub fn places(self, span: u64) -> u128 {
        let lost = if self.wraps { 0 } else { span };
        self.length.saturating_sub(lost).into()
    }

    /// How many times a walk to `place` has gone round. It seldom takes a division.
    #[inline]
    pub(crate) fn laps(self, place: i128) -> i128 {
        let length = i128::from(self.length);
        if !self.wraps {
            0
        } else if (-length..2 * length).contains(&place) {
            i128::from(place >= length) - i128::from(place < 0)
        } else {
            place.checked_div_euclid(length).unwrap_or(0)
        }
    }
}
