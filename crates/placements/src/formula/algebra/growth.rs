//! The constant by which a sequence of counts grows, between proven bounds.
//!
//! Let P be the recurrence's characteristic polynomial, of degree d. No term is negative, so by
//! Pringsheim's theorem the largest modulus λ of its roots is a root itself. For t > λ, P′(t)/P(t)
//! is the sum of 1/(t − r) over the roots r. Each has a positive real part and a modulus of at most
//! 1/(t − λ), which λ itself reaches. So Newton's step s = P(t)/P′(t) puts λ between t − ds and t − s,
//! and the method never passes it from above. Every t is a fraction over a power of 2, rounded up.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use guarini_search::{Control, Result};

use super::Polynomial;

/// The places after the point.
const PLACES: usize = 10;

/// λ, rounded, for a factor of a denominator that has constant term 1 and holds λ's root. It is
/// `None` if the steps show that some term of the sequence would be negative.
pub(crate) fn growth(factor: &Polynomial, control: &Control<'_>) -> Result<Option<String>> {
    // P has the same coefficients, from the highest power down.
    let (coefficients, degree) = (factor.coefficients(), factor.degree());
    // Fujiwara's bound: no root is past twice the largest |cᵢ|^(1/i).
    let root_bits = |(power, c): (usize, &IBig)| c.unsigned_abs().bit_len().div_ceil(power);
    let lower_terms = coefficients.iter().enumerate().skip(1);
    let bound_bits = 1 + lower_terms.map(root_bits).max().unwrap_or(0);
    // t is `above` / 2^`bits`, and a step is in the same units.
    let (mut above, mut bits) = (IBig::ONE << bound_bits, 0);
    loop {
        control.poll()?;
        let (mut value, mut slope) = (IBig::ZERO, IBig::ZERO);
        for (power, c) in coefficients.iter().enumerate() {
            slope = slope * &above + &value;
            value = value * &above + (c << (power * bits));
        }
        if value < IBig::ZERO || slope <= IBig::ZERO || above <= IBig::ZERO {
            return Ok(None);
        }
        let step = value / slope;
        let below = &above - (&step + IBig::ONE) * degree;
        above -= &step;
        // λ is an integer or irrational, so it is never half way between two roundings.
        let digits = rounded(&above, bits);
        if digits == rounded(&below, bits) {
            let digits = format!("{:0>1$}", digits.to_string(), PLACES + 1);
            let (whole, fraction) = digits.split_at(digits.len() - PLACES);
            return Ok(Some(format!("{whole}.{fraction}")));
        }
        // Short numbers are quick while the steps are long.
        if step < IBig::from(8) {
            (above, bits) = (above << 4, bits + 4);
        }
    }
}

/// The digits of `numerator` / 2^`bits`.
fn rounded(numerator: &IBig, bits: usize) -> IBig {
    let doubled = (numerator * IBig::from(10).pow(PLACES) * IBig::from(2)) >> bits;
    (doubled + IBig::ONE) >> 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn simple_repeated_and_rivalled_roots() {
        for (denominator, expected) in [
            (&[1, -1, -1][..], Some("1.6180339887")),
            (&[1, -2], Some("2.0000000000")),
            (&[1, -9, 27, -27], Some("3.0000000000")),
            (&[1, 0, 0, 0, -2], Some("1.1892071150")),
            (&[1, -2001, 1_001_000], Some("1001.0000000000")),
            // The terms of 1/(1 + 4x²) change sign.
            (&[1, 0, 4], None),
        ] {
            let found = growth(&Polynomial::of(denominator), &Control::new()).unwrap();
            assert_eq!(found.as_deref(), expected, "{denominator:?}");
        }
    }
}
