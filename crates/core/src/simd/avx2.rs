//! The back end for x86-64 CPUs with AVX2. With AVX-512 the vectors are the same, but their bits
//! are counted in one instruction.
//!
//! [`Avx2`] is private, and reaches a kernel only after its features have been detected. That is
//! what makes each of its methods sound.
#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{Add, BitAnd, BitOr, BitXor};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{CHUNK, Kernel, Lanes, portable};

macro_rules! has {
    ($($feature:tt),*) => {
        cfg_select! {
            feature = "std" => $(std::is_x86_feature_detected!($feature))&&*,
            _ => cfg!(all($(target_feature = $feature),*)),
        }
    };
}

const PORTABLE: u8 = 1;
const AVX2: u8 = 2;
const AVX512: u8 = 3;

/// What [`detect`] gave, or 0. A small count is so short that asking each time would show.
static DETECTED: AtomicU8 = AtomicU8::new(0);

/// Runs the kernel with the best instructions that this CPU has.
#[inline(always)]
pub(crate) fn run(kernel: impl Kernel) -> u64 {
    match DETECTED.load(Relaxed) {
        // SAFETY: its features were detected.
        AVX512 => unsafe { run_with_avx512(kernel) },
        // SAFETY: its features were detected.
        AVX2 => unsafe { run_with_avx2(kernel) },
        PORTABLE => portable::run(kernel),
        _ => detect_and_run(kernel),
    }
}

#[cold]
fn detect_and_run(kernel: impl Kernel) -> u64 {
    DETECTED.store(detect(), Relaxed);
    run(kernel)
}

fn detect() -> u8 {
    match (
        has!("avx2", "popcnt"),
        has!("avx512vl", "avx512vbmi2", "avx512vpopcntdq"),
    ) {
        (true, true) => AVX512,
        (true, false) => AVX2,
        (false, _) => PORTABLE,
    }
}

/// The kernel's answer without AVX-512, if this CPU has AVX2.
#[cfg(test)]
pub(crate) fn run_without_avx512(kernel: impl Kernel) -> Option<u64> {
    // SAFETY: its features were just detected.
    (detect() >= AVX2).then(|| unsafe { run_with_avx2(kernel) })
}

#[inline(never)]
#[target_feature(enable = "avx2,popcnt")]
fn run_with_avx2(kernel: impl Kernel) -> u64 {
    kernel.run::<Avx2<false>>()
}

#[inline(never)]
#[target_feature(enable = "avx512vl,avx512vbmi2,avx512vpopcntdq,popcnt")]
fn run_with_avx512(kernel: impl Kernel) -> u64 {
    kernel.run::<Avx2<true>>()
}

#[derive(Clone, Copy)]
struct Avx2<const HAS_AVX512: bool>(__m256i);

macro_rules! word_by_word {
    ($($operator:ident $method:ident $intrinsic:ident),*) => {$(
        impl<const HAS_AVX512: bool> $operator for Avx2<HAS_AVX512> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: AVX2 was detected.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )*};
}

word_by_word!(
    Add add _mm256_add_epi64,
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256
);

impl<const HAS_AVX512: bool> Lanes for Avx2<HAS_AVX512> {
    #[inline(always)]
    fn run_apart(kernel: impl Kernel) -> u64 {
        if HAS_AVX512 {
            // SAFETY: AVX-512 was detected.
            unsafe { run_with_avx512(kernel) }
        } else {
            // SAFETY: AVX2 and POPCNT were detected.
            unsafe { run_with_avx2(kernel) }
        }
    }

    #[inline(always)]
    fn read_ahead(chunk: &[u8; CHUNK]) {
        const DISTANCE: usize = 8192;
        let ahead = chunk.as_ptr().wrapping_add(DISTANCE);
        // SAFETY: a prefetch reads nothing, and any address will do.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(ahead.cast()) }
    }

    #[inline(always)]
    fn from_bytes(bytes: &[u8; CHUNK]) -> Self {
        // SAFETY: any 32 bytes are a vector.
        Self(unsafe { transmute::<[u8; CHUNK], __m256i>(*bytes) })
    }

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        let [a, b, c, d] = words;
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) })
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; CHUNK] {
        // SAFETY: a vector is 32 plain bytes.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn to_words(self) -> [u64; 4] {
        // SAFETY: a vector is four plain words.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: AVX2 was detected.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn zero_words(self) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, Self::splat(0).0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn shift_words_up(self, bits: usize) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_sllv_epi64(self.0, Self::splat(bits as u64).0) })
    }

    #[inline(always)]
    fn shift_words_down(self, bits: usize) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_srlv_epi64(self.0, Self::splat(bits as u64).0) })
    }

    #[inline(always)]
    fn delayed_by_a_word(self, previous: Self) -> Self {
        // SAFETY: AVX2 was detected.
        Self(unsafe {
            let delayed_by_two = _mm256_permute2x128_si256::<0x21>(previous.0, self.0);
            _mm256_alignr_epi8::<8>(self.0, delayed_by_two)
        })
    }

    #[inline(always)]
    fn count_ones<const N: usize>(parts: [Self; N]) -> Self {
        if HAS_AVX512 {
            // Added in narrower lanes than a caller's total, lest the compiler add each part to
            // that total in turn, where every addition waits for the one before.
            let mut counts = Self::splat(0);
            for part in parts {
                // SAFETY: AVX-512 was detected.
                counts = Self(unsafe { _mm256_add_epi32(counts.0, _mm256_popcnt_epi64(part.0)) });
            }
            return counts;
        }
        // Each half byte is looked up in a table, and the byte counts are widened once.
        const ONES_IN_0_TO_7: u64 = u64::from_le_bytes([0, 1, 1, 2, 1, 2, 2, 3]);
        const ONES_IN_8_TO_15: u64 = u64::from_le_bytes([1, 2, 2, 3, 2, 3, 3, 4]);
        let (low, high) = (ONES_IN_0_TO_7, ONES_IN_8_TO_15);
        let table = Self::from_words([low, high, low, high]);
        let low_halves = Self::splat(0x0f0f_0f0f_0f0f_0f0f);
        let mut byte_counts = Self::splat(0);
        for part in parts {
            for halves in [part & low_halves, part.shift_words_down(4) & low_halves] {
                // SAFETY: AVX2 was detected.
                byte_counts = byte_counts + Self(unsafe { _mm256_shuffle_epi8(table.0, halves.0) });
            }
        }
        // SAFETY: AVX2 was detected.
        Self(unsafe { _mm256_sad_epu8(byte_counts.0, Self::splat(0).0) })
    }
}
