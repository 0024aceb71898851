//! One vector type with two back ends, and the choice between them.
//!
//! Everything generic over [`Lanes`] is `#[inline(always)]` and avoids closures, so that it is
//! compiled inside the back end's entry point, with that function's CPU features.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
pub(crate) mod portable;

use core::ops::{Add, BitAnd, BitOr, BitXor};

/// The bytes in one vector.
pub(crate) const CHUNK: usize = 32;
/// The squares in one vector.
pub(crate) const CHUNK_BITS: usize = CHUNK * 8;

/// A computation written once for every back end.
pub(crate) trait Kernel: Copy {
    fn run<L: Lanes>(self) -> u64;
}

/// Runs the kernel on the best back end that this CPU has.
#[inline]
pub(crate) fn run(kernel: impl Kernel) -> u64 {
    cfg_select! {
        target_arch = "x86_64" => avx2::run(kernel),
        _ => portable::run(kernel),
    }
}

/// Four 64-bit words, which are also 256 bits in little-endian order. `+` works word by word.
pub(crate) trait Lanes:
    Copy + Add<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Runs another kernel on this back end in a function of its own, so that small boards do
    /// not pay for the stack frame that large ones need.
    fn run_apart(kernel: impl Kernel) -> u64;

    fn from_bytes(bytes: &[u8; CHUNK]) -> Self;
    fn from_words(words: [u64; 4]) -> Self;
    fn to_bytes(self) -> [u8; CHUNK];
    fn to_words(self) -> [u64; 4];
    fn is_zero(self) -> bool;
    /// All ones in each word that is zero, and none in the others.
    fn zero_words(self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Shifts each word on its own, by 0 to 64 bits.
    fn shift_words_up(self, bits: usize) -> Self;
    /// Shifts each word on its own, by 0 to 64 bits.
    fn shift_words_down(self, bits: usize) -> Self;
    /// The last word of `previous`, then the first three of `self`.
    fn delayed_by_a_word(self, previous: Self) -> Self;
    /// Word by word, the number of ones in all the `parts`, of which there are at most 31.
    fn count_ones<const N: usize>(parts: [Self; N]) -> Self;

    /// Hints that the bytes two pages after `chunk` will be read soon. A loop that does much with
    /// each chunk would otherwise wait for memory and for its own work in turn.
    #[inline(always)]
    fn read_ahead(_chunk: &[u8; CHUNK]) {}

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::from_words([word; 4])
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        let [a, b, c, d] = self.to_words();
        (a + c) + (b + d)
    }

    /// The low 32 bits of each word, and the high 32.
    #[inline(always)]
    fn halves(self) -> [Self; 2] {
        [
            self & Self::splat(u32::MAX.into()),
            self.shift_words_down(32),
        ]
    }

    /// The chunk that starts at byte `at`.
    #[inline(always)]
    fn load(bytes: &[u8], at: usize) -> Self {
        Self::from_bytes(&bytes[at..at + CHUNK].as_chunks().0[0])
    }

    /// Sets these bits in `chunk`.
    #[inline(always)]
    fn or_into(self, chunk: &mut [u8; CHUNK]) {
        *chunk = (Self::from_bytes(chunk) | self).to_bytes();
    }

    /// Ones in the first `count` bytes.
    #[inline(always)]
    fn first_bytes(count: usize) -> Self {
        static ONES_THEN_ZEROS: [[u8; CHUNK]; 2] = [[u8::MAX; CHUNK], [0; CHUNK]];
        Self::load(ONES_THEN_ZEROS.as_flattened(), CHUNK - count.min(CHUNK))
    }

    /// Ones in the first `count` bits.
    #[inline(always)]
    fn first_bits(count: usize) -> Self {
        let partial_byte = Self::splat(0x0101_0101_0101_0101 * low_bits(count % 8));
        Self::first_bytes(count / 8) | Self::first_bytes(count / 8 + 1) & partial_byte
    }
}

/// Ones in the first `count` bits of a word.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}
