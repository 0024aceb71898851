//! The gaps at which two pieces clash.

use guarini_attacks::Piece;
use rustc_hash::FxHashSet;

use crate::problem::Problem;
use crate::{Board, Control, Error, Point};

/// The gaps, sharing a square included. Along a loop a gap is measured forwards, and otherwise it
/// has no sign: moves are symmetric, so those from the corner stand for all of them.
#[derive(Debug)]
pub(super) struct Gaps {
    /// The moves of both pieces, since either may be the attacker.
    pub(super) moves: Piece,
    pub(super) set: FxHashSet<Point>,
}

impl Gaps {
    /// For a piece of group `a` and one of group `b`.
    pub(super) fn new(
        problem: &Problem,
        a: usize,
        b: usize,
        control: &Control<'_>,
    ) -> Result<Self, Error> {
        let moves = problem.pieces[a].clone() + problem.pieces[b].clone();
        let mut set = FxHashSet::from_iter([Point::ORIGIN]);
        for target in moves.attacks(&problem.board, Point::ORIGIN) {
            control.poll()?;
            set.try_reserve(1)?;
            set.insert(target);
        }
        Ok(Self { moves, set })
    }

    /// A bound on the gaps of any two of the problem's pieces.
    pub(super) fn most(Problem { pieces, board, .. }: &Problem) -> f64 {
        let moves = pieces.iter().cloned().reduce(|a, b| a + b);
        moves.map_or(0.0, |moves| moves.most_attacks(board))
    }

    #[inline]
    pub(super) fn clash(&self, a: Point, b: Point, board: &Board) -> bool {
        let along = |from: u64, to: u64, side: u64, wraps: bool| match wraps && to < from {
            true => side - (from - to),
            false => from.abs_diff(to),
        };
        self.set.contains(&Point {
            row: along(a.row, b.row, board.rows(), board.wraps_rows()),
            column: along(a.column, b.column, board.columns(), board.wraps_columns()),
        })
    }
}
