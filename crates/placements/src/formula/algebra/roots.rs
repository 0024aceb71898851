//! Pulls the rational roots out of a polynomial without factoring its coefficients.
//!
//! A rational root is also a root modulo any prime that does not divide the leading coefficient.
//! Each root modulo a small prime is lifted by Newton's method until the modulus is so large that
//! it fixes the fraction, which exact division then confirms or rejects. A root of multiplicity m
//! is lifted as a simple root of the (m − 1)th derivative. Two roots can coincide modulo a prime
//! and hide each other, so primes are tried until one shows no repeated root that is unexplained.

use dashu_int::ops::{RemEuclid, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::Polynomial;
use super::recurrence::residue;
use crate::formula::integers::{inverse, primes_from};

/// An irreducible factor that is repeated can look like coinciding roots modulo every prime.
const MOST_PRIMES: usize = 6;

/// A constant times powers of polynomials, each with coprime coefficients and a positive leading one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Factored {
    pub(crate) constant: RBig,
    /// The variable itself, the other linear factors by falling root, and then the rest.
    pub(crate) factors: Vec<(Polynomial, usize)>,
}

impl Factored {
    /// `polynomial / divisor` with only its constant and its power of the variable pulled out.
    pub(crate) fn lightly(polynomial: &Polynomial, divisor: &UBig) -> Self {
        Self::with_roots(polynomial, divisor, |_| Vec::new())
    }

    /// `polynomial / divisor` with its rational roots pulled out.
    pub(crate) fn new(polynomial: &Polynomial, divisor: &UBig) -> Self {
        Self::with_roots(polynomial, divisor, remove_roots)
    }

    fn with_roots(
        polynomial: &Polynomial,
        divisor: &UBig,
        remove: impl Fn(&mut Polynomial) -> Vec<RBig>,
    ) -> Self {
        let Some(zeros) = polynomial.coefficients().iter().position(|c| !c.is_zero()) else {
            return Self {
                constant: RBig::ZERO,
                factors: Vec::new(),
            };
        };
        let content = IBig::from_parts(polynomial.leading().sign(), polynomial.content());
        let mut rest = polynomial.coefficients()[zeros..]
            .iter()
            .map(|c| c / &content)
            .collect();
        let roots = remove(&mut rest);
        let mut factors = vec![(linear_factor(&RBig::ZERO), zeros)];
        factors.extend(
            roots
                .chunk_by(|a, b| a == b)
                .map(|run| (linear_factor(&run[0]), run.len())),
        );
        factors.push((rest, 1));
        factors.retain(|(factor, exponent)| factor.degree() > 0 && *exponent > 0);
        Self {
            constant: RBig::from_parts(content, divisor.clone()),
            factors,
        }
    }
}

fn linear_factor(root: &RBig) -> Polynomial {
    Polynomial::new(vec![-root.numerator(), root.denominator().clone().into()])
}

/// Divides the rational roots out of `polynomial`, and lists them from the largest down.
fn remove_roots(polynomial: &mut Polynomial) -> Vec<RBig> {
    let mut roots = Vec::new();
    let leading = polynomial.leading();
    let primes = primes_from(1000 + 2 * polynomial.degree());
    for prime in primes
        .filter(|&prime| residue(&leading, prime) != 0)
        .take(MOST_PRIMES)
    {
        let mut hidden = false;
        for seed in roots_modulo(polynomial, prime) {
            let (root, multiplicity) = lift(polynomial, seed, prime);
            let before = roots.len();
            while let Some(quotient) = polynomial.divided_by(&linear_factor(&root)) {
                *polynomial = quotient;
                roots.push(root.clone());
            }
            hidden |= multiplicity > 1 && roots.len() - before < multiplicity;
        }
        if !hidden {
            break;
        }
    }
    roots.sort_by(|a, b| b.cmp(a));
    roots
}

fn roots_modulo(polynomial: &Polynomial, prime: u64) -> Vec<u64> {
    let residues: Vec<_> = polynomial
        .coefficients()
        .iter()
        .map(|c| residue(c, prime))
        .collect();
    let value = |x: u64| {
        residues
            .iter()
            .rev()
            .fold(0, |value, c| (value * x + c) % prime)
    };
    (0..prime).filter(|&x| value(x) == 0).collect()
}

/// The only fraction that `seed` can stand for, and its multiplicity modulo `prime`.
fn lift(polynomial: &Polynomial, seed: u64, prime: u64) -> (RBig, usize) {
    let (mut root, mut modulus) = (IBig::from(seed), IBig::from(prime));
    let (mut simple, mut slope, mut multiplicity) =
        (polynomial.clone(), polynomial.derivative(), 1);
    while value_modulo(&slope, &root, &modulus).is_zero() {
        (simple, slope) = (slope.clone(), slope.derivative());
        multiplicity += 1;
    }
    // A root's denominator divides the leading coefficient, and its numerator the constant one.
    let leading = polynomial.leading();
    let enough = IBig::from((&leading * polynomial.coefficient(0)).unsigned_abs()) * 2;
    let mut reciprocal = IBig::from(inverse(
        residue(&value_modulo(&slope, &root, &modulus), prime),
        prime,
    ));
    while modulus <= enough {
        modulus = &modulus * &modulus;
        root = modulo(
            &root - value_modulo(&simple, &root, &modulus) * &reciprocal,
            &modulus,
        );
        let error = value_modulo(&slope, &root, &modulus) * &reciprocal;
        reciprocal = modulo(reciprocal * (IBig::from(2) - error), &modulus);
    }
    let half: IBig = &modulus / 2;
    let numerator = modulo(root * &leading + &half, &modulus) - half;
    (RBig::from_parts_signed(numerator, leading), multiplicity)
}

fn value_modulo(polynomial: &Polynomial, x: &IBig, modulus: &IBig) -> IBig {
    let falling = polynomial.coefficients().iter().rev();
    falling.fold(IBig::ZERO, |value, c| modulo(value * x + c, modulus))
}

fn modulo(value: IBig, modulus: &IBig) -> IBig {
    value.rem_euclid(modulus).into()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::formula::seeded;

    fn roots_of(fractions: &[(i64, i64)]) -> (Vec<RBig>, Vec<RBig>) {
        let fraction = |&(p, q): &(i64, i64)| RBig::from_parts_signed(p.into(), q.into());
        let mut roots: Vec<_> = fractions.iter().map(fraction).collect();
        roots.sort_by(|a, b| b.cmp(a));
        let irreducible = Polynomial::of(&[-2, 0, 0, 7]);
        let mut product = roots
            .iter()
            .fold(irreducible, |product, root| &product * &linear_factor(root));
        (remove_roots(&mut product), roots)
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn finds_every_rational_root(
            fractions in vec((prop_oneof![-3..0i64, 1..4i64, 1..i64::MAX], prop_oneof![1..3i64, 1..i64::MAX]), 0..8)
        ) {
            let (found, planted) = roots_of(&fractions);
            prop_assert_eq!(found, planted);
        }
    }

    #[test]
    fn separates_roots_that_coincide_modulo_the_first_prime() {
        let prime = primes_from(1010).next().unwrap() as i64;
        let (found, planted) = roots_of(&[(1, 1), (1 + prime, 1)]);
        assert_eq!(found, planted);
    }
}
