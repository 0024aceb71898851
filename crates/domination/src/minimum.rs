//! Proves how few pieces are enough.
//!
//! A guess gives a small set, and an exact method then looks for a smaller one. Once it finds none,
//! the guess is proven. The better the guess, the cheaper the proof, so a tenth of the proof's
//! estimated time goes to guessing first. That also lets hopeless work be refused before it begins.

use dashu_int::UBig;
use guarini_search::{Control, Result, Shard};

use crate::guess::Guess;
use crate::plan::{Method, Plan};
use crate::region::Region;
use crate::sizes::{Need, Sizes};
use crate::{Piece, Problem};

/// The most time for guessing before a proof.
const GUESSING_SECONDS: f64 = 2.0;

/// The fewest pieces, and the ways to place them. A shard may have no set as small as the guess.
pub(crate) fn count(region: &Region<'_>, control: &Control<'_>) -> Result<(usize, UBig)> {
    let mut guess = Guess::new(region);
    let plan_for = |pieces| Plan::choose(region, Sizes::between(0, pieces), Need::Counts, control);
    let planning = control.for_planning(region.shard);
    let mut plan = improve(&mut guess, lower_bound(region), plan_for, &planning)?;
    // A search is far quicker once it knows the size. The other methods count all sizes at once,
    // and so does a shard, which would otherwise repeat the whole proof.
    if matches!(plan.method, Method::Search(_)) && region.shard == Shard::WHOLE {
        plan.check_time(control)?;
        plan = plan_for(prove(region, &mut guess, control)?)?;
    }
    let counts = plan.count(control)?.into_iter();
    let smallest = counts.enumerate().find(|(_, count)| !count.is_zero());
    Ok(smallest.unwrap_or((guess.best.len(), UBig::ZERO)))
}

/// One smallest set.
pub(crate) fn find(region: &Region<'_>, control: &Control<'_>) -> Result<Vec<usize>> {
    let mut guess = Guess::new(region);
    let fewest = prove(region, &mut guess, control)?;
    // A count may have proven that there is a smaller set, without showing it.
    guess.improve(fewest, GUESSING_SECONDS, control)?;
    if guess.best.len() == fewest {
        return Ok(guess.best);
    }
    let plan = Plan::choose(region, Sizes::between(0, fewest), Need::OneSet, control)?;
    plan.check_time(control)?;
    Ok(plan.into_search().find(control)?.expect("one was counted"))
}

fn prove(region: &Region<'_>, guess: &mut Guess<'_>, control: &Control<'_>) -> Result<usize> {
    let floor = lower_bound(region);
    let plan_below = |pieces: usize| {
        let most = if pieces > floor { pieces - 1 } else { 0 };
        Plan::choose(region, Sizes::between(0, most), Need::Counts, control)
    };
    while guess.best.len() > floor {
        let plan = improve(
            guess,
            floor,
            plan_below,
            &control.for_planning(Shard::WHOLE),
        )?;
        let pieces = guess.best.len();
        control.say(format_args!("{pieces} are enough; trying fewer"))?;
        plan.check_time(control)?;
        match plan.method {
            Method::Search(search) if search.finds_sets() => match search.find(control)? {
                Some(smaller) => guess.best = smaller,
                None => break,
            },
            _ => {
                let counts = plan.count(control)?;
                return Ok(counts
                    .iter()
                    .position(|count| !count.is_zero())
                    .unwrap_or(pieces));
            }
        }
    }
    Ok(guess.best.len())
}

/// Guesses for as long as that may pay, and gives the plan for the size that it reaches.
fn improve(
    guess: &mut Guess<'_>,
    floor: usize,
    plan_for: impl Fn(usize) -> Result<Plan>,
    control: &Control<'_>,
) -> Result<Plan> {
    guess.improve(floor, guess.first_try_seconds(), control)?;
    loop {
        let pieces = guess.best.len();
        let plan = plan_for(pieces)?;
        // A piece or two fewer would not bring this within reach.
        if control.check_time(plan.seconds * 1e-5).is_err() {
            return Ok(plan);
        }
        let allowance = (plan.seconds / 10.0).min(GUESSING_SECONDS);
        guess.improve_once(floor, allowance - guess.seconds_spent(), control)?;
        if guess.best.len() == pieces {
            return Ok(plan);
        }
        guess.improve(floor, guess.first_try_seconds(), control)?;
    }
}

/// No piece covers two squares that share no coverer, nor more than the widest cover.
pub(crate) fn lower_bound(region: &Region<'_>) -> usize {
    let Problem { piece, board, .. } = region.problem;
    if *piece == Piece::rook() && !board.has_holes() && !board.is_twisted() {
        // Fewer would leave a row and a column empty.
        return board.rows().min(board.columns()) as usize;
    }
    let mut is_taken = vec![false; region.len()];
    let mut apart = 0;
    for square in 0..region.len() {
        if region.covers(square).all(|coverer| !is_taken[coverer]) {
            for coverer in region.covers(square) {
                is_taken[coverer] = true;
            }
            apart += 1;
        }
    }
    apart.max(region.len().div_ceil(region.widest_cover()))
}
