//! Counting by a derived formula, which costs the same on a board of any size.
//!
//! A derivation may cost more than any one count of a range, and far less than all of them. So the
//! direct counts are charged to the formula that would have spared them, and it is derived once
//! they have cost as much as it does.

use dashu_int::ops::UnsignedAbs;
use guarini_search::{Control, Cost, Error, Result};
use rustc_hash::FxHashMap;

use super::derivation::{Derivation, QUICK_SECONDS};
use super::sequence::plan_directly;
use super::source::{Derived, Source, longer_side};
use crate::Shard;
use crate::plan::ByFormula;
use crate::problem::{Answer, Problem};

/// The formulas that one [`Counter`](crate::Counter) has derived, kept for its later questions.
#[derive(Debug, Default)]
pub(crate) struct Formulas {
    kept: FxHashMap<Source, Derived>,
    /// The estimated seconds of the direct counts that each source could have answered.
    spent: FxHashMap<Source, f64>,
}

impl Formulas {
    /// Notes that `problem` was counted without a formula.
    pub(crate) fn charge(&mut self, problem: &Problem, seconds: f64) {
        for source in Source::all(problem) {
            *self.spent.entry(source).or_default() += seconds;
        }
    }

    fn spent_on(&self, source: &Source) -> f64 {
        self.spent.get(source).copied().unwrap_or_default()
    }

    /// One that answers `problem`. Clusters come before a function, since they cost nothing.
    fn kept_for(&self, problem: &Problem) -> Option<&Derived> {
        let sources = Source::all(problem).into_iter().rev();
        sources
            .filter_map(|source| self.kept.get(&source))
            .find(|kept| match kept {
                Derived::Clusters(clusters) => problem.goal.top() <= clusters.pieces as u64,
                Derived::Function(_) | Derived::Torus(_) => true,
            })
    }
}

impl ByFormula for Formulas {
    fn cost(&self, problem: &Problem, shard: Shard, control: &Control<'_>) -> Result<Option<Cost>> {
        // Shards must agree on the method, and only the first of them derives formulas.
        Ok(
            match self.kept_for(problem).filter(|_| shard == Shard::WHOLE) {
                Some(Derived::Function(function)) => {
                    Some(function.term_cost(longer_side(&problem.board)))
                }
                Some(_) => Some(Cost::default()),
                None => quickest(problem, control)?.map(|(source, Derivation { mut cost, .. })| {
                    // The discount must not bring within the limits what is past them.
                    if shard == Shard::WHOLE && control.check(cost).is_ok() {
                        cost.seconds = (cost.seconds - self.spent_on(&source)).max(0.0);
                    }
                    cost
                }),
            },
        )
    }

    fn is_due(&self, problem: &Problem) -> bool {
        let is_due = |source| self.spent_on(source) > QUICK_SECONDS;
        !self.spent.is_empty() && Source::all(problem).iter().any(is_due)
    }

    fn solve(&mut self, problem: &Problem, control: &Control<'_>) -> Result<Answer> {
        if let Some(kept) = self.kept_for(problem) {
            return answer(kept, problem, control);
        }
        let (source, way) = quickest(problem, control)?.ok_or(Error::OutOfReach)?;
        let kept = self.kept.entry(source).insert_entry(way.run(control)?);
        answer(kept.get(), problem, control)
    }
}

/// The source that takes least time to derive.
fn quickest(
    problem: &Problem,
    control: &Control<'_>,
) -> Result<Option<(Source, Derivation<Derived>)>> {
    let (mut best, mut seconds) = (None, f64::INFINITY);
    for source in Source::all(problem) {
        if seconds > QUICK_SECONDS
            && let Some(way) = source.derivation(problem, control)?
            && way.cost.seconds <= seconds
        {
            seconds = way.cost.seconds;
            best = Some((source, way));
        }
    }
    Ok(best)
}

fn answer(derived: &Derived, problem: &Problem, control: &Control<'_>) -> Result<Answer> {
    let (goal, board, n) = (&problem.goal, &problem.board, longer_side(&problem.board));
    match derived {
        Derived::Function(function) => Ok(vec![function.term(n, control)?.unsigned_abs()]),
        Derived::Clusters(clusters) => {
            let wanted = clusters
                .counts(board)
                .into_iter()
                .take(goal.top() as usize + 1);
            Ok(goal.answer_from(wanted.map(UnsignedAbs::unsigned_abs).collect()))
        }
        Derived::Torus(sum) if n >= sum.start => Ok(vec![sum.at(n).unsigned_abs()]),
        Derived::Torus(_) => {
            let plan = plan_directly(&problem.pieces[0], goal, board.clone(), control)?;
            control.check(plan.cost)?;
            plan.run(None, &control.quiet())
        }
    }
}
