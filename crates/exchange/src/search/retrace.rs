//! Reads a shortest solution out of a finished search.
//!
//! Every move can be undone, so the positions one move before a node are among its own
//! neighbours. Any that was visited at one less depth lies on a shortest way to it.

use super::Search;
use super::rules::Shift;
use crate::route::Move;

impl<const WORDS: usize> Search<'_, WORDS> {
    pub(super) fn retrace(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut position = self.goal;
        for depth in (0..self.bound).rev() {
            let depths = &self.depths[self.turn(depth)];
            let leads_back = |back: &Shift| depths.get(&position.after(*back)) == Some(&depth);
            let back = self.rules.shifts(position, depth).find(leads_back);
            let back = back.expect("a visited position was reached from another");
            position = position.after(back);
            moves.push(self.rules.undoing(back, position));
        }
        moves.reverse();
        moves
    }
}
