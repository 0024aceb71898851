//! A tile of [`super::join`] turned on its side, so that a key meets all of it in a few look-ups.

/// The keys of a tile, and the bits that are looked up at once. Its tables fit the first-level cache.
pub(super) const TILE: usize = 512;
pub(super) const DIGIT: u32 = 6;

/// A set of the keys of a tile.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Members(pub(super) [u64; TILE / 64]);

impl Members {
    #[inline(always)]
    fn and(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

#[allow(unsafe_code)]
pub(super) fn sift_fastest(keys: &[u64], tile: &[u64], width: u32) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if super::avx512::is_available() {
        let sift = match width.div_ceil(DIGIT) {
            ..=5 => super::avx512::sift::<5>,
            6 => super::avx512::sift::<6>,
            7 => super::avx512::sift::<7>,
            8 => super::avx512::sift::<8>,
            _ => super::avx512::sift::<11>,
        };
        // SAFETY: the processor has the features that the function enables.
        return unsafe { sift(keys, tile) };
    }
    guarini_search::with_best_instructions(
        #[inline(always)]
        || sift(keys, tile, width),
    )
}

/// The disjoint pairs of one of `keys` and one of `tile`, which are `width` bits wide.
#[inline(always)]
pub(super) fn sift(keys: &[u64], tile: &[u64], width: u32) -> u64 {
    let tables = tables(tile, width);
    let mut pairs = 0;
    for &key in keys {
        let (mut left, mut digits) = (Members([u64::MAX; _]), key);
        for avoiding in &tables {
            left = left.and(&avoiding[digits as usize % avoiding.len()]);
            digits >>= DIGIT;
        }
        pairs += left
            .0
            .iter()
            .map(|word| u64::from(word.count_ones()))
            .sum::<u64>();
    }
    pairs
}

/// For each digit of a key and each value of it, the keys of `tile` that have none of its bits.
#[inline(always)]
pub(super) fn tables(tile: &[u64], width: u32) -> Vec<[Members; 1 << DIGIT]> {
    let mut all = Members([0; _]);
    let mut lacking = [all; 64 + DIGIT as usize];
    for (word, keys) in tile.chunks(64).enumerate() {
        all.0[word] = u64::MAX >> (64 - keys.len());
        for (members, having) in lacking.iter_mut().zip(transposed(keys)) {
            members.0[word] = !having;
        }
    }
    let mut tables = vec![[all; _]; width.div_ceil(DIGIT) as usize];
    for (avoiding, lacking) in tables.iter_mut().zip(lacking.chunks(DIGIT as usize)) {
        for value in 1..avoiding.len() {
            let lowest = value.trailing_zeros() as usize;
            avoiding[value] = avoiding[value & (value - 1)].and(&lacking[lowest]);
        }
    }
    tables
}

/// Bit `j` of word `i` is bit `i` of key `j`. Blocks of ever smaller size change corners.
#[inline(always)]
fn transposed(keys: &[u64]) -> [u64; 64] {
    let mut words = [0; 64];
    words[..keys.len()].copy_from_slice(keys);
    for size in [32, 16, 8, 4, 2, 1] {
        let low_blocks = u64::MAX / ((1 << size) + 1);
        for rows in words.chunks_exact_mut(2 * size) {
            let (above, below) = rows.split_at_mut(size);
            for (above, below) in above.iter_mut().zip(below) {
                let differing = (*above >> size ^ *below) & low_blocks;
                (*above, *below) = (*above ^ differing << size, *below ^ differing);
            }
        }
    }
    words
}
