//! Solves a puzzle: looks for a simple obstacle, then searches each region on its own.
//!
//! Pieces in different regions never meet, so the regions' shortest solutions add up, and may be
//! shuffled together in any way. Only alternating colours tie the regions to each other, since a
//! move in one can pass the turn for another; then they are searched as one.

use std::ops::ControlFlow;

use dashu_int::UBig;
use guarini_search::{Control, Count};

use crate::board::Cell;
use crate::graph::Graph;
use crate::obstacle;
use crate::options::{Metric, Options};
use crate::progress::{Progress, SolveError};
use crate::puzzle::Puzzle;
use crate::schedule;
use crate::search;
use crate::solution::{Outcome, Solution};

impl Puzzle {
    /// Finds a shortest solution, or proves that there is none.
    ///
    /// # Errors
    ///
    /// If the search runs out of memory.
    pub fn solve(&self, options: &Options) -> Result<Outcome, SolveError> {
        self.solve_with_progress(options, |_| ControlFlow::Continue(()))
    }

    /// As [`Puzzle::solve`], under `control`, whose memory limit replaces that of `options`. Its
    /// time limit is held against the time that has passed, since no estimate can be made.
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
        let options = options.clone().with_max_memory(control.max_memory());
        self.solve_with_progress(&options, |so_far| {
            match control.say(format_args!("{}", status(so_far))) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            }
        })
    }

    /// As [`Puzzle::solve`], calling `report` every so often. It stops the search by returning
    /// [`ControlFlow::Break`].
    ///
    /// # Errors
    ///
    /// If the search runs out of memory, or is stopped.
    pub fn solve_with_progress(
        &self,
        options: &Options,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Outcome, SolveError> {
        let regions = self.graph().regions();
        if let Some(obstacle) = obstacle::find(self, &regions) {
            return Ok(Outcome::Impossible(obstacle));
        }
        let mut moves = Vec::new();
        let mut ways = UBig::ONE;
        for part in self.independent_parts(regions, options.metric) {
            let solution = match search::solve(self, &part, options, moves.len(), &mut report)? {
                Outcome::Solved(solution) => solution,
                impossible @ Outcome::Impossible(_) => return Ok(impossible),
            };
            if let Some(Count(ways_in_part)) = solution.ways {
                ways *= ways_in_part * interleavings(moves.len(), solution.moves.len());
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
        regions.retain(|region| {
            region
                .squares()
                .iter()
                .any(|&square| self.start().at(square) != Cell::Empty)
        });
        if metric == Metric::Alternate {
            let squares = regions.iter().flat_map(Graph::squares).copied();
            return vec![self.graph().restricted_to(squares.collect())];
        }
        regions.sort_by_key(Graph::len);
        regions
    }
}

/// The ways to shuffle two sequences together, keeping the order within each.
fn interleavings(first: usize, second: usize) -> UBig {
    (1..=second).fold(UBig::ONE, |ways, taken| ways * (first + taken) / taken)
}

fn status(so_far: Progress) -> String {
    let work = match so_far.layers_to_count {
        Some(layers) => format!("counting solutions, layers left: {layers}"),
        None => format!("{} positions", so_far.positions),
    };
    let memory = guarini_search::bytes(so_far.memory);
    format!("at least {} moves; {work}; {memory}", so_far.lower_bound)
}
