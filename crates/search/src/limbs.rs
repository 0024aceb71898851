//! Counts of several words, as the sweeps keep them: of one width, side by side in a flat array.

use dashu_int::UBig;

use crate::{Result, memory};

/// A row of such an array: some words of its own, and then counts, each with its lowest word first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The words before the counts.
    pub header: usize,
    /// The number of counts.
    pub terms: usize,
    /// The words in each count.
    pub limbs: usize,
}

impl Layout {
    /// Rows of `header` words, and then `terms` counts of `limbs` words.
    pub const fn new(header: usize, terms: usize, limbs: usize) -> Self {
        Self {
            header,
            terms,
            limbs,
        }
    }

    /// The words in a row.
    #[inline]
    pub const fn stride(self) -> usize {
        self.header + self.terms * self.limbs
    }

    /// The same `rows` with more or longer counts, unless the system refuses the memory.
    pub fn widen(self, rows: &[u64], wider: Self) -> Result<Vec<u64>> {
        let (rows, header) = (rows.chunks_exact(self.stride()), self.header);
        let mut widened = memory::filled(rows.len() * wider.stride(), 0)?;
        for (row, new) in rows.zip(widened.chunks_exact_mut(wider.stride())) {
            new[..header].copy_from_slice(&row[..header]);
            let counts = row[header..].chunks(self.limbs);
            for (count, new) in counts.zip(new[header..].chunks_mut(wider.limbs)) {
                new[..self.limbs].copy_from_slice(count);
            }
        }
        Ok(widened)
    }
}

/// Adds `from` to `to`, which must have room for the sum.
#[inline(always)]
pub fn add(to: &mut [u64], from: &[u64]) {
    let mut carry = false;
    for (to, &from) in to.iter_mut().zip(from) {
        (*to, carry) = to.carrying_add(from, carry);
    }
    debug_assert!(!carry);
}

/// The number that one count stands for.
pub fn value(count: &[u64]) -> UBig {
    let bytes: Vec<u8> = count.iter().flat_map(|limb| limb.to_le_bytes()).collect();
    UBig::from_le_bytes(&bytes)
}
