//! Counting up to symmetry.
//!
//! By Burnside's lemma, the number of classes of placements is the mean number that a symmetry
//! fixes. Conjugate symmetries fix equally many, so one of each class is counted.

use dashu_int::UBig;
use guarini_search::{Cost, Error, Result, Symmetry};

use crate::plan::Plan;
use crate::problem::Problem;
use crate::{few, limits};

/// A plan for one symmetry of each class, and the size of the class; the identity first.
pub(crate) type Terms = Vec<(Plan, UBig)>;

/// Every symmetry of a problem.
pub(crate) fn symmetries(problem: &Problem) -> Result<Vec<Symmetry>> {
    let symmetries = problem.symmetries();
    symmetries.check_shifts().map(|()| symmetries.all())
}

/// The classes of the symmetries that matter to a problem, with their sizes.
pub(crate) fn classes(problem: &Problem) -> Result<Vec<(Symmetry, UBig)>> {
    let (board, pieces) = (&problem.board, problem.goal.top());
    if board.has_holes() || !board.wraps_columns() || board.is_twisted() {
        let symmetries = problem.symmetries();
        return symmetries.check_shifts().map(|()| symmetries.classes());
    }
    if pieces > few::MOST_PIECES && board.area() > limits::SQUARES.into() {
        return Err(Error::OutOfReach);
    }
    Ok(problem.symmetries().classes_for(pieces))
}

/// The cost of all the terms, one after the other.
pub(crate) fn cost(terms: &Terms) -> Cost {
    let costs = terms.iter().map(|(plan, _)| plan.cost);
    costs.fold(Cost::default(), Cost::then)
}
