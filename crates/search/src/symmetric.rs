//! The symmetries that can be asked for by name.

use std::str::FromStr;

use crate::{Tiling, Turn};

/// A rotation or reflection about the middle of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetric {
    /// The rotation by 180°.
    HalfTurn,
    /// The rotation by 90°. Either way round leaves the same things unchanged.
    QuarterTurn,
    /// The reflection that swaps left and right.
    LeftRight,
    /// The reflection that swaps top and bottom.
    TopBottom,
    /// The reflection in the diagonal from the top left corner.
    Diagonal,
}

impl Symmetric {
    /// All of them.
    pub const ALL: [Self; 5] = [
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
    ];

    /// What it does to steps, if the cells are drawn as `tiling` says. It turns each layer of a box.
    pub fn turn(self, tiling: Tiling) -> Turn {
        match (self, tiling) {
            (Self::HalfTurn, _) => Turn::HALF,
            (Self::QuarterTurn, _) => Turn::QUARTER,
            (Self::LeftRight, Tiling::Hexagons) => Turn::SLANTED_LEFT_RIGHT,
            (Self::TopBottom, Tiling::Hexagons) => Turn::SLANTED_LEFT_RIGHT.then(Turn::HALF),
            (Self::LeftRight, _) => Turn::LEFT_RIGHT,
            (Self::TopBottom, _) => Turn::TOP_BOTTOM,
            (Self::Diagonal, _) => Turn::TRANSPOSE,
        }
    }
}

impl FromStr for Symmetric {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|map| map.to_string().eq_ignore_ascii_case(name))
            .ok_or("expected half-turn, quarter-turn, left-right, top-bottom or diagonal")
    }
}
