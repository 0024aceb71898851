//! Counting up to symmetry.
//!
//! By Burnside's lemma, the number of classes of placements is the mean number that a symmetry
//! fixes. Conjugate symmetries fix equally many, so one of each class is counted.

use dashu_int::UBig;

use crate::plan::Plan;
use crate::problem::{Answer, Problem};
use crate::{Board, Error, Symmetry, few, limits};

/// A plan for one symmetry of each class, and the size of the class; the identity first.
pub(crate) type Terms = Vec<(Plan, UBig)>;

/// Every symmetry of `board`.
pub(crate) fn symmetries(board: &Board) -> Result<Vec<Symmetry>, Error> {
    check_shifts(board).map(|()| Symmetry::all(board))
}

/// The classes of the symmetries that matter to a problem, with their sizes.
pub(crate) fn classes(
    Problem { board, goal, .. }: &Problem,
) -> Result<Vec<(Symmetry, UBig)>, Error> {
    if board.has_holes() || !board.wraps_columns() {
        check_shifts(board)?;
        let classes = Symmetry::classes(board).into_iter();
        return Ok(classes.map(|(one, size)| (one, size.into())).collect());
    }
    if goal.top() > few::MOST_PIECES && board.area() > limits::SQUARES.into() {
        return Err(Error::OutOfReach);
    }
    Ok(Symmetry::classes_for(goal.top(), board))
}

/// Fails if the board has too many shifts to go through.
fn check_shifts(board: &Board) -> Result<(), Error> {
    if board.wraps_columns() && board.grid_size() > limits::SHIFTED_SQUARES {
        return Err(Error::OutOfReach);
    }
    Ok(())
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
