//! Rotations and reflections.

use std::array;
use std::cmp::Ordering;
use std::sync::LazyLock;

use crate::size::Point;
use crate::{Offset, Step, Tiling};

/// A rotation or reflection, as the matrix that it multiplies layers, rows and columns by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn([[i8; 3]; 3]);

impl Turn {
    /// The turn that changes nothing.
    pub const NONE: Self = Self::flat([1, 0], [0, 1]);
    /// The half turn, which reverses every step within a layer.
    pub const HALF: Self = Self::flat([-1, 0], [0, -1]);
    /// Rows become columns.
    pub const TRANSPOSE: Self = Self::flat([0, 1], [1, 0]);
    /// The left and the right change places.
    pub const LEFT_RIGHT: Self = Self::flat([1, 0], [0, -1]);
    /// The top and the bottom change places.
    pub const TOP_BOTTOM: Self = Self::flat([-1, 0], [0, 1]);
    /// A quarter turn clockwise.
    pub const QUARTER: Self = Self::flat([0, 1], [-1, 0]);
    /// A sixth of a turn clockwise, on hexagons.
    const SIXTH: Self = Self::flat([0, 1], [-1, 1]);
    /// The left and the right change places, on hexagons.
    pub(crate) const SLANTED_LEFT_RIGHT: Self = Self::flat([1, 0], [1, -1]);
    /// Rows become layers.
    pub(crate) const ROWS_TO_LAYERS: Self = Self([[0, 1, 0], [1, 0, 0], [0, 0, 1]]);
    /// Columns become layers.
    pub(crate) const COLUMNS_TO_LAYERS: Self = Self([[0, 0, 1], [0, 1, 0], [1, 0, 0]]);

    const fn flat([a, b]: [i8; 2], [c, d]: [i8; 2]) -> Self {
        Self([[1, 0, 0], [0, a, b], [0, c, d]])
    }

    /// Those that take the cells of `tiling` to its cells, [`NONE`](Self::NONE) first.
    pub fn of(tiling: Tiling) -> &'static [Self] {
        static TURNS: LazyLock<[Vec<Turn>; 3]> = LazyLock::new(|| {
            [
                Turn::made_of(&[Turn::LEFT_RIGHT, Turn::TRANSPOSE]),
                Turn::made_of(&[Turn::SIXTH, Turn::TRANSPOSE]),
                Turn::made_of(&[Turn::LEFT_RIGHT, Turn::TRANSPOSE, Turn::ROWS_TO_LAYERS]),
            ]
        });
        &TURNS[tiling as usize]
    }

    /// All that some series of `generators` does.
    fn made_of(generators: &[Self]) -> Vec<Self> {
        let (mut turns, mut done) = (vec![Self::NONE], 0);
        while let Some(&turn) = turns.get(done) {
            done += 1;
            for &generator in generators {
                if !turns.contains(&turn.then(generator)) {
                    turns.push(turn.then(generator));
                }
            }
        }
        turns
    }

    /// This turn, and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let entry = |factors: [i8; 3], axis: usize| {
            let terms = factors.into_iter().zip(self.0);
            terms.map(|(factor, row)| factor * row[axis]).sum()
        };
        Self(
            next.0
                .map(|factors| array::from_fn(|axis| entry(factors, axis))),
        )
    }

    /// The last power of it before the powers start again.
    pub(crate) fn inverse(self) -> Self {
        let mut power = Self::NONE;
        while power.then(self) != Self::NONE {
            power = power.then(self);
        }
        power
    }

    /// What becomes of `step`, if the turn [keeps to a layer](Self::keeps_layers).
    #[inline]
    pub fn apply(self, step: Step) -> Step {
        self.apply_in_space(step.into()).flat()
    }

    /// What becomes of `offset`.
    #[inline]
    pub fn apply_in_space(self, offset: Offset) -> Offset {
        Offset(
            self.times(offset.0.map(i128::from))
                .map(|length| length as i64),
        )
    }

    #[inline]
    pub(crate) fn times(self, [layer, row, column]: Point) -> Point {
        self.0.map(|factors| {
            let [a, b, c] = factors.map(i128::from);
            a * layer + b * row + c * column
        })
    }

    /// Whether it turns each layer within itself.
    pub fn keeps_layers(self) -> bool {
        self.0[0] == [1, 0, 0]
    }

    /// Whether it makes the columns of a square its rows.
    pub(crate) fn transposes(self) -> bool {
        self.0[1][1] == 0
    }

    /// Whether it then turns the rows over, and the columns.
    pub(crate) fn negates(self) -> [bool; 2] {
        [self.0[1], self.0[2]].map(|factors| factors.contains(&-1))
    }
}

/// [`NONE`](Turn::NONE) is the least.
impl Ord for Turn {
    fn cmp(&self, other: &Self) -> Ordering {
        (*self != Self::NONE, self.0).cmp(&(*other != Self::NONE, other.0))
    }
}

impl PartialOrd for Turn {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
