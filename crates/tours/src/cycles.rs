//! Every kind of tour is a cycle through all the cells of a graph.
//!
//! A closed tour is one already. An open tour becomes one through an extra cell that is joined
//! to every square where it might end.

use guarini_attacks::{Edges, graph};
use guarini_search::{Control, Graph, Result, Square, memory};

use crate::{Obstacle, Tours, obstacle};

/// The graph whose cycles are `tours`, unless something plainly rules them out.
pub(crate) fn graph_of(
    tours: &Tours<'_>,
    control: &Control<'_>,
) -> Result<Result<Graph, Obstacle>> {
    let Tours { board, piece, .. } = *tours;
    // Room for the graph and for a search of it.
    let area = board.area() as f64;
    let bytes = area * (80.0 + 16.0 * piece.most_attacks(board).min(area));
    control.check_memory(bytes)?;
    memory::probe(bytes as usize)?;
    let moves = graph(board, piece, Edges::Moves, control)?;
    let start = tours.fixed_end().and_then(|square| moves.cell(square));
    let ends = obstacle::possible_ends(&moves, tours);
    let outside = moves.cells().end;
    Ok(ends.map(|ends| match start {
        _ if tours.is_closed => moves,
        None => moves.with_extra(&ends),
        // A cell with two neighbours forces both its edges on every cycle.
        Some(start) => moves.with_extra(&ends).with_extra(&[start, outside]),
    }))
}

pub(crate) fn is_extra(graph: &Graph, cell: u32) -> bool {
    cell as usize >= graph.squares().len()
}

/// The squares of a cycle, from just after its extra cells, and from `start` if given.
pub(crate) fn tour(graph: &Graph, mut cycle: Vec<u32>, start: Option<Square>) -> Vec<Square> {
    let extra = cycle.iter().position(|&cell| is_extra(graph, cell));
    cycle.rotate_left(extra.unwrap_or(0));
    cycle.retain(|&cell| !is_extra(graph, cell));
    let mut tour: Vec<Square> = cycle.into_iter().map(|cell| graph.square(cell)).collect();
    match tour.iter().position(|&square| Some(square) == start) {
        Some(1..) if extra.is_some() => tour.reverse(),
        place => tour.rotate_left(place.unwrap_or(0)),
    }
    tour
}
