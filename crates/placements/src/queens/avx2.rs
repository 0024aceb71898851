//! The inner loop of [`super::batch`], on 256 bits at a time.

use std::arch::x86_64::*;
use std::array;

use super::stack::{BATCH, SLOTS, Stack};

const LANES: usize = 8;

/// For each set of lanes, the permutation that moves them to the front.
static TO_FRONT: [[u32; LANES]; 1 << LANES] = {
    let mut table = [[0; LANES]; 1 << LANES];
    let mut lanes = 0usize;
    while lanes < table.len() {
        let (mut rest, mut front) = (lanes, 0);
        while rest != 0 {
            table[lanes][front] = rest.trailing_zeros();
            (rest, front) = (rest & (rest - 1), front + 1);
        }
        lanes += 1;
    }
    table
};

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn advance(stack: &mut Stack, next: &mut Stack, allowed: u32) {
    let allowed = _mm256_set1_epi32(allowed.cast_signed());
    let (start, end) = (stack.len.saturating_sub(BATCH), stack.len.min(SLOTS));
    let (mut kept, mut pushed) = (start, next.len);
    let mut index = start;
    while index < end {
        // The last lanes of a short batch are past the end of the stack.
        let in_stack = (1 << (end - index).min(LANES)) - 1;
        let set = |set: usize| load(&stack.sets[set][index..]);
        let (untried, columns, falling, rising) = (set(0), set(1), set(2), set(3));
        let queen = _mm256_and_si256(untried, _mm256_sub_epi32(_mm256_setzero_si256(), untried));
        let others = [_mm256_xor_si256(untried, queen), columns, falling, rising];
        push(stack, &mut kept, in_stack, others);

        let columns = _mm256_or_si256(columns, queen);
        let falling = _mm256_slli_epi32::<1>(_mm256_or_si256(falling, queen));
        let rising = _mm256_srli_epi32::<1>(_mm256_or_si256(rising, queen));
        let attacked = _mm256_or_si256(columns, _mm256_or_si256(falling, rising));
        let untried = _mm256_andnot_si256(attacked, allowed);
        let children = [untried, columns, falling, rising];
        push(next, &mut pushed, in_stack, children);
        index += LANES;
    }
    (stack.len, next.len) = (kept, pushed);
}

/// Writes at `len` those of `lanes` that have a square to try, and rubbish after them.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn push(stack: &mut Stack, len: &mut usize, lanes: u32, sets: [__m256i; 4]) {
    let dead = _mm256_cmpeq_epi32(sets[0], _mm256_setzero_si256());
    let alive = lanes & !_mm256_movemask_ps(_mm256_castsi256_ps(dead)).cast_unsigned();
    let to_front = load(&TO_FRONT[alive as usize % TO_FRONT.len()]);
    for (slots, set) in stack.sets.iter_mut().zip(sets) {
        let packed: [u32; LANES] = bytemuck::cast(_mm256_permutevar8x32_epi32(set, to_front));
        slots[*len % SLOTS..][..LANES].copy_from_slice(&packed);
    }
    *len += alive.count_ones() as usize;
}

#[inline]
fn load(from: &[u32]) -> __m256i {
    let from = &from[..LANES];
    bytemuck::cast::<[u32; LANES], _>(array::from_fn(|lane| from[lane]))
}
