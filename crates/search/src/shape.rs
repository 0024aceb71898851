//! What a board's cells are, and the outlines that have names.

use std::str::FromStr;

use crate::Square;

/// What a board's cells are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tiling {
    /// Squares.
    #[default]
    Squares,
    /// Hexagons, in rows that each start half a cell to the left of the one above. So a cell
    /// touches the two beside it, those in its column, and those on its falling diagonal.
    Hexagons,
    /// Cubes, in layers.
    Cubes,
}

/// A board that one side describes, other than the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.word())]
#[non_exhaustive]
pub enum BoardShape {
    /// The squares on or below the diagonal from the top left.
    Triangle,
    /// The squares that have the colour of the top left one.
    CornerColour,
    /// The other squares.
    OtherColour,
    /// A hexagon of hexagons.
    Hexagon,
    /// A triangle of hexagons.
    HexTriangle,
    /// A rhombus of hexagons.
    HexRhombus,
}

impl BoardShape {
    /// Every shape.
    pub const ALL: [Self; 6] = [
        Self::Triangle,
        Self::CornerColour,
        Self::OtherColour,
        Self::Hexagon,
        Self::HexTriangle,
        Self::HexRhombus,
    ];

    /// The word that it is read from.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Triangle => "triangle",
            Self::CornerColour => "corner-colour",
            Self::OtherColour => "other-colour",
            Self::Hexagon => "hexagon",
            Self::HexTriangle => "hex-triangle",
            Self::HexRhombus => "hex-rhombus",
        }
    }

    /// What its cells are.
    pub const fn tiling(self) -> Tiling {
        match self {
            Self::Triangle | Self::CornerColour | Self::OtherColour => Tiling::Squares,
            Self::Hexagon | Self::HexTriangle | Self::HexRhombus => Tiling::Hexagons,
        }
    }

    /// The rows, and the columns, of the grid that it is cut from.
    pub const fn width(self, side: u64) -> u64 {
        match self {
            Self::Hexagon => side.saturating_mul(2).saturating_sub(1),
            _ => side,
        }
    }

    /// The side of the least such board whose [`width`](Self::width) is no less than `width`.
    pub const fn side(self, width: u64) -> u64 {
        match self {
            Self::Hexagon if width > 0 => width / 2 + 1,
            _ => width,
        }
    }

    /// The longest side, since the squares that are cut away are listed.
    pub const fn longest_side(self) -> u64 {
        match self {
            Self::HexRhombus => u64::MAX,
            _ => self.side(1000),
        }
    }

    pub(crate) fn contains(self, side: u64, Square { row, column }: Square) -> bool {
        match self {
            Self::Triangle | Self::HexTriangle => column <= row,
            Self::CornerColour => row % 2 == column % 2,
            Self::OtherColour => row % 2 != column % 2,
            Self::Hexagon => (row.abs_diff(column) as u64) < side,
            Self::HexRhombus => true,
        }
    }
}

impl FromStr for BoardShape {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let word = word.to_lowercase().replace("color", "colour");
        let shape = Self::ALL.into_iter().find(|shape| shape.word() == word);
        shape.ok_or(
            "expected triangle, corner-colour, other-colour, hexagon, hex-triangle or hex-rhombus",
        )
    }
}
