//! Which squares cover which.
//!
//! A piece covers the squares that it attacks, and its own unless the domination is total. Every
//! piece moves alike in opposite directions, so covering is mutual. Pieces in the way change
//! nothing, since the last one on a line takes over the attack.

use guarini_search::{Point, Symmetry};
use rustc_hash::FxHashMap;

use crate::{Control, Error, Problem, Result, Square};

/// Squares, numbered from 0 in reading order.
pub(crate) struct Graph<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) points: Vec<Point>,
    covers: Vec<Vec<u32>>,
}

impl<'a> Graph<'a> {
    pub(crate) fn new(problem: &'a Problem, control: &Control<'_>) -> Result<Self> {
        let Problem { piece, board, .. } = problem;
        if board.area() > Problem::MAX_SQUARES.into() {
            return Err(Error::OutOfReach);
        }
        let points = Vec::from_iter(board.squares());
        let middle = points.get(points.len() / 2);
        let attacks = middle.map_or(0, |&middle| piece.attacks(board, middle).count());
        control
            .check_memory((points.len() * attacks.min(points.len()) * size_of::<u32>()) as f64)?;

        let numbers = FxHashMap::from_iter(points.iter().copied().zip(0_u32..));
        let covers_of = |&point: &Point| {
            let own = (!problem.is_total).then_some(point);
            let covered = piece.attacks(board, point).chain(own);
            let mut covers = Vec::from_iter(covered.filter_map(|at| numbers.get(&at).copied()));
            covers.sort_unstable();
            covers.dedup();
            covers.shrink_to_fit();
            control.poll().map(|()| covers)
        };
        let covers = points.iter().map(covers_of).collect::<Result<_>>()?;
        Ok(Self {
            problem,
            points,
            covers,
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.points.len()
    }

    /// The squares that a piece on `square` covers, which are also those that it is covered from.
    pub(crate) fn covers(&self, square: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.covers[square].iter().map(|&other| other as usize)
    }

    /// The most squares that one piece covers.
    pub(crate) fn widest_cover(&self) -> usize {
        self.covers.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Whether any set at all dominates. In a total one, each piece needs another to attack it.
    pub(crate) fn can_be_dominated(&self) -> bool {
        let is_contradictory = self.problem.is_total && self.problem.is_independent;
        self.covers
            .iter()
            .all(|covers| !covers.is_empty() && !is_contradictory)
    }

    pub(crate) fn square(&self, square: usize) -> Square {
        self.points[square].square()
    }

    /// The parts between which there is no attack, such as the two colours for bishops.
    pub(crate) fn into_parts(mut self) -> Vec<Self> {
        let mut is_seen = vec![false; self.len()];
        let mut renumbered = vec![0; self.len()];
        let mut parts = Vec::new();
        for first in 0..self.len() {
            if std::mem::replace(&mut is_seen[first], true) {
                continue;
            }
            let (mut part, mut waiting) = (Vec::new(), vec![first]);
            while let Some(square) = waiting.pop() {
                part.push(square);
                let is_new = |&other: &usize| !std::mem::replace(&mut is_seen[other], true);
                waiting.extend(self.covers(square).filter(is_new));
            }
            part.sort_unstable();
            for (&square, number) in part.iter().zip(0..) {
                renumbered[square] = number;
            }
            let covers = part.iter().map(|&square| {
                let covers = std::mem::take(&mut self.covers[square]).into_iter();
                covers.map(|other| renumbered[other as usize]).collect()
            });
            parts.push(Self {
                covers: covers.collect(),
                points: part.iter().map(|&square| self.points[square]).collect(),
                problem: self.problem,
            });
        }
        parts
    }

    /// The classes of squares that the board's symmetries exchange. A symmetry maps parts onto
    /// parts, so one that maps a square into this graph maps all of it so.
    pub(crate) fn orbits(&self) -> Vec<Vec<usize>> {
        let board = &self.problem.board;
        // A wrapped board has a shift to try for every square, holes included.
        let symmetries = match board.grid_size() <= Problem::MAX_SEARCHED_SQUARES {
            true => Symmetry::all(board),
            false => vec![Symmetry::IDENTITY],
        };
        let orbit = |&point: &Point| {
            let images = symmetries.iter().map(|each| each.apply(point, board));
            let mut orbit = Vec::from_iter(images.flat_map(|at| self.points.binary_search(&at)));
            orbit.sort_unstable();
            orbit.dedup();
            orbit
        };
        let orbits = self.points.iter().map(orbit).enumerate();
        let from_its_first =
            |(square, orbit): (usize, Vec<_>)| (orbit[0] == square).then_some(orbit);
        orbits.filter_map(from_its_first).collect()
    }
}
