//! Rational generating functions in lowest terms.

use dashu_int::IBig;
use guarini_search::{Control, Cost, Result};

use super::{Cyclotomic, Polynomial};
use crate::formula::integers::totient;

/// Σ a(n) xⁿ over n ≥ 0, as a fraction whose denominator has constant term 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GeneratingFunction {
    pub(crate) numerator: Polynomial,
    /// The product of `cyclotomic` and `exponential`.
    pub(crate) denominator: Polynomial,
    pub(crate) cyclotomic: Cyclotomic,
    /// The rest of the denominator. It is 1 unless the terms grow exponentially.
    pub(crate) exponential: Polynomial,
}

impl GeneratingFunction {
    /// The function that starts with `terms`, given that `bound` is a multiple of its denominator
    /// and that the recurrence of `bound` holds for every later term.
    pub(crate) fn over_cyclotomic(mut terms: Vec<IBig>, bound: &Cyclotomic) -> Self {
        bound.multiply(&mut terms);
        let mut numerator = Polynomial::new(terms);
        let mut cyclotomic = Cyclotomic::default();
        for (period, exponent) in bound.factors() {
            cyclotomic.set(period, exponent - cancel(&mut numerator, period, exponent));
        }
        let denominator = cyclotomic.expand();
        Self {
            numerator,
            denominator,
            cyclotomic,
            exponential: Polynomial::one(),
        }
    }

    /// The function that starts with `terms` and goes on by the recurrence of `denominator`,
    /// which must be the shortest.
    pub(crate) fn over(terms: &[IBig], denominator: Polynomial) -> Self {
        let numerator = (1..=terms.len())
            .map(|end| denominator.convolve(&terms[..end]))
            .collect();
        let mut exponential = denominator.clone();
        let mut cyclotomic = Cyclotomic::default();
        // φ(d) > d/6 for every d below 2 × 10^8, so no longer period can occur.
        for period in 1..=6 * denominator.degree() {
            if totient(period) <= exponential.degree() {
                cyclotomic.set(period, cancel(&mut exponential, period, usize::MAX));
            }
        }
        Self {
            numerator,
            denominator,
            cyclotomic,
            exponential,
        }
    }

    pub(crate) fn scale(&mut self, factor: &IBig) {
        self.numerator = self.numerator.map(|_, c| c * factor);
    }

    pub(crate) fn is_quasi_polynomial(&self) -> bool {
        self.exponential.degree() == 0
    }

    pub(crate) fn order(&self) -> usize {
        self.denominator.degree()
    }

    /// The least n from which the recurrence holds and refers to no term before a(0).
    pub(crate) fn recurrence_start(&self) -> usize {
        self.numerator.coefficients().len().max(self.order())
    }

    /// The least n from which the terms are those of the closed form.
    pub(crate) fn closed_form_start(&self) -> usize {
        self.recurrence_start() - self.order()
    }

    /// a(0), a(1), … without end.
    pub(crate) fn terms(&self) -> impl Iterator<Item = IBig> + '_ {
        // The latest terms, with a zero in the place of the one to come.
        let mut window = vec![IBig::ZERO; self.order() + 1];
        (0..).map(move |n| {
            let term = self.numerator.coefficient(n) - self.denominator.convolve(&window);
            window[self.order()] = term.clone();
            window.rotate_left(1);
            window[self.order()] = IBig::ZERO;
            term
        })
    }

    /// a(n) in about log n polynomial products, by the method of Bostan and Mori.
    ///
    /// Multiplying P(x)/Q(x) above and below by Q(−x) makes the denominator even. Then only the
    /// powers of the numerator with the parity of n matter, and n can be halved.
    pub(crate) fn term(&self, mut n: u64, control: &Control<'_>) -> Result<IBig> {
        let (mut numerator, mut denominator) = (self.numerator.clone(), self.denominator.clone());
        while n > 0 {
            control.poll()?;
            let mirrored = denominator.map(|power, c| if power % 2 == 0 { c.clone() } else { -c });
            let needed = usize::try_from(n / 2 + 1).unwrap_or(usize::MAX);
            let halve = |polynomial: &Polynomial, parity| -> Polynomial {
                let product = polynomial * &mirrored;
                product
                    .coefficients()
                    .iter()
                    .skip(parity)
                    .step_by(2)
                    .take(needed)
                    .cloned()
                    .collect()
            };
            numerator = halve(&numerator, (n % 2) as usize);
            denominator = halve(&denominator, 0);
            n /= 2;
        }
        Ok(numerator.coefficient(0))
    }

    /// The cost of [`Self::term`]. Each halving squares the denominator's roots, so unless they
    /// are roots of unity its coefficients double in length.
    pub(crate) fn term_cost(&self, n: u64) -> Cost {
        let growth = if self.is_quasi_polynomial() {
            0
        } else {
            self.exponential.coefficient_bits()
        };
        let steady = self.recurrence_start() * self.denominator.coefficient_bits();
        Self::cost_of_halving(n, growth as f64, steady as f64)
    }

    /// For polynomials of `steady_bits` in all, and `growth` more for each unit of n.
    pub(crate) fn cost_of_halving(n: u64, growth: f64, steady_bits: f64) -> Cost {
        const SECONDS_PER_BIT: f64 = 3e-8;
        let (n, halvings) = (n as f64, f64::from(u64::BITS - n.leading_zeros()));
        Cost::new(
            (halvings * steady_bits + 8.0 * growth * n) * SECONDS_PER_BIT,
            8.0 * (steady_bits + growth * n),
        )
    }
}

/// Divides `polynomial` by Φ_`period` as often as it can, up to `most` times, and says how often.
fn cancel(polynomial: &mut Polynomial, period: usize, most: usize) -> usize {
    let factor = Cyclotomic::power(period, 1);
    let mut times = 0;
    while times < most
        && let Some(quotient) = factor.cancel_from(polynomial)
    {
        *polynomial = quotient;
        times += 1;
    }
    times
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::formula::seeded;

    #[test]
    fn a_loose_bound_is_reduced_to_lowest_terms() {
        let mut bound = Cyclotomic::default();
        bound.include(6, 3);
        let halves = (0..18).map(|n| IBig::from(n / 2)).collect();
        let function = GeneratingFunction::over_cyclotomic(halves, &bound);
        assert_eq!(function.numerator, Polynomial::of(&[0, 0, 1]));
        assert_eq!(
            function.cyclotomic.factors().collect::<Vec<_>>(),
            [(1, 2), (2, 1)]
        );
        assert_eq!(
            function.term(u64::MAX, &Control::new()).unwrap(),
            IBig::from(u64::MAX / 2)
        );
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn halving_matches_the_recurrence(start in vec(-9..9i64, 0..9), mut tail in vec(-3..3i64, 0..6)) {
            tail.insert(0, 1);
            let start: Vec<_> = start.into_iter().map(IBig::from).collect();
            let function = GeneratingFunction::over(&start, Polynomial::of(&tail));
            let terms: Vec<_> = function.terms().take(40).collect();
            prop_assert_eq!(&terms[..start.len()], &start);
            prop_assert_eq!((0..40).map(|n| function.term(n, &Control::new()).unwrap()).collect::<Vec<_>>(), terms);
            prop_assert_eq!(&function.cyclotomic.expand() * &function.exponential, function.denominator);
        }
    }
}
