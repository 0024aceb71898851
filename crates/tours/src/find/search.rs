//! Looks for a cycle through every vertex, by two methods in turn.
//!
//! Rotation is quick where tours are many, and exhaustion where they are few or none. Each round
//! starts both afresh with twice the effort, so an unlucky start costs little, and exhaustion gets
//! to its end at last.

use guarini_search::{Graph, Result};

use super::effort::{Effort, Outcome};
use super::{exhaust, rotate};

/// A method's effort in the first round, for each vertex.
const FIRST_EFFORT: u64 = 1000;

/// A method's effort in `round`.
pub(super) fn units(graph: &Graph, round: u32) -> u64 {
    (FIRST_EFFORT * graph.cell_count() as u64).saturating_mul(2u64.saturating_pow(round))
}

pub(super) fn round(graph: &Graph, round: u32, effort: &mut Effort<'_>) -> Result<Outcome> {
    let units = units(graph, round);
    effort.left = units;
    if let Some(cycle) = rotate::cycle(graph, round == 0, effort)? {
        return Ok(Outcome::Found(cycle));
    }
    effort.left = units;
    exhaust::cycles(graph, None, effort, |_| Ok(true))
}
