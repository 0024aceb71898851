//! What a formula is for, and its terms by counts that owe nothing to a formula.

use dashu_int::IBig;
use guarini_attacks::Piece;
use guarini_search::{Board, Control, Result, Wrap};

use super::algebra::{Cyclotomic, GeneratingFunction};
use crate::Shard;
use crate::plan::{Plan, if_in_reach};
use crate::problem::{Goal, Problem};

/// A formula is checked on its first so many nonzero terms, unless one would take too long: each
/// pair is a number of terms, and the seconds that one of them may take. A formula that was itself
/// made from direct counts is only put to the test by later ones, hence the last pair.
const CHECKS: [(usize, f64); 3] = [(3, 2.0), (8, 0.2), (1000, 1e-4)];

/// The check ends this many terms after the recurrence starts.
const TERMS_PAST_RECURRENCE: usize = 10;

/// A board for each n from 0 up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Boards {
    /// n by n.
    #[default]
    Squares,
    /// So many rows by n columns.
    Rows(u64),
    /// n rows by so many columns.
    Columns(u64),
    /// n by n, with the left edge joined to the right.
    Cylinders,
    /// n by n, with both pairs of edges joined.
    Tori,
}

impl Boards {
    pub(super) fn nth(self, n: u64) -> Board {
        match self {
            Self::Rows(rows) => Board::new(rows, n),
            Self::Columns(columns) => Board::new(n, columns),
            _ => Board::square(n).with_wrap(self.wrap()),
        }
    }

    pub(super) fn wrap(self) -> Wrap {
        match self {
            Self::Cylinders => Wrap::Cylinder,
            Self::Tori => Wrap::Torus,
            _ => Wrap::None,
        }
    }
}

/// The placements of one kind of piece on each board of a family.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sequence {
    pub(super) piece: Piece,
    /// `None` for any number.
    pub(super) number: Option<u64>,
    pub(super) boards: Boards,
}

impl Sequence {
    /// Fixed columns become fixed rows, and the piece turns with them.
    pub(super) fn new(piece: &Piece, number: Option<u64>, boards: Boards) -> Self {
        let (piece, boards) = match boards {
            Boards::Columns(columns) => (piece.transposed(), Boards::Rows(columns)),
            _ => (piece.clone(), boards),
        };
        Self {
            piece,
            number,
            boards,
        }
    }

    pub(super) fn goal(&self) -> Goal {
        self.number
            .map_or(Goal::Any, |number| Goal::Exactly(vec![number]))
    }

    /// The way to count a(n) directly.
    pub(super) fn plan(&self, n: u64, control: &Control<'_>) -> Result<Plan> {
        plan_directly(&self.piece, &self.goal(), self.boards.nth(n), control)
    }

    /// The function that obeys the recurrence of `bound` from n = `start` on, where its terms are
    /// `term(n)`. The earlier ones are counted directly.
    pub(super) fn function(
        &self,
        start: u64,
        bound: &Cyclotomic,
        term: impl Fn(u64) -> Result<IBig>,
        control: &Control<'_>,
    ) -> Result<GeneratingFunction> {
        let terms = (0..start + bound.degree() as u64).map(|n| {
            if n >= start {
                return control.poll().and_then(|()| term(n));
            }
            control.say(format_args!(
                "counting the {n}x{n} board, of those below {start}x{start}"
            ))?;
            total(&self.plan(n, control)?, control)
        });
        let terms = terms.collect::<Result<_>>()?;
        Ok(GeneratingFunction::over_cyclotomic(terms, bound))
    }

    /// Holds the first terms of `function` to direct counts, and says how many.
    pub(super) fn check(
        &self,
        function: &GeneratingFunction,
        control: &Control<'_>,
    ) -> Result<u64, crate::Error> {
        let (mut checked, mut nonzero) = (0, 0);
        let most_terms = function.recurrence_start() + TERMS_PAST_RECURRENCE;
        for term in function.terms().take(most_terms) {
            let Some(&(_, seconds)) = CHECKS.iter().find(|(terms, _)| nonzero < *terms) else {
                break;
            };
            let is_affordable = |plan: &Plan| {
                plan.cost.seconds <= seconds && control.check_memory(plan.cost.bytes).is_ok()
            };
            let Some(plan) = if_in_reach(self.plan(checked, control))?.filter(is_affordable) else {
                break;
            };
            if term != total(&plan, control)? {
                return Err(crate::Error::FailedCheck(checked));
            }
            checked += 1;
            nonzero += usize::from(!term.is_zero());
        }
        Ok(checked)
    }
}

/// The quickest way to count on one board without a formula.
pub(super) fn plan_directly(
    piece: &Piece,
    goal: &Goal,
    board: Board,
    control: &Control<'_>,
) -> Result<Plan> {
    let problem = Problem::new(vec![piece.clone()], goal.clone(), board);
    Plan::by_estimate(problem, Shard::WHOLE, None, control)
}

/// Runs a plan whose answer is one count.
pub(super) fn total(plan: &Plan, control: &Control<'_>) -> Result<IBig> {
    let mut answer = plan.run(None, &control.quiet())?;
    Ok(answer.pop().unwrap_or_default().into())
}
