//! Where two sweeps meet: each marking of the window weighs its own squares, times the values on
//! both sides.
//!
//! The backward table reads the window from the other end. So a batch of the forward table at a
//! time has its keys reversed and sorted, and is then merged with the backward one.

use std::borrow::Cow;

use dashu_int::{IBig, UBig};
use guarini_search::limbs::Layout;
use guarini_search::{Control, Result, memory};
use rayon::prelude::*;

use super::layer::Layer;
use super::row::{BARRED, Block, CHOSEN};
use super::step::Step;
use crate::sizes::{Counts, Sizes};

/// Each batch reads the whole backward table, and takes its share of the memory again.
const BATCHES: usize = 32;
const EVERY_SQUARE: u64 = u64::MAX / 3;

/// A row of the forward table, under its key as the backward table writes it.
#[derive(Clone, Copy)]
struct Probe {
    key: u64,
    block: u32,
    row: u32,
}

/// The forward table may be one step short. It then takes that step batch by batch.
pub(super) fn join(
    ahead: &Layer,
    last_step: Option<Step>,
    behind: &Layer,
    sizes: Sizes,
    control: &Control<'_>,
) -> Result<Counts> {
    let layout = last_step.map_or(ahead.layout, |step| step.layout);
    let (stride, count) = (layout.stride(), behind.groups.len());
    let block_shift = 2 * (behind.window - 1 - behind.group_squares());
    let no_sums = || Sums::new(layout, behind.layout, behind.window, sizes);
    let mut sums = no_sums();
    for batch in ahead.groups.chunks(count.div_ceil(BATCHES)) {
        let batch: Cow<'_, [[Block; 4]]> = match last_step {
            Some(step) => {
                let apply = |space: &mut _, old| {
                    step.apply(old, ahead.layout, ahead.group_squares(), space)
                };
                let new = batch.par_iter().with_min_len(16).map_init(Vec::new, apply);
                new.collect::<Result<Vec<_>>>()?.into()
            }
            None => batch.into(),
        };
        let blocks = batch.as_flattened();
        let probes = probes(blocks, stride, behind.window)?;
        let runs = probes.par_chunk_by(|a, b| a.key >> block_shift == b.key >> block_shift);
        let merge = |mut sums: Sums, run: &[Probe]| {
            control.poll()?;
            let index = (run[0].key >> block_shift) as usize;
            let block = &behind.groups[index % count][index / count];
            let mut rows = block.chunks_exact(behind.layout.stride()).peekable();
            // The values are scattered. Fetched apart from the merge, their cache misses overlap.
            let value = |probe: &Probe| {
                &blocks[probe.block as usize][probe.row as usize * stride..][1..stride]
            };
            let mut values = Vec::with_capacity(run.len() * (stride - 1));
            run.iter()
                .flat_map(value)
                .for_each(|&word| values.push(word));
            for (probe, value) in run.iter().zip(values.chunks_exact(stride - 1)) {
                while rows.next_if(|row| row[0] < probe.key).is_some() {}
                if let Some(row) = rows.next_if(|row| row[0] == probe.key) {
                    sums.add(probe.key, value, &row[1..]);
                }
            }
            Result::<_>::Ok(sums)
        };
        let merged = runs.try_fold(no_sums, merge);
        sums = sums.plus(merged.try_reduce(no_sums, |a, b| Ok(a.plus(b)))?);
    }
    Ok(sums.into_counts())
}

fn probes(blocks: &[Block], stride: usize, window: usize) -> Result<Vec<Probe>> {
    let mut probes = memory::with_room(blocks.iter().map(Vec::len).sum::<usize>() / stride)?;
    for (rows, block) in blocks.iter().zip(0..) {
        probes.extend(rows.iter().step_by(stride).zip(0..).map(|(key, row)| {
            // Reversing the bits also exchanges the two of each square.
            let bits = key.reverse_bits() >> (64 - 2 * window);
            let key = (bits & EVERY_SQUARE) << 1 | (bits >> 1) & EVERY_SQUARE;
            Probe { key, block, row }
        }));
    }
    probes.par_sort_unstable_by_key(|probe| probe.key);
    Ok(probes)
}

/// For each power of x, the positive and the negative products. A limb's column is kept in 128 bits
/// and its carries are left to the end.
struct Sums {
    columns: [Vec<u128>; 2],
    limbs: usize,
    /// The bits of a key that each raise the power of x.
    powers: u64,
    ahead: Layout,
    behind: Layout,
}

impl Sums {
    fn new(ahead: Layout, behind: Layout, window: usize, sizes: Sizes) -> Self {
        let terms = (ahead.terms + behind.terms + window).min(sizes.degree() + 1);
        let limbs = ahead.limbs + behind.limbs;
        Self {
            columns: [vec![0; terms * limbs], vec![0; terms * limbs]],
            limbs,
            powers: EVERY_SQUARE * CHOSEN * u64::from(!sizes.are_summed),
            ahead,
            behind,
        }
    }

    fn add(&mut self, key: u64, ahead: &[u64], behind: &[u64]) {
        let marked = |bits: u64| (key & bits).count_ones() as usize;
        let chosen = marked(self.powers);
        let columns = &mut self.columns[marked(EVERY_SQUARE * BARRED) % 2];
        for (index, &word) in ahead.iter().enumerate().filter(|&(_, &word)| word != 0) {
            let (term, limb) = (index / self.ahead.limbs, index % self.ahead.limbs);
            let terms = columns.chunks_exact_mut(self.limbs).skip(chosen + term);
            for (sum, other) in terms.zip(behind.chunks_exact(self.behind.limbs)) {
                for (column, &other) in (limb..).zip(other) {
                    let (low, high) = word.carrying_mul(other, 0);
                    sum[column] += u128::from(low);
                    sum[column + 1] += u128::from(high);
                }
            }
        }
    }

    fn plus(mut self, other: Self) -> Self {
        let others = other.columns.iter().flatten();
        for (sum, other) in self.columns.iter_mut().flatten().zip(others) {
            *sum += other;
        }
        self
    }

    fn into_counts(self) -> Counts {
        let number = |columns: &[u128]| {
            columns
                .iter()
                .rfold(IBig::ZERO, |high, &column| (high << 64) + column)
        };
        let [positive, negative] = self.columns.each_ref().map(|all| all.chunks(self.limbs));
        let terms = positive.zip(negative);
        let terms = terms.map(|(plus, minus)| UBig::try_from(number(plus) - number(minus)));
        terms
            .map(|term| term.expect("it is a number of sets"))
            .collect()
    }
}
