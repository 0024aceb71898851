//! Derives and proves the formula of a sequence of counts.
//!
//! Every sequence here has a rational generating function. A theorem gives a multiple of its
//! denominator and the n from which the recurrence holds, so finitely many terms fix it for good.
//! [`theorems`] chooses the theorem: [`inversion`] for any piece on squares, [`clusters`] for
//! many leapers anywhere, [`strip`] for a fixed number of rows, [`wrapped`] for tori and cylinders.

mod algebra;
mod clusters;
mod derivation;
mod expression;
mod integers;
mod inversion;
mod kept;
mod lengths;
mod mathml;
mod obstacle;
mod of_terms;
mod proof;
mod sequence;
mod source;
mod strip;
mod syntax;
#[cfg(test)]
mod tests;
mod theorems;
mod wrapped;

use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;
use guarini_attacks::Piece;
use guarini_search::{Control, Count};

use self::algebra::{ClosedForm, GeneratingFunction, Polynomial};
pub(crate) use self::kept::Formulas;

pub use self::proof::Proof;
pub use self::sequence::Boards;
use self::sequence::Sequence;
pub use self::syntax::Syntax;
use crate::limits::{FORMULA_PIECES, FORMULA_TERMS, Obstacle};
use crate::{Army, Error};

/// The proven formula for a(n), the number of non-attacking placements on board n of a family.
///
/// ```
/// # use guarini_attacks::Piece;
/// # use guarini_placements::{Army, Boards, Control, Formula, Syntax};
/// let bishops = Army::of(2, Piece::bishop());
/// let formula = Formula::derive(&bishops, Boards::Squares, &Control::new())?;
/// assert_eq!(formula.closed_form(Syntax::Plain).unwrap(), "n*(n - 1)*(3*n^2 - n + 2)/6");
/// assert_eq!(formula.at(13, &Control::new())?, 12896);
/// assert_eq!(formula.at(10_u64.pow(18), &Control::new())?.to_string().len(), 72);
/// # Ok::<(), guarini_placements::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    function: GeneratingFunction,
    proof: Proof,
    checked_terms: u64,
}

impl Formula {
    /// Derives the formula for `army`, whose groups must all move alike, and checks it against
    /// direct counts for small n.
    ///
    /// # Errors
    ///
    /// [`Error::NoFormula`] for pieces that move differently. Otherwise if the work is past
    /// `control`'s limits or the formula's own, or is cancelled.
    pub fn derive(army: &Army, boards: Boards, control: &Control<'_>) -> Result<Self, Error> {
        let groups = || army.groups().iter().filter(|(number, _)| *number > 0);
        let piece = groups()
            .next()
            .map_or_else(Piece::king, |(_, piece)| piece.clone());
        if groups().any(|(_, other)| *other != piece) {
            return Err(Error::NoFormula);
        }
        let number = Some(u64::try_from(army.size()).unwrap_or(u64::MAX));
        let mut formula = Self::of(&Sequence::new(&piece, number, boards), control)?;
        // Only a board without squares takes on so many pieces that their factorial would never end.
        if formula.function.numerator.is_zero() {
            return Ok(formula);
        }
        let factorial = |number: u64| (1..=number).map(IBig::from).product::<IBig>();
        let within_groups: IBig = groups().map(|(number, _)| factorial(*number)).product();
        let colourings = factorial(army.size() as u64) / within_groups;
        formula.function.scale(&colourings);
        Ok(formula)
    }

    /// Derives the formula for any number of `piece`, none included, on `rows` by n squares.
    ///
    /// # Errors
    ///
    /// If the work is past `control`'s limits or the formula's own, or is cancelled.
    pub fn derive_any(piece: &Piece, rows: u64, control: &Control<'_>) -> Result<Self, Error> {
        Self::of(&Sequence::new(piece, None, Boards::Rows(rows)), control)
    }

    fn of(sequence: &Sequence, control: &Control<'_>) -> Result<Self, Error> {
        // It is the formula, not a board, that is out of reach.
        let refusal = |cause| match cause {
            guarini_search::Error::OutOfReach => Error::FormulaTooLarge(Obstacle::of(sequence)),
            _ => Error::Control(cause),
        };
        let derivation = theorems::quickest(sequence, control).map_err(refusal)?;
        control.check(derivation.cost)?;
        let (proof, function) = (derivation.proof, derivation.run(control).map_err(refusal)?);
        Ok(Self {
            checked_terms: sequence.check(&function, control)?,
            function,
            proof,
        })
    }

    /// The largest number of `piece`, up to `most`, that [`derive`](Self::derive) would take on.
    pub fn most_pieces(piece: &Piece, most: u64, boards: Boards, control: &Control<'_>) -> u64 {
        let sequence = |number| Sequence::new(piece, Some(number), boards);
        largest_in_reach(most.min(FORMULA_PIECES), sequence, control)
    }

    /// The most rows, up to `most`, that [`derive_any`](Self::derive_any) would take on.
    pub fn most_rows(piece: &Piece, most: u64, control: &Control<'_>) -> u64 {
        let sequence = |rows| Sequence::new(piece, None, Boards::Rows(rows));
        largest_in_reach(most.min(FORMULA_TERMS as u64), sequence, control)
    }

    /// a(n), exactly, in time that grows with the number of its digits.
    ///
    /// # Errors
    ///
    /// If it is cancelled, or if a(n) grows exponentially and is past `control`'s limits.
    pub fn at(&self, n: u64, control: &Control<'_>) -> Result<Count, Error> {
        control.check(self.function.term_cost(n))?;
        Ok(Count(self.function.term(n, control)?.unsigned_abs()))
    }

    /// a(0), a(1), … without end.
    pub fn terms(&self) -> impl Iterator<Item = Count> {
        self.function.terms().map(|term| Count(term.unsigned_abs()))
    }

    /// An expression in `n` for a(n), from [`valid_from`](Self::valid_from) on.
    ///
    /// It is a polynomial, plus polynomial multiples of `(-1)^n`, of floors and of powers such as `3^n`.
    /// There is none if a power would have a base that is not rational, or if it takes over 40 [periodic terms](Self::periodic_terms).
    pub fn closed_form(&self, syntax: Syntax) -> Option<String> {
        ClosedForm::of(&self.function).map(|form| syntax.write(&expression::closed_form(&form)))
    }

    /// How many periodic terms the closed form can take, or `None` if there is none of any length.
    pub fn periodic_terms(&self) -> Option<usize> {
        ClosedForm::powers(&self.function).map(|_| ClosedForm::waves(&self.function))
    }

    /// If a(n) grows exponentially, the upper limit of its nth root, rounded to ten proven places.
    ///
    /// # Errors
    ///
    /// If `control` ends the work.
    pub fn growth(&self, control: &Control<'_>) -> Result<Option<String>, Error> {
        if self.function.is_quasi_polynomial() {
            return Ok(None);
        }
        Ok(algebra::growth(&self.function.exponential, control)?)
    }

    /// The least n from which a(n) is its closed form, whether or not that is written out.
    pub fn valid_from(&self) -> u64 {
        self.function.closed_form_start() as u64
    }

    /// An expression in `x` for Σ a(n)xⁿ over n ≥ 0, in lowest terms and factored.
    pub fn generating_function(&self, syntax: Syntax) -> String {
        syntax.write(&expression::generating_function(&self.function))
    }

    /// The generating function's numerator, from x^0 up.
    pub fn numerator(&self) -> Vec<Coefficient> {
        coefficients(&self.function.numerator)
    }

    /// The generating function's denominator, from x^0 up. The first coefficient is 1.
    pub fn denominator(&self) -> Vec<Coefficient> {
        coefficients(&self.function.denominator)
    }

    /// The denominator's factors Φ_d^e, as pairs (d, e) by rising d. Unless a(n) grows
    /// exponentially, it has no others.
    pub fn cyclotomic_factors(&self) -> Vec<(usize, usize)> {
        self.function.cyclotomic.factors().collect()
    }

    /// An expression in `a(n-1)`, `a(n-2)`, … for a(n): the shortest linear recurrence.
    pub fn recurrence(&self, syntax: Syntax) -> String {
        syntax.write(&expression::recurrence(&self.function.denominator))
    }

    /// The closed form if there is one, the generating function and the recurrence, each as an
    /// equation in MathML. Every term of its outer sum is a child of `<math>`, so a page can wrap it.
    pub fn mathml(&self) -> Vec<String> {
        let function = &self.function;
        let closed_form = ClosedForm::of(function)
            .map(|form| mathml::term(&expression::closed_form(&form), self.valid_from()));
        let series = mathml::series(&expression::generating_function(function));
        let recurrence = expression::recurrence(&function.denominator);
        let recurrence = mathml::term(&recurrence, self.recurrence_valid_from());
        closed_form
            .into_iter()
            .chain([series, recurrence])
            .collect()
    }

    /// The coefficients of `a(n-1)`, `a(n-2)`, … in the recurrence.
    pub fn signature(&self) -> Vec<Coefficient> {
        let lags = self.function.denominator.coefficients()[1..].iter();
        lags.map(|c| Coefficient(-c)).collect()
    }

    /// The least n from which the recurrence holds and refers to no term before a(0).
    pub fn recurrence_valid_from(&self) -> u64 {
        self.function.recurrence_start() as u64
    }

    /// The theorem that proves the formula.
    pub fn proof(&self) -> Proof {
        self.proof
    }

    /// How many terms, from a(0) on, were also counted directly and found equal.
    pub fn checked_terms(&self) -> u64 {
        self.checked_terms
    }
}

/// An integer of any size, as one of `dashu`. It prints in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
pub struct Coefficient(pub IBig);

/// The zero polynomial has the one coefficient 0.
fn coefficients(polynomial: &Polynomial) -> Vec<Coefficient> {
    (0..=polynomial.degree())
        .map(|power| Coefficient(polynomial.coefficient(power)))
        .collect()
}

/// The largest size up to `most` whose sequence is within the limits. Work grows with the size,
/// and so does the time to estimate it, so the search doubles from below before it halves.
fn largest_in_reach(most: u64, sequence: impl Fn(u64) -> Sequence, control: &Control<'_>) -> u64 {
    let (mut reached, mut refused) = (0, most + 1);
    while reached + 1 < refused {
        let size = (2 * reached + 1).min(reached.midpoint(refused));
        match theorems::quickest(&sequence(size), control).and_then(|way| control.check(way.cost)) {
            Ok(()) => reached = size,
            Err(_) => refused = size,
        }
    }
    reached
}

#[cfg(test)]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1512);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
