//! Which squares cover which.
//!
//! A piece covers the squares that it attacks, and its own unless the domination is total. Every
//! piece moves alike in opposite directions, so covering is mutual. Pieces in the way change
//! nothing, since the last one on a line takes over the attack.

use guarini_attacks::{Edges, graph};
use guarini_search::{Control, Error, Graph, Partition, Result, Shard, Symmetry};

use crate::Problem;

/// A problem's board, or a part of it that is dominated on its own.
pub(crate) struct Region<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) graph: Graph,
    /// The share of its sets to count.
    pub(crate) shard: Shard,
    /// The orbits of the symmetry that sets must keep, if there is one or pieces are given.
    pub(crate) ties: Option<Partition>,
}

impl<'a> Region<'a> {
    pub(crate) fn new(problem: &'a Problem, control: &Control<'_>) -> Result<Self> {
        if problem.board.area() > Problem::MAX_SQUARES.into() {
            return Err(Error::OutOfReach);
        }
        let edges = if problem.is_total {
            Edges::Moves
        } else {
            Edges::MovesAndStays
        };
        let graph = graph(&problem.board, &problem.piece, edges, control)?;
        let ties = problem.ties()?;
        Ok(Self {
            ties,
            ..Self::whole(problem, graph)
        })
    }

    fn whole(problem: &'a Problem, graph: Graph) -> Self {
        let shard = Shard::WHOLE;
        Self {
            problem,
            graph,
            shard,
            ties: None,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.graph.cell_count()
    }

    /// The squares that a piece on `square` covers, which are also those that it is covered from.
    pub(crate) fn covers(&self, square: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let neighbours = self.graph.neighbours(square as u32);
        neighbours.iter().map(|&other| other as usize)
    }

    /// Whether a piece is given on one of the squares of `orbit`.
    pub(crate) fn has_given(&self, orbit: &[u32]) -> bool {
        (orbit.iter()).any(|&cell| self.problem.is_given(self.graph.square(cell)))
    }

    /// The most squares that one piece covers.
    pub(crate) fn widest_cover(&self) -> usize {
        let sizes = (0..self.len()).map(|square| self.covers(square).len());
        sizes.max().unwrap_or(0)
    }

    /// Whether any set at all dominates. In a total one, each piece needs another to attack it.
    pub(crate) fn can_be_dominated(&self) -> bool {
        let Problem {
            piece,
            board,
            given,
            ..
        } = self.problem;
        let is_contradictory = self.problem.is_total && self.problem.is_independent;
        let attacks_given = |at| {
            piece
                .attacks(board, at)
                .any(|other| self.problem.is_given(other))
        };
        let may_stand =
            |&at: &_| board.contains(at) && !(self.problem.is_independent && attacks_given(at));
        given.iter().all(may_stand)
            && (0..self.len()).all(|square| self.covers(square).len() > 0 && !is_contradictory)
    }

    pub(crate) fn into_parts(self) -> Vec<Self> {
        // A symmetry may tie one part to another.
        if self.ties.is_some() {
            return vec![self];
        }
        let (problem, parts) = (self.problem, self.graph.components().into_iter());
        parts.map(|graph| Self::whole(problem, graph)).collect()
    }

    /// The classes of squares that the symmetries exchange, unless those are too many to list.
    pub(crate) fn orbits(&self) -> Partition {
        if self.problem.board.size().area() > Problem::MAX_SEARCHED_SQUARES {
            return self.graph.orbits(&[Symmetry::IDENTITY]);
        }
        self.graph.orbits(&self.graph.symmetries().all())
    }
}
