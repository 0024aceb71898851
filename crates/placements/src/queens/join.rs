//! Counting the pairs, from two lists of keys, that have no bit in common.
//!
//! Splitting both lists on one bit rules out the quarter of the pairs that share it. That goes on
//! until the second list is one *tile*, which is then turned on its side: for each value of a few
//! bits, a table has the set of the tile's keys that avoid it. So a key meets a whole tile in a
//! few look-ups.
//!
//! ```text
//! pairs(A, B):
//!     if B is longer than a tile:
//!         take the next bit
//!         return pairs(A, B without the bit) + pairs(A without the bit, B with it)
//!     for each digit d of a key, and each value v of it:
//!         avoiding[d][v] = the set of B's keys whose digit d has no bit of v
//!     return the sum over a in A of |avoiding[0][a's digit 0] ∩ avoiding[1][a's digit 1] ∩ …|
//! ```

use guarini_search::{Control, Result};

use super::tile::{TILE, sift_fastest};

/// `bits` are all that a key may have, from 0, with the best to split on first. It is quicker if
/// `second` is the shorter list.
pub(crate) fn disjoint_pairs(
    first: &mut [u64],
    second: &mut [u64],
    bits: &[u32],
    control: &Control<'_>,
) -> Result<u64> {
    split(first, second, bits, bits.len() as u32, control)
}

fn split(
    first: &mut [u64],
    second: &mut [u64],
    unused: &[u32],
    width: u32,
    control: &Control<'_>,
) -> Result<u64> {
    control.poll()?;
    match unused {
        [bit, unused @ ..] if second.len() > TILE => {
            let (without, with) = partition(second, 1 << bit);
            let pairs = split(first, without, unused, width, control)?;
            let (first_without, _) = partition(first, 1 << bit);
            Ok(pairs + split(first_without, with, unused, width, control)?)
        }
        _ => Ok(second
            .chunks(TILE)
            .map(|tile| sift_fastest(first, tile, width))
            .sum()),
    }
}

/// The keys that have none of `bits`.
pub(super) fn avoiding(keys: &mut [u64], bits: u64) -> &mut [u64] {
    match bits {
        0 => keys,
        _ => partition(keys, bits).0,
    }
}

/// The keys with none of `bits`, and the others. No branch depends on a key.
fn partition(keys: &mut [u64], bits: u64) -> (&mut [u64], &mut [u64]) {
    let mut without = 0;
    for index in 0..keys.len() {
        let key = keys[index];
        keys.swap(without, index);
        without += usize::from(key & bits == 0);
    }
    keys.split_at_mut(without)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::tile::sift;

    fn plainly(first: &[u64], second: &[u64]) -> u64 {
        let disjoint = |key: &u64| second.iter().filter(|&other| key & other == 0).count() as u64;
        first.iter().map(disjoint).sum()
    }

    #[test]
    fn every_back_end_counts_what_trying_each_pair_does() {
        let mut random = jrandom::Random::new(0);
        for (width, length) in [
            (1, 3000),
            (7, 0),
            (16, 1),
            (36, 512),
            (36, 513),
            (42, 700),
            (48, 700),
            (64, 2100),
        ] {
            let mut key = || (random.next_long() & random.next_long()) as u64 >> (64 - width);
            let mut first: Vec<u64> = (0..300).map(|_| key()).collect();
            let mut second: Vec<u64> = (0..length).map(|_| key()).collect();
            let tile = &second[..length.min(TILE)];
            assert_eq!(sift(&first, tile, width), plainly(&first, tile));

            let (expected, bits) = (plainly(&first, &second), (0..width).collect::<Vec<_>>());
            let pairs = disjoint_pairs(&mut first, &mut second, &bits, &Control::new());
            assert_eq!(pairs.unwrap(), expected);
        }
    }
}
