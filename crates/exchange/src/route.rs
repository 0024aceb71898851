//! One move, as the squares that it lands on.

use guarini_core::Color;
use guarini_search::Square;

/// One leap, or under [`Metric::Plays`](crate::Metric::Plays) one piece's run of leaps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) color: Color,
    pub(crate) route: Vec<Square>,
}

impl Move {
    /// The colour of the piece that moves.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The square that the piece leaves.
    pub fn from(&self) -> Square {
        self.route[0]
    }

    /// The square that the piece ends on.
    pub fn to(&self) -> Square {
        self.route[self.route.len() - 1]
    }

    /// The square that the piece leaves, then each square that it lands on.
    pub fn route(&self) -> &[Square] {
        &self.route
    }
}
