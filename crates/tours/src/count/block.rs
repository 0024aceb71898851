//! Where a layer keeps its states, and how those that are equal become one.

use guarini_search::{Result, limbs, memory};

use super::pairing::Pairing;

/// Some states: a pairing for each, and a count of one or more limbs, the lowest first.
#[derive(Clone, Debug)]
pub(super) struct Block<P> {
    pub(super) pairings: Vec<P>,
    pub(super) counts: Vec<u64>,
}

impl<P> Block<P> {
    pub(super) fn with_room(states: usize, limbs: usize) -> Result<Self> {
        Ok(Self {
            pairings: memory::with_room(states)?,
            counts: memory::with_room(states * limbs)?,
        })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.pairings) + size_of_val(&*self.counts)
    }

    /// The bits that are clear at the top of every count of `limbs` words.
    pub(super) fn headroom(&self, limbs: usize) -> u32 {
        let tops = self.counts.iter().skip(limbs - 1).step_by(limbs);
        tops.fold(0, |all, top| all | top).leading_zeros()
    }
}

/// Where the pairings of the group in the making are in its block, by open addressing.
#[derive(Debug, Default)]
pub(super) struct Table {
    places: Vec<u32>,
    shift: u32,
}

impl Table {
    const FREE: u32 = u32::MAX;

    #[inline(always)]
    pub(super) fn reset(&mut self, states: usize) -> Result<()> {
        let size = (4 * states).next_power_of_two();
        self.shift = u64::BITS - size.ilog2();
        memory::refill(&mut self.places, size, Self::FREE)
    }

    #[inline(always)]
    pub(super) fn add<P: Pairing>(&mut self, block: &mut Block<P>, pairing: P, count: &[u64]) {
        let mut probe = (pairing.hash() >> self.shift) as usize;
        while self.places[probe] != Self::FREE {
            let place = self.places[probe] as usize;
            if block.pairings[place] == pairing {
                let total = &mut block.counts[place * count.len()..][..count.len()];
                return limbs::add(total, count);
            }
            probe = (probe + 1) & (self.places.len() - 1);
        }
        self.places[probe] = block.pairings.len() as u32;
        block.pairings.push(pairing);
        block.counts.extend_from_slice(count);
    }
}
