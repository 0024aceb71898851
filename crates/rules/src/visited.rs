//! The positions that a search has met, each numbered in the order it came.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// An open-addressed table of numbers into a list, so that each key is stored once.
pub(crate) struct Visited<K> {
    keys: Vec<K>,
    /// The high half of a key's hash above its number plus one, or 0 for a free slot.
    slots: Vec<u64>,
}

impl<K: Eq + Hash> Visited<K> {
    pub(crate) fn new() -> Visited<K> {
        Visited {
            keys: Vec::new(),
            slots: vec![0; 1 << 10],
        }
    }

    pub(crate) fn get(&self, number: u32) -> &K {
        &self.keys[number as usize]
    }

    /// Every key, at its number.
    pub(crate) fn keys(&self) -> &[K] {
        &self.keys
    }

    /// Adds `key` and gives its number. If it is there already, its number is the error.
    #[inline]
    pub(crate) fn insert(&mut self, key: K) -> Result<u32, u32> {
        let tag = FxBuildHasher
            .hash_one(&key)
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            >> 32;
        let index = self.probe(tag, |number| *self.get(number) == key)?;
        self.keys.push(key);
        self.slots[index] = tag << 32 | self.keys.len() as u64;
        if self.keys.len() * 2 > self.slots.len() {
            self.grow();
        }
        Ok(self.keys.len() as u32 - 1)
    }

    /// The free slot for a key with `tag`, or the number of one that `is_same`.
    #[inline]
    fn probe(&self, tag: u64, is_same: impl Fn(u32) -> bool) -> Result<usize, u32> {
        let mut index = ((tag * self.slots.len() as u64) >> 32) as usize;
        loop {
            match self.slots[index] {
                0 => return Ok(index),
                slot if slot >> 32 == tag && is_same(slot as u32 - 1) => {
                    return Err(slot as u32 - 1);
                }
                _ => index = (index + 1) & (self.slots.len() - 1),
            }
        }
    }

    fn grow(&mut self) {
        let doubled = vec![0; self.slots.len() * 2];
        for slot in std::mem::replace(&mut self.slots, doubled) {
            if slot != 0
                && let Ok(index) = self.probe(slot >> 32, |_| false)
            {
                self.slots[index] = slot;
            }
        }
    }
}
