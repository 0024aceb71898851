//! The questions that can be asked.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use guarini_attacks::Piece;
use guarini_search::Error::{OutOfMemory, OutOfReach, TooMuchMemory};
use guarini_search::{Board, Control, Count, Result, Symmetric, burnside};

use crate::burnside::{self, Terms};
use crate::crowd::{Outcome, Packing, cliques, last_resort};
use crate::formula::Formulas;
use crate::plan::{Plan, if_in_reach};
use crate::problem::{Answer, Goal, Problem};
use crate::{Army, Error, Method, Placement, Placements, Shard, direct};

/// The most pieces that fit, and the number of ways they do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Maximum {
    /// The most pieces that fit.
    pub pieces: u64,
    /// The placements of that many.
    pub count: Count,
}

/// Answers questions about non-attacking placements, choosing a method for each.
///
/// It keeps the formulas that it derives, so use one counter for a whole sequence.
///
/// Every question fails if it is past the [`Control`]'s limits or is cancelled.
#[derive(derive_more::Debug)]
pub struct Counter<'a> {
    control: Control<'a>,
    is_distinct: bool,
    symmetric: Option<Symmetric>,
    shard: Shard,
    #[debug(skip)]
    on_method: Option<&'a (dyn Fn(Method) + Sync)>,
    #[debug(skip)]
    formulas: Formulas,
}

impl<'a> Counter<'a> {
    /// A counter that works within `control`.
    pub fn new(control: Control<'a>) -> Self {
        Self {
            control,
            is_distinct: false,
            symmetric: None,
            shard: Shard::WHOLE,
            on_method: None,
            formulas: Formulas::default(),
        }
    }

    /// Counts placements as one when a symmetry of the board maps one to the other.
    ///
    /// The symmetries are the rotations and reflections that keep the board's shape and holes, and
    /// on a wrapped board the shifts too.
    #[must_use]
    pub fn distinct(mut self) -> Self {
        (self.is_distinct, self.symmetric) = (true, None);
        self
    }

    /// Keeps only the placements that `map` leaves unchanged, in place of [`distinct`](Self::distinct).
    /// A question then fails unless `map` is a symmetry of its board and its pieces' moves.
    #[must_use]
    pub fn symmetric(mut self, map: Symmetric) -> Self {
        (self.is_distinct, self.symmetric) = (false, Some(map));
        self
    }

    /// Does one part of each count. A method that is not a search falls wholly to the first part.
    ///
    /// Maxima, distinct counts and lists then fail with [`Error::NotShardable`].
    #[must_use]
    pub fn with_shard(mut self, shard: Shard) -> Self {
        self.shard = shard;
        self
    }

    /// Calls `report` with each method as it starts.
    #[must_use]
    pub fn with_method_report(mut self, report: &'a (dyn Fn(Method) + Sync)) -> Self {
        self.on_method = Some(report);
        self
    }

    /// The ways to place `army`.
    pub fn count(&mut self, army: &Army, board: &Board) -> Result<Count, Error> {
        let (plans, merged) = self.plan_army(army, board)?;
        let mut count = self.run(&plans)?.pop().unwrap_or_default();
        // Choose which of the merged pieces belong to the later group.
        if !count.is_zero() {
            for (earlier, later) in merged {
                for chosen in 1..=later.min(earlier) {
                    self.control.poll()?;
                    count = count * (later.max(earlier) + chosen) / chosen;
                }
            }
        }
        Ok(Count(count))
    }

    /// The ways to place any number of `piece`, none included.
    pub fn count_any(&mut self, piece: &Piece, board: &Board) -> Result<Count, Error> {
        let plans = self.plan(vec![piece.clone()], Goal::Any, board)?;
        Ok(Count(self.run(&plans)?.pop().unwrap_or_default()))
    }

    /// The ways to place each of `numbers` of `piece`, in order.
    ///
    /// The list ends early where no more fit, so `0..=u64::MAX` asks for all of them. A shard's
    /// list ends at its own last placement.
    pub fn count_each(
        &mut self,
        numbers: RangeInclusive<u64>,
        piece: &Piece,
        board: &Board,
    ) -> Result<Vec<Count>, Error> {
        /// Up to this many numbers, counting them one by one is considered too.
        const FEW: u64 = 64;
        /// Counting them together is not worth improving on if it is this quick.
        const QUICK_SECONDS: f64 = 0.05;

        let (low, high) = (*numbers.start(), *numbers.end());
        let seconds = |plans: &Terms| burnside::cost(plans).seconds;
        let together = self.plan(vec![piece.clone()], Goal::UpTo(high), board);
        let together_seconds = together.as_ref().map_or(f64::INFINITY, seconds);
        let mut apart = None;
        if high.saturating_sub(low) < FEW && together_seconds > QUICK_SECONDS {
            let plan = |number| self.plan(vec![piece.clone()], Goal::Exactly(vec![number]), board);
            apart = numbers.map(plan).collect::<Result<Vec<_>, _>>().ok();
        }

        let mut counts = Vec::new();
        match apart.filter(|apart| apart.iter().map(seconds).sum::<f64>() < together_seconds) {
            Some(apart) => {
                apart.iter().try_for_each(|plans| self.check(plans))?;
                for plans in &apart {
                    counts.extend(self.run(plans)?);
                }
            }
            None => {
                let low = usize::try_from(low).unwrap_or(usize::MAX);
                counts.extend(self.run(&together?)?.into_iter().skip(low));
            }
        }
        while counts.last().is_some_and(UBig::is_zero) {
            counts.pop();
        }
        Ok(counts.into_iter().map(Count).collect())
    }

    /// The most of `piece` that fit, and the ways to place that many.
    pub fn maximum(&mut self, piece: &Piece, board: &Board) -> Result<Maximum, Error> {
        self.refuse_shard()?;
        // With at most one in each line the maximum is near, and full lines prune a search well.
        // A reflection leaves one rook at most, though, and their closed form knows that.
        let has_closed_form =
            self.symmetric.is_some() && board.is_ordinary() && *piece == Piece::rook();
        if piece.on(board).includes(&Piece::rook()) && !has_closed_form {
            for pieces in (1..=direct::room_for(piece, board) as u64).rev() {
                let count = self.count(&Army::of(pieces, piece.clone()), board)?;
                if !count.is_zero() {
                    return Ok(Maximum { pieces, count });
                }
            }
        }
        let plans = self.plan(vec![piece.clone()], Goal::Most, board)?;
        let mut answers = self.run_each(&plans)?;
        // Forced moves find only the fullest placements, of which none may be symmetric.
        if self.symmetric.is_some() && answers[0][1].is_zero() {
            let problem = plans[0].0.problem.clone();
            let plan = Plan::by_estimate(problem, Shard::WHOLE, None, &self.control)?;
            answers = self.run_each(&vec![(plan, UBig::ONE)])?;
        }
        // A symmetry's fullest placements matter only if they are as full as the identity's.
        let pieces = answers[0][0].clone();
        for answer in &mut answers {
            if answer.remove(0) != pieces {
                answer.clear();
            }
        }
        Ok(Maximum {
            pieces: u64::try_from(pieces).map_err(|_| OutOfReach)?,
            count: Count(burnside(&plans, answers).pop().unwrap_or_default()),
        })
    }

    /// One placement of the most of `piece` that fit. That no more do is proven, as for
    /// [`maximum`](Self::maximum), but the ways are not counted, so much larger boards are in reach.
    ///
    /// The search has no estimate, so only the time limit stops it.
    pub fn fullest(&mut self, piece: &Piece, board: &Board) -> Result<Placement, Error> {
        self.refuse_shard()?;
        if self.symmetric.is_some() {
            let army = Army::of(self.maximum(piece, board)?.pieces, piece.clone());
            return self.list(&army, board)?.next().expect("one was counted");
        }
        let control = &self.control.timed();
        let mut packing = Packing::new(piece, board, control)?;
        self.begin(Method::Crowd);
        control.begin_whole(Method::Crowd, f64::INFINITY);
        packing.allow(last_resort(control).max(packing.seconds_to_fill()));
        if packing.find_fullest(control)? == Outcome::Paused {
            let problem = Problem::new(vec![piece.clone()], Goal::Most, board.trimmed().0);
            let count = Plan::by_estimate(problem, Shard::WHOLE, Some(&self.formulas), control);
            let count = count.and_then(|plan| control.check(plan.cost).map(|()| plan));
            // Neither way is known to be quicker, so a search gets as long as the count would.
            let mut seconds = count
                .as_ref()
                .map_or(f64::INFINITY, |plan| plan.cost.seconds);
            if cliques::applies(piece, board) {
                self.begin(Method::Cliques);
                seconds /= 2.0;
                if let Some(squares) = cliques::fullest(piece, board, seconds, control)? {
                    return Ok(Placement::new(vec![squares]));
                }
            }
            if let Some(plan) = if_in_reach(count)? {
                packing.allow(seconds);
                if packing.find_fullest(control)? == Outcome::Found {
                    return Ok(Placement::of(&packing));
                }
                let most = usize::try_from(&self.run_plan(&plan)?[0]);
                packing.tighten_bound(most.map_err(|_| OutOfReach)?);
            }
            packing.allow(f64::INFINITY);
            packing.find_fullest(control)?;
        }
        Ok(Placement::of(&packing))
    }

    /// Fails as [`count`](Self::count) would at the outset, without doing the work.
    pub fn check_limits(&self, army: &Army, board: &Board) -> Result<(), Error> {
        Ok(self.check(&self.plan_army(army, board)?.0)?)
    }

    /// The placements of `army`, one at a time, in a fixed order.
    ///
    /// The time limit does not apply, since the caller decides how many to take.
    pub fn list(&self, army: &Army, board: &Board) -> Result<Placements<'a>, Error> {
        /// A count this quick is worth taking, to spare the list a fruitless search at its end.
        const QUICK: std::time::Duration = std::time::Duration::from_millis(200);
        self.refuse_shard()?;
        let quick = self.control.quiet().with_max_time(Some(QUICK));
        let mut counter = Counter::new(quick);
        counter.symmetric = self.symmetric;
        let total = || counter.count(army, board).ok()?.to_u64();
        Ok(Placements::new(
            army,
            board,
            self.is_distinct,
            self.symmetric,
            total,
            self.control,
        )?)
    }

    /// Plans the count with groups of one piece merged, unless symmetry must tell them apart.
    ///
    /// Also returns the sizes of each two groups that were merged.
    fn plan_army(&self, army: &Army, board: &Board) -> Result<(Terms, Vec<(u64, u64)>), Error> {
        let (mut pieces, mut numbers, mut merged) = (Vec::new(), Vec::<u64>::new(), Vec::new());
        for (number, piece) in army.groups().iter().filter(|(number, _)| *number > 0) {
            let piece = piece.on(board).into_owned();
            let alike = pieces.iter().position(|other| *other == piece);
            if let Some(group) = alike.filter(|_| !self.is_distinct && self.symmetric.is_none()) {
                merged.push((numbers[group], *number));
                numbers[group] = numbers[group].checked_add(*number).ok_or(OutOfReach)?;
            } else {
                pieces.push(piece);
                numbers.push(*number);
            }
        }
        Ok((self.plan(pieces, Goal::Exactly(numbers), board)?, merged))
    }

    fn plan(&self, pieces: Vec<Piece>, goal: Goal, board: &Board) -> Result<Terms, Error> {
        if self.is_distinct {
            self.refuse_shard()?;
        }
        // Where a square's coordinates have 32 bits, a side may be too long for them.
        usize::try_from(board.rows().max(board.columns())).map_err(|_| OutOfReach)?;
        let mut problem = Problem::new(pieces, goal, board.trimmed().0);
        let classes = if self.is_distinct && board.area() > 0 {
            burnside::classes(&problem)?
        } else {
            vec![(problem.named_symmetry(self.symmetric)?, UBig::ONE)]
        };
        let (mut terms, formulas) = (Vec::new(), Some(&self.formulas as _));
        let (mut unplanned, is_wrapped) = (classes.len(), board.wraps_columns());
        for (symmetry, size) in classes {
            problem.symmetry = symmetry;
            unplanned -= 1;
            if self.check(&terms).is_ok() {
                let plan = Plan::new(problem.clone(), self.shard, formulas, &self.control)?;
                terms.push((plan, size));
                continue;
            }
            // A refusal states the whole cost, and a later term may be the dearest by far. Only
            // where shifts make the terms many, and hours are certain, does one stand for the rest.
            let mut plan = Plan::by_estimate(problem.clone(), self.shard, formulas, &self.control)?;
            if is_wrapped && Control::new().check(burnside::cost(&terms)).is_err() {
                plan.cost.seconds *= 1.0 + unplanned as f64;
                terms.push((plan, size));
                break;
            }
            terms.push((plan, size));
        }
        Ok(terms)
    }

    fn check(&self, terms: &Terms) -> Result<()> {
        /// Without a time limit, a memory estimate this many times too high is given a try.
        const DOUBT: f64 = 4.0;
        let mut cost = burnside::cost(terms);
        let plans = terms.iter().map(|(plan, _)| plan);
        cost.seconds = plans
            .map(|plan| plan.seconds_at_one_go(&self.control))
            .sum();
        if self.control.check_memory(cost.bytes / DOUBT).is_ok() {
            self.control.check_time(cost.seconds)?;
            if self.control.max_time().is_none() {
                return Ok(());
            }
        }
        self.control.check(cost)
    }

    /// For a question whose parts would not add up to the whole.
    fn refuse_shard(&self) -> Result<(), Error> {
        (self.shard == Shard::WHOLE)
            .then_some(())
            .ok_or(Error::NotShardable)
    }

    fn begin(&self, method: Method) {
        if let Some(report) = self.on_method {
            report(method);
        }
    }

    fn run(&mut self, terms: &Terms) -> Result<Answer> {
        Ok(burnside(terms, self.run_each(terms)?))
    }

    fn run_each(&mut self, terms: &Terms) -> Result<Vec<Answer>> {
        self.check(terms)?;
        terms.iter().map(|(plan, _)| self.run_plan(plan)).collect()
    }

    /// Runs `plan`, or a leaner one if its memory turns out to be too much.
    fn run_plan(&mut self, plan: &Plan) -> Result<Answer> {
        self.begin(plan.method);
        if plan.method != Method::Formula {
            self.formulas.charge(&plan.problem, plan.cost.seconds);
        }
        match plan.run(Some(&mut self.formulas), &self.control) {
            Err(cause @ (TooMuchMemory { .. } | OutOfMemory)) => {
                self.run_plan(&plan.leaner(&self.control)?.ok_or(cause)?)
            }
            outcome => outcome,
        }
    }
}

impl Default for Counter<'_> {
    fn default() -> Self {
        Self::new(Control::new())
    }
}
