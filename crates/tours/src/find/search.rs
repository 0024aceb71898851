//! Looks for a cycle through every vertex, by two methods in turn.
//!
//! Rotation is quick where tours are many, and exhaustion where they are few or none. Each round
//! starts both afresh with twice the effort, so an unlucky start costs little, and exhaustion gets
//! to its end at last.

use guarini_search::Control;
use jrandom::Random;

use super::{exhaust, rotate};
use crate::Error;
use crate::graph::Graph;

/// A method's effort in the first round, for each vertex. A unit is about one look at a vertex.
const FIRST_EFFORT: u64 = 1000;

/// The effort between two polls.
const EFFORT_PER_POLL: u64 = 1 << 14;

#[derive(Debug)]
pub(super) enum Outcome {
    Found(Vec<u32>),
    Exhausted,
    Undecided,
}

/// The effort that a method may spend, and its source of luck.
#[derive(Debug)]
pub(super) struct Search<'a> {
    control: Control<'a>,
    random: Random,
    effort: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(control: &Control<'a>) -> Self {
        Self {
            control: control.timed(),
            random: Random::new(0),
            effort: 0,
        }
    }

    pub(super) fn round(&mut self, graph: &Graph, round: u32) -> Result<Outcome, Error> {
        let effort = (FIRST_EFFORT * graph.len() as u64).saturating_mul(2u64.saturating_pow(round));
        self.effort = effort;
        if let Some(cycle) = rotate::cycle(graph, round == 0, self)? {
            return Ok(Outcome::Found(cycle));
        }
        self.effort = effort;
        exhaust::cycle(graph, self)
    }

    /// Spends effort, and says whether any is left.
    pub(super) fn spend(&mut self, effort: usize) -> Result<bool, Error> {
        let left = self.effort.saturating_sub(effort as u64);
        if left / EFFORT_PER_POLL != self.effort / EFFORT_PER_POLL || left == 0 {
            self.control.poll()?;
        }
        self.effort = left;
        Ok(left > 0)
    }

    /// A random number below `bound`, which is not 0.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.random.next_int_below(bound as i32) as usize
    }
}
