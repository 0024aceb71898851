//! Convolution of two sequences of bits, by a number-theoretic transform. It is exact because
//! every sum is smaller than the prime.

use guarini_search::{Result, memory};

/// 15 · 2^27 + 1, so that it has roots of unity for transforms of up to 2^27 values.
const PRIME: u32 = 2_013_265_921;
const GENERATOR: u32 = 31;
/// A rough time on one core.
const SECONDS_A_BUTTERFLY: f64 = 4e-9;

/// The time for a result of this length.
pub(super) fn seconds(length: usize) -> f64 {
    let size = length.next_power_of_two();
    3.0 * (size / 2) as f64 * f64::from(size.ilog2()) * SECONDS_A_BUTTERFLY
}

/// For each sum `s`, how many `i` have both `a[i]` and `b[s - i]`. Zeros may follow.
pub(super) fn convolve(a: &[bool], b: &[bool]) -> Result<Vec<u32>> {
    let size = (a.len() + b.len()).next_power_of_two();
    let transformed = |bits: &[bool]| -> Result<_> {
        let mut values = memory::collect(size, bits.iter().map(|&bit| u32::from(bit)))?;
        values.resize(size, 0);
        forward(&mut values, &twiddles(size, GENERATOR)?, 0);
        Ok(values)
    };
    let (mut product, other) = (transformed(a)?, transformed(b)?);
    let scale = inverse(size as u32);
    for (value, other) in product.iter_mut().zip(other) {
        *value = multiply(multiply(*value, other), scale);
    }
    backward(&mut product, &twiddles(size, inverse(GENERATOR))?, 0);
    Ok(product)
}

/// The first `size / 2` powers of a root of unity of order `size`, in bit-reversed order.
fn twiddles(size: usize, generator: u32) -> Result<Vec<u32>> {
    let mut twiddles = memory::collect(size / 2 + 1, [1])?;
    while twiddles.len() < size / 2 {
        let root = power(generator, (PRIME - 1) / (4 * twiddles.len() as u32));
        for index in 0..twiddles.len() {
            twiddles.push(multiply(twiddles[index], root));
        }
    }
    Ok(twiddles)
}

/// Splits a polynomial modulo x^2m − t² into its remainders modulo x^m − t and x^m + t, down to
/// single values. `node` says which t.
fn forward(values: &mut [u32], twiddles: &[u32], node: usize) {
    if values.len() < 2 {
        return;
    }
    let (low, high) = values.split_at_mut(values.len() / 2);
    for (low, high) in low.iter_mut().zip(&mut *high) {
        let turned = multiply(*high, twiddles[node]);
        (*low, *high) = (add(*low, turned), add(*low, PRIME - turned));
    }
    forward(low, twiddles, 2 * node);
    forward(high, twiddles, 2 * node + 1);
}

/// Undoes [`forward`], given the inverse twiddles, but for a factor of the length.
fn backward(values: &mut [u32], twiddles: &[u32], node: usize) {
    if values.len() < 2 {
        return;
    }
    let (low, high) = values.split_at_mut(values.len() / 2);
    backward(low, twiddles, 2 * node);
    backward(high, twiddles, 2 * node + 1);
    for (low, high) in low.iter_mut().zip(high) {
        let difference = add(*low, PRIME - *high);
        (*low, *high) = (add(*low, *high), multiply(difference, twiddles[node]));
    }
}

fn add(a: u32, b: u32) -> u32 {
    (a + b).min((a + b).wrapping_sub(PRIME))
}

fn multiply(a: u32, b: u32) -> u32 {
    (u64::from(a) * u64::from(b) % u64::from(PRIME)) as u32
}

fn power(base: u32, exponent: u32) -> u32 {
    (0..u32::BITS).rev().fold(1, |result, bit| {
        multiply(
            multiply(result, result),
            if exponent >> bit & 1 == 1 { base } else { 1 },
        )
    })
}

fn inverse(value: u32) -> u32 {
    power(value, PRIME - 2)
}
