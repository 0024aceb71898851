//! The most pieces that fit, where no one cover of the board comes near that number.
//!
//! Each node covers its free cells with cliques afresh, greedily. The cells of the first few cliques
//! cannot beat the best placement by themselves, so only the others are tried, the last first
//! (Tomita's order). A cell that has been tried is dropped, and with it its images under the
//! symmetries that fix the pieces so far.

use guarini_attacks::{Edges, Piece, graph};
use guarini_search::{Bits, Board, Control, Graph, Result, Square, Symmetries};

/// On a larger board the search would seldom end.
const MOST_CELLS: u128 = 512;

const SECONDS_PER_NODE: f64 = 1e-6;

/// Whether it is worth a try. A leaper's one cover is already near the mark.
pub(crate) fn applies(piece: &Piece, board: &Board) -> bool {
    !piece.rides().is_empty()
        && board.area() <= MOST_CELLS
        && board.size().area() <= Symmetries::MAX_SHIFTED_SQUARES
}

/// The squares of the most pieces, if that is settled within about `seconds`.
pub(crate) fn fullest(
    piece: &Piece,
    board: &Board,
    seconds: f64,
    control: &Control<'_>,
) -> Result<Option<Vec<Square>>> {
    let graph = graph(board, piece, Edges::LeapsAndLines, control)?;
    match graph.cell_count() {
        ..=256 => Search::<4>::run(&graph, seconds, control),
        _ => Search::<8>::run(&graph, seconds, control),
    }
}

/// Its cells are numbered by their [`order`].
struct Search<'a, const WORDS: usize> {
    /// Each cell is among its own.
    clashes: Vec<Bits<WORDS>>,
    placed: Vec<usize>,
    best: Vec<usize>,
    nodes_left: u64,
    control: &'a Control<'a>,
}

impl<const WORDS: usize> Search<'_, WORDS> {
    fn run(graph: &Graph, seconds: f64, control: &Control<'_>) -> Result<Option<Vec<Square>>> {
        let (cells, symmetries) = (order(graph), graph.symmetries());
        let mut numbers = vec![0; cells.len()];
        for (number, &cell) in cells.iter().enumerate() {
            numbers[cell as usize] = number;
        }
        let number = |cell: u32| numbers[cell as usize];
        let all = symmetries.all();
        control.check_memory((all.len() * cells.len() * size_of::<u16>()) as f64)?;
        let renumbered = |&symmetry| {
            let images = symmetries.permutation(symmetry);
            cells
                .iter()
                .map(|&cell| number(images[cell as usize]) as u16)
                .collect()
        };
        let permutations: Vec<Vec<u16>> = all.iter().map(renumbered).collect();
        let clashes = |&cell: &u32| graph.reach(cell).chain([cell]).map(number).collect();
        let mut search = Search::<WORDS> {
            clashes: cells.iter().map(clashes).collect(),
            placed: Vec::new(),
            best: Vec::new(),
            nodes_left: (seconds / SECONDS_PER_NODE) as u64,
            control,
        };
        let permutations: Vec<&[u16]> = permutations.iter().map(Vec::as_slice).collect();
        search.extend((0..cells.len()).collect(), &permutations)?;
        let squares = search
            .best
            .iter()
            .map(|&number| graph.square(cells[number]));
        Ok((search.nodes_left > 0).then(|| squares.collect()))
    }

    /// Tries more pieces on the `free` cells, which the `symmetries` keep.
    fn extend(&mut self, mut free: Bits<WORDS>, symmetries: &[&[u16]]) -> Result<()> {
        self.control.poll()?;
        self.nodes_left = self.nodes_left.saturating_sub(1);
        if self.placed.len() > self.best.len() {
            self.best.clone_from(&self.placed);
            self.control
                .say(format_args!("{} pieces fit; trying more", self.best.len()))?;
        }
        for (cell, bound) in self.worth_trying(free).into_iter().rev() {
            if bound <= self.best.len() || self.nodes_left == 0 {
                break;
            }
            if free.contains(cell) {
                let fixes = |images: &&[u16]| usize::from(images[cell]) == cell;
                let kept: Vec<&[u16]> = symmetries.iter().copied().filter(fixes).collect();
                self.placed.push(cell);
                self.extend(free - self.clashes[cell], &kept)?;
                self.placed.pop();
                free = free
                    - symmetries
                        .iter()
                        .map(|images| images[cell].into())
                        .collect();
            }
        }
        Ok(())
    }

    /// Cells, each with a bound on the placements that have no later one, if that beats the best.
    fn worth_trying(&self, mut uncovered: Bits<WORDS>) -> Vec<(usize, usize)> {
        let (mut cells, mut bound) = (Vec::new(), self.placed.len());
        while !uncovered.is_empty() {
            bound += 1;
            let mut candidates = uncovered;
            while let Some(cell) = candidates.pop_first() {
                uncovered.toggle(cell);
                candidates = candidates & self.clashes[cell];
                if bound > self.best.len() {
                    cells.push((cell, bound));
                }
            }
        }
        cells
    }
}

/// The cells, ordered so that each has at least as many attacks, among those up to it, as any of them.
fn order(graph: &Graph) -> Vec<u32> {
    let mut left: Vec<u32> = graph.cells().collect();
    let mut attacks: Vec<usize> = graph
        .cells()
        .map(|cell| graph.reach(cell).count())
        .collect();
    let mut cells = Vec::new();
    while let Some(index) = (0..left.len()).max_by_key(|&index| attacks[left[index] as usize]) {
        let cell = left.remove(index);
        graph
            .reach(cell)
            .for_each(|other| attacks[other as usize] -= 1);
        cells.push(cell);
    }
    cells.reverse();
    cells
}
