//! The choice of method: each that applies estimates its cost, and the quickest that fits wins.

use guarini_search::{Control, Cost, Error, Result, memory};

use crate::few::smaller::Smaller;
use crate::few::{orbits, pairs, triples};
use crate::halves::Halves;
use crate::lines::Lines;
use crate::problem::{Answer, Problem};
use crate::queens::Queens;
use crate::search::{self, Search};
use crate::{Method, Shard, crowd, direct, sweep};

/// With a method this quick in hand, estimating others would take longer than using it.
const QUICK_SECONDS: f64 = 0.02;

/// A search this quick is shared out among shards even if another method would be quicker.
const SHARED_SECONDS: f64 = 10.0;

/// A crowded board is tried for this share of the best estimate.
const SHARE_FOR_CROWD: f64 = 0.02;

/// Nothing of that try is kept for a later run, so it is no longer than this if one may follow.
const REPEATED_SECONDS: f64 = 30.0;

/// [`Method::Formula`]. A formula rests on direct counts, which are themselves planned here, without it.
pub(crate) trait ByFormula {
    /// What it costs to answer `problem` from a formula, if one applies.
    fn cost(&self, problem: &Problem, shard: Shard, control: &Control<'_>) -> Result<Option<Cost>>;

    /// Whether so much has gone on counting its like directly that a formula is worth a look.
    fn is_due(&self, problem: &Problem) -> bool;

    /// Answers a problem that [`Self::cost`] accepted.
    fn solve(&mut self, problem: &Problem, control: &Control<'_>) -> Result<Answer>;
}

/// A problem and the method for it.
#[derive(Debug)]
pub(crate) struct Plan {
    pub(crate) problem: Problem,
    shard: Shard,
    pub(crate) method: Method,
    /// For this shard alone.
    pub(crate) cost: Cost,
    /// The answer of [`Method::Crowd`], which is chosen by trying it.
    found: Option<Answer>,
}

impl Plan {
    fn by(method: Method, problem: Problem, shard: Shard, cost: Cost) -> Self {
        Self {
            problem,
            shard,
            method,
            cost,
            found: None,
        }
    }

    /// Chooses a method, without yet holding it to the limits. A crowded board is tried first.
    pub(crate) fn new(
        problem: Problem,
        shard: Shard,
        formulas: Option<&dyn ByFormula>,
        control: &Control<'_>,
    ) -> Result<Self> {
        let best = Self::by_estimate(problem.clone(), shard, formulas, control);
        let seconds = match &best {
            _ if shard != Shard::WHOLE => return best,
            Err(cause) if cause.is_interruption() => return best,
            Ok(Self {
                method: Method::Direct | Method::RookNumbers | Method::Queens,
                ..
            }) => return best,
            Ok(plan) if control.keeps_slices() => {
                (SHARE_FOR_CROWD * plan.cost.seconds).clamp(0.0, REPEATED_SECONDS)
            }
            Ok(plan) if control.check(plan.cost).is_ok() => SHARE_FOR_CROWD * plan.cost.seconds,
            _ => crowd::last_resort(control),
        };
        match crowd::attempt(&problem, seconds, control)? {
            None => best,
            found => Ok(Self {
                found,
                ..Self::by(Method::Crowd, problem, shard, Cost::default())
            }),
        }
    }

    /// The method with the least estimate.
    pub(crate) fn by_estimate(
        problem: Problem,
        shard: Shard,
        formulas: Option<&dyn ByFormula>,
        control: &Control<'_>,
    ) -> Result<Self> {
        let is_whole = shard == Shard::WHOLE;
        let control = control.for_planning(shard);
        let mut methods = CHEAPEST_TO_ESTIMATE_FIRST;
        let enough = if is_whole {
            QUICK_SECONDS
        } else {
            methods.sort_by_key(|&method| method != Method::Direct && !is_search(method));
            SHARED_SECONDS
        };
        let rank = |cost: Cost| (control.check(cost).is_err(), cost.seconds);
        let mut best: Option<(Method, Cost)> = None;
        let mut awaits_formula = is_whole && formulas.is_some_and(|kept| kept.is_due(&problem));
        for method in methods {
            awaits_formula &= !matches!(method, Method::Formula);
            let is_in_hand = |seconds| best.is_some_and(|(_, best)| rank(best) < (false, seconds));
            if method == Method::Sweep && is_in_hand(sweep::seconds_to_estimate(&problem)) {
                continue;
            }
            let Some(mut cost) = estimate(method, &problem, shard, formulas, &control)? else {
                continue;
            };
            let is_quick = rank(cost) < (false, enough);
            if is_search(method) {
                cost.seconds = shard.share_of(cost.seconds);
            }
            if best.is_none_or(|(_, best)| rank(cost) < rank(best)) {
                best = Some((method, cost));
            }
            if is_quick && (method == Method::Direct || !awaits_formula) {
                break;
            }
        }
        let (method, cost) = best.ok_or(Error::OutOfReach)?;
        Ok(Self::by(method, problem, shard, cost))
    }

    /// A search in place of a sweep that outgrew its memory, if that ends in reasonable time.
    pub(crate) fn leaner(&self, control: &Control<'_>) -> Result<Option<Self>> {
        if self.method != Method::Sweep {
            return Ok(None);
        }
        // Only the first shard sweeps, and then it has the whole count to itself.
        let shard = Shard::WHOLE;
        let is_reasonable = |cost: &Cost| {
            control.check_memory(cost.bytes).is_ok() && control.is_brief(cost.seconds)
        };
        let cost = search::cost(&self.problem, shard, control)?.filter(is_reasonable);
        Ok(cost.map(|cost| Self::by(Method::Search, self.problem.clone(), shard, cost)))
    }

    /// How much of its time must fit in the time limit.
    pub(crate) fn seconds_at_one_go(&self, control: &Control<'_>) -> f64 {
        if is_search(self.method) {
            control.at_one_go(self.cost.seconds)
        } else {
            self.cost.seconds
        }
    }

    pub(crate) fn run(
        &self,
        formulas: Option<&mut dyn ByFormula>,
        control: &Control<'_>,
    ) -> Result<Answer> {
        let (problem, shard) = (&self.problem, self.shard);
        if !is_search(self.method) {
            control.begin_whole(self.method, self.cost.seconds);
            if !shard.is_first() {
                return Ok(problem.goal.answer_from(Vec::new()));
            }
        }
        // Big numbers abort if they cannot grow, and a sweep may run long before it is refused more.
        if self.method == Method::RookNumbers
            || self.method == Method::Sweep && control.max_time().is_some()
        {
            memory::probe(self.cost.bytes as usize)?;
        }
        let answer = match self.method {
            Method::Direct => direct::answer(problem).map(Ok),
            Method::RookNumbers => Lines::new(problem).map(|lines| lines.solve(control)),
            Method::Pairs => Some(pairs::solve(problem, control)),
            Method::Triples => Some(triples::solve(problem, control)),
            Method::Orbits => Some(orbits::solve(problem, control)),
            Method::SmallerBoards => Smaller::new(problem).map(|boards| boards.solve(control)),
            Method::Halves => Halves::new(problem, control)?.map(|halves| halves.solve(control)),
            Method::Crowd | Method::Cliques => self.found.clone().map(Ok),
            Method::Formula => formulas.map(|formulas| formulas.solve(problem, control)),
            Method::Sweep => Some(sweep::solve(problem, control)),
            Method::Queens => Queens::new(problem, shard).map(|queens| queens.solve(control)),
            Method::Search => {
                Some(Search::new(problem, shard, control)?.solve(self.cost.seconds, control))
            }
        };
        answer.expect("a method applies to the problem that it estimated")
    }
}

const CHEAPEST_TO_ESTIMATE_FIRST: [Method; 11] = {
    use Method::*;
    [
        Direct,
        RookNumbers,
        Pairs,
        Orbits,
        Queens,
        Formula,
        SmallerBoards,
        Triples,
        Halves,
        Search,
        Sweep,
    ]
};

/// The outcome of planning, where any refusal only means that another way is needed.
pub(crate) fn if_in_reach<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(cause) if cause.is_interruption() => Err(cause),
        result => Ok(result.ok()),
    }
}

/// Whether the method can be split into shards.
fn is_search(method: Method) -> bool {
    matches!(method, Method::Queens | Method::Search)
}

/// Whether `method` can be trusted with the problem's geometry. Unless it is known to work from the
/// graph alone, it gets only what is classical.
fn suits(method: Method, problem: &Problem) -> bool {
    match method {
        Method::Direct | Method::Search | Method::Sweep | Method::Halves => true,
        Method::Formula => problem.board.is_uniform(),
        Method::Pairs if problem.board.is_ordinary() => true,
        _ => problem.is_classical(),
    }
}

/// What `method` costs, if it applies. Those after [`Method::Direct`] may assume that it does not.
fn estimate(
    method: Method,
    problem: &Problem,
    shard: Shard,
    formulas: Option<&dyn ByFormula>,
    control: &Control<'_>,
) -> Result<Option<Cost>> {
    if !suits(method, problem) {
        return Ok(None);
    }
    let queens = Queens::new(problem, shard);
    Ok(match method {
        Method::Direct => direct::answer(problem).map(|_| Cost::default()),
        Method::Queens => queens.map(|queens| queens.cost()),
        // Nothing else comes near it, and rough estimates should not say otherwise.
        _ if queens.is_some() => None,
        Method::RookNumbers => Lines::new(problem).map(|lines| lines.cost()),
        Method::Pairs => pairs::cost(problem),
        Method::Triples => triples::cost(problem),
        Method::Orbits => orbits::cost(problem),
        Method::SmallerBoards => {
            Smaller::new(problem).map_or(Ok(None), |boards| boards.cost(control))?
        }
        Method::Halves => Halves::new(problem, control)?.map(|halves| halves.cost()),
        Method::Crowd | Method::Cliques => None,
        Method::Formula => {
            formulas.map_or(Ok(None), |formulas| formulas.cost(problem, shard, control))?
        }
        Method::Sweep => sweep::cost(problem, control)?,
        Method::Search => search::cost(problem, shard, control)?,
    })
}

#[cfg(test)]
mod tests;
