//! A few pieces of any kinds, on boards too large for a search.
//!
//! Whether two pieces clash depends only on the gap between them, so up to three pieces are
//! counted by the gaps, of which there are about as many as the board is long, and not by squares.

mod gaps;
pub(crate) mod orbits;
pub(crate) mod pairs;
pub(crate) mod smaller;
pub(crate) mod triples;

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use crate::problem::{Goal, Problem};

/// The most pieces that are counted by their gaps.
pub(crate) const MOST_PIECES: u64 = 3;

/// Whether the goal is so many `pieces` in all.
fn is_for(problem: &Problem, pieces: RangeInclusive<u64>) -> bool {
    matches!(problem.goal, Goal::Exactly(_)) && pieces.contains(&problem.goal.top())
}

/// The group of each piece.
fn members(problem: &Problem) -> Vec<usize> {
    let groups = problem.goal.numbers().into_iter().enumerate();
    groups
        .flat_map(|(group, number)| repeat_n(group, number as usize))
        .collect()
}

/// The ways to number the pieces that keep each in its group.
fn orders(problem: &Problem) -> u128 {
    let numbers = problem.goal.numbers().into_iter();
    numbers.flat_map(|number| 1..=u128::from(number)).product()
}
