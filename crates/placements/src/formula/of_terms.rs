//! Formulas for counts that were made elsewhere.

use dashu_int::IBig;
use guarini_search::{Control, Count};

use super::algebra::{GeneratingFunction, least_order, shortest_recurrence};
use super::{Formula, Proof};
use crate::Error;

impl Formula {
    /// The terms that a fit must predict, beyond those that fix it.
    pub const SPARE_TERMS: usize = 20;

    /// The shortest recurrence that gives a(0), a(1), … as in `terms`, if it leaves at least
    /// [`SPARE_TERMS`](Self::SPARE_TERMS) over. Nothing proves that it holds for later terms.
    ///
    /// # Errors
    ///
    /// If `control` ends the work.
    pub fn fit(terms: &[Count], control: &Control<'_>) -> Result<Option<Self>, Error> {
        let signed = signed(terms);
        let spare_terms = terms.len().saturating_sub(2 * least_order(&signed));
        if spare_terms < Self::SPARE_TERMS {
            return Ok(None);
        }
        let formula = Self {
            proof: Proof::Fitted { spare_terms },
            ..Self::of_swept_terms(terms, control)?
        };
        let fits = formula.function.terms().take(terms.len()).eq(signed);
        Ok(fits.then_some(formula))
    }

    /// The formula that starts with `terms`, which the caller's sweep has proven to obey a
    /// recurrence from their start whose order is at most half their number.
    ///
    /// # Errors
    ///
    /// If `control` ends the work.
    pub fn of_swept_terms(terms: &[Count], control: &Control<'_>) -> Result<Self, Error> {
        let terms = signed(terms);
        let (denominator, start) = shortest_recurrence(&terms, control)?;
        Ok(Self {
            function: GeneratingFunction::over(&terms[..start], denominator),
            proof: Proof::LinearSweep,
            checked_terms: 0,
        })
    }

    /// Holds the first terms to `counts`, which were made another way.
    ///
    /// # Errors
    ///
    /// [`Error::FailedCheck`] at the first that differs.
    pub fn checked_against(mut self, counts: &[Count]) -> Result<Self, Error> {
        let differs = |(term, count): (Count, &Count)| term != *count;
        if let Some(n) = self.terms().zip(counts).position(differs) {
            return Err(Error::FailedCheck(n as u64));
        }
        self.checked_terms = counts.len() as u64;
        Ok(self)
    }
}

fn signed(terms: &[Count]) -> Vec<IBig> {
    terms.iter().map(|term| term.0.clone().into()).collect()
}
