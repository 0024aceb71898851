//! Positions, and the moves between them in each metric.

use std::ops::Range;

use guarini_core::Color;
use guarini_search::{Bits, Graph};

use crate::board::{Board, Cell};
use crate::options::Metric;
use crate::route::Move;
use crate::walks;

/// A set of cells. The words are narrow because most puzzles fit in one.
pub(super) type Cells<const WORDS: usize> = Bits<WORDS, u32>;

/// Where each side's pieces stand. A side is an index into [`Color::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position<const WORDS: usize> {
    pub(super) armies: [Cells<WORDS>; 2],
}

impl<const WORDS: usize> Position<WORDS> {
    pub(super) fn new(board: &Board, graph: &Graph) -> Self {
        let holds = |cell: usize, color| board.at(graph.squares()[cell]) == Cell::Piece(color);
        let army = |color| {
            (0..graph.cell_count())
                .filter(|&cell| holds(cell, color))
                .collect()
        };
        Self {
            armies: Color::ALL.map(army),
        }
    }

    pub(super) fn occupied(self) -> Cells<WORDS> {
        self.armies[0] | self.armies[1]
    }

    pub(super) fn with_colors_swapped(mut self) -> Self {
        self.armies.reverse();
        self
    }

    pub(super) fn after(mut self, shift: Shift) -> Self {
        self.armies[shift.side].toggle(shift.from);
        self.armies[shift.side].toggle(shift.to);
        self
    }
}

impl<const WORDS: usize> std::hash::Hash for Position<WORDS> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.armies.iter().for_each(|army| army.hash(state));
    }
}

/// A move without its route. Every shift can be undone by another, in every metric.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shift {
    pub(super) side: usize,
    pub(super) from: usize,
    pub(super) to: usize,
}

/// A graph and a metric: all that decides which moves are legal.
pub(super) struct Rules<'a, const WORDS: usize> {
    graph: &'a Graph,
    neighbours: Vec<Cells<WORDS>>,
    metric: Metric,
}

impl<'a, const WORDS: usize> Rules<'a, WORDS> {
    pub(super) fn new(graph: &'a Graph, metric: Metric) -> Self {
        let neighbours_of = |cell| graph.reach(cell).map(|to| to as usize).collect();
        Self {
            graph,
            neighbours: graph.cells().map(neighbours_of).collect(),
            metric,
        }
    }

    /// The sides that may move once `depth` moves have been made.
    pub(super) fn sides_to_move(&self, depth: u32) -> Range<usize> {
        let turn = depth as usize % 2;
        match self.metric {
            Metric::Alternate => turn..turn + 1,
            Metric::Moves | Metric::Plays => 0..2,
        }
    }

    /// The legal moves in `position` once `depth` moves have been made.
    pub(super) fn shifts(
        &self,
        position: Position<WORDS>,
        depth: u32,
    ) -> impl Iterator<Item = Shift> {
        let occupied = position.occupied();
        self.sides_to_move(depth).flat_map(move |side| {
            position.armies[side].members().flat_map(move |from| {
                let destinations = self.destinations(from, occupied).members();
                destinations.map(move |to| Shift { side, from, to })
            })
        })
    }

    fn destinations(&self, from: usize, occupied: Cells<WORDS>) -> Cells<WORDS> {
        let mut reached = self.neighbours[from] - occupied;
        if self.metric == Metric::Plays {
            let mut unexplored = reached;
            while let Some(vertex) = unexplored.pop_first() {
                let new = self.neighbours[vertex] - occupied - reached;
                reached = reached | new;
                unexplored = unexplored | new;
            }
        }
        reached
    }

    /// The move that undoes `back` with the fewest leaps, in the `position` that `back` led to.
    pub(super) fn undoing(&self, back: Shift, position: Position<WORDS>) -> Move {
        let is_free = |cell| !position.occupied().contains(cell as usize);
        let cells = walks::route(self.graph, back.to as u32, back.from as u32, is_free);
        Move {
            color: Color::ALL[back.side],
            route: cells.iter().map(|&cell| self.graph.square(cell)).collect(),
        }
    }
}
