//! The choice of method: each that applies estimates its cost, and the quickest that fits wins.

use crate::few::{Orbits, Pairs, Triples};
use crate::formula::Formulas;
use crate::lines::Lines;
use crate::problem::{Answer, Cost, Problem};
use crate::queens::Queens;
use crate::search::{self, Search};
use crate::{Control, Error, Method, Shard, crowd, direct, sweep};

/// With a method this quick in hand, estimating others would take longer than using it.
const QUICK_SECONDS: f64 = 0.02;

/// A search this quick is shared out among shards even if another method would be quicker.
const SHARED_SECONDS: f64 = 10.0;

/// A search has too few tasks for more shards than this to shorten each much further.
const MOST_USEFUL_PARTS: usize = 10_000;

/// A crowded board is tried for this share of the best estimate.
const SHARE_FOR_CROWD: f64 = 0.02;

/// A problem and the method for it.
#[derive(Debug)]
pub(crate) struct Plan {
    problem: Problem,
    shard: Shard,
    pub(crate) method: Method,
    /// For this shard alone.
    pub(crate) cost: Cost,
    /// The answer of [`Method::Crowd`], which is chosen by trying it.
    found: Option<Answer>,
}

impl Plan {
    /// Chooses a method, without yet holding it to the limits. A crowded board is tried first.
    pub(crate) fn new(
        problem: Problem,
        shard: Shard,
        formulas: &Formulas,
        control: &Control<'_>,
    ) -> Result<Self, Error> {
        let best = Self::by_estimate(problem.clone(), shard, formulas, control);
        let seconds = match &best {
            _ if shard != Shard::WHOLE => return best,
            Err(cause) if cause.is_interruption() => return best,
            Ok(Self {
                method: Method::Direct | Method::RookNumbers | Method::Queens,
                ..
            }) => return best,
            Ok(plan) if plan.cost.check(control).is_ok() => SHARE_FOR_CROWD * plan.cost.seconds,
            _ => crowd::last_resort(control),
        };
        match crowd::attempt(&problem, seconds, control)? {
            None => best,
            found => Ok(Self {
                problem,
                shard,
                method: Method::Crowd,
                cost: Cost::default(),
                found,
            }),
        }
    }

    /// The method with the least estimate.
    pub(crate) fn by_estimate(
        problem: Problem,
        shard: Shard,
        formulas: &Formulas,
        control: &Control<'_>,
    ) -> Result<Self, Error> {
        let is_whole = shard == Shard::WHOLE;
        // Shards must agree on the method. So it may depend neither on one machine's limits nor on
        // kept formulas, which only the first shard derives.
        let (control, formulas) = if is_whole {
            (control, formulas)
        } else {
            (&control.with_default_limits(), &Formulas::default())
        };
        let (methods, enough) = if is_whole {
            (CHEAPEST_TO_ESTIMATE_FIRST, QUICK_SECONDS)
        } else {
            (SEARCHES_FIRST, SHARED_SECONDS)
        };
        let rank = |cost: Cost| {
            let is_refused = control.check_memory(cost.bytes).is_err()
                || is_whole && control.check_time(cost.seconds).is_err();
            (is_refused, cost.seconds)
        };
        let mut best: Option<(Method, Cost)> = None;
        for method in methods {
            let is_in_hand = |seconds| best.is_some_and(|(_, best)| rank(best) < (false, seconds));
            if method == Method::Sweep && is_in_hand(sweep::seconds_to_estimate(&problem)) {
                continue;
            }
            let Some(mut cost) = estimate(method, &problem, shard, formulas, control)? else {
                continue;
            };
            let is_quick = rank(cost) < (false, enough);
            if is_search(method) {
                cost.seconds /= shard.parts().min(MOST_USEFUL_PARTS) as f64;
            }
            if best.is_none_or(|(_, best)| rank(cost) < rank(best)) {
                best = Some((method, cost));
            }
            if is_quick {
                break;
            }
        }
        let (method, cost) = best.ok_or(Error::OutOfReach)?;
        Ok(Self {
            problem,
            shard,
            method,
            cost,
            found: None,
        })
    }

    /// A search in place of a sweep that outgrew its memory, if that ends in reasonable time.
    pub(crate) fn leaner(&self, control: &Control<'_>) -> Result<Option<Self>, Error> {
        if self.method != Method::Sweep {
            return Ok(None);
        }
        // Only the first shard sweeps, and then it has the whole count to itself.
        let shard = Shard::WHOLE;
        let is_reasonable = |cost: &Cost| {
            control.check_memory(cost.bytes).is_ok()
                && control.check_time(cost.seconds).is_ok()
                && Control::new().check_time(cost.seconds).is_ok()
        };
        let cost = search::cost(&self.problem, shard, control)?.filter(is_reasonable);
        Ok(cost.map(|cost| Self {
            problem: self.problem.clone(),
            shard,
            method: Method::Search,
            cost,
            found: None,
        }))
    }

    pub(crate) fn run(
        &self,
        formulas: &mut Formulas,
        control: &Control<'_>,
    ) -> Result<Answer, Error> {
        let (problem, shard) = (&self.problem, self.shard);
        if !is_search(self.method) && !shard.is_first() {
            return Ok(problem.goal.answer_from(Vec::new()));
        }
        // Big numbers abort if they cannot grow, and a sweep may run long before it is refused more.
        if self.method == Method::RookNumbers
            || self.method == Method::Sweep && control.max_time().is_some()
        {
            ask_for_memory(self.cost.bytes)?;
        }
        let answer = match self.method {
            Method::Direct => direct::answer(problem).map(Ok),
            Method::RookNumbers => Lines::new(problem).map(|lines| lines.solve(control)),
            Method::Pairs => Pairs::new(problem).map(|pairs| pairs.solve(control)),
            Method::Triples => Triples::new(problem).map(|triples| triples.solve(control)),
            Method::Orbits => Orbits::new(problem).map(|orbits| orbits.solve(control)),
            Method::Crowd => self.found.clone().map(Ok),
            Method::Formula => Some(formulas.solve(problem, control)),
            Method::Sweep => Some(sweep::solve(problem, control)),
            Method::Queens => Queens::new(problem, shard).map(|queens| queens.solve(control)),
            Method::Search => {
                Some(Search::new(problem, shard, control)?.solve(self.cost.seconds, control))
            }
        };
        answer.expect("a method applies to the problem that it estimated")
    }
}

const CHEAPEST_TO_ESTIMATE_FIRST: [Method; 9] = {
    use Method::*;
    [
        Direct,
        RookNumbers,
        Pairs,
        Orbits,
        Queens,
        Formula,
        Triples,
        Search,
        Sweep,
    ]
};

const SEARCHES_FIRST: [Method; 9] = {
    use Method::*;
    [
        Direct,
        Queens,
        Search,
        RookNumbers,
        Pairs,
        Orbits,
        Formula,
        Triples,
        Sweep,
    ]
};

/// Fails if the system would not grant `bytes`. None of them is touched.
fn ask_for_memory(bytes: f64) -> Result<(), Error> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes as usize)?;
    // An allocation that is never used may be optimised away, and so never fail.
    std::hint::black_box(trial);
    Ok(())
}

/// Whether the method can be split into shards.
fn is_search(method: Method) -> bool {
    matches!(method, Method::Queens | Method::Search)
}

/// What `method` costs, if it applies. Those after [`Method::Direct`] may assume that it does not.
fn estimate(
    method: Method,
    problem: &Problem,
    shard: Shard,
    formulas: &Formulas,
    control: &Control<'_>,
) -> Result<Option<Cost>, Error> {
    let queens = Queens::new(problem, shard);
    Ok(match method {
        Method::Direct => direct::answer(problem).map(|_| Cost::default()),
        Method::Queens => queens.map(|queens| queens.cost()),
        // Nothing else comes near it, and rough estimates should not say otherwise.
        _ if queens.is_some() => None,
        Method::RookNumbers => Lines::new(problem).map(|lines| lines.cost()),
        Method::Pairs => Pairs::new(problem).map(|pairs| pairs.cost()),
        Method::Triples => Triples::new(problem).map(|triples| triples.cost()),
        Method::Orbits => Orbits::new(problem).map(|orbits| orbits.cost()),
        Method::Crowd => None,
        Method::Formula => formulas.cost(problem, control)?,
        Method::Sweep => sweep::cost(problem, control)?,
        Method::Search => search::cost(problem, shard, control)?,
    })
}

#[cfg(test)]
mod tests;
