//! Meeting in the middle.
//!
//! The half turn maps the first half of the edges onto the second, so one sweep counts both halves
//! of a tour. Two halves fit if their degrees add up to 2 everywhere and their pairings make one
//! cycle.
//!
//! Pairings are never tried two by two. If the near half pairs end 0 with end j, the two make one
//! cycle just when the rest of the near pairing makes one with the far pairing linked from 0 to j.
//! Linking a whole vector of far counts for each j in turn, and so on down, gives for every near
//! pairing the total that fits it, in about k²/4 additions a pairing of k ends.

use std::sync::OnceLock;

use guarini_search::{Control, Count, Result, memory};
use rayon::prelude::*;

use super::layer::{Group, Layer, States};
use super::pairing::{Pairing, Splice};
use super::plan::{Pattern, SLOTS, ends, unit};

const MAX_ENDS: usize = u64::MAX_ENDS as usize;

/// In place of the rank of a link that closes a cycle too soon.
const CLOSED: u32 = u32::MAX;

/// The ways to pair `ends` ends.
pub(super) fn pairings(ends: u32) -> f64 {
    (1..ends).step_by(2).map(f64::from).product()
}

/// The room that joining takes with up to `ends` ends.
pub(super) fn bytes(ends: u32) -> f64 {
    pairings(ends) * (5 + 16 * rayon::current_num_threads()) as f64
}

#[derive(Debug)]
pub(super) struct Join {
    /// Each slot of the near half, and that of the far half which the half turn maps onto it.
    slots: Vec<(Pattern, Pattern)>,
    /// For each number of pairs: the rank of each pairing, in order, when linked from end 0 to each
    /// other end.
    links: [OnceLock<Result<Vec<u32>>>; MAX_ENDS / 2],
}

impl Join {
    pub(super) fn new(
        near: [Option<u32>; SLOTS],
        far: [Option<u32>; SLOTS],
        turned: impl Fn(u32) -> u32,
    ) -> Self {
        let slots = (0..SLOTS).flat_map(|far_slot| {
            let vertex = turned(far[far_slot]?);
            let near_slot = near.iter().position(|&held| held == Some(vertex))?;
            Some((unit(near_slot), unit(far_slot)))
        });
        Self {
            slots: slots.collect(),
            links: Default::default(),
        }
    }

    /// The number of tours. The layers' counts are of one limb.
    pub(super) fn count(
        &self,
        near: &Layer<u64>,
        far: &Layer<u64>,
        control: &Control<'_>,
    ) -> Result<Count> {
        // With one layer for both, the half turn of a tour swaps its two patterns.
        let is_shared = std::ptr::eq(near, far);
        let meter = control.meter(near.groups.len() as u64);
        let count_chunk = |groups: &[Group]| {
            let (mut total, mut scratch) = (Count::ZERO, Default::default());
            for group in groups {
                control.poll()?;
                let wanted = self.complement(group.pattern);
                let copies = match wanted.cmp(&group.pattern) {
                    std::cmp::Ordering::Less if is_shared => continue,
                    std::cmp::Ordering::Greater if is_shared => 2,
                    _ => 1,
                };
                if let Ok(index) = far.groups.binary_search_by_key(&wanted, |far| far.pattern) {
                    let (near, far) = (near.states(group), far.states(&far.groups[index]));
                    total.0 += copies * self.fits(group.pattern, near, far, &mut scratch)?;
                }
            }
            meter.advance(groups.len() as u64)?;
            Ok(total)
        };
        near.groups.par_chunks(512).map(count_chunk).sum()
    }

    /// The far pattern that brings every degree of a near one to 2.
    fn complement(&self, pattern: Pattern) -> Pattern {
        let lacking = |near: Pattern| 2 - (pattern >> near.trailing_zeros() & 3);
        self.slots
            .iter()
            .map(|&(near, far)| lacking(near) * far)
            .sum()
    }

    /// The number of tours from two groups that fit, of which the near one has `pattern`.
    fn fits(
        &self,
        pattern: Pattern,
        near: States<'_, u64>,
        far: States<'_, u64>,
        [totals, linked]: &mut [Vec<u64>; 2],
    ) -> Result<u128> {
        let count = ends(pattern).count_ones();
        if count <= 2 {
            return Ok(u128::from(near.counts[0]) * u128::from(far.counts[0]));
        }
        // The near half's number for each far end, and the reverse.
        let (mut near_end, mut far_end) = ([0; MAX_ENDS], [0; MAX_ENDS]);
        let shared = self.slots.iter().filter(|slot| ends(pattern) & slot.0 != 0);
        for (far, (slot, _)) in shared.enumerate() {
            let near = (ends(pattern) & (slot - 1)).count_ones();
            (near_end[far], far_end[near as usize]) = (near, far as u32);
        }

        // A row for each pairing of the far ends that are left, a column for each choice so far.
        let size = pairings(count) as usize;
        memory::refill(totals, size, 0)?;
        self.link_first(count, far, totals)?;
        let mut columns = count as usize - 1;
        for left in (4..count as usize).step_by(2).rev() {
            memory::refill(linked, size, 0)?;
            let links = self.links(left)?.chunks_exact(left - 1);
            for (row, links) in totals.chunks_exact(columns).zip(links) {
                for (mate, &link) in links.iter().enumerate().filter(|link| *link.1 != CLOSED) {
                    let start = (link as usize * (left - 1) + mate) * columns;
                    for (total, ways) in linked[start..start + columns].iter_mut().zip(row) {
                        *total += ways;
                    }
                }
            }
            std::mem::swap(totals, linked);
            columns *= left - 1;
        }

        let tours = near
            .pairings
            .iter()
            .zip(near.counts)
            .map(|(pairing, &ways)| {
                let mate = |end| far_end[pairing.mate(near_end[end as usize]) as usize];
                u128::from(ways) * u128::from(totals[rank(count, mate)])
            });
        Ok(tours.sum())
    }

    /// The first level, where the pairings are still a list and not yet a full vector.
    fn link_first(&self, ends: u32, far: States<'_, u64>, totals: &mut [u64]) -> Result<()> {
        let mates = ends as usize - 1;
        // So few groups have the most ends that their table would not pay for itself.
        let table = (ends < u64::MAX_ENDS)
            .then(|| self.links(ends as usize))
            .transpose()?;
        for (&pairing, &ways) in far.pairings.iter().zip(far.counts) {
            let row = table.map(|table| &table[mates * rank(ends, |end| pairing.mate(end))..]);
            for mate in 0..mates {
                let link =
                    row.map_or_else(|| link(pairing, ends, mate as u32 + 1), |row| row[mate]);
                if link != CLOSED {
                    totals[link as usize * mates + mate] += ways;
                }
            }
        }
        Ok(())
    }

    fn links(&self, ends: usize) -> Result<&[u32]> {
        let table = self.links[ends / 2].get_or_init(|| {
            let ends = ends as u32;
            let mut table = memory::with_room(pairings(ends) as usize * (ends as usize - 1))?;
            for pairing in by_rank(ends) {
                table.extend((1..ends).map(|end| link(pairing, ends, end)));
            }
            Ok(table)
        });
        table.as_deref().map_err(Clone::clone)
    }
}

/// The rank of `pairing` once end 0 is linked to `end`.
fn link(pairing: u64, ends: u32, end: u32) -> u32 {
    let linked = pairing.spliced(Splice::Link(0, end), ends);
    linked.map_or(CLOSED, |linked| {
        rank(ends - 2, |end| linked.mate(end)) as u32
    })
}

/// A pairing's number in mixed radix. Each digit, the lowest first, says which of the ends that are
/// left is the mate of the first of them.
#[inline]
fn rank(ends: u32, mate: impl Fn(u32) -> u32) -> usize {
    // Lane i of `places` holds how many ends before end i are left.
    let (mut left, mut places) = ((1u32 << ends) - 1, 0xfedc_ba98_7654_3210u64);
    let (mut rank, mut weight) = (0, 1);
    for radix in (1..ends / 2).rev().map(|pairs| 2 * pairs + 1) {
        let first = left.trailing_zeros();
        let mate = mate(first);
        rank += weight * (places.mate(mate) - 1);
        weight *= radix;
        left ^= 1 << first | 1 << mate;
        places -= (u64::ONES << 4 << (4 * first)) + (u64::ONES << 4 << (4 * mate));
    }
    rank as usize
}

/// Every pairing of `ends` ends, in order of rank.
fn by_rank(ends: u32) -> Box<dyn Iterator<Item = u64>> {
    let Some(fewer) = ends.checked_sub(2) else {
        return Box::new(std::iter::once(0));
    };
    let with_first_pair = move |rest: u64| {
        (1..ends).filter_map(move |mate| rest.spliced(Splice::Start(0, mate), fewer))
    };
    Box::new(by_rank(fewer).flat_map(with_first_pair))
}
