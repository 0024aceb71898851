//! Checks a plain function in one call.

mod counterexample;
mod panics;

use std::cell::RefCell;
use std::time::Duration;

pub use counterexample::Counterexample;

use crate::grading::{InProcess, Script, Suite};
use crate::textbook::pawn_letter;
use crate::{Color, Problem, Solution};

const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// Checks a count of the empty squares that no rook attacks, on every board of both suites.
///
/// The function gets the rows of a square board and may return any integer type. A call that never
/// returns is not stopped.
///
/// # Errors
///
/// A small board on which the function is wrong or panics. To keep the panics quiet and learn their
/// place, the first check wraps the panic hook; every other panic still reaches the old one.
pub fn check_rooks<N: TryInto<i64>>(
    count: impl FnMut(&[Vec<bool>]) -> N,
) -> Result<(), Counterexample> {
    check(Problem::Rooks, is_occupied, count)
}

/// As [`check_rooks`], for the empty squares that no queen attacks.
pub fn check_queens<N: TryInto<i64>>(
    count: impl FnMut(&[Vec<bool>]) -> N,
) -> Result<(), Counterexample> {
    check(Problem::Queens, is_occupied, count)
}

/// As [`check_rooks`], for the moves that knights of one colour can make.
pub fn check_knights<N: TryInto<i64>>(
    count: impl FnMut(&[Vec<bool>]) -> N,
) -> Result<(), Counterexample> {
    check(Problem::Knights, is_occupied, count)
}

/// As [`check_rooks`], for the moves of the pawns on a board of `'w'`, `'b'` and `' '`. White moves
/// towards row 0.
pub fn check_pawns<N: TryInto<i64>>(
    count: impl FnMut(&[Vec<char>]) -> N,
) -> Result<(), Counterexample> {
    check(Problem::Pawns, pawn_letter, count)
}

fn is_occupied(piece: Option<Color>) -> bool {
    piece.is_some()
}

fn check<Square: Clone, N: TryInto<i64>>(
    problem: Problem,
    square: fn(Option<Color>) -> Square,
    count: impl FnMut(&[Vec<Square>]) -> N,
) -> Result<(), Counterexample> {
    let count = RefCell::new(count);
    let count = |board: &[Vec<Square>]| {
        let answer = panics::catch(|| count.borrow_mut()(board))?;
        let too_large = |_| "returned a number that does not fit an i64".to_owned();
        answer.try_into().map_err(too_large)
    };
    let mut candidate = InProcess::new(Function {
        count,
        square,
        board: Vec::new(),
    });
    // The second suite starts from the smallest boards.
    for suite in [Suite::Second, Suite::Tester] {
        let verdict = Script::new(suite, problem).run(&mut candidate, Duration::MAX);
        if let Err(failure) = verdict {
            let failure = failure.shrink(&mut candidate, SHRINKING_TIME);
            return Err(Counterexample(failure));
        }
    }
    Ok(())
}

/// A function of the whole board, as a [`Solution`].
#[derive(Clone)]
struct Function<F, Square> {
    count: F,
    square: fn(Option<Color>) -> Square,
    board: Vec<Vec<Square>>,
}

impl<F, Square: Clone> Solution for Function<F, Square>
where
    F: Fn(&[Vec<Square>]) -> Result<i64, String>,
{
    type Error = String;

    fn start(&mut self, _: Problem, n: usize) -> Result<(), String> {
        self.board = vec![vec![(self.square)(None); n]; n];
        Ok(())
    }

    fn set(&mut self, row: usize, column: usize, piece: Option<Color>) {
        self.board[row][column] = (self.square)(piece);
    }

    fn count(&mut self) -> Result<i64, String> {
        (self.count)(&self.board)
    }
}
