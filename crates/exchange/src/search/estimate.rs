//! A lower bound on the length of any solution through a position.
//!
//! Each piece must end on its own goal square, so a side needs at least the moves of its cheapest
//! assignment of pieces to goals on an otherwise empty board. One move changes that cost by at
//! most one, so the bound never falls along a sequence of moves: it is *consistent*.

use guarini_search::{Budget, Graph, Result};
use rustc_hash::FxHashMap;

use super::assignment::Assignment;
use super::budget;
use super::rules::{Cells, Position};
use crate::options::Metric;

/// The cost of a goal in another region: more than any whole assignment within regions.
const UNREACHABLE: u32 = 1 << 21;

pub(super) struct Estimator<const WORDS: usize> {
    assignments: [Assignment<WORDS>; 2],
    /// Many positions share an army, so each side remembers the costs that it has worked out.
    known: [FxHashMap<Cells<WORDS>, u32>; 2],
    remoteness: [Vec<u32>; 2],
    alternate: bool,
    /// A side can waste moves two at a time, or on a graph with an odd cycle also singly.
    bipartite: bool,
}

impl<const WORDS: usize> Estimator<WORDS> {
    pub(super) fn new(graph: &Graph, goal: Position<WORDS>, metric: Metric) -> Self {
        let leaps_per_move = match metric {
            Metric::Moves | Metric::Alternate => 1,
            // A play need not land on any empty square twice.
            Metric::Plays => (graph.cell_count() - goal.occupied().len()).max(1) as u32,
        };
        let costs_to = |goals: Cells<WORDS>| {
            let mut costs = vec![Vec::new(); graph.cell_count()];
            for goal in goals.members() {
                let distances = graph.distances(goal as u32, |_| true);
                for (costs, leaps) in costs.iter_mut().zip(distances) {
                    costs.push(leaps.map_or(UNREACHABLE, |leaps| leaps.div_ceil(leaps_per_move)));
                }
            }
            costs
        };
        let costs = goal.armies.map(costs_to);
        let total = |costs: &Vec<u32>| costs.iter().sum();
        let remoteness = |costs: &Vec<_>| costs.iter().map(total).collect();
        let regions = graph.clone().components();
        Self {
            remoteness: costs.each_ref().map(remoteness),
            assignments: costs.map(Assignment::new),
            known: Default::default(),
            alternate: metric == Metric::Alternate,
            bipartite: regions.iter().all(|region| region.colours().is_some()),
        }
    }

    /// The fewest moves that `side` needs with its pieces on `army`.
    pub(super) fn needs(
        &mut self,
        side: usize,
        army: Cells<WORDS>,
        budget: &Budget<'_>,
    ) -> Result<u32> {
        if let Some(&cost) = self.known[side].get(&army) {
            return Ok(cost);
        }
        let cost = self.assignments[side].cost(army);
        budget::grow_table(budget, &mut self.known[side])?;
        self.known[side].insert(army, cost);
        Ok(cost)
    }

    /// The fewest moves that each side needs in `position`, using no memory.
    pub(super) fn first_needs(&mut self, position: Position<WORDS>) -> [u32; 2] {
        [0, 1].map(|side| self.assignments[side].cost(position.armies[side]))
    }

    /// How far a piece of `side` on `vertex` is from its goals, all told.
    pub(super) fn remoteness(&self, side: usize, vertex: usize) -> u32 {
        self.remoteness[side][vertex]
    }

    /// The least length of a solution in which the sides have these `needs` after `depth` moves.
    pub(super) fn length(&self, depth: u32, needs: [u32; 2]) -> u32 {
        if !self.alternate {
            return depth + needs[0] + needs[1];
        }
        // The side to move makes the odd move, if there is one.
        let turn = depth as usize % 2;
        let suffices = |moves: u32, needed: u32| {
            moves >= needed && (!self.bipartite || moves % 2 == needed % 2)
        };
        let mut left = (2 * needs[0].max(needs[1])).saturating_sub(1);
        while !(suffices(left.div_ceil(2), needs[turn]) && suffices(left / 2, needs[1 - turn])) {
            left += 1;
        }
        depth + left
    }
}
