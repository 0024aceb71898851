//! What a piece makes of a board. The engines work on this, and need no geometry of their own.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use crate::{Lists, Partition, Square, Symmetries, Symmetry};

/// Cells, the moves between them, and the symmetries that keep both.
///
/// The cells are the squares that are not holes, numbered from 0 in reading order. Every move can
/// be made both ways. It joins two [`neighbours`](Self::neighbours), or two cells on one of the
/// [`lines`](Self::lines), if the graph was made with those.
#[derive(Clone, Debug)]
pub struct Graph {
    squares: Vec<Square>,
    /// Rising within each list. A place among all the lists is an arc: an edge seen from one end.
    neighbours: Lists,
    lines: Vec<Partition>,
    symmetries: Arc<Symmetries>,
}

impl Graph {
    /// Puts the parts together, for `guarini_attacks::graph`. Each list of `neighbours` rises.
    pub fn new(
        squares: Vec<Square>,
        neighbours: Lists,
        lines: Vec<Partition>,
        symmetries: Arc<Symmetries>,
    ) -> Self {
        Self {
            squares,
            neighbours,
            lines,
            symmetries,
        }
    }

    /// The number of cells.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.neighbours.count()
    }

    /// The cells.
    #[inline]
    pub fn cells(&self) -> Range<u32> {
        0..self.cell_count() as u32
    }

    /// The square of each cell, but for any [extra](Self::with_extra) ones.
    #[inline]
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The square of `cell`, which is not an extra one.
    #[inline]
    pub fn square(&self, cell: u32) -> Square {
        self.squares[cell as usize]
    }

    /// The cell of `square`, if it has one.
    pub fn cell(&self, square: Square) -> Option<u32> {
        Some(self.squares.binary_search(&square).ok()? as u32)
    }

    /// The cells a move from `cell`, in rising order, less those that only a line leads to.
    #[inline]
    pub fn neighbours(&self, cell: u32) -> &[u32] {
        &self.neighbours[cell]
    }

    /// The lines of each direction that the piece rides in.
    #[inline]
    pub fn lines(&self) -> &[Partition] {
        &self.lines
    }

    /// The neighbours of `cell` and the other cells on its lines, some perhaps twice.
    #[inline]
    pub fn reach(&self, cell: u32) -> impl Iterator<Item = u32> {
        let lines = self.lines.iter();
        let on_lines = lines.flat_map(move |lines| &lines.parts[lines.part_of[cell as usize]]);
        let others = on_lines.filter(move |&&other| other != cell);
        self.neighbours(cell).iter().chain(others).copied()
    }

    /// Each pair of neighbours, once, with the smaller first.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        let edges_from = |from| self.neighbours(from).iter().map(move |&to| (from, to));
        self.cells()
            .flat_map(edges_from)
            .filter(|(from, to)| from < to)
    }

    /// The number of arcs: edges, each seen from either end.
    pub fn arc_count(&self) -> usize {
        self.neighbours.cells.len()
    }

    /// The arcs from `cell` to its neighbours, in their order.
    #[inline]
    pub fn arcs(&self, cell: u32) -> Range<usize> {
        self.neighbours.range(cell)
    }

    /// The arc between two cells, if they are neighbours.
    #[inline]
    pub fn arc(&self, from: u32, to: u32) -> Option<usize> {
        Some(self.arcs(from).start + self.neighbours(from).binary_search(&to).ok()?)
    }

    /// The fewest moves from `source` to each cell, landing only on cells that are `free`.
    pub fn distances(&self, source: u32, free: impl Fn(u32) -> bool) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.cell_count()];
        distances[source as usize] = Some(0);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            self.reach(cell).for_each(|next| {
                if distances[next as usize].is_none() && free(next) {
                    distances[next as usize] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            });
        }
        distances
    }

    /// Whether each cell is an odd number of moves from the first, if the graph is connected and
    /// every move changes that, as a knight's leap joins a light square to a dark one.
    pub fn colours(&self) -> Option<Vec<bool>> {
        let distances = self.distances(0, |_| true).into_iter();
        let is_odd: Vec<bool> = distances
            .map(|moves| Some(moves? % 2 == 1))
            .collect::<Option<_>>()?;
        let alternates = |from| {
            self.reach(from)
                .all(|to| is_odd[to as usize] != is_odd[from as usize])
        };
        self.cells().all(alternates).then_some(is_odd)
    }

    /// The maps that keep both the board and the moves.
    pub fn symmetries(&self) -> &Symmetries {
        &self.symmetries
    }

    /// The classes of cells that `symmetries` exchange.
    pub fn orbits(&self, symmetries: &[Symmetry]) -> Partition {
        Partition::connected(self.cell_count(), |cell| {
            let image = move |symmetry: &Symmetry| {
                symmetry.apply(self.square(cell), &self.symmetries.board)
            };
            symmetries
                .iter()
                .filter_map(move |symmetry| self.cell(image(symmetry)))
        })
    }

    /// The parts between which there is no move, such as the two colours for a bishop. A symmetry
    /// maps parts onto parts, so one that maps a cell into its own part maps all of it so.
    ///
    /// # Panics
    ///
    /// If the graph has lines.
    pub fn components(self) -> Vec<Self> {
        let components = Partition::connected(self.cell_count(), |cell| self.reach(cell));
        if components.count() == 1 {
            return vec![self];
        }
        let mut numbers = vec![0; self.cell_count()];
        let component = |cells| self.part(cells, &mut numbers);
        components.parts.iter().map(component).collect()
    }

    /// The graph of those cells that are `wanted`.
    ///
    /// # Panics
    ///
    /// If the graph has lines.
    #[must_use]
    pub fn restricted(&self, wanted: impl Fn(Square) -> bool) -> Self {
        let cells: Vec<u32> = self
            .cells()
            .filter(|&cell| wanted(self.square(cell)))
            .collect();
        self.part(&cells, &mut vec![u32::MAX; self.cell_count()])
    }

    /// Notes the new `numbers` of `cells`. A neighbour that is left out must have `u32::MAX`.
    fn part(&self, cells: &[u32], numbers: &mut [u32]) -> Self {
        assert!(self.lines.is_empty(), "lines are not cut into parts");
        for (&cell, number) in cells.iter().zip(0..) {
            numbers[cell as usize] = number;
        }
        let mut neighbours = Lists::default();
        for &cell in cells {
            let renumbered = self.neighbours(cell).iter().map(|&to| numbers[to as usize]);
            neighbours.push(renumbered.filter(|&number| number != u32::MAX));
        }
        let squares = cells.iter().map(|&cell| self.square(cell)).collect();
        Self::new(squares, neighbours, Vec::new(), self.symmetries.clone())
    }

    /// Adds a cell that is no square, and is a neighbour of each of `joined`, which rise.
    #[must_use]
    pub fn with_extra(self, joined: &[u32]) -> Self {
        let mut neighbours = Lists::default();
        for cell in self.cells() {
            let extra = joined.binary_search(&cell).map(|_| self.cells().end);
            neighbours.push(self.neighbours(cell).iter().copied().chain(extra));
        }
        neighbours.push(joined.iter().copied());
        Self { neighbours, ..self }
    }
}
