//! What the two methods of search are given, and what they give back.

use guarini_search::{Control, Result};
use jrandom::Random;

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
pub(super) struct Effort<'a> {
    control: Control<'a>,
    random: Random,
    /// A unit is about one look at a vertex.
    pub(super) left: u64,
}

impl<'a> Effort<'a> {
    pub(super) fn new(control: &Control<'a>) -> Self {
        Self {
            control: control.timed(),
            random: Random::new(0),
            left: 0,
        }
    }

    /// Spends effort, and says whether any is left.
    pub(super) fn spend(&mut self, units: usize) -> Result<bool> {
        let left = self.left.saturating_sub(units as u64);
        if left / EFFORT_PER_POLL != self.left / EFFORT_PER_POLL || left == 0 {
            self.control.poll()?;
        }
        self.left = left;
        Ok(left > 0)
    }

    /// A random number below `bound`, which is not 0.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.random.next_int_below(bound as i32) as usize
    }
}
