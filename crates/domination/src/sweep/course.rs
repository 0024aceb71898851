//! The order in which a sweep takes the squares, and what each may not meet.

use guarini_search::{Order, Sample};

use super::row::{BARRED, CHOSEN, MAX_WINDOW, layout_after};
use super::step::Step;
use crate::region::Region;
use crate::sizes::Sizes;

#[derive(PartialEq)]
pub(super) struct Course {
    /// No square attacks one that is further back than this.
    pub(super) window: usize,
    /// For each square in order, the earlier ones that it attacks, as a key with those chosen.
    attacks: Vec<u64>,
    is_independent: bool,
    is_total: bool,
}

impl Course {
    /// The order with the shortest window, and its reverse.
    pub(super) fn there_and_back(region: &Region<'_>) -> Option<[Self; 2]> {
        if region.widest_cover() > 2 * MAX_WINDOW + 1 {
            return None;
        }
        let Order { ranks, reach } = Order::narrowest(&region.graph);
        let window = reach.max(2);
        if window > MAX_WINDOW || window >= region.len() {
            return None;
        }
        let reversed = ranks.iter().map(|rank| region.len() - 1 - rank).collect();
        Some([ranks, reversed].map(|ranks| Self::along(&ranks, window, region)))
    }

    fn along(ranks: &[usize], window: usize, region: &Region<'_>) -> Self {
        let mut attacks = vec![0; region.len()];
        for (square, &rank) in ranks.iter().enumerate() {
            let covered = region.covers(square).map(|other| ranks[other]);
            for earlier in covered.filter(|&other| other < rank) {
                attacks[rank] |= CHOSEN << (2 * (rank - earlier - 1));
            }
        }
        Self {
            window,
            attacks,
            is_independent: region.problem.is_independent,
            is_total: region.problem.is_total,
        }
    }

    pub(super) fn squares(&self) -> usize {
        self.attacks.len()
    }

    /// The marks of a square. It covers itself unless the domination is total.
    fn marks(&self) -> usize {
        if self.is_total { 4 } else { 3 }
    }

    /// For each mark of `square`, the bits that the window's key must not have.
    fn clashes(&self, square: usize) -> [u64; 4] {
        let (chosen, barred) = (self.attacks[square], self.attacks[square] * BARRED);
        let if_chosen = if self.is_independent {
            barred | chosen
        } else {
            barred
        };
        [0, if_chosen, chosen, if_chosen | chosen]
    }

    pub(super) fn step(&self, square: usize, sizes: Sizes) -> Step {
        let layout = layout_after((square + 1).saturating_sub(self.window), sizes);
        Step {
            marks: self.marks(),
            clashes: self.clashes(square),
            window: self.window,
            layout,
            x_shift: if sizes.are_summed { 0 } else { layout.limbs },
        }
    }

    /// About how many ways there are to mark the window that ends before `end`.
    pub(super) fn markings(&self, end: usize) -> f64 {
        const SAMPLE: usize = 400;
        let (mut keys, mut sample) = (vec![0], Sample::default());
        for square in end - self.window..end {
            let (clashes, mut longer) = (self.clashes(square), Vec::new());
            for key in keys {
                let allowed = (0..self.marks()).filter(|&mark| key & clashes[mark] == 0);
                longer.extend(allowed.map(|mark| key << 2 | mark as u64));
            }
            sample.thin(&mut longer, SAMPLE);
            keys = longer;
        }
        sample.copies * keys.len() as f64
    }
}
