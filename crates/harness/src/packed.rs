use std::convert::Infallible;

use guarini_core::{
    Board, PawnBoard, count_knight_moves, count_pawn_moves, count_safe_squares_queens,
    count_safe_squares_rooks,
};

use crate::{Color, Problem, Solution};

const SMALL: &str = "the harness's boards are small";

/// The counters of `guarini-core` as a [`Solution`]. It recounts the whole board on every call.
#[derive(Clone, Debug)]
pub struct Packed {
    /// Which of the two boards is in use.
    problem: Problem,
    pieces: Board,
    pawns: PawnBoard,
}

impl Default for Packed {
    fn default() -> Self {
        Self {
            problem: Problem::Rooks,
            pieces: Board::new(0).expect(SMALL),
            pawns: PawnBoard::new(0).expect(SMALL),
        }
    }
}

impl Solution for Packed {
    type Error = Infallible;

    /// # Panics
    /// If a board of that size cannot be made.
    fn start(&mut self, problem: Problem, n: usize) -> Result<(), Infallible> {
        self.problem = problem;
        match problem {
            Problem::Pawns => self.pawns = PawnBoard::new(n).expect(SMALL),
            _ => self.pieces = Board::new(n).expect(SMALL),
        }
        Ok(())
    }

    #[inline(always)]
    fn set(&mut self, row: usize, column: usize, piece: Option<Color>) {
        match self.problem {
            Problem::Pawns => self.pawns.set(row, column, piece),
            _ => self.pieces.set(row, column, piece.is_some()),
        }
    }

    #[inline(always)]
    fn count(&mut self) -> Result<i64, Infallible> {
        Ok(match self.problem {
            Problem::Rooks => count_safe_squares_rooks(&self.pieces),
            Problem::Queens => count_safe_squares_queens(&self.pieces),
            Problem::Knights => count_knight_moves(&self.pieces),
            Problem::Pawns => count_pawn_moves(&self.pawns),
        } as i64)
    }
}
