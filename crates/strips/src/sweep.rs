//! The number of walks to each state, line after line.

use std::sync::Arc;

use guarini_search::limbs::{self, Layout};
use guarini_search::{Control, Count, Lists, Result, memory};
use rayon::prelude::*;

use crate::Transfer;

/// The bits kept clear at the top of every count. A step adds up fewer than 2^32 of them.
const HEADROOM: u32 = 32;

/// The states in one thread's task.
const TASK_STATES: usize = 1 << 12;

/// One core's time to add a count along a way, and for each of its limbs.
const WAY_SECONDS: f64 = 3e-9;
const LIMB_SECONDS: f64 = 1e-9;

/// A strip that has been swept for some lines.
#[derive(Clone, Debug)]
pub struct Sweep {
    transfer: Arc<Transfer>,
    lines: u64,
    /// A count of `limbs` words for each state.
    counts: Vec<u64>,
    limbs: usize,
}

impl Sweep {
    /// Stands before the first line.
    pub fn new(transfer: Transfer) -> Self {
        let mut counts = vec![0; transfer.states()];
        counts[0] = 1;
        Self {
            transfer: transfer.into(),
            lines: 0,
            counts,
            limbs: 1,
        }
    }

    /// Sweeps on until `lines` are behind.
    ///
    /// # Errors
    ///
    /// If `control` refuses or ends the work.
    pub fn advance_to(&mut self, lines: u64, control: &Control<'_>) -> Result<()> {
        // A count gains about a bit for each cell.
        let limbs = 1.0 + lines as f64 * self.transfer.steps.len() as f64 / 128.0;
        let ways = lines.saturating_sub(self.lines) as f64 * self.transfer.ways as f64;
        control.check_time(ways.max(lines as f64) * (WAY_SECONDS + LIMB_SECONDS * limbs))?;
        let transfer = Arc::clone(&self.transfer);
        while self.lines < lines {
            for step in &transfer.steps {
                self.take(step, control)?;
            }
            self.lines += 1;
        }
        Ok(())
    }

    /// The count on the board that ends here.
    pub fn count(&self) -> Count {
        let complete = self.transfer.complete.iter();
        Count(complete.map(|&state| limbs::value(self.of(state))).sum())
    }

    fn of(&self, state: u32) -> &[u64] {
        &self.counts[state as usize * self.limbs..][..self.limbs]
    }

    fn take(&mut self, step: &Lists, control: &Control<'_>) -> Result<()> {
        control.poll()?;
        let (states, limbs) = (step.iter().len(), self.limbs);
        let held = 12 * self.transfer.ways + size_of_val(&*self.counts);
        control.check_memory((held + 8 * states * (limbs + 1)) as f64)?;
        let mut counts = memory::filled(states * limbs, 0)?;
        let fill = |(task, counts): (usize, &mut [u64])| {
            let states = (task * TASK_STATES) as u32..;
            for (count, state) in counts.chunks_exact_mut(limbs).zip(states) {
                for &from in &step[state] {
                    limbs::add(count, self.of(from));
                }
            }
        };
        let tasks = counts.par_chunks_mut(TASK_STATES * limbs);
        tasks.enumerate().for_each(fill);
        self.counts = counts;

        let mut tops = self.counts.iter().skip(limbs - 1).step_by(limbs);
        if tops.any(|top| top.leading_zeros() < HEADROOM) {
            let [old, new] = [limbs, limbs + 1].map(|limbs| Layout::new(0, 1, limbs));
            self.counts = old.widen(&self.counts, new)?;
            self.limbs += 1;
        }
        Ok(())
    }
}
