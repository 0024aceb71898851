//! Solves a puzzle: looks for a simple obstacle, then searches each region on its own.
//!
//! Pieces in different regions never meet, so the regions' shortest solutions add up, and may be
//! shuffled together in any way. Only alternating colours tie the regions to each other, since a
//! move in one can pass the turn for another; then they are searched as one.

use dashu_int::UBig;
use guarini_search::{Control, Count, Graph, Square, binomials};

use crate::board::Cell;
use crate::error::SolveError;
use crate::obstacle;
use crate::options::{Metric, Options};
use crate::puzzle::Puzzle;
use crate::schedule;
use crate::search;
use crate::solution::{Outcome, Solution};

impl Puzzle {
    /// Finds a shortest solution, or proves that there is none.
    ///
    /// # Errors
    ///
    /// If the search needs more memory than [`Control::new`] allows, or than the system has.
    pub fn solve(&self, options: &Options) -> Result<Outcome, SolveError> {
        self.solve_within(options, &Control::new().with_max_time(None))
    }

    /// As [`Puzzle::solve`], under `control`. Its time limit is held against the time that has
    /// passed, since no estimate can be made.
    ///
    /// # Errors
    ///
    /// If the search runs out of memory, or is stopped by cancellation or the time limit.
    pub fn solve_within(
        &self,
        options: &Options,
        control: &Control<'_>,
    ) -> Result<Outcome, SolveError> {
        let control = control.timed();
        let regions = self.graph().clone().components();
        if let Some(obstacle) = obstacle::find(self, &regions) {
            return Ok(Outcome::Impossible(obstacle));
        }
        let mut moves = Vec::new();
        let mut ways = UBig::ONE;
        for part in self.independent_parts(regions, options.metric) {
            let solution = match search::solve(self, &part, options, moves.len(), control)? {
                Outcome::Solved(solution) => solution,
                impossible @ Outcome::Impossible(_) => return Ok(impossible),
            };
            if let Some(Count(ways_in_part)) = solution.ways {
                let (earlier, added) = (moves.len(), solution.moves.len());
                let interleavings = binomials((earlier + added) as u64).nth(added);
                ways *= ways_in_part * interleavings.unwrap_or_default();
            }
            moves.extend(solution.moves);
        }
        Ok(Outcome::Solved(Solution {
            moves: schedule::in_turn(moves, options.metric),
            ways: options.count.then_some(Count(ways)),
        }))
    }

    /// The graphs to search, smallest first: a small one that is impossible spares the rest.
    fn independent_parts(&self, mut regions: Vec<Graph>, metric: Metric) -> Vec<Graph> {
        let is_taken = |&square: &Square| self.start().at(square) != Cell::Empty;
        regions.retain(|region| region.squares().iter().any(is_taken));
        if metric == Metric::Alternate {
            let is_in_play = |square| regions.iter().any(|region| region.cell(square).is_some());
            return vec![self.graph().restricted(is_in_play)];
        }
        regions.sort_by_key(Graph::cell_count);
        regions
    }
}
