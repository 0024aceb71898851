//! Lists the classes of flats with their Möbius weights.
//!
//! Let A(U) be the number of attacks that hold throughout the flat U. For each of them, h,
//! Weisner's theorem says that μ(U) = −Σ μ(V) over the other flats V with V ∩ h = U. Add that up
//! over h, and over the flats of a class: cutting one flat of a class of total weight M by each
//! attack in turn hands −M to the class of the result, whose weight is what it is handed, over A.
//! A cut raises A, so classes taken by rising A are complete when their turn comes.

use std::collections::BTreeMap;

use dashu_int::IBig;
use guarini_search::{Control, Result};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::images::Images;
use super::pattern::{Pattern, pairs};
use super::relation::Relations;

/// About how much of an inversion's time goes on listing the classes.
pub(super) const SHARE_OF_WORK: f64 = 0.25;
/// Classes cut between two merges into the table. It bounds the memory for results in flight.
const BATCH: usize = 2048;
/// A class in a hash table that may be half empty, and again in the list.
pub(super) const BYTES_PER_CLASS: usize = 3 * size_of::<Class>();

/// The flats that are alike but for the numbering of the pieces and the board's symmetries.
#[derive(Clone, Debug)]
pub(super) struct Class {
    pub(super) pattern: Pattern,
    /// The sum of μ over the class.
    pub(super) weight: IBig,
}

/// Every class of nonzero weight. `expected` is a guess at their number, for progress.
pub(super) fn classes(
    cuts: impl Fn(&Pattern) -> Result<Vec<Cut>> + Sync,
    expected: f64,
    control: &Control<'_>,
) -> Result<Vec<Class>> {
    let whole_space = FxHashMap::from_iter([(Pattern::default(), IBig::ONE)]);
    let mut waiting = BTreeMap::from([(0, whole_space)]);
    let mut classes = Vec::new();
    while let Some((attacks, level)) = waiting.pop_first() {
        let start = classes.len();
        classes.try_reserve(level.len())?;
        let weighted = level.into_iter().filter(|(_, handed)| !handed.is_zero());
        classes.extend(weighted.map(|(pattern, handed)| Class {
            pattern,
            weight: handed / attacks.max(1),
        }));
        for (index, batch) in classes[start..].chunks(BATCH).enumerate() {
            let cuts = batch.par_iter().map(|class| cuts(&class.pattern));
            for (class, cuts) in batch.iter().zip(cuts.collect::<Result<Vec<_>>>()?) {
                for cut in cuts {
                    let level = waiting.entry(cut.attacks).or_default();
                    level.try_reserve(1)?;
                    *level.entry(cut.pattern).or_default() -= &class.weight * cut.ways;
                }
            }
            let known = classes.len() + waiting.values().map(FxHashMap::len).sum::<usize>();
            control.check_memory((known * BYTES_PER_CLASS) as f64)?;
            let done = (start + index * BATCH) as f64 / expected.max(known as f64);
            control.report(SHARE_OF_WORK * done)?;
        }
    }
    Ok(classes)
}

/// The class of a flat that `ways` of the attacks cut from a larger one.
pub(super) struct Cut {
    pattern: Pattern,
    attacks: u32,
    ways: usize,
}

impl Cut {
    /// One cut for each different result. `attacks` says how many hold in a pattern.
    pub(super) fn merged(
        mut results: Vec<Pattern>,
        pieces: usize,
        images: &Images,
        attacks: impl Fn(&Pattern) -> u32,
    ) -> Vec<Self> {
        results.sort_unstable();
        let cut = |run: &[Pattern]| Self {
            pattern: run[0].canonical(pieces, images),
            attacks: attacks(&run[0]),
            ways: run.len(),
        };
        results.chunk_by(|a, b| a == b).map(cut).collect()
    }
}

/// The flats that one more attack cuts from `pattern`'s, on an ordinary board.
pub(super) fn cuts(pattern: &Pattern, pieces: usize, relations: &Relations) -> Result<Vec<Cut>> {
    let lattice = pattern.lattice(pieces, relations)?;
    let mut smaller = lattice.clone();
    let mut results = Vec::new();
    for (&label, pair) in pattern.0.iter().zip(pairs(pieces)) {
        for (bit, attack) in relations.attacks.iter().enumerate() {
            if relations.implied(label) >> bit & 1 == 0 {
                smaller.offset = lattice.offset;
                smaller.basis.clone_from(&lattice.basis);
                if attack.impose(&mut smaller, pair)? {
                    results.push(Pattern::of(&smaller, pieces, relations));
                }
            }
        }
    }
    let attacks = |pattern: &Pattern| pattern.attacks(relations);
    Ok(Cut::merged(results, pieces, &relations.images, attacks))
}
