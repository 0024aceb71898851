//! The graph that a leaper makes of a board.

use std::collections::VecDeque;

use guarini_attacks::{Piece, Square};

use crate::board::{Board, Cell};

/// The squares of a board, joined wherever one leap leads from one to the other.
///
/// A vertex is an index into [`Graph::squares`].
///
/// ```
/// # use guarini_exchange::{Piece, Puzzle};
/// let puzzle = Puzzle::new("W.W/.../B.B".parse()?, &Piece::knight())?;
/// // A ring of eight squares, and the centre on its own.
/// assert_eq!(puzzle.graph().squares().len(), 9);
/// assert_eq!(puzzle.graph().edges().count(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    /// Sorted, so that a square's vertex is found by bisection.
    squares: Vec<Square>,
    neighbors: Vec<Vec<usize>>,
}

impl Graph {
    pub(crate) fn new(board: &Board, piece: &Piece) -> Self {
        let open = board.cells().filter(|&(_, cell)| cell != Cell::Hole);
        Self::joining(open.map(|(square, _)| square).collect(), |from| {
            let leaps = piece.leaps().iter();
            leaps.filter_map(move |&leap| from.after(leap, board.rows(), board.columns()))
        })
    }

    /// Joins each of `squares` to those of its `targets` that are among them.
    fn joining<T>(mut squares: Vec<Square>, targets: impl Fn(Square) -> T) -> Self
    where
        T: Iterator<Item = Square>,
    {
        squares.sort_unstable();
        let vertex_of = |square| squares.binary_search(&square).ok();
        let neighbors_of = |&from| targets(from).filter_map(vertex_of).collect();
        let neighbors = squares.iter().map(neighbors_of).collect();
        Self { squares, neighbors }
    }

    /// The part of the graph that lies on `squares`.
    pub(crate) fn restricted_to(&self, squares: Vec<Square>) -> Self {
        Self::joining(squares, |from| {
            let vertex = self.squares.binary_search(&from).into_iter();
            vertex.flat_map(|vertex| self.neighbors[vertex].iter().map(|&to| self.squares[to]))
        })
    }

    /// The squares that are not holes, row by row.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Each pair of vertices that one leap joins, once, with the smaller first.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.len()).flat_map(move |from| {
            let later = self.neighbors[from].iter().filter(move |&&to| from < to);
            later.map(move |&to| (from, to))
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.squares.len()
    }

    pub(crate) fn neighbors(&self, vertex: usize) -> &[usize] {
        &self.neighbors[vertex]
    }

    /// The connected parts of the graph. No piece ever leaves the region that it starts in.
    pub(crate) fn regions(&self) -> Vec<Self> {
        let mut taken = vec![false; self.len()];
        let mut regions = Vec::new();
        while let Some(first) = taken.iter().position(|&taken| !taken) {
            let vertices = self.depth_first(first);
            vertices.iter().for_each(|&vertex| taken[vertex] = true);
            let squares = vertices.iter().map(|&vertex| self.squares[vertex]);
            regions.push(self.restricted_to(squares.collect()));
        }
        regions
    }

    /// The vertices connected to `first`, depth first: in order round a ring, and in order along
    /// a path that `first` is an end of.
    pub(crate) fn depth_first(&self, first: usize) -> Vec<usize> {
        let mut seen = vec![false; self.len()];
        let mut order = Vec::new();
        let mut stack = vec![first];
        while let Some(vertex) = stack.pop() {
            if !std::mem::replace(&mut seen[vertex], true) {
                order.push(vertex);
                stack.extend(&self.neighbors[vertex]);
            }
        }
        order
    }

    /// The fewest leaps from `source` to each vertex, landing only on vertices that are `free`.
    pub(crate) fn distances(
        &self,
        source: usize,
        free: impl Fn(usize) -> bool,
    ) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.len()];
        distances[source] = Some(0);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((vertex, distance)) = queue.pop_front() {
            for &next in &self.neighbors[vertex] {
                if distances[next].is_none() && free(next) {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The vertices of a shortest route from `from` to `to` that lands only on `free` ones.
    pub(crate) fn route(&self, from: usize, to: usize, free: impl Fn(usize) -> bool) -> Vec<usize> {
        let distances = self.distances(to, free);
        let nearer = |&vertex: &usize| {
            let onward = self.neighbors[vertex].iter().filter(|_| vertex != to);
            let (_, next) = onward
                .filter_map(|&next| Some((distances[next]?, next)))
                .min()?;
            Some(next)
        };
        std::iter::successors(Some(from), nearer).collect()
    }

    /// Whether every edge joins an odd vertex to an even one, as a knight's leap joins a light
    /// square to a dark one. All routes between two squares then have the same parity.
    pub(crate) fn is_bipartite(&self) -> bool {
        self.regions().iter().all(|region| {
            let distances = region.distances(0, |_| true);
            region
                .edges()
                .all(|(from, to)| distances[from] != distances[to])
        })
    }
}
