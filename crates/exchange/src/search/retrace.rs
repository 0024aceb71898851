//! Reads a shortest solution out of a finished search.
//!
//! Every move can be undone, so the positions one move before a node are among its own
//! neighbours. Any that was visited at one less depth lies on a shortest way to it.

use super::Search;
use super::rules::{Position, Shift};
use crate::route::Move;

impl<const WORDS: usize> Search<'_, WORDS> {
    pub(super) fn retrace(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut position = self.goal;
        for depth in (0..self.bound).rev() {
            let back = self.shifts_back(position, depth).next();
            let back = back.expect("a visited position was reached from another");
            position = position.after(back);
            moves.push(self.rules.undoing(back, position));
        }
        moves.reverse();
        moves
    }

    /// The shifts that lead from `position` back to a position visited at `depth`.
    fn shifts_back(&self, position: Position<WORDS>, depth: u32) -> impl Iterator<Item = Shift> {
        let depths = &self.depths[self.turn(depth)];
        let shifts = self.rules.shifts(position, depth);
        shifts.filter(move |&back| depths.get(&position.after(back)) == Some(&depth))
    }
}
