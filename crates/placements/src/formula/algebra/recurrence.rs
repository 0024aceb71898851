//! The shortest linear recurrence that a run of integers obeys.
//!
//! Berlekamp–Massey finds it modulo one prime after another, and the Chinese remainder theorem
//! joins the results until they stop changing. The candidate is then checked in
//! exact arithmetic, so an unlucky prime can cost time but cannot give a wrong answer. No shorter
//! recurrence exists over the integers, because it would also hold modulo the primes.

use dashu_int::IBig;
use dashu_int::ops::RemEuclid;
use guarini_search::{Control, Result};
use rayon::prelude::*;

use super::Polynomial;
use crate::formula::integers::{inverse, primes_from};

/// The denominator of the generating function of an integer sequence, in lowest terms, and the
/// number of terms that come before its recurrence holds.
///
/// The sequence must obey a recurrence of order `terms.len() / 2` from its start.
pub(crate) fn shortest_recurrence(
    terms: &[IBig],
    control: &Control<'_>,
) -> Result<(Polynomial, usize)> {
    let mut joined: Vec<IBig> = Vec::new();
    let mut modulus = IBig::ONE;
    let mut primes = primes_from(1 << 31);
    loop {
        control.poll()?;
        let prime = primes.next().expect("there is no last prime");
        let residues: Vec<_> = terms.iter().map(|term| residue(term, prime)).collect();
        let found = berlekamp_massey(&residues, prime);
        if found.len() < joined.len() {
            continue;
        }
        if found.len() > joined.len() {
            (joined, modulus) = (vec![IBig::ZERO; found.len()], IBig::ONE);
        }
        let step = inverse(residue(&modulus, prime), prime);
        let mut settled = true;
        for (coefficient, wanted) in joined.iter_mut().zip(found) {
            let digit = (wanted + prime - residue(coefficient, prime)) * step % prime;
            let balanced = digit as i64 - if digit > prime / 2 { prime as i64 } else { 0 };
            *coefficient += &modulus * balanced;
            settled &= digit == 0;
        }
        modulus *= prime;
        if settled {
            let candidate = Polynomial::new(joined.clone());
            // Its errors obey the long recurrence, so that many zeros in a row never end.
            let ends = (joined.len()..joined.len() + terms.len() / 2).into_par_iter();
            if ends.all(|end| control.poll().is_ok() && candidate.convolve(&terms[..end]).is_zero())
            {
                return Ok((candidate, joined.len() - 1));
            }
        }
    }
}

/// A lower bound on the terms that come before any recurrence of `terms` holds, and nearly always
/// their number.
pub(crate) fn least_order(terms: &[IBig]) -> usize {
    const PRIME: u64 = 2_000_000_011;
    let residues: Vec<_> = terms.iter().map(|term| residue(term, PRIME)).collect();
    berlekamp_massey(&residues, PRIME).len() - 1
}

pub(super) fn residue(value: &IBig, prime: u64) -> u64 {
    u64::try_from(value.rem_euclid(IBig::from(prime))).expect("a residue is below its modulus")
}

/// The shortest recurrence modulo `prime`: its coefficients, 1 first, padded with zeros to one
/// more than the index of the first term that it predicts.
fn berlekamp_massey(terms: &[u64], prime: u64) -> Vec<u64> {
    let mut current = vec![1];
    // The recurrence before the last lengthening, with the error it made and how long ago.
    let (mut previous, mut previous_error, mut age) = (vec![1], 1, 0);
    for end in 1..=terms.len() {
        age += 1;
        let products = current.iter().zip(terms[..end].iter().rev());
        let sum: u128 = products.map(|(c, term)| u128::from(c * term)).sum();
        let error = (sum % u128::from(prime)) as u64;
        if error == 0 {
            continue;
        }
        let correction = (prime - error) * inverse(previous_error, prime) % prime;
        let mut corrected = current.clone();
        corrected.resize(current.len().max(previous.len() + age), 0);
        for (c, old) in corrected[age..].iter_mut().zip(&previous) {
            *c = (*c + correction * old) % prime;
        }
        if corrected.len() > current.len() {
            (previous, previous_error, age) = (current, error, 0);
        }
        current = corrected;
    }
    current
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_large_coefficients_after_an_irregular_start() {
        let (a, b) = (-987_654_321_987_654_321_i64, 123_456_789_123_456_789_i64);
        let mut terms = [7, 0, 0, 5, 1].map(IBig::from).to_vec();
        for n in 5..14 {
            terms.push(&terms[n - 1] * a + &terms[n - 2] * b);
        }
        assert_eq!(
            shortest_recurrence(&terms, &Control::new()),
            Ok((Polynomial::of(&[1, -a, -b]), 5))
        );
    }

    #[test]
    fn survives_a_prime_that_divides_every_term() {
        let prime = primes_from(1 << 31).next().unwrap();
        let terms = [1_u64, 1, 2, 3, 5, 8].map(|term| IBig::from(term * prime));
        assert_eq!(
            shortest_recurrence(&terms, &Control::new()),
            Ok((Polynomial::of(&[1, -1, -1]), 2))
        );
    }
}
