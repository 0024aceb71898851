//! Proofs that a puzzle is impossible, which need no search.
//!
//! Each names something that no move changes, and in which the start and the goal differ: how
//! many pieces of a colour a region holds, everything in a region with no empty square, or the
//! order of the pieces along a path or round a ring.

use guarini_core::Color;
use guarini_search::{Graph, Square};

use crate::board::{Board, Cell};
use crate::puzzle::Puzzle;
use crate::walks::depth_first;

/// Why a puzzle is impossible.
///
/// A *region* is a set of squares that leaps join, and that no leap leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A piece cannot reach any goal square of its colour, even on an empty board.
    #[non_exhaustive]
    Stranded {
        /// Where the piece starts.
        square: Square,
        /// Its colour.
        color: Color,
    },
    /// A region holds more pieces of a colour than goal squares for them.
    #[non_exhaustive]
    Outnumbered {
        /// Where one of the pieces starts.
        square: Square,
        /// Their colour.
        color: Color,
        /// How many of them the region holds.
        pieces: usize,
        /// How many goal squares it has for them.
        goals: usize,
    },
    /// A region has no empty square, so nothing in it can move.
    #[non_exhaustive]
    Jammed {
        /// Where a piece starts that would have to move.
        square: Square,
    },
    /// Pieces cannot pass each other on a ring, and the goal has them in another order.
    #[non_exhaustive]
    Ring {
        /// The squares in order round the ring.
        squares: Vec<Square>,
    },
    /// Pieces cannot pass each other on a path, and the goal has them in another order.
    #[non_exhaustive]
    Path {
        /// The squares in order along the path.
        squares: Vec<Square>,
    },
    /// The search visited every position that the pieces can reach, and none is the goal.
    #[non_exhaustive]
    Exhausted {
        /// How many there are. Unless the colours alternate, these are the positions of the one
        /// region that cannot be solved.
        positions: u64,
    },
}

/// The simplest obstacle in any of the puzzle's `regions`.
pub(crate) fn find(puzzle: &Puzzle, regions: &[Graph]) -> Option<Obstacle> {
    [stranded, outnumbered, jammed, out_of_order]
        .iter()
        .find_map(|check| regions.iter().find_map(|region| check(puzzle, region)))
}

fn stranded(puzzle: &Puzzle, region: &Graph) -> Option<Obstacle> {
    let (square, color) = pieces(puzzle.start(), region.squares())
        .find(|&(_, color)| puzzle.goal().army_on(region.squares(), color) == 0)?;
    Some(Obstacle::Stranded { square, color })
}

fn outnumbered(puzzle: &Puzzle, region: &Graph) -> Option<Obstacle> {
    pieces(puzzle.start(), region.squares()).find_map(|(square, color)| {
        let pieces = puzzle.start().army_on(region.squares(), color);
        let goals = puzzle.goal().army_on(region.squares(), color);
        (pieces > goals).then_some(Obstacle::Outnumbered {
            square,
            color,
            pieces,
            goals,
        })
    })
}

fn jammed(puzzle: &Puzzle, region: &Graph) -> Option<Obstacle> {
    let is_full = pieces(puzzle.start(), region.squares()).count() == region.cell_count();
    let (square, _) = pieces(puzzle.start(), region.squares())
        .find(|&(square, color)| puzzle.goal().at(square) != Cell::Piece(color))?;
    is_full.then_some(Obstacle::Jammed { square })
}

fn out_of_order(puzzle: &Puzzle, region: &Graph) -> Option<Obstacle> {
    let degree = |cell| region.neighbours(cell).len();
    if region.cells().any(|cell| degree(cell) > 2) {
        return None;
    }
    let end = region.cells().find(|&cell| degree(cell) < 2);
    let order = depth_first(region, end.unwrap_or(0)).into_iter();
    let squares: Vec<_> = order.map(|cell| region.square(cell)).collect();
    let colors = |board| {
        pieces(board, &squares)
            .map(|(_, color)| color)
            .collect::<Vec<_>>()
    };
    let (start, goal) = (colors(puzzle.start()), colors(puzzle.goal()));
    if start == goal {
        None
    } else if end.is_some() {
        Some(Obstacle::Path { squares })
    } else {
        let is_rotation = start
            .repeat(2)
            .windows(goal.len())
            .any(|turned| turned == goal);
        (!is_rotation).then_some(Obstacle::Ring { squares })
    }
}

fn pieces(board: &Board, squares: &[Square]) -> impl Iterator<Item = (Square, Color)> {
    let piece_on = |&square: &Square| Some((square, board.color_on(square)?));
    squares.iter().filter_map(piece_on)
}
