//! Walks any search tree: by samples, on all threads, or a leaf at a time.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use guarini_search::{Control, Result, Sample, with_best_instructions};
use rayon::prelude::*;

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

    /// Walks the tree to its end, or until a family is kept, and gives each thread's leaves.
    fn run(&self, new_leaves: fn() -> Leaves, control: &Control<'_>) -> Result<Vec<Leaves>> {
        let threads = rayon::current_num_threads();
        let (threads, wanted) = if self.seconds < BRIEF_SECONDS {
            (1, 0)
        } else {
            (threads, TASKS * threads)
        };
        let mut splitter = self.walker(new_leaves());
        let mut tasks: VecDeque<_> = self.tree.roots().into_iter().rev().collect();
        while tasks.len() < wanted
            && !splitter.leaves.has_kept()
            && let Some(node) = tasks.pop_front()
        {
            control.poll()?;
            splitter.expand(&self.tree, node);
            tasks.extend(splitter.stack.drain(..).rev());
        }

        let meter = control.meter(tasks.len() as u64);
        let is_found = AtomicBool::new(splitter.leaves.has_kept());
        let tasks = Mutex::new(tasks);
        let next_task = || tasks.lock().expect("no thread panics").pop_front();
        let work = |_| {
            let mut walker = self.walker(new_leaves());
            while !is_found.load(Relaxed)
                && let Some(task) = next_task()
            {
                walker.stack.push(task);
                walker.descend(&self.tree, &is_found, control)?;
                is_found.fetch_or(walker.leaves.has_kept(), Relaxed);
                meter.advance(1)?;
            }
            Ok(walker.leaves)
        };
        let mut leaves: Vec<_> = (0..threads)
            .into_par_iter()
            .map(work)
            .collect::<Result<_>>()?;
        leaves.push(splitter.leaves);
        Ok(leaves)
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
            let mut level = std::mem::take(&mut walker.stack);
            self.seconds += sample.copies * level.len() as f64 * self.tree.seconds_a_node();
            sample.thin(&mut level, SAMPLE);
            for node in level {
                walker.expand(&self.tree, node);
            }
        }
        self.scratch = walker.scratch;
        Ok(self.seconds)
    }

    fn count(&self, control: &Control<'_>) -> Result<Counts> {
        let leaves = self.run(Leaves::default, control)?;
        Ok(Leaves::counts(&leaves, self.sizes.most))
    }

    fn finds_sets(&self) -> bool {
        T::FINDS_SETS
    }

    fn find(&self, control: &Control<'_>) -> Result<Option<Vec<usize>>> {
        let mut leaves = self.run(Leaves::keeping, control)?;
        let family = leaves.iter_mut().find_map(Leaves::take_kept);
        Ok(family.map(|family| family.chosen))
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
