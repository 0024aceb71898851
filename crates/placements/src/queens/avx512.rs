//! The inner loops of [`super::batch`] and [`super::tile`], on 512 bits at a time.

use std::arch::x86_64::*;
use std::array;

use super::stack::{BATCH, MOST_LANES as LANES, SLOTS, Stack};
use super::tile::{DIGIT, tables};

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512vpopcntdq")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx512f,popcnt")]
pub(super) fn advance(stack: &mut Stack, next: &mut Stack, allowed: u32) {
    let allowed = _mm512_set1_epi32(allowed.cast_signed());
    let (start, end) = (stack.len.saturating_sub(BATCH), stack.len.min(SLOTS));
    let (mut kept, mut pushed) = (start, next.len);
    let mut index = start;
    while index < end {
        // The last lanes of a short batch are past the end of the stack.
        let in_stack = u16::MAX >> (LANES - (end - index).min(LANES));
        let set = |set: usize| load(&stack.sets[set][index..]);
        let (untried, columns, falling, rising) = (set(0), set(1), set(2), set(3));
        let queen = _mm512_and_si512(untried, _mm512_sub_epi32(_mm512_setzero_si512(), untried));
        let others = [_mm512_xor_si512(untried, queen), columns, falling, rising];
        push(stack, &mut kept, in_stack, others);

        let columns = _mm512_or_si512(columns, queen);
        let falling = _mm512_slli_epi32::<1>(_mm512_or_si512(falling, queen));
        let rising = _mm512_srli_epi32::<1>(_mm512_or_si512(rising, queen));
        let attacked = _mm512_or_si512(columns, _mm512_or_si512(falling, rising));
        let untried = _mm512_andnot_si512(attacked, allowed);
        push(
            next,
            &mut pushed,
            in_stack,
            [untried, columns, falling, rising],
        );
        index += LANES;
    }
    (stack.len, next.len) = (kept, pushed);
}

/// Writes at `len` those of `lanes` that have a square to try, and rubbish after them.
#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn push(stack: &mut Stack, len: &mut usize, lanes: u16, sets: [__m512i; 4]) {
    let alive = _mm512_mask_test_epi32_mask(lanes, sets[0], sets[0]);
    for (slots, set) in stack.sets.iter_mut().zip(sets) {
        let packed: [u32; LANES] = bytemuck::cast(_mm512_mask_compress_epi32(set, alive, set));
        slots[*len % SLOTS..][..LANES].copy_from_slice(&packed);
    }
    *len += alive.count_ones() as usize;
}

#[inline]
fn load(from: &[u32]) -> __m512i {
    let from = &from[..LANES];
    bytemuck::cast::<[u32; LANES], _>(array::from_fn(|lane| from[lane]))
}

/// As [`super::tile`]'s own `sift`, with a tile in one register and the digits unrolled.
#[target_feature(enable = "avx512f,avx512vpopcntdq")]
pub(super) fn sift<const DIGITS: usize>(keys: &[u64], tile: &[u64]) -> u64 {
    let tables = &tables(tile, DIGITS as u32 * DIGIT)[..DIGITS];
    let mut pairs = _mm512_setzero_si512();
    for &key in keys {
        let (mut left, mut digits) = (_mm512_set1_epi64(-1), key);
        for avoiding in tables {
            let members = avoiding[digits as usize % avoiding.len()];
            left = _mm512_and_si512(left, bytemuck::cast(members.0));
            digits >>= DIGIT;
        }
        pairs = _mm512_add_epi64(pairs, _mm512_popcnt_epi64(left));
    }
    _mm512_reduce_add_epi64(pairs).cast_unsigned()
}
