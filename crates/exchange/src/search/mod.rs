//! A* search with partial expansion.
//!
//! The *bound* starts at the lower bound of [`estimate`] and rises. At each bound the search
//! visits, depth first, the positions through which a solution of that length is still
//! conceivable. A position with moves that need a higher bound waits for that bound, and those
//! moves are not stored until then, which spares most of the memory of plain A*.
//!
//! The estimate is consistent, so a position is first visited at its true distance from the
//! start: a shorter way there would have fitted a lower bound. The goal is therefore first visited
//! by a shortest solution, and if nothing is left waiting, it cannot be reached at all.

mod assignment;
mod budget;
mod count;
mod estimate;
mod retrace;
mod rules;

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use guarini_search::{Budget, Control, Graph, Result};
use rustc_hash::FxHashMap;

use self::estimate::Estimator;
use self::rules::{Position, Rules, Shift};
use crate::board::Board;
use crate::error::SolveError;
use crate::obstacle::Obstacle;
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::solution::{Outcome, Solution};

/// Work is measured in moves, since one position may have two of them or a hundred thousand.
const MOVES_PER_REPORT: usize = 4096;

/// Solves the part of `puzzle` that lies on `graph`. Bounds are reported for the whole puzzle,
/// whose other parts are known to take `moves_elsewhere`.
pub(crate) fn solve(
    puzzle: &Puzzle,
    graph: &Graph,
    options: &Options,
    moves_elsewhere: usize,
    control: Control<'_>,
) -> Result<Outcome, SolveError> {
    const MOST_WORDS: usize = Board::MAX_SQUARES / 32;
    let solve = match graph.cell_count().div_ceil(32) {
        ..=1 => solve_in::<1>,
        2 => solve_in::<2>,
        3..=5 => solve_in::<5>,
        _ => solve_in::<MOST_WORDS>,
    };
    solve(puzzle, graph, options, moves_elsewhere, control)
}

fn solve_in<const WORDS: usize>(
    puzzle: &Puzzle,
    graph: &Graph,
    options: &Options,
    moves_elsewhere: usize,
    control: Control<'_>,
) -> Result<Outcome, SolveError> {
    let goal = Position::<WORDS>::new(puzzle.goal(), graph);
    let mut search = Search {
        rules: Rules::new(graph, options.metric),
        estimator: Estimator::new(graph, goal, options.metric),
        budget: Budget::new(0, &control),
        goal,
        depths: Default::default(),
        waiting: BTreeMap::new(),
        bound: 0,
        fitting: Vec::new(),
        moves_elsewhere,
        layers_to_count: None,
        moves_since_report: 0,
        control,
    };
    let outcome = search.run(Position::new(puzzle.start(), graph), options.count);
    let lower_bound = search.lower_bound();
    outcome.map_err(|cause| SolveError { cause, lower_bound })
}

/// A visited position, and its distance from the start.
#[derive(Clone, Copy)]
struct Node<const WORDS: usize> {
    position: Position<WORDS>,
    depth: u32,
}

struct Search<'a, const WORDS: usize> {
    rules: Rules<'a, WORDS>,
    estimator: Estimator<WORDS>,
    budget: Budget<'a>,
    goal: Position<WORDS>,
    /// The depth of every visited position, by the first side that may move in it.
    depths: [FxHashMap<Position<WORDS>, u32>; 2],
    /// Nodes with moves still to make, by the least bound that allows one.
    waiting: BTreeMap<u32, Vec<Node<WORDS>>>,
    bound: u32,
    /// Room for the moves from one node that fit the bound.
    fitting: Vec<Shift>,
    moves_elsewhere: usize,
    /// While solutions are counted: the layers, one for each move, that are still to be worked out.
    layers_to_count: Option<u32>,
    moves_since_report: usize,
    control: Control<'a>,
}

impl<const WORDS: usize> Search<'_, WORDS> {
    fn run(&mut self, start: Position<WORDS>, count: bool) -> Result<Outcome> {
        let needs = self.estimator.first_needs(start);
        self.bound = self.estimator.length(0, needs);
        let mut stack = Vec::new();
        self.visit(start, 0, &mut stack)?;
        while !self.reaches_goal(&mut stack)? {
            let Some((bound, nodes)) = self.waiting.pop_first() else {
                let positions = self.positions();
                return Ok(Outcome::Impossible(Obstacle::Exhausted { positions }));
            };
            self.bound = bound;
            budget::drop_list(&self.budget, std::mem::replace(&mut stack, nodes));
        }
        let moves = self.retrace();
        let mut ways = None;
        if count {
            for nodes in std::mem::take(&mut self.waiting).into_values() {
                budget::drop_list(&self.budget, nodes);
            }
            ways = Some(self.count_ways(start)?);
        }
        Ok(Outcome::Solved(Solution { moves, ways }))
    }

    /// Searches on from the `stack` at the current bound, as far as the goal or the last node.
    fn reaches_goal(&mut self, stack: &mut Vec<Node<WORDS>>) -> Result<bool> {
        while let Some(node) = stack.pop() {
            if node.position == self.goal {
                return Ok(true);
            }
            self.expand(node, stack)?;
        }
        Ok(false)
    }

    /// Makes the moves from `node` that need exactly the current bound.
    fn expand(&mut self, node: Node<WORDS>, stack: &mut Vec<Node<WORDS>>) -> Result<()> {
        let Node { position, depth } = node;
        let (bound, mut next_bound) = (self.bound, u32::MAX);
        let mut fitting = std::mem::take(&mut self.fitting);
        self.weigh_moves(node, |shift, least_length| {
            if least_length == bound {
                fitting.push(shift);
            } else if least_length > bound {
                next_bound = next_bound.min(least_length);
            }
        })?;
        // Stragglers are tried first: pieces that settle early wall the others in.
        fitting.sort_by_key(|shift| self.estimator.remoteness(shift.side, shift.from));
        for shift in fitting.drain(..) {
            self.visit(position.after(shift), depth + 1, stack)?;
        }
        self.fitting = fitting;
        if next_bound != u32::MAX {
            let waiting = self.waiting.entry(next_bound).or_default();
            budget::push(&self.budget, waiting, node)?;
        }
        Ok(())
    }

    /// Hands `each` every move from `node`, with the least length of a solution that makes it.
    /// Now and then it reports.
    fn weigh_moves(
        &mut self,
        Node { position, depth }: Node<WORDS>,
        mut each: impl FnMut(Shift, u32),
    ) -> Result<()> {
        let (estimator, budget) = (&mut self.estimator, &self.budget);
        let needs = [
            estimator.needs(0, position.armies[0], budget)?,
            estimator.needs(1, position.armies[1], budget)?,
        ];
        for shift in self.rules.shifts(position, depth) {
            let army = position.after(shift).armies[shift.side];
            let mut needs = needs;
            needs[shift.side] = estimator.needs(shift.side, army, budget)?;
            each(shift, estimator.length(depth + 1, needs));
            self.moves_since_report += 1;
        }
        if self.moves_since_report >= MOVES_PER_REPORT {
            self.moves_since_report = 0;
            self.report()?;
        }
        Ok(())
    }

    /// Records `position` and puts it on the `stack`, unless it was visited before.
    fn visit(
        &mut self,
        position: Position<WORDS>,
        depth: u32,
        stack: &mut Vec<Node<WORDS>>,
    ) -> Result<()> {
        let depths = &mut self.depths[self.turn(depth)];
        budget::grow_table(&self.budget, depths)?;
        if let Entry::Vacant(entry) = depths.entry(position) {
            entry.insert(depth);
            budget::push(&self.budget, stack, Node { position, depth })?;
        }
        Ok(())
    }

    /// Which of [`Search::depths`] holds the positions at `depth`.
    fn turn(&self, depth: u32) -> usize {
        self.rules.sides_to_move(depth).start
    }

    fn lower_bound(&self) -> usize {
        self.moves_elsewhere + self.bound as usize
    }

    fn positions(&self) -> u64 {
        self.depths.iter().map(|depths| depths.len() as u64).sum()
    }

    fn report(&self) -> Result<()> {
        let work = match self.layers_to_count {
            Some(layers) => format!("counting solutions, layers left: {layers}"),
            None => format!("{} positions", self.positions()),
        };
        let (moves, memory) = (
            self.lower_bound(),
            guarini_search::bytes(self.budget.used() as u64),
        );
        self.control
            .say(format_args!("at least {moves} moves; {work}; {memory}"))
    }
}
