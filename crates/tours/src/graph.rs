//! A piece's moves as a graph, in which every kind of tour is a cycle through all the vertices.
//!
//! A closed tour is one already. An open tour becomes one through an extra vertex that is joined
//! to every square where it might end.

use std::ops::Range;

use guarini_attacks::Piece;
use guarini_search::{Board, Control, Point, Square};

use crate::{Error, Obstacle, Tours, memory, obstacle};

/// A simple graph. Its first vertices are squares, in reading order; any others are extra.
#[derive(Debug)]
pub(crate) struct Graph {
    squares: Vec<Square>,
    /// Where each vertex's run of `neighbours` starts, and where the last one ends.
    starts: Vec<usize>,
    /// Rising within each run. A place in this list is an arc: an edge seen from one end.
    neighbours: Vec<u32>,
}

impl Graph {
    /// The moves among `squares`, which are in reading order.
    pub(crate) fn of_moves(
        board: &Board,
        piece: &Piece,
        squares: Vec<Square>,
        control: &Control<'_>,
    ) -> Result<Self, Error> {
        let cell = |at: Point| (at.row * board.columns() + at.column) as usize;
        let mut vertices = Vec::new();
        memory::refill(&mut vertices, board.grid_size() as usize, None)?;
        for (&square, vertex) in squares.iter().zip(0..) {
            vertices[cell(Point::of(square))] = Some(vertex);
        }
        let mut graph = Self::without_vertices();
        for &square in &squares {
            control.poll()?;
            let mut reached: Vec<u32> = (piece.attacks(board, Point::of(square)))
                .filter_map(|to| vertices[cell(to)])
                .collect();
            reached.sort_unstable();
            reached.dedup();
            graph.push(reached);
        }
        Ok(Self { squares, ..graph })
    }

    fn without_vertices() -> Self {
        Self {
            squares: Vec::new(),
            starts: vec![0],
            neighbours: Vec::new(),
        }
    }

    fn push(&mut self, neighbours: impl IntoIterator<Item = u32>) {
        self.neighbours.extend(neighbours);
        self.starts.push(self.neighbours.len());
    }

    /// The graph whose cycles are `tours`, unless something plainly rules them out.
    pub(crate) fn of_tours(
        tours: &Tours<'_>,
        control: &Control<'_>,
    ) -> Result<Result<Self, Obstacle>, Error> {
        let Tours { board, piece, .. } = *tours;
        let bytes = Self::bytes_to_search(board, piece);
        control.check_memory(bytes)?;
        memory::ask_for(bytes as usize)?;
        let squares = board.squares().map(Point::square).collect();
        let moves = Self::of_moves(board, piece, squares, control)?;
        let start = tours.fixed_end().map(|square| moves.vertex(square));
        let ends = obstacle::possible_ends(&moves, tours.is_closed, start);
        let outside = moves.len() as u32;
        Ok(ends.map(|ends| match start {
            _ if tours.is_closed => moves,
            None => moves.with_vertex(&ends),
            // A vertex with two neighbours forces both its edges on every cycle.
            Some(start) => moves.with_vertex(&ends).with_vertex(&[start, outside]),
        }))
    }

    /// Room for the graph and for a search of it.
    fn bytes_to_search(board: &Board, piece: &Piece) -> f64 {
        let area = board.area() as f64;
        area * (80.0 + 16.0 * piece.most_attacks(board).min(area))
    }

    /// Adds a vertex that is joined to `joined`, which rises.
    pub(crate) fn with_vertex(self, joined: &[u32]) -> Self {
        let new = self.len() as u32;
        let mut graph = Self::without_vertices();
        for vertex in self.vertices() {
            let link = joined.binary_search(&vertex).map(|_| new);
            graph.push(self.neighbours(vertex).iter().copied().chain(link));
        }
        graph.push(joined.iter().copied());
        graph.squares = self.squares;
        graph
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn vertices(&self) -> Range<u32> {
        0..self.len() as u32
    }

    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn is_square(&self, vertex: u32) -> bool {
        (vertex as usize) < self.squares.len()
    }

    /// The vertex of one of the squares.
    pub(crate) fn vertex(&self, square: Square) -> u32 {
        self.squares.partition_point(|&other| other < square) as u32
    }

    pub(crate) fn neighbours(&self, vertex: u32) -> &[u32] {
        &self.neighbours[self.arcs(vertex)]
    }

    pub(crate) fn degree(&self, vertex: u32) -> u32 {
        self.arcs(vertex).len() as u32
    }

    pub(crate) fn arc_count(&self) -> usize {
        self.neighbours.len()
    }

    /// The arcs to a vertex's neighbours, in their order.
    pub(crate) fn arcs(&self, vertex: u32) -> Range<usize> {
        self.starts[vertex as usize]..self.starts[vertex as usize + 1]
    }

    pub(crate) fn arc(&self, from: u32, to: u32) -> Option<usize> {
        let place = self.neighbours(from).binary_search(&to).ok()?;
        Some(self.starts[from as usize] + place)
    }

    /// The fewest moves from `source` to each vertex, by way of squares only.
    pub(crate) fn distances(&self, source: u32) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.len()];
        distances[source as usize] = Some(0);
        let mut queue = std::collections::VecDeque::from([(source, 0)]);
        while let Some((vertex, distance)) = queue.pop_front() {
            for &next in self.neighbours(vertex) {
                if self.is_square(next) && distances[next as usize].is_none() {
                    distances[next as usize] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// The squares of a cycle, from just after its extra vertices, and from `start` if given.
    pub(crate) fn tour(&self, mut cycle: Vec<u32>, start: Option<Square>) -> Vec<Square> {
        let extra = cycle.iter().position(|&vertex| !self.is_square(vertex));
        cycle.rotate_left(extra.unwrap_or(0));
        let mut tour: Vec<Square> = (cycle.into_iter())
            .filter_map(|vertex| self.squares.get(vertex as usize).copied())
            .collect();
        match tour.iter().position(|&square| Some(square) == start) {
            Some(1..) if extra.is_some() => tour.reverse(),
            place => tour.rotate_left(place.unwrap_or(0)),
        }
        tour
    }
}
