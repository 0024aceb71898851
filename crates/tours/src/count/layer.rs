//! The states of a sweep between two steps, with the number of ways to reach each.
//!
//! States are grouped by pattern, in rising order. A choice adds a constant to a pattern, so the
//! next layer's patterns come as a few sorted runs. States can then be equal only within a group,
//! which is small enough for its hash table to stay in the cache.

use std::sync::atomic::{AtomicBool, Ordering};

use guarini_search::limbs::Layout;
use guarini_search::{Budget, Control, Result, memory};

use rayon::prelude::*;

use super::block::{Block, Table};
use super::pairing::{Pairing, Splice};
use super::plan::{Pattern, Step, ends};

/// The bits kept clear at the top of every count. One step adds up fewer than 2^15 counts, and a
/// group with up to 16 ends has fewer than 2^21.
const HEADROOM: u32 = 22;

/// About how many states make a block, which is one thread's task.
const BLOCK_STATES: usize = 1 << 14;

#[derive(Clone, Debug)]
pub(super) struct Layer<P> {
    pub(super) groups: Vec<Group>,
    blocks: Vec<Block<P>>,
    /// The words in one count.
    pub(super) limbs: usize,
}

/// The states that share a pattern, as a run in one block.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) pattern: Pattern,
    block: u32,
    start: u32,
    end: u32,
}

/// The pairings of one group, and their counts.
#[derive(Clone, Copy)]
pub(super) struct States<'a, P> {
    pub(super) pairings: &'a [P],
    pub(super) counts: &'a [u64],
}

/// A group, a choice, and the pattern that they lead to.
#[derive(Clone, Copy, Debug)]
struct Transition {
    pattern: Pattern,
    group: u32,
    choice: u32,
}

impl<P: Pairing> Layer<P> {
    /// The one way to choose no edges.
    pub(super) fn first() -> Self {
        Self {
            groups: vec![Group {
                pattern: 0,
                block: 0,
                start: 0,
                end: 1,
            }],
            blocks: vec![Block {
                pairings: vec![P::from(0)],
                counts: vec![1],
            }],
            limbs: 1,
        }
    }

    pub(super) fn states(&self, group: &Group) -> States<'_, P> {
        let (start, end) = (group.start as usize, group.end as usize);
        let block = &self.blocks[group.block as usize];
        States {
            pairings: &block.pairings[start..end],
            counts: &block.counts[start * self.limbs..end * self.limbs],
        }
    }

    pub(super) fn len(&self) -> usize {
        self.blocks.iter().map(|block| block.pairings.len()).sum()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.groups) + self.blocks.iter().map(Block::bytes).sum::<usize>()
    }

    /// The layer after `step`. The caller holds `held` bytes besides.
    pub(super) fn after(&self, step: &Step, held: usize, control: &Control<'_>) -> Result<Self> {
        let transitions = self.transitions(step)?;
        // Sorting needed as much again, and the new groups will.
        let budget = Budget::new(
            held + self.bytes() + 2 * size_of_val(&*transitions),
            control,
        );
        let is_full = AtomicBool::new(false);
        let build = |(index, transitions): (usize, &[Transition])| {
            control.poll()?;
            let (block, groups) = match self.limbs {
                // A constant lets the compiler drop the loops over limbs.
                1 => self.fill(index as u32, transitions, step, 1),
                2 => self.fill(index as u32, transitions, step, 2),
                3 => self.fill(index as u32, transitions, step, 3),
                limbs => self.fill(index as u32, transitions, step, limbs),
            }?;
            budget.take(block.bytes())?;
            is_full.fetch_or(block.headroom(self.limbs) < HEADROOM, Ordering::Relaxed);
            Ok((block, groups))
        };
        let runs = split(&transitions, self.len().div_ceil(BLOCK_STATES));
        let built = runs.into_par_iter().enumerate().map(build);
        let (blocks, groups): (_, Vec<Vec<Group>>) = built.collect::<Result<_>>()?;
        drop(transitions);

        let mut next = Self {
            groups: concat(groups)?,
            blocks,
            limbs: self.limbs,
        };
        if is_full.into_inner() {
            budget.take(8 * next.len())?;
            next.limbs += 1;
            let [old, new] = [self.limbs, next.limbs].map(|limbs| Layout::new(0, 1, limbs));
            for block in &mut next.blocks {
                block.counts = old.widen(&block.counts, new)?;
            }
        }
        Ok(next)
    }

    /// Every way on from every group, sorted by where it leads.
    fn transitions(&self, step: &Step) -> Result<Vec<Transition>> {
        /// Fewer groups than this are not worth sharing among threads.
        const FEW_GROUPS: usize = 1000;
        let run = |choice: usize| {
            let mut run = Vec::new();
            for (from, group) in self.groups.iter().zip(0..) {
                if let Some(pattern) = step.follow(from.pattern, &step.choices[choice]) {
                    run.try_reserve(1)?;
                    let choice = choice as u32;
                    run.push(Transition {
                        pattern,
                        group,
                        choice,
                    });
                }
            }
            Ok(run)
        };
        let choices = 0..step.choices.len();
        let runs: Result<_> = if self.groups.len() < FEW_GROUPS {
            choices.map(run).collect()
        } else {
            choices.into_par_iter().map(run).collect()
        };
        let mut all = concat(runs?)?;
        // The sort takes as much again.
        memory::probe(size_of_val(&*all))?;
        all.par_sort_by_key(|transition| transition.pattern);
        Ok(all)
    }

    /// The block numbered `index`, which `transitions` lead to, and its groups.
    #[inline(always)]
    fn fill(
        &self,
        index: u32,
        transitions: &[Transition],
        step: &Step,
        limbs: usize,
    ) -> Result<(Block<P>, Vec<Group>)> {
        let source = |transition: &Transition| &self.groups[transition.group as usize];
        let incoming = |transitions: &[Transition]| -> usize {
            let sizes = transitions.iter().map(source);
            sizes.map(|group| (group.end - group.start) as usize).sum()
        };
        let mut block = Block::with_room(incoming(transitions), limbs)?;
        let (mut groups, mut table) = (Vec::new(), Table::default());
        for meeting in transitions.chunk_by(|one, other| one.pattern == other.pattern) {
            let (pattern, start) = (meeting[0].pattern, block.pairings.len() as u32);
            let closed = step.is_complete(pattern).then_some(P::from(0));
            table.reset(incoming(meeting))?;
            for transition in meeting {
                let from = source(transition);
                let splice = step.choices[transition.choice as usize].splice(from.pattern, pattern);
                let ends = ends(from.pattern).count_ones();
                let States { pairings, counts } = self.states(from);
                // Only a link can make two pairings one.
                let is_alone = meeting.len() == 1 && !matches!(splice, Splice::Link(..));
                if is_alone {
                    let spliced = pairings.iter().filter_map(|p| p.spliced(splice, ends));
                    block.pairings.extend(spliced);
                    block.counts.extend_from_slice(counts);
                    continue;
                }
                for (pairing, count) in pairings.iter().zip(counts.chunks_exact(limbs)) {
                    if let Some(pairing) = pairing.spliced(splice, ends).or(closed) {
                        table.add(&mut block, pairing, count);
                    }
                }
            }
            let end = block.pairings.len() as u32;
            if end > start {
                groups.try_reserve(1)?;
                groups.push(Group {
                    pattern,
                    block: index,
                    start,
                    end,
                });
            }
        }
        block.pairings.shrink_to_fit();
        block.counts.shrink_to_fit();
        Ok((block, groups))
    }
}

fn concat<T>(parts: Vec<Vec<T>>) -> Result<Vec<T>> {
    let mut whole = memory::with_room(parts.iter().map(Vec::len).sum())?;
    parts.into_iter().for_each(|part| whole.extend(part));
    Ok(whole)
}

/// Cuts `transitions` into about `parts` runs, never between two that meet.
fn split(mut transitions: &[Transition], parts: usize) -> Vec<&[Transition]> {
    let length = transitions.len().div_ceil(parts.max(1));
    let mut runs = Vec::new();
    while let Some(last) = transitions.get(length.max(1) - 1).or(transitions.last()) {
        let end = transitions.partition_point(|transition| transition.pattern <= last.pattern);
        runs.extend(transitions.split_off(..end));
    }
    runs
}
