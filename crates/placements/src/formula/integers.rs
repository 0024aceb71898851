//! Number theory on machine integers.

use dashu_int::ops::ExtendedGcd;

pub(super) fn divisors(number: usize) -> impl Iterator<Item = usize> {
    let small = (1..=number.isqrt()).filter(move |&small| number.is_multiple_of(small));
    let large = small.clone().filter(move |small| small * small != number);
    small.chain(large.map(move |small| number / small))
}

/// The distinct primes that divide `number`.
pub(super) fn prime_factors(mut number: usize) -> Vec<usize> {
    let mut primes = Vec::new();
    let mut candidate = 2;
    while candidate <= number / candidate {
        if number.is_multiple_of(candidate) {
            primes.push(candidate);
            while number.is_multiple_of(candidate) {
                number /= candidate;
            }
        }
        candidate += 1;
    }
    primes.extend((number > 1).then_some(number));
    primes
}

/// Euler's φ: the degree of the cyclotomic polynomial Φ_`number`.
pub(super) fn totient(number: usize) -> usize {
    prime_factors(number)
        .iter()
        .fold(number, |totient, prime| totient / prime * (prime - 1))
}

/// The primes from `start` up.
pub(super) fn primes_from(start: usize) -> impl Iterator<Item = u64> {
    (start..)
        .filter(|&number| prime_factors(number) == [number])
        .map(|prime| prime as u64)
}

/// The inverse of `value` modulo a prime that does not divide it.
pub(super) fn inverse(value: u64, prime: u64) -> u64 {
    let (_, inverse, _) = (value % prime).gcd_ext(prime);
    inverse.rem_euclid(prime as i64) as u64
}
