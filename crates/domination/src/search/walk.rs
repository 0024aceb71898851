//! Walks any search tree: by samples, on all threads, or a leaf at a time.

use std::collections::VecDeque;
use std::mem;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use guarini_search::tasks::{self, Tasks};
use guarini_search::{Control, Error, Result, Sample, Shard, Sums, with_best_instructions};

use super::{Family, Leaves, Search, Tree};
use crate::sizes::{Counts, Sizes};

/// The nodes that stand for one level of the tree in an estimate.
const SAMPLE: usize = 48;
/// An estimate stops here. The tree is beyond any reach, and its lower levels only cost time.
const HOPELESS_SECONDS: f64 = 1e20;
/// Work below this is not worth splitting.
const BRIEF_SECONDS: f64 = 0.05;
/// Subtrees differ widely in size, so there are many.
const TASKS: usize = 512;
/// The same for a shard, or for a search that is kept, whose slices must come out alike.
const SHARED_TASKS: usize = 1 << 15;
/// The most that those of all the shards may take.
const TASK_BYTES: usize = 64 << 20;

pub(super) struct Walk<T: Tree> {
    tree: T,
    sizes: Sizes,
    scratch: T::Scratch,
    seconds: f64,
    /// Where a list has paused.
    paused: Option<Walker<T>>,
}

/// One thread's place in a depth-first walk.
struct Walker<T: Tree> {
    stack: Vec<T::Node>,
    scratch: T::Scratch,
    leaves: Leaves,
}

impl<T: Tree> Walker<T> {
    #[inline(never)]
    fn expand(&mut self, tree: &T, node: T::Node) {
        with_best_instructions(
            #[inline(always)]
            || tree.expand(node, &mut self.scratch, &mut self.stack, &mut self.leaves),
        );
    }

    /// Goes on until the stack is empty, a family has been kept, or `stop` is set.
    fn descend(&mut self, tree: &T, stop: &AtomicBool, control: &Control<'_>) -> Result<()> {
        let mut nodes = 0_u32;
        while !self.leaves.has_kept()
            && !stop.load(Relaxed)
            && let Some(node) = self.stack.pop()
        {
            self.expand(tree, node);
            nodes = nodes.wrapping_add(1);
            if nodes.is_multiple_of(16) {
                control.poll()?;
            }
        }
        Ok(())
    }
}

impl<T: Tree> Walk<T> {
    pub(super) fn boxed(tree: T, sizes: Sizes) -> Box<dyn Search> {
        Box::new(Self {
            tree,
            sizes,
            scratch: T::Scratch::default(),
            seconds: 0.0,
            paused: None,
        })
    }

    fn walker(&self, leaves: Leaves) -> Walker<T> {
        Walker {
            stack: Vec::new(),
            scratch: self.scratch.clone(),
            leaves,
        }
    }

    /// Cuts the top of the tree into tasks, unless a family is kept first. Also gives the leaves
    /// that it met on the way.
    fn split<'a>(
        &self,
        leaves: Leaves,
        shard: Shard,
        control: &'a Control<'a>,
    ) -> Result<(Tasks<'a, T::Node>, Leaves)> {
        // Shards and later runs must all get the same tasks, whatever their threads.
        let is_shared = shard != Shard::WHOLE || control.keeps_slices();
        let wanted = if is_shared {
            (SHARED_TASKS.saturating_mul(shard.parts())).min(TASK_BYTES / self.tree.bytes_a_node())
        } else if self.seconds < BRIEF_SECONDS {
            0
        } else {
            TASKS * rayon::current_num_threads()
        };
        let mut splitter = self.walker(leaves);
        let mut nodes: VecDeque<_> = self.tree.roots().into_iter().rev().collect();
        // A small tree is not used up in the splitting, which every shard repeats.
        let mut allowance = if is_shared {
            ((self.seconds / self.tree.seconds_a_node() / 20.0) as usize).max(TASKS)
        } else {
            usize::MAX
        };
        while nodes.len() < wanted
            && allowance > 0
            && !splitter.leaves.has_kept()
            && let Some(node) = nodes.pop_front()
        {
            control.poll()?;
            splitter.expand(&self.tree, node);
            nodes.extend(splitter.stack.drain(..).rev());
            allowance -= 1;
        }
        let subject = (&self.tree, self.sizes, splitter.leaves.is_keeping());
        let tasks = if is_shared {
            Tasks::dealt(subject, nodes.into(), shard, control)
        } else if wanted == 0 {
            Tasks::picked(subject, nodes.into(), shard, control).one_by_one()
        } else {
            Tasks::picked(subject, nodes.into(), shard, control)
        };
        Ok((tasks, splitter.leaves))
    }
}

impl<T: Tree> Search for Walk<T> {
    /// Follows a sample of each level, every node of which stands for an equal share of that level.
    fn estimate(&mut self, enough: f64, control: &Control<'_>) -> Result<f64> {
        let mut sample = Sample::default();
        let mut walker = self.walker(Leaves::default());
        walker.stack = self.tree.roots();
        while !walker.stack.is_empty() && self.seconds < enough.min(HOPELESS_SECONDS) {
            control.poll()?;
            let mut level = mem::take(&mut walker.stack);
            self.seconds += sample.copies * level.len() as f64 * self.tree.seconds_a_node();
            sample.thin(&mut level, SAMPLE);
            for node in level {
                walker.expand(&self.tree, node);
            }
        }
        self.scratch = walker.scratch;
        Ok(self.seconds)
    }

    fn count(&self, shard: Shard, control: &Control<'_>) -> Result<Counts> {
        let (tasks, passed) = self.split(Leaves::default(), shard, control)?;
        let worker = || {
            let mut walker = self.walker(Leaves::default());
            move |task| {
                walker.stack.push(task);
                walker.descend(&self.tree, &AtomicBool::new(false), control)?;
                Ok(mem::take(&mut walker.leaves))
            }
        };
        let total = |leaves| Leaves::sums(leaves, self.sizes.most);
        let mut sums = tasks.add_up(worker, total)?;
        if shard.is_first() {
            tasks::add(&mut sums, total(vec![passed]));
        }
        Ok(Leaves::counts(&sums, self.sizes.most))
    }

    fn finds_sets(&self) -> bool {
        T::FINDS_SETS
    }

    fn find(&self, control: &Control<'_>) -> Result<Option<Vec<usize>>> {
        let (tasks, mut passed) = self.split(Leaves::keeping(), Shard::WHOLE, control)?;
        if let Some(family) = passed.take_kept() {
            return Ok(Some(family.chosen));
        }
        let (found, is_found) = (&OnceLock::new(), &AtomicBool::new(false));
        let worker = || {
            let mut walker = self.walker(Leaves::keeping());
            move |task| {
                walker.stack.push(task);
                walker.descend(&self.tree, is_found, control)?;
                if let Some(family) = walker.leaves.take_kept() {
                    found.get_or_init(|| family.chosen);
                    is_found.store(true, Relaxed);
                }
                // A slice is finished only if it is known to hold no set.
                if is_found.load(Relaxed) {
                    return Err(Error::Cancelled);
                }
                Ok(())
            }
        };
        let searched = tasks.add_up(worker, |_| Sums::new());
        match found.get() {
            Some(set) => Ok(Some(set.clone())),
            None => searched.map(|_| None),
        }
    }

    fn next_family(&mut self, control: &Control<'_>) -> Result<Option<Family>> {
        let walker = self.paused.get_or_insert_with(|| Walker {
            stack: self.tree.roots(),
            scratch: self.scratch.clone(),
            leaves: Leaves::keeping(),
        });
        walker.descend(&self.tree, &AtomicBool::new(false), control)?;
        Ok(walker.leaves.take_kept())
    }
}
