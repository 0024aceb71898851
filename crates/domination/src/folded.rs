//! Counts the sets of a short-range piece that a symmetry leaves unchanged, by a sweep.
//!
//! Such a set holds each orbit of squares whole or not at all, and covers it whole or not at all. So
//! the board folds into one with a *site* for each orbit. Take the sites in order. All that the later
//! ones need to know is which sites are covered, of those that they can still cover. Partial sets
//! that agree on that merge into one state, with a polynomial that counts them by size.

use dashu_int::UBig;
use guarini_search::{Control, Cost, Order, Partition, Result};
use rustc_hash::FxHashMap;

use crate::region::Region;
use crate::sizes::{Counts, Packing, Sizes};

/// Sites as bits, by their place in the order modulo 128. Those in play are never that far apart.
type Sites = u128;

/// A site in play multiplies the states by about this, not by 2, since neighbours are covered together.
const STATES_A_SITE: f64 = 1.65;

const BYTES_A_STATE: f64 = 150.0;

#[derive(Clone, Default)]
struct Site {
    pieces: usize,
    covers: Sites,
    /// It takes no pieces if one of these is covered.
    barred_by: Sites,
    /// Whether its own pieces would attack each other, and may not.
    is_closed: bool,
    is_given: bool,
    /// Those that no later site covers.
    finished: Sites,
}

pub(crate) struct Folded {
    sites: Vec<Site>,
    packing: Packing,
}

impl Folded {
    pub(crate) fn new(region: &Region<'_>, orbits: &Partition, sizes: Sizes) -> Option<Self> {
        let ranks = Order::narrowest(&region.graph).ranks;
        let mut order: Vec<&[u32]> = orbits.parts.iter().collect();
        order.sort_by_cached_key(|orbit| orbit.iter().map(|&cell| ranks[cell as usize]).min());
        let mut places = vec![0; region.len()];
        for (place, orbit) in order.iter().enumerate() {
            for &cell in *orbit {
                places[cell as usize] = place;
            }
        }
        let bit = |place: usize| -> Sites { 1 << (place % Sites::BITS as usize) };
        let mut sites = vec![Site::default(); order.len()];
        for (place, orbit) in order.iter().enumerate() {
            let covered = region.covers(orbit[0] as usize).map(|cell| places[cell]);
            if covered
                .clone()
                .any(|other| other.abs_diff(place) >= Sites::BITS as usize / 2)
            {
                return None;
            }
            sites[covered.clone().max()?].finished |= bit(place);
            let site = &mut sites[place];
            site.pieces = orbit.len();
            site.is_given = region.has_given(orbit);
            site.covers = covered.clone().fold(0, |set, other| set | bit(other));
            if region.problem.is_independent {
                site.barred_by = bit(place);
                site.is_closed = covered.filter(|&other| other == place).count() > 1;
            }
        }
        Packing::new(sizes, region.len()).map(|packing| Self { sites, packing })
    }

    fn bytes_a_state(&self) -> f64 {
        BYTES_A_STATE + (self.packing.length() / 8) as f64
    }

    pub(crate) fn cost(&self) -> Cost {
        let (mut in_play, mut states, mut cost) = (0, 1.0_f64, Cost::default());
        for site in &self.sites {
            in_play = (in_play | site.covers) & !site.finished;
            states = (2.0 * states).min(STATES_A_SITE.powi(in_play.count_ones() as i32));
            let bytes = states * self.bytes_a_state();
            cost = cost.then(Cost::new(bytes * 1e-9, 2.0 * bytes));
        }
        cost
    }

    pub(crate) fn count(&self, control: &Control<'_>) -> Result<Counts> {
        let (x_shift, all_terms) = self.packing.shift_and_mask::<UBig>();
        let mut states = FxHashMap::<Sites, UBig>::default();
        states.insert(0, UBig::ONE);
        let meter = control.meter(self.sites.len() as u64);
        for site in &self.sites {
            let (mut next, held) = (FxHashMap::<Sites, UBig>::default(), states.len());
            for (covered, sets) in states {
                control.poll()?;
                control.check_memory((held + next.len()) as f64 * self.bytes_a_state())?;
                next.try_reserve(2)?;
                let mut reach = |covered: Sites, sets: UBig| {
                    if site.finished & !covered == 0 && !sets.is_zero() {
                        *next.entry(covered & !site.finished).or_default() += sets;
                    }
                };
                if !site.is_closed && covered & site.barred_by == 0 {
                    let larger = (&sets << (x_shift * site.pieces)) & &all_terms;
                    reach(covered | site.covers, larger);
                }
                if !site.is_given {
                    reach(covered, sets);
                }
            }
            states = next;
            meter.advance(1)?;
        }
        Ok(self.packing.unpack(states.into_values().sum()))
    }
}
