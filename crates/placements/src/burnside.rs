//! Counting up to symmetry.
//!
//! By Burnside's lemma, the number of classes of placements is the mean number that a symmetry
//! fixes. Conjugate symmetries fix equally many, so one of each class is counted.

use dashu_int::UBig;
use guarini_search::{Board, Cost, Error, Result, Symmetry};

use crate::plan::Plan;
use crate::problem::{Answer, Problem};
use crate::{few, limits};

/// A plan for one symmetry of each class, and the size of the class; the identity first.
pub(crate) type Terms = Vec<(Plan, UBig)>;

/// Every symmetry of a problem.
pub(crate) fn symmetries(problem: &Problem) -> Result<Vec<Symmetry>> {
    check_shifts(&problem.board).map(|()| problem.symmetries().all())
}

/// The classes of the symmetries that matter to a problem, with their sizes.
pub(crate) fn classes(problem: &Problem) -> Result<Vec<(Symmetry, UBig)>> {
    let (board, pieces) = (&problem.board, problem.goal.top());
    if board.has_holes() || !board.wraps_columns() {
        return check_shifts(board).map(|()| problem.symmetries().classes());
    }
    if pieces > few::MOST_PIECES && board.area() > limits::SQUARES.into() {
        return Err(Error::OutOfReach);
    }
    Ok(problem.symmetries().classes_for(pieces))
}

/// Fails if the board has too many shifts to go through.
fn check_shifts(board: &Board) -> Result<()> {
    if board.wraps_columns() && board.size().area() > limits::SHIFTED_SQUARES {
        return Err(Error::OutOfReach);
    }
    Ok(())
}

/// The cost of all the terms, one after the other.
pub(crate) fn cost(terms: &Terms) -> Cost {
    let costs = terms.iter().map(|(plan, _)| plan.cost);
    costs.fold(Cost::default(), Cost::then)
}

/// The mean over all the symmetries, given an answer for each term.
pub(crate) fn mean(terms: &Terms, answers: Vec<Answer>) -> Answer {
    let mut sums = Answer::new();
    for ((_, size), answer) in terms.iter().zip(answers) {
        sums.resize(sums.len().max(answer.len()), UBig::ZERO);
        for (sum, fixed) in sums.iter_mut().zip(answer) {
            *sum += fixed * size;
        }
    }
    let symmetries: UBig = terms.iter().map(|(_, size)| size).sum();
    sums.into_iter().map(|sum| sum / &symmetries).collect()
}
