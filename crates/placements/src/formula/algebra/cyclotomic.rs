//! Products of cyclotomic polynomials: the denominators of quasi-polynomials.
//!
//! A factor Φ_d^e stands for terms of period d times powers of n below e. Here Φ_1 is 1 − x, so
//! that every product has constant term 1. Since Φ_d is the product of (1 − x^c)^μ(d/c) over the
//! divisors c of d, multiplying or dividing a power series by it takes only additions.

use std::collections::BTreeMap;

use dashu_int::IBig;
use dashu_int::ops::Gcd;

use super::Polynomial;
use crate::formula::integers::{divisors, prime_factors, totient};

/// The exponent of Φ_d for each period d that occurs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cyclotomic(BTreeMap<usize, usize>);

impl Cyclotomic {
    /// Φ_`period`^`exponent`.
    pub(crate) fn power(period: usize, exponent: usize) -> Self {
        let mut power = Self::default();
        power.set(period, exponent);
        power
    }

    /// The pairs of period and exponent, by rising period.
    pub(crate) fn factors(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> + '_ {
        self.0.iter().map(|(&period, &exponent)| (period, exponent))
    }

    pub(crate) fn exponent(&self, period: usize) -> usize {
        self.0.get(&period).copied().unwrap_or(0)
    }

    pub(crate) fn set(&mut self, period: usize, exponent: usize) {
        match exponent {
            0 => self.0.remove(&period),
            _ => self.0.insert(period, exponent),
        };
    }

    pub(crate) fn degree(&self) -> usize {
        self.factors()
            .map(|(period, exponent)| totient(period) * exponent)
            .sum()
    }

    /// Becomes the least common multiple of itself and (1 − x^`period`)^`exponent`.
    pub(crate) fn include(&mut self, period: usize, exponent: usize) {
        for divisor in divisors(period) {
            self.set(divisor, exponent.max(self.exponent(divisor)));
        }
    }

    /// Becomes the least common multiple: a denominator for the sum of two sequences.
    pub(crate) fn include_all(&mut self, other: &Self) {
        for (period, exponent) in other.factors() {
            self.set(period, exponent.max(self.exponent(period)));
        }
    }

    /// A denominator for the term-by-term product of two sequences: degrees in n add, and
    /// periods combine to their least common multiple.
    pub(crate) fn of_termwise_product(&self, other: &Self) -> Self {
        let mut product = Self::default();
        for (a, exponent_a) in self.factors() {
            for (b, exponent_b) in other.factors() {
                product.include(a / a.gcd(b) * b, exponent_a + exponent_b - 1);
            }
        }
        product
    }

    /// Multiplies the start of a power series by this product.
    pub(crate) fn multiply(&self, series: &mut [IBig]) {
        self.apply(series, 1);
    }

    /// Divides the start of a power series by this product.
    pub(crate) fn divide(&self, series: &mut [IBig]) {
        self.apply(series, -1);
    }

    /// `polynomial` over this product, if nothing remains.
    pub(crate) fn cancel_from(&self, polynomial: &Polynomial) -> Option<Polynomial> {
        let mut series = polynomial.coefficients().to_vec();
        self.divide(&mut series);
        let tail = series.len().saturating_sub(self.degree());
        series[tail..]
            .iter()
            .all(IBig::is_zero)
            .then(|| Polynomial::new(series))
    }

    pub(crate) fn expand(&self) -> Polynomial {
        let mut series = vec![IBig::ZERO; self.degree() + 1];
        series[0] = IBig::ONE;
        self.multiply(&mut series);
        Polynomial::new(series)
    }

    fn apply(&self, series: &mut [IBig], direction: isize) {
        let binomials = self.binomials(direction);
        for (&stride, &exponent) in &binomials {
            for _ in 0..exponent {
                for power in (stride..series.len()).rev() {
                    series[power] = &series[power] - &series[power - stride];
                }
            }
        }
        for (&stride, &exponent) in &binomials {
            for _ in exponent..0 {
                for power in stride..series.len() {
                    series[power] = &series[power] + &series[power - stride];
                }
            }
        }
    }

    /// The exponent of 1 − x^c, for each c, in this product to the power `direction`.
    fn binomials(&self, direction: isize) -> BTreeMap<usize, isize> {
        let mut binomials = BTreeMap::new();
        for (period, exponent) in self.factors() {
            let mut terms = vec![(period, direction * exponent as isize)];
            for prime in prime_factors(period) {
                let inverted: Vec<_> = terms.iter().map(|&(c, e)| (c / prime, -e)).collect();
                terms.extend(inverted);
            }
            for (stride, exponent) in terms {
                *binomials.entry(stride).or_default() += exponent;
            }
        }
        binomials
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_factors_of_each_divisor_multiply_to_a_binomial() {
        for period in 1..=110 {
            let product = divisors(period).fold(Polynomial::one(), |product, divisor| {
                &product * &Cyclotomic::power(divisor, 1).expand()
            });
            let mut binomial = vec![0; period + 1];
            (binomial[0], binomial[period]) = (1, -1);
            assert_eq!(product, Polynomial::of(&binomial));
        }
    }

    #[test]
    fn only_true_factors_cancel() {
        let polynomial = Polynomial::of(&[2, 0, 0, -2]);
        let cancel = |period| Cyclotomic::power(period, 1).cancel_from(&polynomial);
        assert_eq!(cancel(3), Some(Polynomial::of(&[2, -2])));
        assert_eq!((cancel(2), cancel(7)), (None, None));
    }
}
