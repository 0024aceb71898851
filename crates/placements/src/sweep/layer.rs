//! The states that a sweep can be in before one step, and where each leads.

use guarini_search::{Error, Result, bits, memory};

use super::course::Step;

/// No state: an empty slot, or a link that has not been needed.
pub(super) const NONE: u32 = u32::MAX;

/// A link that can never be needed, as for a piece on a blocked square.
const BLOCKED: u32 = u32::MAX - 1;

/// How many states are linked between two checks of memory and cancellation.
const BATCH: usize = 4096;

/// The states of the next layer that a state leads to. A number past that layer's end is no link.
#[derive(Clone, Copy, Debug)]
pub(super) struct Links {
    pub(super) pass: u32,
    pub(super) place: u32,
}

/// States, numbered as they are found. A state's key has a bit for each step ahead that is blocked.
#[derive(Debug, Default)]
pub(super) struct Layer {
    key_words: usize,
    keys: Vec<u64>,
    links: Vec<Links>,
    /// An open-addressed table from key to state, at most half full.
    slots: Vec<u32>,
}

impl Layer {
    pub(super) fn new(key_words: usize) -> Self {
        Self {
            key_words,
            ..Self::default()
        }
    }

    /// Adds the state with nothing blocked.
    pub(super) fn start(&mut self) -> Result<()> {
        self.reserve(1)?;
        self.state_of(&vec![0; self.key_words]);
        Ok(())
    }

    pub(super) fn len(&self) -> usize {
        self.links.len()
    }

    pub(super) fn links(&self) -> &[Links] {
        &self.links
    }

    /// The memory that one state takes, on average.
    pub(super) fn bytes_per_state(key_words: usize) -> f64 {
        (8 * key_words + size_of::<Links>() + 3 * size_of::<u32>()) as f64
    }

    pub(super) fn bytes(&self) -> f64 {
        self.len() as f64 * Self::bytes_per_state(self.key_words)
    }

    pub(super) fn clear(&mut self) {
        // Shrinking keeps the table in cache as the states dwindle.
        self.slots.truncate((4 * self.len()).next_power_of_two());
        self.slots.fill(NONE);
        self.keys.clear();
        self.links.clear();
    }

    /// Finds the links that `step` needs and that are not known yet, adding new states to `next`.
    ///
    /// A state that `can_place` refuses has no room for more pieces, so what it would block need
    /// not become a state. One that `can_pass` refuses would fall short of the goal.
    pub(super) fn link(
        &mut self,
        next: &mut Self,
        step: &Step,
        can_pass: impl Fn(usize) -> bool,
        can_place: impl Fn(usize) -> bool,
        check: impl Fn(&Self) -> Result<()>,
    ) -> Result<()> {
        let words = self.key_words;
        let (mut key, mut blocks) = (vec![0; words], vec![0; words]);
        for &ahead in &step.blocks {
            bits::insert(&mut blocks, ahead as usize);
        }
        for start in (0..self.len()).step_by(BATCH) {
            let batch = start..self.len().min(start + BATCH);
            // Most batches of a repeating course are already complete.
            if self.links[batch.clone()]
                .iter()
                .fold(true, |all, to| all & (to.place != NONE))
            {
                continue;
            }
            check(next)?;
            next.reserve(2 * batch.len())?;
            for state in batch {
                let links = &mut self.links[state];
                let own = &self.keys[state * words..][..words];
                if own[0] & 1 != 0 {
                    links.place = BLOCKED;
                }
                if links.pass == NONE && !can_pass(state) {
                    links.pass = BLOCKED;
                }
                let needs_place = links.place == NONE && can_place(state);
                if links.pass != NONE && !needs_place {
                    continue;
                }
                for (index, word) in key.iter_mut().enumerate() {
                    *word = own[index] >> 1 | own.get(index + 1).map_or(0, |high| high << 63);
                }
                if links.pass == NONE {
                    links.pass = next.state_of(&key);
                }
                if needs_place {
                    bits::insert_all(&mut key, &blocks);
                    links.place = next.state_of(&key);
                }
            }
        }
        check(next)
    }

    /// Makes room for `more` states.
    fn reserve(&mut self, more: usize) -> Result<()> {
        let states = self.len() + more;
        if states >= BLOCKED as usize {
            return Err(Error::OutOfReach);
        }
        self.keys.try_reserve(more * self.key_words)?;
        self.links.try_reserve(more)?;
        if self.slots.len() < 2 * states {
            let slots = (2 * states).next_power_of_two();
            memory::refill(&mut self.slots, slots, NONE)?;
            for (state, key) in (0..).zip(self.keys.chunks_exact(self.key_words)) {
                let mut slot = home(key, slots);
                while self.slots[slot] != NONE {
                    slot = (slot + 1) & (slots - 1);
                }
                self.slots[slot] = state;
            }
        }
        Ok(())
    }

    /// The state with `key`, which is added if it is new. There must be room for it.
    #[inline]
    fn state_of(&mut self, key: &[u64]) -> u32 {
        let mut slot = home(key, self.slots.len());
        while self.slots[slot] != NONE {
            let state = self.slots[slot];
            if self.keys[state as usize * key.len()..]
                .iter()
                .zip(key)
                .all(|(a, b)| a == b)
            {
                return state;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = self.len() as u32;
        self.keys.extend(key.iter().copied());
        self.links.push(Links {
            pass: NONE,
            place: NONE,
        });
        self.slots[slot]
    }
}

/// Where the search for `key` starts, in a table of two or more `slots`, a power of two.
#[inline]
fn home(key: &[u64], slots: usize) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(GOLDEN_RATIO);
    (key.iter().fold(0, mix) >> (64 - slots.trailing_zeros())) as usize
}
