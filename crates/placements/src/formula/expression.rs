//! Formulas in the shape that they are shown in, whatever they are then written as.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use self::Expression::{Number, Power, Product, Quotient, Sum, Symbol};
use super::algebra::{ClosedForm, Cyclotomic, Factored, GeneratingFunction, Polynomial, Wave};

/// Looking for the roots of a longer numerator would take longer than deriving it.
const MOST_FACTORED_DEGREE: usize = 1000;

/// A part of a formula. A sum takes brackets wherever it is part of something else.
#[derive(Clone, Debug)]
pub(super) enum Expression {
    Number(UBig),
    Symbol(char),
    Sum(Vec<Term>),
    /// Of two factors or more.
    Product(Vec<Self>),
    /// What is above, and what is below.
    Quotient(Box<[Self; 2]>),
    /// The base and the exponent.
    Power(Box<[Self; 2]>),
    /// A quotient, rounded down.
    Floor(Box<[Self; 2]>),
    /// The term of the sequence so many before a(n).
    Earlier(usize),
}

impl Expression {
    /// Whether it would run into a number before it, as a factor without a sign of multiplication.
    pub(super) fn starts_with_digit(&self) -> bool {
        match self {
            Power(pair) => pair[0].starts_with_digit(),
            other => matches!(other, Number(_)),
        }
    }
}

/// A term of a sum.
#[derive(Clone, Debug)]
pub(super) struct Term {
    pub(super) is_negative: bool,
    pub(super) magnitude: Expression,
}

impl Term {
    pub(super) fn new(is_negative: bool, magnitude: Expression) -> Self {
        Self {
            is_negative,
            magnitude,
        }
    }
}

pub(super) fn closed_form(form: &ClosedForm) -> Vec<Term> {
    let terms = form.0.iter().flat_map(|summand| {
        let factored = Factored::new(&summand.polynomial, &summand.divisor);
        let mut above = factors(&factored, 'n');
        above.extend(wave(&summand.wave));
        let divisor = factored.constant.denominator();
        let below = (!divisor.is_one()).then(|| Number(divisor.clone()));
        quotient(factored.constant.numerator(), above, below)
    });
    terms.collect()
}

pub(super) fn generating_function(function: &GeneratingFunction) -> Vec<Term> {
    let factor = |polynomial: &Polynomial| match polynomial.degree() {
        ..=MOST_FACTORED_DEGREE => Factored::new(polynomial, &UBig::ONE),
        _ => Factored::lightly(polynomial, &UBig::ONE),
    };
    let (numerator, mut below) = (factor(&function.numerator), Vec::new());
    for (period, exponent) in function.cyclotomic.factors() {
        let factor = Cyclotomic::power(period, 1).expand();
        let monic = factor.map(|_, c| c * factor.leading());
        below.push(power(polynomial(&monic, 'x'), exponent));
    }
    below.extend(factors(&factor(&function.exponential), 'x'));
    // Every factor below is written with a positive leading coefficient.
    let constant = numerator.constant.numerator() * function.denominator.leading().signum();
    let below = (!below.is_empty()).then(|| product(below));
    quotient(&constant, factors(&numerator, 'x'), below)
}

/// The right-hand side of the recurrence that `denominator` stands for.
pub(super) fn recurrence(denominator: &Polynomial) -> Vec<Term> {
    let lags = denominator.coefficients().iter().enumerate().skip(1);
    let term = |(lag, c): (usize, &IBig)| multiple(&-c, vec![Expression::Earlier(lag)]);
    lags.filter_map(term).collect()
}

/// `constant` times the factors `above`, over what is `below`. A lone sum gives its own terms.
fn quotient(constant: &IBig, above: Vec<Expression>, below: Option<Expression>) -> Vec<Term> {
    let Some(Term {
        is_negative,
        magnitude,
    }) = multiple(constant, above)
    else {
        return Vec::new();
    };
    match (magnitude, below) {
        (above, Some(below)) => vec![Term::new(is_negative, Quotient([above, below].into()))],
        (Sum(terms), None) if !is_negative => terms,
        (above, None) => vec![Term::new(is_negative, above)],
    }
}

/// `coefficient` times `factors`, unless that is zero.
fn multiple(coefficient: &IBig, mut factors: Vec<Expression>) -> Option<Term> {
    let size = coefficient.unsigned_abs();
    if !size.is_one() || factors.is_empty() {
        factors.insert(0, Number(size));
    }
    (!coefficient.is_zero()).then(|| Term::new(*coefficient < IBig::ZERO, product(factors)))
}

fn product(factors: Vec<Expression>) -> Expression {
    <[_; 1]>::try_from(factors).map_or_else(Product, |[factor]| factor)
}

fn power(base: Expression, exponent: usize) -> Expression {
    match exponent {
        1 => base,
        _ => Power([base, Number(exponent.into())].into()),
    }
}

fn factors(factored: &Factored, variable: char) -> Vec<Expression> {
    let raised = |(factor, exponent): &(_, usize)| power(polynomial(factor, variable), *exponent);
    factored.factors.iter().map(raised).collect()
}

/// A sum by falling powers, unless it is the variable itself.
fn polynomial(polynomial: &Polynomial, variable: char) -> Expression {
    if polynomial.coefficients() == [IBig::ZERO, IBig::ONE] {
        return Symbol(variable);
    }
    let term = |(exponent, c): (usize, &IBig)| match exponent {
        0 => multiple(c, Vec::new()),
        _ => multiple(c, vec![power(Symbol(variable), exponent)]),
    };
    let falling = polynomial.coefficients().iter().enumerate().rev();
    Sum(falling.filter_map(term).collect())
}

fn wave(wave: &Wave) -> Option<Expression> {
    let to_the_n = |base: &IBig| {
        let mut written = Number(base.unsigned_abs());
        if *base < IBig::ZERO {
            written = Sum(vec![Term::new(true, written)]);
        }
        Some(Power([written, Symbol('n')].into()))
    };
    match *wave {
        Wave::Constant => None,
        Wave::Alternating => to_the_n(&IBig::NEG_ONE),
        Wave::Power(ref base) => to_the_n(base),
        Wave::Floor { period, shift } => {
            let shifted = polynomial(&Polynomial::new(vec![shift.into(), IBig::ONE]), 'n');
            Some(Expression::Floor([shifted, Number(period.into())].into()))
        }
    }
}
