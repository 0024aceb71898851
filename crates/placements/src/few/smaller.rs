//! A few pieces on a large ordinary board, from their counts on small ones.
//!
//! By inclusion and exclusion, a count is a sum over the shapes that clashing pieces make, each
//! times its number of places. Of k pieces that only leap, no shape spans more than k − 1 leaps. Once
//! a side is longer than that, each shape gains one place for each line that is added, so the count
//! is a polynomial of degree k in that side. A symmetry pins some shapes to its axis or its centre,
//! where they fit or not by the parity of the side. So then the polynomial is one for each parity.
//!
//! Two pieces may also ride, if the board is square. Their shapes are the multiples of a step whose
//! longer side is m, and ⌊(n − 1)/m⌋ of those fit, so there is one polynomial for each n modulo 2m.
//!
//! A polynomial of degree d is fixed by d + 1 values, and Lagrange's formula gives any other.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use guarini_attacks::Piece;
use guarini_search::{Board, Control, Cost, Error, Result, Step, Symmetry, lcm};

use super::is_for;
use crate::Shard;
use crate::plan::{Plan, if_in_reach};
use crate::problem::{Answer, Problem};

/// With more pieces, even the small boards are out of reach.
const MOST_PIECES: u64 = 16;

/// To plan a count, however small.
const SECONDS_PER_BOARD: f64 = 1e-4;

/// Small boards whose counts, each times its weight, add up to the count on the large one.
pub(crate) struct Smaller<'a> {
    problem: &'a Problem,
    /// The rows, the columns and the weight of each. The last is the largest.
    boards: Vec<(u64, u64, IBig)>,
}

impl<'a> Smaller<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Option<Self> {
        let (board, pieces) = (&problem.board, problem.goal.top());
        // One kind of piece with no symmetry to keep has a formula, which is derived only once.
        if !is_for(problem, 1..=MOST_PIECES)
            || !board.is_ordinary()
            || problem.only_piece().is_some()
        {
            return None;
        }
        let longer_side = |step: &Step| step.rows.unsigned_abs().max(step.columns.unsigned_abs());
        let leaps = problem.pieces.iter().flat_map(Piece::leaps);
        let rides = problem.pieces.iter().flat_map(Piece::rides);
        let rides: Vec<u64> = rides.map(longer_side).collect();
        let shortest = (pieces - 1) * leaps.map(longer_side).max().unwrap_or(0) + 1;
        let parities = if problem.symmetry == Symmetry::IDENTITY {
            1
        } else {
            2
        };
        let period = lcm(rides.iter().copied())?.checked_mul(parities)?;
        let sides = |side, degree| sample_sides(side, shortest, period, degree);

        let transposes = problem.symmetry.turn().apply(Step::new(1, 0)).rows == 0;
        let mut boards = Vec::new();
        if rides.is_empty() && !transposes {
            for (rows, down) in sides(board.rows(), pieces) {
                for (columns, across) in sides(board.columns(), pieces) {
                    boards.push((rows, columns, &down * across));
                }
            }
        } else if board.rows() == board.columns() && (rides.is_empty() || pieces <= 2) {
            // Under a transposing symmetry, each piece has only one coordinate to itself.
            let degree = if transposes { pieces } else { 2 * pieces };
            for (side, weight) in sides(board.rows(), degree) {
                boards.push((side, side, weight));
            }
        }
        (boards.len() > 1).then_some(Self { problem, boards })
    }

    /// The cost, if the small boards are within reach of any method.
    pub(crate) fn cost(&self, control: &Control<'_>) -> Result<Option<Cost>> {
        let (rows, columns, _) = self.boards[self.boards.len() - 1];
        let Some(Plan { mut cost, .. }) = if_in_reach(self.plan(rows, columns, control))? else {
            return Ok(None);
        };
        // The others are cheaper, on average by at least a half.
        cost.seconds = (cost.seconds / 2.0 + SECONDS_PER_BOARD) * self.boards.len() as f64;
        Ok(Some(cost))
    }

    pub(crate) fn solve(&self, control: &Control<'_>) -> Result<Answer> {
        let (mut total, meter) = (IBig::ZERO, control.meter(self.boards.len() as u64));
        for (rows, columns, weight) in &self.boards {
            let plan = self.plan(*rows, *columns, control)?;
            total += weight * &plan.run(None, &control.quiet())?[0];
            meter.advance(1)?;
        }
        Ok(vec![total.unsigned_abs()])
    }

    /// A small board is its own only sample, so this method does not apply to it in turn.
    fn plan(&self, rows: u64, columns: u64, control: &Control<'_>) -> Result<Plan> {
        let mut small = Problem {
            board: Board::new(rows, columns),
            ..self.problem.clone()
        };
        let symmetry = small.symmetries().centred(self.problem.symmetry.turn());
        small.symmetry = symmetry.ok_or(Error::OutOfReach)?;
        Plan::by_estimate(small, Shard::WHOLE, None, control)
    }
}

/// The sides, from `shortest` on and a `period` apart, that fix the value at `side` of a polynomial
/// of `degree`, with their weights. A side that is no longer than those stands for itself.
fn sample_sides(side: u64, shortest: u64, period: u64, degree: u64) -> Vec<(u64, IBig)> {
    let periods = side.saturating_sub(shortest) / period;
    if periods <= degree {
        return vec![(side, IBig::ONE)];
    }
    let sample = |own: u64| {
        let others = || (0..=degree).filter(move |&other| other != own);
        let above: UBig = others().map(|other| UBig::from(periods - other)).product();
        let below: IBig = others().map(|other| IBig::from(own) - other).product();
        (side - (periods - own) * period, IBig::from(above) / below)
    };
    (0..=degree).map(sample).collect()
}
