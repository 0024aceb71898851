//! The table of a sweep.
//!
//! Rows are sorted, and cut into blocks by the key's first few squares. A step turns the four
//! blocks that differ only in the oldest square into four new ones, apart from all the others. So
//! threads share the work, and the old table is freed as the new one grows.

use guarini_search::limbs::Layout;
use guarini_search::{Budget, Control, Result};
use rayon::prelude::*;

use super::row::{Block, layout_after};
use super::step::Step;
use crate::sizes::Sizes;

pub(super) struct Layer {
    pub(super) window: usize,
    pub(super) layout: Layout,
    /// By the key's next few squares, and then by its oldest.
    pub(super) groups: Vec<[Block; 4]>,
}

impl Layer {
    /// The window lies before the board, with nothing marked.
    pub(super) fn start(window: usize, sizes: Sizes) -> Self {
        let layout = layout_after(0, sizes);
        // Blocks should fit a cache, and yet not be so many that a small table pays for them.
        let group_squares = window.saturating_sub(10).min(6);
        let mut groups = vec![[const { Block::new() }; 4]; 1 << (2 * group_squares)];
        groups[0][0] = vec![0; layout.stride()];
        groups[0][0][1] = 1;
        Self {
            window,
            layout,
            groups,
        }
    }

    /// The squares after the oldest that pick a group.
    pub(super) fn group_squares(&self) -> usize {
        self.groups.len().ilog2() as usize / 2
    }

    pub(super) fn bytes(&self) -> usize {
        self.groups.iter().map(|group| bytes(group)).sum()
    }

    /// Moves the window on by a square, while `held` bytes are in use elsewhere.
    pub(super) fn advance(self, step: Step, held: usize, control: &Control<'_>) -> Result<Self> {
        let budget = Budget::new(held + self.bytes(), control);
        let (count, group_squares) = (self.groups.len(), self.group_squares());
        let advance = |space: &mut Vec<u64>, old: [Block; 4]| {
            control.poll()?;
            let new = step.apply(&old, self.layout, group_squares, space)?;
            budget.take(bytes(&new))?;
            budget.give_back(bytes(&old));
            Ok(new)
        };
        let old = self.groups.into_par_iter().with_min_len(count.div_ceil(16));
        let new: Vec<_> = old.map_init(Vec::new, advance).collect::<Result<_>>()?;
        // The new blocks are in the order of their keys, whose first square now picks the block.
        let mut groups = vec![[const { Block::new() }; 4]; count];
        for (index, block) in new.into_iter().flatten().enumerate() {
            groups[index % count][index / count] = block;
        }
        Ok(Self {
            window: self.window,
            layout: step.layout,
            groups,
        })
    }
}

fn bytes(blocks: &[Block]) -> usize {
    blocks.iter().map(|block| size_of_val(&block[..])).sum()
}
