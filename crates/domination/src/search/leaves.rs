//! What a search finds.
//!
//! A leaf is a family of sets: some squares are chosen, and any of the spare ones may be added.
//! Counting needs only how many there are of each, so leaves are tallied by those numbers and the
//! big arithmetic is done once at the end.
//!
//! A search may also use symmetry. It then finds the sets that hold one square of an orbit in
//! particular. A set with t pieces in an orbit of s squares stands for s/t sets.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use guarini_search::{Sums, binomials, bits};
use rustc_hash::FxHashMap;

use crate::sizes::{Counts, product};

#[derive(Default)]
pub(crate) struct Family {
    pub(crate) chosen: Vec<usize>,
    pub(crate) spare: Vec<usize>,
    pub(super) sign: i64,
}

/// A family as bits.
pub(super) struct Leaf<'a> {
    pub(super) chosen: &'a [u64],
    pub(super) spare: &'a [u64],
    /// Empty if no symmetry is used.
    pub(super) orbit: &'a [u64],
    /// How many times the family counts: −1 takes it away.
    pub(super) sign: i64,
}

/// All that a count needs of a leaf.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape {
    chosen: u16,
    spare: u16,
    orbit: u16,
    chosen_in_orbit: u16,
    spare_in_orbit: u16,
    blocks: u16,
    block_length: u16,
}

#[derive(Default)]
pub(super) struct Leaves {
    tally: FxHashMap<Shape, i64>,
    /// The families themselves, in place of the tally.
    kept: Option<Vec<Family>>,
}

impl Leaves {
    pub(super) fn keeping() -> Self {
        Self {
            kept: Some(Vec::new()),
            ..Self::default()
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, leaf: Leaf<'_>) {
        self.add_with_blocks(leaf, 0, 1);
    }

    /// For a family that also has spare `blocks` of squares, each of which is added whole or not at
    /// all. Such a family can only be counted.
    #[inline(always)]
    pub(super) fn add_with_blocks(&mut self, leaf: Leaf<'_>, blocks: usize, block_length: usize) {
        if let Some(kept) = &mut self.kept {
            let (chosen, spare) = (
                bits::members(leaf.chosen).collect(),
                bits::members(leaf.spare).collect(),
            );
            let sign = leaf.sign;
            return kept.push(Family {
                chosen,
                spare,
                sign,
            });
        }
        let in_orbit = |words: &[u64]| {
            let both = words.iter().zip(leaf.orbit);
            both.map(|(word, orbit)| (word & orbit).count_ones() as u16)
                .sum()
        };
        let shape = Shape {
            chosen: bits::len(leaf.chosen) as u16,
            spare: bits::len(leaf.spare) as u16,
            orbit: bits::len(leaf.orbit) as u16,
            chosen_in_orbit: in_orbit(leaf.chosen),
            spare_in_orbit: in_orbit(leaf.spare),
            blocks: blocks as u16,
            block_length: block_length as u16,
        };
        *self.tally.entry(shape).or_default() += leaf.sign;
    }

    pub(super) fn is_keeping(&self) -> bool {
        self.kept.is_some()
    }

    pub(super) fn has_kept(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| !kept.is_empty())
    }

    pub(super) fn take_kept(&mut self) -> Option<Family> {
        self.kept.as_mut()?.pop()
    }

    /// For t = 1, 2, … pieces in the orbit: t times the number of sets of each size up to `most`.
    pub(super) fn sums(all: Vec<Self>, most: usize) -> Sums {
        let mut tally = FxHashMap::<Shape, i64>::default();
        for (shape, times) in all.into_iter().flat_map(|leaves| leaves.tally) {
            *tally.entry(shape).or_default() += times;
        }
        let mut repeated = Sums::new();
        for (shape, times) in tally {
            let choices = |spare: u16| binomials(spare.into()).take(most + 1);
            let mut blocks = Counts::new();
            for (added, ways) in choices(shape.blocks).enumerate() {
                blocks.resize(added * usize::from(shape.block_length), UBig::ZERO);
                blocks.push(ways);
            }
            let singles: Counts = choices(shape.spare - shape.spare_in_orbit).collect();
            let outside = product(&blocks, &singles, most);
            for (added, ways) in choices(shape.spare_in_orbit).enumerate() {
                let in_orbit = (usize::from(shape.chosen_in_orbit) + added).max(1);
                let end = in_orbit * (most + 1);
                repeated.resize(repeated.len().max(end), IBig::ZERO);
                let weight = IBig::from(times) * shape.orbit.max(1) * ways;
                let sums = repeated[end - most - 1..end].iter_mut();
                for (sum, ways) in sums.skip(usize::from(shape.chosen) + added).zip(&outside) {
                    *sum += &weight * ways;
                }
            }
        }
        repeated
    }

    /// The number of sets of each size, from the [`sums`](Self::sums) of a whole search.
    pub(super) fn counts(repeated: &Sums, most: usize) -> Counts {
        let mut counts = vec![UBig::ZERO; most + 1];
        for (sums, in_orbit) in repeated.chunks(most + 1).zip(1_usize..) {
            for (count, sum) in counts.iter_mut().zip(sums) {
                *count += (sum / in_orbit).unsigned_abs();
            }
        }
        counts
    }
}
