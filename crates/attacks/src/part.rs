//! The terms of the sum that a piece is, and what each means on squares, hexagons and cubes.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use guarini_search::{Offset, Step, Tiling, Turn};

/// The directions of one term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Way {
    /// Through the corners of a cube, as the king and the queen go in a box.
    Corners,
    /// The shorter length one way and the longer another, in all directions.
    Every(i64, i64),
    /// This step, which leads on in reading order, and its opposite.
    Line(Offset),
}

/// One term. Rides sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Ride(Way),
    Leap(Way),
}

impl Way {
    pub(crate) fn line(step: Offset) -> Self {
        Self::Line(step.max(step.opposite()))
    }

    /// Its steps, some perhaps twice.
    pub(crate) fn steps(self, tiling: Tiling) -> Vec<Offset> {
        let one_of_all = match (self, tiling) {
            (Self::Line(step), _) => return vec![step, step.opposite()],
            (Self::Corners, Tiling::Cubes) => Offset([1, 1, 1]),
            (Self::Corners, _) => return Vec::new(),
            // The longer length straight on, and the shorter after a sixth of a turn.
            (Self::Every(short, long), Tiling::Hexagons) => Step::new(short, short + long).into(),
            (Self::Every(short, long), _) => Step::new(short, long).into(),
        };
        let turns = Turn::of(tiling).iter();
        turns.map(|turn| turn.apply_in_space(one_of_all)).collect()
    }
}

impl Part {
    pub(crate) fn way(self) -> Way {
        let (Self::Ride(way) | Self::Leap(way)) = self;
        way
    }

    pub(crate) fn rides(self) -> bool {
        matches!(self, Self::Ride(_))
    }

    /// The term after one of its tiling's turns.
    pub(crate) fn turned(self, turn: Turn) -> Self {
        match self {
            Self::Ride(Way::Line(step)) => Self::Ride(Way::line(turn.apply_in_space(step))),
            Self::Leap(Way::Line(step)) => Self::Leap(Way::line(turn.apply_in_space(step))),
            _ => self,
        }
    }
}

/// The terms of a piece, in order. Pieces are compared by their moves, so all sums count as equal.
#[derive(Clone, Debug)]
pub(crate) struct Sum(pub(crate) Vec<Part>);

impl Sum {
    /// Leaves out repeats, and each leap that is also ridden.
    pub(crate) fn new(parts: &[Part]) -> Self {
        let is_needed = |part: &Part| part.rides() || !parts.contains(&Part::Ride(part.way()));
        let mut parts: Vec<Part> = parts.iter().copied().filter(is_needed).collect();
        parts.sort_unstable();
        parts.dedup();
        Self(parts)
    }
}

impl PartialEq for Sum {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Sum {}

impl PartialOrd for Sum {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Sum {
    fn cmp(&self, _: &Self) -> Ordering {
        Ordering::Equal
    }
}

impl Hash for Sum {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
