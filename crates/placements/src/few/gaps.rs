//! The gaps at which two pieces clash.

use guarini_attacks::Piece;
use guarini_search::{Axis, Board, Control, Result, Square};
use rustc_hash::FxHashSet;

use crate::problem::Problem;

/// The gaps, sharing a square included. Along a loop a gap is measured forwards, and otherwise it
/// has no sign: moves are symmetric, so those from the corner stand for all of them.
#[derive(Debug)]
pub(super) struct Gaps {
    pub(super) set: FxHashSet<Square>,
}

impl Gaps {
    /// For a piece of group `a` and one of group `b`.
    pub(super) fn new(
        problem: &Problem,
        a: usize,
        b: usize,
        control: &Control<'_>,
    ) -> Result<Self> {
        // Either piece may be the attacker.
        let moves = problem.pieces[a].clone() + problem.pieces[b].clone();
        let mut set = FxHashSet::from_iter([Square::ORIGIN]);
        for target in moves.attacks(&problem.board, Square::ORIGIN) {
            control.poll()?;
            set.try_reserve(1)?;
            set.insert(target);
        }
        Ok(Self { set })
    }

    /// A bound on the gaps of any two of the problem's pieces.
    pub(super) fn most(problem: &Problem) -> f64 {
        let most = |moves: Piece| moves.most_attacks(&problem.board);
        problem.moves().map_or(0.0, most)
    }

    #[inline]
    pub(super) fn clash(&self, a: Square, b: Square, board: &Board) -> bool {
        let along = |from: usize, to: usize, axis: Axis| {
            if axis.wraps && to < from {
                axis.length as usize - (from - to)
            } else {
                from.abs_diff(to)
            }
        };
        let [down, across] = board.axes();
        let gap = Square::new(along(a.row, b.row, down), along(a.column, b.column, across));
        self.set.contains(&gap)
    }
}
