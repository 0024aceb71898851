//! Which formulas can answer a problem, and what it costs to derive them.

use guarini_attacks::Piece;
use guarini_search::{Axis, Board, Control, Result, Wrap};

use super::algebra::GeneratingFunction;
use super::clusters::{self, Clusters, shortest_loop};
use super::derivation::Derivation;
use super::inversion::torus::{self, TorusSum};
use super::sequence::{Boards, Sequence};
use super::{strip, theorems, wrapped};
use crate::plan::if_in_reach;
use crate::problem::{Goal, Problem};

/// A strip shorter than this many times the terms that its formula needs is counted directly.
const SHORT_STRIP: u64 = 2;

/// Where an answer can come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Source {
    /// The answer is the term for the board's longer side.
    Function(Sequence),
    /// A leaper's clusters answer on every rectangle, and for fewer pieces too.
    Clusters(Piece),
    /// So many of a rider, on any square torus.
    Torus(Piece, u64),
}

/// What a source is once it has been derived.
#[derive(Debug)]
pub(super) enum Derived {
    Function(GeneratingFunction),
    Clusters(Clusters),
    Torus(TorusSum),
}

impl Source {
    /// Those that apply, the cheapest to estimate first.
    pub(super) fn all(problem: &Problem) -> Vec<Self> {
        let Problem { goal, board, .. } = problem;
        let Some(piece) = problem.only_piece().filter(|_| !board.has_holes()) else {
            return Vec::new();
        };
        let function = sequence(piece, goal, board).map(Self::Function);
        let is_short = |axis: &Axis| axis.wraps && axis.length < shortest_loop(piece, goal.top());
        let clusters = (!board.axes().iter().any(is_short)).then(|| Self::Clusters(piece.clone()));
        let is_as_torus = matches!(goal, Goal::Exactly(_))
            && board.wraps_columns()
            && board.rows() == board.columns()
            && wrapped::rides_as_on_torus(piece, board.wrap());
        let torus = is_as_torus.then(|| Self::Torus(piece.clone(), goal.top()));
        [function, clusters, torus].into_iter().flatten().collect()
    }

    /// The way to derive it, if there is one. Its cost includes that of the answer to `problem`.
    pub(super) fn derivation(
        &self,
        problem: &Problem,
        control: &Control<'_>,
    ) -> Result<Option<Derivation<Derived>>> {
        Ok(match self {
            Self::Function(sequence) => if_in_reach(theorems::without_clusters(sequence, control))?
                .map(|mut way| {
                    let term = GeneratingFunction::cost_of_halving(
                        longer_side(&problem.board),
                        way.growth,
                        0.0,
                    );
                    way.cost = way.cost.then(term);
                    way.then(|function, _| Ok(Derived::Function(function)))
                }),
            Self::Clusters(piece) => {
                if_in_reach(clusters::derivation(piece, problem.goal.top(), control))?
                    .map(|way| way.then(|clusters, _| Ok(Derived::Clusters(clusters))))
            }
            Self::Torus(piece, pieces) => torus::derivation(piece, *pieces)
                .map(|way| way.then(|sum, _| Ok(Derived::Torus(sum)))),
        })
    }
}

pub(super) fn longer_side(board: &Board) -> u64 {
    board.rows().max(board.columns())
}

/// The sequence that has the answer among its terms, if a formula could pay.
fn sequence(piece: &Piece, goal: &Goal, board: &Board) -> Option<Sequence> {
    let number = match (goal, board.wrap()) {
        (Goal::Exactly(_), Wrap::None) => Some(goal.top()),
        (Goal::Any, Wrap::None) => None,
        _ => return None,
    };
    let (short, long) = (board.rows().min(board.columns()), longer_side(board));
    if short == long {
        return Some(Sequence::new(piece, number, Boards::Squares));
    }
    let boards = if board.rows() == short {
        Boards::Rows(short)
    } else {
        Boards::Columns(short)
    };
    let sequence = Sequence::new(piece, number, boards);
    let terms = strip::terms_needed(
        &sequence.piece,
        number.unwrap_or(short).max(1),
        short.max(1),
    )?;
    (long / SHORT_STRIP > terms).then_some(sequence)
}
