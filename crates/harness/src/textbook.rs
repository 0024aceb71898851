//! The solution that the exercise describes, with the loop nesting that it recommends.
//!
//! Each function takes a square board as the exercise does, and panics on any other.

use std::convert::Infallible;

use guarini_core::inside;

use crate::{Color, Problem, Solution};

/// The empty squares that no rook attacks, in two levels of loops.
pub fn count_safe_squares_rooks(rooks: &[Vec<bool>]) -> u64 {
    let n = rooks.len();
    let (mut row_used, mut column_used) = (vec![false; n], vec![false; n]);
    for (row, squares) in rooks.iter().enumerate() {
        for (column, &rook) in squares.iter().enumerate() {
            if rook {
                row_used[row] = true;
                column_used[column] = true;
            }
        }
    }
    let mut safe = 0;
    for &row_used in &row_used {
        for &column_used in &column_used {
            if !row_used && !column_used {
                safe += 1;
            }
        }
    }
    safe
}

/// The empty squares that no queen attacks, in two levels of loops.
pub fn count_safe_squares_queens(queens: &[Vec<bool>]) -> u64 {
    let n = queens.len();
    let (mut row_used, mut column_used) = (vec![false; n], vec![false; n]);
    let (mut falling_used, mut rising_used) = (vec![false; 2 * n], vec![false; 2 * n]);
    for (row, squares) in queens.iter().enumerate() {
        for (column, &queen) in squares.iter().enumerate() {
            if queen {
                row_used[row] = true;
                column_used[column] = true;
                falling_used[n - row + column] = true;
                rising_used[row + column] = true;
            }
        }
    }
    let mut safe = 0;
    for row in 0..n {
        for column in 0..n {
            let attacked = row_used[row]
                || column_used[column]
                || falling_used[n - row + column]
                || rising_used[row + column];
            if !attacked {
                safe += 1;
            }
        }
    }
    safe
}

/// The moves that the knights can make, in three levels of loops.
pub fn count_knight_moves(knights: &[Vec<bool>]) -> u64 {
    #[rustfmt::skip]
    const LEAPS: [(isize, isize); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    let mut moves = 0;
    for (row, squares) in knights.iter().enumerate() {
        for (column, &knight) in squares.iter().enumerate() {
            if !knight {
                continue;
            }
            for leap in LEAPS {
                if look(knights, row, column, leap) == Some(false) {
                    moves += 1;
                }
            }
        }
    }
    moves
}

/// The moves of the pawns on a board of `'w'`, `'b'` and `' '`, in three levels of loops.
pub fn count_pawn_moves(board: &[Vec<char>]) -> u64 {
    let mut moves = 0;
    for (own, enemy, forward) in [('w', 'b', -1), ('b', 'w', 1)] {
        for (row, squares) in board.iter().enumerate() {
            for (column, &pawn) in squares.iter().enumerate() {
                if pawn == own {
                    let ahead = |sideways| look(board, row, column, (forward, sideways));
                    moves += u64::from(ahead(0) == Some(' '));
                    moves += u64::from(ahead(-1) == Some(enemy));
                    moves += u64::from(ahead(1) == Some(enemy));
                }
            }
        }
    }
    moves
}

/// What stands one `step` from the square, if that is on the board.
fn look<T: Copy>(board: &[Vec<T>], row: usize, column: usize, step: (isize, isize)) -> Option<T> {
    let (row, column) = (row as isize + step.0, column as isize + step.1);
    inside(row, column, board.len()).then(|| board[row as usize][column as usize])
}

pub(crate) fn pawn_letter(piece: Option<Color>) -> char {
    piece.map_or(' ', |_| Problem::Pawns.letter(piece))
}

/// The functions of [`textbook`](self) as a [`Solution`].
#[derive(Clone, Debug, Default)]
pub struct Textbook {
    problem: Option<Problem>,
    pieces: Vec<Vec<bool>>,
    pawns: Vec<Vec<char>>,
}

impl Solution for Textbook {
    type Error = Infallible;

    fn start(&mut self, problem: Problem, n: usize) -> Result<(), Infallible> {
        self.problem = Some(problem);
        self.pieces = vec![vec![false; n]; n];
        self.pawns = vec![vec![' '; n]; n];
        Ok(())
    }

    fn set(&mut self, row: usize, column: usize, piece: Option<Color>) {
        self.pieces[row][column] = piece.is_some();
        self.pawns[row][column] = pawn_letter(piece);
    }

    fn count(&mut self) -> Result<i64, Infallible> {
        Ok(match self.problem {
            None => 0,
            Some(Problem::Rooks) => count_safe_squares_rooks(&self.pieces),
            Some(Problem::Queens) => count_safe_squares_queens(&self.pieces),
            Some(Problem::Knights) => count_knight_moves(&self.pieces),
            Some(Problem::Pawns) => count_pawn_moves(&self.pawns),
        } as i64)
    }
}
