//! The direct counts that formulas start from.

use dashu_int::ops::Gcd;
use guarini_attacks::Piece;
use guarini_search::{Board, Control, Cost, Result};

use super::sequence::plan_directly;
use crate::problem::{Answer, Goal, Problem};
use crate::sweep;

/// Counts on the boards with one number of columns, for every number of rows from 0 up.
#[derive(Clone, Debug)]
pub(super) struct Lengths {
    piece: Piece,
    goal: Goal,
    /// Whether one sweep passes through all the lengths, or each is counted apart.
    is_one_sweep: bool,
    /// For the boards that the method was chosen on.
    pub(super) cost: Cost,
}

impl Lengths {
    /// Chooses the quicker way for boards up to `width` by `length`.
    pub(super) fn new(
        piece: &Piece,
        goal: Goal,
        width: u64,
        length: u64,
        control: &Control<'_>,
    ) -> Result<Self> {
        let board = Board::new(length, width);
        let mut cost = plan_directly(piece, &goal, board.clone(), control)?.cost;
        // Shorter boards are cheaper, on average by at least a half.
        cost.seconds *= 1.0 + length as f64 / 2.0;
        let mut is_one_sweep = false;
        // The sweep's estimate is for the long way, and for one colour of square at a time.
        if (1..=length).contains(&width) && reaches_every_square(piece) {
            let problem = Problem::new(vec![piece.clone()], goal.clone(), board);
            let sweep = sweep::cost(&problem, control)?;
            if let Some(sweep) = sweep.filter(|sweep| sweep.seconds < cost.seconds) {
                (cost, is_one_sweep) = (sweep, true);
            }
        }
        Ok(Self {
            piece: piece.clone(),
            goal,
            is_one_sweep,
            cost,
        })
    }

    pub(super) fn count(
        &self,
        width: u64,
        length: u64,
        control: &Control<'_>,
    ) -> Result<Vec<Answer>> {
        if self.is_one_sweep {
            return sweep::every_length(&self.piece, self.goal.clone(), width, length, control);
        }
        let count = |rows: u64| {
            control.report((rows as f64 / (length + 1) as f64).powi(2))?;
            let plan = plan_directly(&self.piece, &self.goal, Board::new(rows, width), control)?;
            plan.run(None, &control.quiet())
        };
        (0..=length).map(count).collect()
    }
}

/// Whether a series of moves leads from any square of an endless board to any other.
fn reaches_every_square(piece: &Piece) -> bool {
    let steps = || piece.leaps().iter().chain(piece.rides());
    let spacing = steps().map(|step| step.stride() as u64).reduce(Gcd::gcd);
    spacing == Some(1) && steps().any(|step| (step.rows + step.columns) % 2 != 0)
}
