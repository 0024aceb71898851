//! The number of walks to each state, line after line.

use std::sync::Arc;

use dashu_int::UBig;
use guarini_search::limbs::{self, Layout};
use guarini_search::{Control, Count, Lists, Result, memory};
use rayon::prelude::*;

use crate::Transfer;
use crate::transfer::Source;

/// The bits kept clear at the top of every count. A step adds up fewer than 2^32 of them.
const HEADROOM: u32 = 32;

/// The states in one thread's task.
const TASK_STATES: usize = 1 << 12;

/// One core's time to add a count along a way, and for each of its limbs.
const WAY_SECONDS: f64 = 3e-9;
const LIMB_SECONDS: f64 = 1e-9;

/// In place of the lead of a state that no walk reaches.
const UNREACHED: i64 = i64::MIN;

/// A strip that has been swept for some lines.
#[derive(Clone, Debug)]
pub struct Sweep {
    transfer: Arc<Transfer>,
    lines: u64,
    /// A count of `limbs` words for each state.
    counts: Vec<u64>,
    limbs: usize,
    /// What a piece scores. Unless that is 0, only the walks with each state's best score count.
    gain: i64,
    /// The best score of any state, and then how far each leads that, which is 0 at the most.
    best: i64,
    leads: Vec<i64>,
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
            gain: 0,
            best: 0,
            leads: Vec::new(),
        }
    }

    /// The same, to count only the walks with the most pieces, or else with the fewest.
    pub fn of_extremes(transfer: Transfer, wants_most: bool) -> Self {
        let mut leads = vec![UNREACHED; transfer.states()];
        leads[0] = 0;
        Self {
            gain: if wants_most { 1 } else { -1 },
            leads,
            ..Self::new(transfer)
        }
    }

    /// Sweeps on until `lines` are behind.
    ///
    /// # Errors
    ///
    /// If `control` refuses or ends the work.
    pub fn advance_to(&mut self, lines: u64, control: &Control<'_>) -> Result<()> {
        self.advance(lines.saturating_sub(self.lines), control)
    }

    /// The count on the board that ends here.
    pub fn count(&self) -> Count {
        let lead = self.complete_lead();
        let complete = self.transfer.complete.iter();
        let best = complete.filter(|&&state| self.leads.get(state as usize) == lead);
        Count(best.map(|&state| limbs::value(self.of(state))).sum())
    }

    /// The most or the fewest pieces on that board, unless no number will do.
    pub(crate) fn pieces(&self) -> Option<u64> {
        let lead = self.complete_lead().filter(|&&lead| lead != UNREACHED)?;
        Some((self.best + lead).unsigned_abs())
    }

    pub(crate) fn leads(&self) -> &[i64] {
        &self.leads
    }

    pub(crate) fn states(&self) -> usize {
        self.transfer.states()
    }

    pub(crate) fn bytes(&self) -> usize {
        12 * self.transfer.ways + size_of_val(&*self.counts) + size_of_val(&*self.leads)
    }

    /// The count of each state.
    pub(crate) fn counts(&self) -> impl Iterator<Item = UBig> {
        self.counts.chunks_exact(self.limbs).map(limbs::value)
    }

    /// The sum of the states' counts, each with a fixed weight that looks random.
    pub(crate) fn weighted_sum(&self) -> Count {
        let (mut sums, mut weights) = (vec![0u128; self.limbs], jrandom::Random::new(1512));
        for count in self.counts.chunks_exact(self.limbs) {
            let weight = u128::from(weights.next_int().unsigned_abs());
            for (sum, &limb) in sums.iter_mut().zip(count) {
                *sum += weight * u128::from(limb);
            }
        }
        let falling = sums.into_iter().rev();
        Count(falling.fold(UBig::ZERO, |total, sum| (total << 64) + sum))
    }

    /// Refuses so many `lines` more if they would take too long.
    pub(crate) fn check_time(&self, lines: u64, control: &Control<'_>) -> Result<()> {
        // A count gains about a bit for each cell.
        let cells = lines as f64 * self.transfer.steps.len() as f64;
        let limbs = self.limbs as f64 + cells / 128.0;
        let ways = cells.max(lines as f64 * self.transfer.ways as f64);
        control.check_time(ways * (WAY_SECONDS + LIMB_SECONDS * limbs))
    }

    pub(crate) fn advance(&mut self, lines: u64, control: &Control<'_>) -> Result<()> {
        self.check_time(lines, control)?;
        let transfer = Arc::clone(&self.transfer);
        for _ in 0..lines {
            for step in &transfer.steps {
                self.take(step, control)?;
            }
            self.lines += 1;
        }
        Ok(())
    }

    fn of(&self, state: u32) -> &[u64] {
        &self.counts[state as usize * self.limbs..][..self.limbs]
    }

    fn complete_lead(&self) -> Option<&i64> {
        let complete = self.transfer.complete.iter();
        complete
            .filter_map(|&state| self.leads.get(state as usize))
            .max()
    }

    /// The lead of the best walks that come by this way.
    fn lead_by(&self, source: Source) -> i64 {
        match self.leads[source.state() as usize] {
            UNREACHED => UNREACHED,
            lead => lead + self.gain * i64::from(source.has_piece()),
        }
    }

    fn take(&mut self, step: &Lists, control: &Control<'_>) -> Result<()> {
        control.poll()?;
        let (states, limbs) = (step.iter().len(), self.limbs);
        control.check_memory((self.bytes() + 8 * states * (limbs + 2)) as f64)?;
        let mut leads = Vec::new();
        if self.gain != 0 {
            let lead = |sources: &[u32]| sources.iter().map(|&way| self.lead_by(Source(way))).max();
            let each = step
                .iter()
                .map(|sources| lead(sources).unwrap_or(UNREACHED));
            leads = memory::collect(states, each)?;
        }
        let mut counts = memory::filled(states * limbs, 0)?;
        let fill = |(task, counts): (usize, &mut [u64])| {
            for (count, state) in counts.chunks_exact_mut(limbs).zip(task * TASK_STATES..) {
                for source in step[state as u32].iter().copied().map(Source) {
                    if self.gain == 0 || self.lead_by(source) == leads[state] {
                        limbs::add(count, self.of(source.state()));
                    }
                }
            }
        };
        let tasks = counts.par_chunks_mut(TASK_STATES * limbs);
        tasks.enumerate().for_each(fill);
        (self.counts, self.leads) = (counts, leads);

        if let Some(&most) = self.leads.iter().max().filter(|&&lead| lead != UNREACHED) {
            self.best += most;
            let reached = self.leads.iter_mut().filter(|lead| **lead != UNREACHED);
            reached.for_each(|lead| *lead -= most);
        }
        let mut tops = self.counts.iter().skip(limbs - 1).step_by(limbs);
        if tops.any(|top| top.leading_zeros() < HEADROOM) {
            let [old, new] = [limbs, limbs + 1].map(|limbs| Layout::new(0, 1, limbs));
            self.counts = old.widen(&self.counts, new)?;
            self.limbs += 1;
        }
        Ok(())
    }
}
