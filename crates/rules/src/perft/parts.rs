//! Perft in parts, for several machines or several sittings.
//!
//! Every part plays the same first plies, with transpositions merged, and lines up the positions
//! that they reach by families. A task is the paths through one stretch of that line. Neighbours
//! share the most descendants, so a shard's stretches lie side by side.

use std::ops::Range;

use guarini_search::tasks::{SLICES, Tasks};
use guarini_search::{Control, Error, Shard, Sums};

use super::merge::Counter;
use super::ply::{self, Ply};
use crate::Identity;

/// No further ply is played from more positions than this, nor past so many plies.
const MOST_PARENTS: usize = 100_000;
const MOST_PLIES: usize = 10;

/// For each of `roots`, those of its paths of `depth` plies that fall to `shard`.
pub(super) fn count_each(
    roots: &[Identity],
    depth: u8,
    shard: Shard,
    control: &Control<'_>,
) -> Result<Vec<u64>, Error> {
    let opening = Opening::play(roots, depth, control)?;
    let (line, depth_left) = (&opening.line, depth - opening.plies.len() as u8);
    let slices = if control.keeps_slices() { SLICES } else { 1 };
    let cut = |slice: usize| {
        let done = (shard.index() - 1) as u128 * slices as u128 + slice as u128;
        (line.len() as u128 * done / (shard.parts() as u128 * slices as u128)) as usize
    };
    let stretches = (0..slices).map(|slice| cut(slice)..cut(slice + 1));
    let stretches = stretches.filter(|stretch| !stretch.is_empty()).collect();
    let own = cut(0)..cut(slices);

    let room = control.max_memory().saturating_sub(opening.bytes);
    let count = |stretch: Range<usize>| {
        let share = |length: usize| length as f64 / own.len() as f64;
        let counter = Counter::new(control, share(stretch.start - own.start));
        let positions = &line[stretch.clone()];
        let counts = counter.count_each(positions, depth_left, room, share(positions.len()))?;
        Ok(opening.by_root(stretch, counts))
    };
    let total = |stretches: Vec<Vec<u64>>| -> Sums {
        let sum = |root| {
            stretches
                .iter()
                .map(|counts| u128::from(counts[root]))
                .sum::<u128>()
        };
        (0..roots.len()).map(|root| sum(root).into()).collect()
    };
    let tasks = Tasks::picked((roots, depth, line), stretches, shard, control);
    let mut sums = tasks.one_by_one().add_up(|| &count, total)?;
    sums.resize(roots.len(), Default::default());
    let narrow = |sum| u64::try_from(sum).unwrap_or(u64::MAX);
    Ok(sums.into_iter().map(narrow).collect())
}

/// The first plies, which depend only on the roots and the depth.
struct Opening {
    /// The moves of each ply, and the numbers of the positions that they reach, by families.
    plies: Vec<(Ply, Vec<usize>)>,
    /// The numbers of the roots, by families.
    root_order: Vec<usize>,
    /// The positions after the last ply, by families.
    line: Vec<Identity>,
    bytes: u64,
}

impl Opening {
    fn play(roots: &[Identity], depth: u8, control: &Control<'_>) -> Result<Self, Error> {
        let (line, root_order) = by_families(roots)?;
        let mut opening = Self {
            plies: Vec::new(),
            root_order,
            line,
            bytes: 0,
        };
        // The last three plies are quickest together.
        let plies = usize::from(depth - 3.min(depth / 2)).min(MOST_PLIES);
        while opening.plies.len() < plies && opening.line.len() <= MOST_PARENTS {
            let mut ply = Ply::default();
            for family in ply::families(&ply::members(&opening.line)?, usize::MAX) {
                control.poll()?;
                ply.add(&opening.line, family)?;
                control.check_memory((opening.bytes + 2 * ply.bytes()) as f64)?;
            }
            opening.bytes += ply.bytes();
            let (line, order) = by_families(&std::mem::take(&mut ply.positions))?;
            opening.line = line;
            opening.plies.push((ply, order));
        }
        Ok(opening)
    }

    /// Each root's paths through a `stretch` of the line, whose positions have these `counts`.
    fn by_root(&self, stretch: Range<usize>, mut counts: Vec<u64>) -> Vec<u64> {
        let mut start = stretch.start;
        let spread = |order: &[usize], start: usize, counts: Vec<u64>| {
            let mut spread = vec![0; order.len()];
            for (&index, count) in order[start..].iter().zip(counts) {
                spread[index] = count;
            }
            spread
        };
        for (ply, order) in self.plies.iter().rev() {
            counts = ply.sums(&spread(order, start, counts)).collect();
            start = 0;
        }
        spread(&self.root_order, start, counts)
    }
}

/// `positions` with those of a family side by side, and where each stood before.
fn by_families(positions: &[Identity]) -> Result<(Vec<Identity>, Vec<usize>), Error> {
    let members = ply::members(positions)?.into_iter();
    let moved = members.map(|member| (positions[member.index], member.index));
    Ok(moved.unzip())
}
