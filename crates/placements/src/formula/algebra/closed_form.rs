//! Writes a sequence as a polynomial plus polynomial multiples of a few waves and powers.
//!
//! The factor Φ_d^e of the denominator brings the terms n^j · ⌊(n + r)/d⌋ for j < e and r < φ(d):
//! exactly as many as its degree, however long the overall period is. They are peeled off from
//! the longest period and the highest power down. The recurrence of the denominator less one Φ_d
//! annihilates every term but the φ(d) that are next, which leaves a small linear system. A factor
//! (1 − bx)^e brings the terms n^j · bⁿ, which are peeled off first in the same way.

use dashu_int::ops::Gcd;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::{Cyclotomic, Factored, GeneratingFunction, Polynomial};
use crate::formula::integers::totient;

/// More waves than this would fill pages. Six queens need 21.
const MOST_WAVES: usize = 40;

/// Nor are roots sought for more powers than this.
const MOST_POWERS: usize = 200;

/// A function of n that a polynomial multiplies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wave {
    /// 1.
    Constant,
    /// (−1)ⁿ.
    Alternating,
    /// ⌊(n + shift)/period⌋.
    Floor { period: usize, shift: usize },
    /// bⁿ, for an integer b other than 0, 1 and −1.
    Power(IBig),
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

    fn at(&self, n: usize) -> IBig {
        match self {
            Self::Power(base) => base.pow(n),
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

    /// Each b and e of the factors (1 − bx)^e, if they are all that is not cyclotomic.
    pub(crate) fn powers(function: &GeneratingFunction) -> Option<Vec<(IBig, usize)>> {
        if function.exponential.degree() > MOST_POWERS {
            return None;
        }
        // A linear factor comes as bx − 1 or 1 − bx.
        let power = |(factor, exponent): (Polynomial, usize)| {
            let base = -factor.coefficient(0) * factor.coefficient(1);
            (factor.degree() == 1).then_some((base, exponent))
        };
        let factored = Factored::new(&function.exponential, &UBig::ONE);
        factored.factors.into_iter().map(power).collect()
    }

    /// The closed form, unless it has an irrational base or would fill pages.
    pub(crate) fn of(function: &GeneratingFunction) -> Option<Self> {
        if Self::waves(function) > MOST_WAVES {
            return None;
        }
        let (powers, cyclotomic) = (Self::powers(function)?, annihilator(function));
        let recurrence = &cyclotomic.expand() * &function.exponential;
        let start = function.closed_form_start();
        let mut rest = Remainder {
            start,
            terms: function
                .terms()
                .skip(start)
                .take(recurrence.degree())
                .collect(),
            divisor: UBig::ONE,
            recurrence,
        };
        let mut summands = Vec::new();
        let powers = powers.into_iter().map(|(base, exponent)| {
            let factor = Polynomial::new(vec![IBig::ONE, -&base]);
            (factor, vec![Wave::Power(base)], exponent)
        });
        let periodic = cyclotomic.factors().rev().map(|(period, exponent)| {
            let factor = Cyclotomic::power(period, 1).expand();
            (factor, Wave::all_of(period), exponent)
        });
        for (factor, waves, exponent) in powers.chain(periodic) {
            let falling: Vec<_> = (0..exponent)
                .rev()
                .map(|power| rest.peel(&factor, &waves, power))
                .collect();
            for (index, wave) in waves.into_iter().enumerate().rev() {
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
    fn peel(&mut self, factor: &Polynomial, waves: &[Wave], power: usize) -> Vec<RBig> {
        let shorter = self.recurrence.divided_by(factor);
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
    use crate::Control;
    use crate::formula::algebra::shortest_recurrence;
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
            bases in vec(prop_oneof![-3..-1i64, 2..5i64], 0..4),
        ) {
            let mut bound = Cyclotomic::default();
            factors.iter().for_each(|&(period, exponent)| bound.set(period, exponent));
            let function = GeneratingFunction::over_cyclotomic(start.into_iter().map(IBig::from).collect(), &bound);
            let times_base = |product: Polynomial, base: &i64| &product * &Polynomial::of(&[1, -base]);
            let denominator = bases.iter().fold(function.denominator.clone(), times_base);
            let function = GeneratingFunction { denominator, ..function };
            let terms: Vec<_> = function.terms().take(400).collect();
            let (denominator, start) = shortest_recurrence(&terms, &Control::new()).unwrap();
            let function = GeneratingFunction::over(&terms[..start], denominator);
            let form = ClosedForm::of(&function).unwrap();
            let start = function.closed_form_start();
            for (n, term) in function.terms().enumerate().take(150).skip(start.saturating_sub(1)) {
                prop_assert_eq!(value(&form, n) == RBig::from(term), n >= start);
            }
        }
    }
}
