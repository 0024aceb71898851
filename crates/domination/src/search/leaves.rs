//! What a search finds.
//!
//! A leaf is a family of sets: some squares are chosen, and any of the spare ones may be added.
//! Counting needs only how many there are of each, so leaves are tallied by those numbers and the
//! big arithmetic is done once at the end.
//!
//! A search may also use symmetry. It then finds the sets that hold one square of an orbit in
//! particular. A set with t pieces in an orbit of s squares stands for s/t sets.

use dashu_int::{IBig, UBig};
use guarini_search::{binomials, bits};
use rustc_hash::FxHashMap;

use crate::sizes::Counts;

#[derive(Default)]
pub(crate) struct Family {
    pub(crate) chosen: Vec<usize>,
    pub(crate) spare: Vec<usize>,
}

/// A family as bits.
pub(super) struct Leaf<'a> {
    pub(super) chosen: &'a [u64],
    pub(super) spare: &'a [u64],
    /// Empty if no symmetry is used.
    pub(super) orbit: &'a [u64],
    /// 1, or −1 to take the family away.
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
        if let Some(kept) = &mut self.kept {
            let (chosen, spare) = (
                bits::members(leaf.chosen).collect(),
                bits::members(leaf.spare).collect(),
            );
            return kept.push(Family { chosen, spare });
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
        };
        *self.tally.entry(shape).or_default() += leaf.sign;
    }

    pub(super) fn has_kept(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| !kept.is_empty())
    }

    pub(super) fn take_kept(&mut self) -> Option<Family> {
        self.kept.as_mut()?.pop()
    }

    /// The number of sets of each size up to `most`.
    pub(super) fn counts(all: &[Self], most: usize) -> Counts {
        // By the number of pieces in the orbit: the counts, that many times over.
        let mut repeated = FxHashMap::<usize, Vec<IBig>>::default();
        for (shape, &times) in all.iter().flat_map(|leaves| &leaves.tally) {
            let choices = |spare: u16| binomials(spare.into()).take(most + 1);
            let outside: Counts = choices(shape.spare - shape.spare_in_orbit).collect();
            for (added, ways) in choices(shape.spare_in_orbit).enumerate() {
                let in_orbit = (usize::from(shape.chosen_in_orbit) + added).max(1);
                let sums = repeated
                    .entry(in_orbit)
                    .or_insert_with(|| vec![IBig::ZERO; most + 1]);
                let weight = IBig::from(times) * shape.orbit.max(1) * ways;
                let sums = sums.iter_mut().skip(usize::from(shape.chosen) + added);
                for (sum, ways) in sums.zip(&outside) {
                    *sum += &weight * ways;
                }
            }
        }
        let mut counts = vec![UBig::ZERO; most + 1];
        for (in_orbit, sums) in repeated {
            for (count, sum) in counts.iter_mut().zip(sums) {
                *count += UBig::try_from(sum / in_orbit).expect("it is a number of sets");
            }
        }
        counts
    }
}
