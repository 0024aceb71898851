//! Looks for a cycle through every vertex, by two methods in turn.
//!
//! Rotation is quick where tours are many, and exhaustion where they are few or none. Each round
//! starts both afresh with twice the effort, so an unlucky start costs little, and exhaustion gets
//! to its end at last.

use guarini_search::{Graph, Result};

use super::effort::{Effort, Outcome};
use super::{exhaust, rotate};
use crate::symmetric::Map;

/// A method's effort in the first round, for each vertex.
const FIRST_EFFORT: u64 = 1000;

/// Rotation keeps no symmetry, so a cycle that `map` must leave unchanged is left to exhaustion.
pub(super) fn round(
    graph: &Graph,
    map: Option<&Map>,
    round: u32,
    effort: &mut Effort<'_>,
) -> Result<Outcome> {
    let units =
        (FIRST_EFFORT * graph.cell_count() as u64).saturating_mul(2u64.saturating_pow(round));
    effort.left = units;
    if map.is_none()
        && let Some(cycle) = rotate::cycle(graph, round == 0, effort)?
    {
        return Ok(Outcome::Found(cycle));
    }
    effort.left = units;
    exhaust::cycles(graph, map, effort, |_| Ok(true))
}
