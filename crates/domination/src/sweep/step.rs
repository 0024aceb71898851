//! One step of a sweep: the oldest square leaves the window, and a new one enters.
//!
//! Rows that differ only in the oldest square meet when their blocks are merged. For each mark that
//! the new square can take beside them, their values are weighed and added.

use std::array;

use guarini_search::limbs::Layout;
use guarini_search::{Result, memory};

use super::row::{BARRED, Block, CHOSEN};

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The marks of a square are the numbers below this.
    pub(super) marks: usize,
    /// For each mark of the new square, the bits that the old key must not have.
    pub(super) clashes: [u64; 4],
    pub(super) window: usize,
    /// That of the new rows.
    pub(super) layout: Layout,
    /// The words by which x shifts a value, which is none if x is 1.
    pub(super) x_shift: usize,
}

impl Step {
    /// Gives a group's new rows, cut into blocks by the square after the `group_squares`.
    pub(super) fn apply(
        self,
        group: &[Block; 4],
        old_layout: Layout,
        group_squares: usize,
        space: &mut Vec<u64>,
    ) -> Result<[Block; 4]> {
        let mut blocks = group.each_ref().map(|block| &block[..]);
        let mut widened = [const { Block::new() }; 4];
        if old_layout != self.layout {
            for (block, wider) in blocks.iter_mut().zip(&mut widened) {
                *wider = old_layout.widen(block, self.layout)?;
                *block = wider;
            }
        }
        let (words, x_shift) = (self.layout.stride() - 1, self.x_shift);
        // Constants let the compiler unroll the common cases.
        let rows = match (self.marks, words, x_shift) {
            (3, 1, 0) => self.merge::<3>(blocks, 1, 0, space),
            (3, 2, 0) => self.merge::<3>(blocks, 2, 0, space),
            (3, 3, 0) => self.merge::<3>(blocks, 3, 0, space),
            (3, ..) => self.merge::<3>(blocks, words, x_shift, space),
            _ => self.merge::<4>(blocks, words, x_shift, space),
        }?;

        let shift = 2 * (self.window - 1 - group_squares);
        let mut rest = &space[..rows * (1 + words)];
        let mut new = [const { Block::new() }; 4];
        for (mark, block) in (0..).zip(&mut new) {
            let rows = leading_rows(rest, 1 + words, |key| key >> shift & 3 <= mark);
            let (own, later) = rest.split_at(rows * (1 + words));
            *block = memory::with_room(own.len())?;
            block.extend_from_slice(own);
            rest = later;
        }
        Ok(new)
    }

    /// Writes the new rows to the start of `space`, and gives their number. Which blocks hold a key
    /// and which rows are kept cannot be predicted, so neither is left to a branch.
    #[inline(always)]
    fn merge<const MARKS: usize>(
        self,
        blocks: [&[u64]; 4],
        words: usize,
        x_shift: usize,
        space: &mut Vec<u64>,
    ) -> Result<usize> {
        let stride = 1 + words;
        let oldest = 2 * (self.window - 1);
        let younger = (1 << oldest) - 1;
        let mut absent = vec![0; stride];
        absent[0] = u64::MAX;
        let may_follow: [[u64; MARKS]; MARKS] = array::from_fn(|new| {
            array::from_fn(|old| mask((old as u64) << oldest & self.clashes[new] == 0))
        });

        let mut blocks: [&[u64]; MARKS] = array::from_fn(|old| blocks[old]);
        let mut length = 0;
        loop {
            let heads = blocks.map(|block| block.get(..stride).unwrap_or(&absent[..stride]));
            let keys: [u64; MARKS] = array::from_fn(|old| heads[old][0] ^ (old as u64) << oldest);
            let key = keys.into_iter().fold(u64::MAX, u64::min);
            if key > younger {
                return Ok(length / stride);
            }
            let present = keys.map(|head| mask(head == key));
            if space.len() < length + MARKS * stride {
                let more = (space.len() / 2).max(64 * stride);
                space.try_reserve_exact(more)?;
                space.resize(space.len() + more, 0);
            }
            for (new, may_follow) in may_follow.iter().enumerate() {
                let (new_key, sum) = space[length..length + stride].split_at_mut(1);
                new_key[0] = key << 2 | new as u64;
                let masks = array::from_fn(|old| present[old] & may_follow[old]);
                let is_zero = weigh(heads, masks, x_shift, sum);
                length += stride * usize::from(!is_zero & (key & self.clashes[new] == 0));
            }
            for old in 0..MARKS {
                blocks[old] = &blocks[old][stride & present[old] as usize..];
            }
        }
    }
}

#[inline(always)]
fn mask(is_set: bool) -> u64 {
    u64::from(is_set).wrapping_neg()
}

/// Adds up the values of the rows that `masks` keep, each times the weight of its mark, and says
/// whether the sum is 0. What overflows is dropped. Borrows between the terms of a polynomial are
/// paid back, since every term of a finished sum is a count that fits.
#[inline(always)]
fn weigh<const MARKS: usize>(
    rows: [&[u64]; MARKS],
    masks: [u64; MARKS],
    x_shift: usize,
    sum: &mut [u64],
) -> bool {
    let (mut carry, mut any) = (0_i128, 0);
    for (index, word) in sum.iter_mut().enumerate() {
        for mark in 0..MARKS {
            let shift = if mark as u64 & CHOSEN == 0 {
                0
            } else {
                x_shift
            };
            if let Some(from) = index.checked_sub(shift) {
                let term = i128::from(rows[mark][1 + from] & masks[mark]);
                carry += if mark as u64 & BARRED == 0 {
                    term
                } else {
                    -term
                };
            }
        }
        (*word, carry) = (carry as u64, carry >> 64);
        any |= *word;
    }
    any == 0
}

/// The number of rows before the first whose key `is_early` refuses.
fn leading_rows(rows: &[u64], stride: usize, is_early: impl Fn(u64) -> bool) -> usize {
    let (mut low, mut high) = (0, rows.len() / stride);
    while low < high {
        let middle = low.midpoint(high);
        if is_early(rows[middle * stride]) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
