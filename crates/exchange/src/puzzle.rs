//! A start, a goal and a leaper that have been checked to belong together.

use guarini_attacks::{Edges, Piece, graph};
use guarini_core::Color;
use guarini_search::{Control, Graph, Square};

use crate::board::{Board, Cell};

/// White and black pieces that are to reach a goal, one move at a time and with no captures.
///
/// Pieces of one colour are interchangeable. See [`Puzzle::solve`].
#[derive(Clone, Debug)]
pub struct Puzzle {
    start: Board,
    goal: Board,
    graph: Graph,
}

impl Puzzle {
    /// The puzzle in which the two colours swap places, each piece moving as `piece` does.
    ///
    /// # Errors
    ///
    /// If the armies are unequal or empty, or `piece` is not a leaper.
    pub fn new(start: Board, piece: &Piece) -> Result<Self, PuzzleError> {
        let (white, black) = (army(&start, Color::White), army(&start, Color::Black));
        if white != black {
            return Err(PuzzleError::UnequalArmies { white, black });
        }
        let goal = start.with_colors_swapped();
        Self::with_goal(start, goal, piece)
    }

    /// The puzzle of getting from `start` to `goal`, each piece moving as `piece` does.
    ///
    /// # Errors
    ///
    /// If the boards differ in size, holes or armies, there are no pieces, or `piece` is not a
    /// leaper.
    pub fn with_goal(start: Board, goal: Board, piece: &Piece) -> Result<Self, PuzzleError> {
        if !piece.rides().is_empty() {
            return Err(PuzzleError::NotALeaper);
        }
        if start.size != goal.size {
            return Err(PuzzleError::DifferentSize);
        }
        for (square, cell) in start.cells() {
            if (cell == Cell::Hole) != (goal.at(square) == Cell::Hole) {
                return Err(PuzzleError::DifferentHoles { square });
            }
        }
        for color in Color::ALL {
            let (start, goal) = (army(&start, color), army(&goal, color));
            if start != goal {
                return Err(PuzzleError::DifferentArmy { color, start, goal });
            }
        }
        if army(&start, Color::White) + army(&start, Color::Black) == 0 {
            return Err(PuzzleError::NoPieces);
        }
        let graph = start
            .shape()
            .and_then(|shape| graph(&shape, piece, Edges::Moves, &Control::new()));
        let graph = graph.expect("a board of so few squares is within the default limits");
        Ok(Self { start, goal, graph })
    }

    /// Where the pieces start.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// Where the pieces must end.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The squares, and the leaps that join them.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }
}

fn army(board: &Board, color: Color) -> usize {
    board
        .cells()
        .filter(|&(_, cell)| cell == Cell::Piece(color))
        .count()
}

/// Why a [`Puzzle`] could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The piece rides, as a rook does.
    #[error("the piece is not a leaper")]
    NotALeaper,
    /// There is nothing to move.
    #[error("the board has no pieces")]
    NoPieces,
    /// The colours cannot swap places, because one has more pieces.
    #[error("the armies are unequal: {white} white and {black} black")]
    UnequalArmies {
        /// The number of white pieces.
        white: usize,
        /// The number of black pieces.
        black: usize,
    },
    /// The goal has other rows or columns than the start.
    #[error("the goal is not the same size as the start")]
    DifferentSize,
    /// A square is a hole on one board only.
    #[error("row {}, column {} is a hole in only one of the start and the goal", square.row, square.column)]
    DifferentHoles {
        /// The first such square.
        square: Square,
    },
    /// The goal has more or fewer pieces of a colour than the start.
    #[error("the armies are unequal: {color} has {start} at the start and {goal} in the goal")]
    DifferentArmy {
        /// That colour.
        color: Color,
        /// Its pieces at the start.
        start: usize,
        /// Its pieces in the goal.
        goal: usize,
    },
}
