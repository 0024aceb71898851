//! A theorem that has been found to apply, with its work still to do.

use guarini_search::{Control, Cost, Result};

use super::algebra::GeneratingFunction;
use super::proof::Proof;

/// With a derivation this quick in hand, estimating another would take longer than using it.
pub(super) const QUICK_SECONDS: f64 = 0.01;

type Work<T> = Box<dyn FnOnce(&Control<'_>) -> Result<T>>;

/// The way to a formula, or to what several formulas are made from.
pub(super) struct Derivation<T = GeneratingFunction> {
    pub(super) proof: Proof,
    pub(super) cost: Cost,
    /// If the terms grow exponentially, the bits that working one out takes for each unit of n.
    pub(super) growth: f64,
    work: Work<T>,
}

impl<T: 'static> Derivation<T> {
    pub(super) fn new(
        proof: Proof,
        cost: Cost,
        work: impl FnOnce(&Control<'_>) -> Result<T> + 'static,
    ) -> Self {
        Self {
            proof,
            cost,
            growth: 0.0,
            work: Box::new(work),
        }
    }

    /// Goes on to do `more` with the result.
    pub(super) fn then<U: 'static>(
        self,
        more: impl FnOnce(T, &Control<'_>) -> Result<U> + 'static,
    ) -> Derivation<U> {
        Derivation::new(self.proof, self.cost, move |control| {
            more(self.run(control)?, control)
        })
    }

    pub(super) fn run(self, control: &Control<'_>) -> Result<T> {
        (self.work)(control)
    }
}
