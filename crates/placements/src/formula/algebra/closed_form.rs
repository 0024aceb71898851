//! Writes a quasi-polynomial as a polynomial plus polynomial multiples of a few waves.
//!
//! The factor Φ_d^e of the denominator brings the terms n^j · ⌊(n + r)/d⌋ for j < e and r < φ(d):
//! exactly as many as its degree, however long the overall period is. They are peeled off from
//! the longest period and the highest power down. The recurrence of the denominator less one Φ_d
//! annihilates every term but the φ(d) that are next, which leaves a small linear system.

use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::{Cyclotomic, GeneratingFunction, Polynomial};
use crate::formula::integers::totient;

/// More waves than this would fill pages. Six queens need 21.
const MOST_WAVES: usize = 40;

/// A function of n that a polynomial multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wave {
    /// 1.
    Constant,
    /// (−1)ⁿ.
    Alternating,
    /// ⌊(n + shift)/period⌋.
    Floor { period: usize, shift: usize },
}

impl Wave {
    fn all_of(period: usize) -> Vec<Self> {
        match period {
            1 => vec![Self::Constant],
            2 => vec![Self::Alternating],
            _ => (0..totient(period))
                .map(|shift| Self::Floor { period, shift })
                .collect(),
        }
    }

    fn at(self, n: usize) -> IBig {
        match self {
            Self::Alternating if n % 2 == 1 => IBig::NEG_ONE,
            Self::Constant | Self::Alternating => IBig::ONE,
            Self::Floor { period, shift } => ((n + shift) / period).into(),
        }
    }
}

/// `polynomial(n) / divisor · wave(n)`.
#[derive(Clone, Debug)]
pub(crate) struct Summand {
    pub(crate) wave: Wave,
    pub(crate) polynomial: Polynomial,
    pub(crate) divisor: UBig,
}

/// The nonzero summands, by rising period.
#[derive(Clone, Debug)]
pub(crate) struct ClosedForm(pub(crate) Vec<Summand>);

impl ClosedForm {
    /// How many periodic terms the closed form of `function` takes.
    pub(crate) fn waves(function: &GeneratingFunction) -> usize {
        annihilator(function)
            .factors()
            .skip(1)
            .map(|(period, _)| totient(period))
            .sum()
    }

    /// The closed form, unless the terms grow exponentially or it would fill pages.
    pub(crate) fn of(function: &GeneratingFunction) -> Option<Self> {
        if !function.is_quasi_polynomial() || Self::waves(function) > MOST_WAVES {
            return None;
        }
        let denominator = annihilator(function);
        let start = function.closed_form_start();
        let mut rest = Remainder {
            start,
            terms: function
                .terms()
                .skip(start)
                .take(denominator.degree())
                .collect(),
            divisor: UBig::ONE,
            recurrence: denominator.expand(),
        };
        let mut summands = Vec::new();
        for (period, exponent) in denominator.factors().rev() {
            let waves = Wave::all_of(period);
            let falling: Vec<_> = (0..exponent)
                .rev()
                .map(|power| rest.peel(period, &waves, power))
                .collect();
            for (index, &wave) in waves.iter().enumerate().rev() {
                let rising: Vec<_> = falling.iter().rev().map(|row| row[index].clone()).collect();
                let (coefficients, divisor) = over_common_divisor(&rising);
                summands.push(Summand {
                    wave,
                    polynomial: Polynomial::new(coefficients),
                    divisor,
                });
            }
        }
        summands.retain(|summand| !summand.polynomial.is_zero());
        summands.reverse();
        Some(Self(summands))
    }
}

/// The least multiple of the denominator that also annihilates every wave that it calls for.
fn annihilator(function: &GeneratingFunction) -> Cyclotomic {
    let mut multiple = Cyclotomic::default();
    for (period, exponent) in function.cyclotomic.factors() {
        multiple.include(period, exponent);
        // A floor grows, so it raises the degree by one.
        multiple.include(1, exponent + usize::from(period > 2));
    }
    multiple
}

/// What is still to be explained: `terms / divisor` from n = `start` on, which obeys `recurrence`.
struct Remainder {
    start: usize,
    terms: Vec<IBig>,
    divisor: UBig,
    recurrence: Polynomial,
}

impl Remainder {
    /// Removes the multiples of n^`power` · wave, and returns their coefficients.
    fn peel(&mut self, period: usize, waves: &[Wave], power: usize) -> Vec<RBig> {
        let shorter = Cyclotomic::power(period, 1).cancel_from(&self.recurrence);
        self.recurrence = shorter.expect("each factor is peeled off once");
        let sizes = self.start..self.start + self.terms.len();
        let sample = |wave: &Wave| {
            sizes
                .clone()
                .map(|n| wave.at(n) * IBig::from(n).pow(power))
                .collect()
        };
        let basis: Vec<Vec<IBig>> = waves.iter().map(sample).collect();
        let equation = |end: usize| {
            let columns = basis.iter().chain([&self.terms]);
            columns
                .map(|column| self.recurrence.convolve(&column[..end]).into())
                .collect()
        };
        let order = self.recurrence.degree();
        let solution = solve((order + 1..=self.terms.len()).map(equation).collect());

        let (multiples, scale) = over_common_divisor(&solution);
        self.terms.truncate(order);
        for (index, term) in self.terms.iter_mut().enumerate() {
            let explained: IBig = basis
                .iter()
                .zip(&multiples)
                .map(|(b, m)| &b[index] * m)
                .sum();
            *term = &*term * &scale - explained;
        }
        self.divisor *= scale;
        multiples
            .into_iter()
            .map(|multiple| RBig::from_parts(multiple, self.divisor.clone()))
            .collect()
    }
}

fn over_common_divisor(fractions: &[RBig]) -> (Vec<IBig>, UBig) {
    let divisors = fractions.iter().map(RBig::denominator);
    let common = divisors.fold(UBig::ONE, |common, divisor| {
        divisor / (&common).gcd(divisor) * common
    });
    let scaled = fractions
        .iter()
        .map(|f| f.numerator() * (&common / f.denominator()));
    (scaled.collect(), common)
}

/// Gauss–Jordan elimination on a regular system whose rows end with their right-hand sides.
fn solve(mut rows: Vec<Vec<RBig>>) -> Vec<RBig> {
    let unknowns = rows.len();
    for column in 0..unknowns {
        let pivot = (column..unknowns).find(|&row| !rows[row][column].is_zero());
        rows.swap(
            column,
            pivot.expect("the waves of one period are independent"),
        );
        let unit: Vec<_> = rows[column]
            .iter()
            .map(|entry| entry / &rows[column][column])
            .collect();
        for row in &mut rows {
            let multiple = row[column].clone();
            for (entry, unit) in row.iter_mut().zip(&unit) {
                *entry -= unit * &multiple;
            }
        }
        rows[column] = unit;
    }
    rows.into_iter().map(|row| row[unknowns].clone()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::formula::seeded;

    fn value(form: &ClosedForm, n: usize) -> RBig {
        form.0.iter().fold(RBig::ZERO, |sum, summand| {
            let falling = summand.polynomial.coefficients().iter().rev();
            let value = falling.fold(IBig::ZERO, |value, c| value * n + c);
            sum + RBig::from_parts(value * summand.wave.at(n), summand.divisor.clone())
        })
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn holds_from_its_start_and_no_sooner(
            factors in vec((1..13usize, 1..4usize), 0..4),
            start in vec(-99..99i64, 0..30),
        ) {
            let mut bound = Cyclotomic::default();
            factors.iter().for_each(|&(period, exponent)| bound.set(period, exponent));
            let function = GeneratingFunction::over_cyclotomic(start.into_iter().map(IBig::from).collect(), &bound);
            let form = ClosedForm::of(&function).unwrap();
            let start = function.closed_form_start();
            for (n, term) in function.terms().enumerate().take(150).skip(start.saturating_sub(1)) {
                prop_assert_eq!(value(&form, n) == RBig::from(term), n >= start);
            }
        }
    }
}
