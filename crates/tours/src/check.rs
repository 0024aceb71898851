//! Whether a list of squares is a tour.

use guarini_attacks::Piece;
use guarini_search::{Board, Square};

use crate::Error;
use crate::tours::{MAX_SQUARES, grid_size, is_move};

/// What a list of squares turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A tour that ends a move from where it began.
    Closed,
    /// A tour that ends elsewhere.
    Open,
    /// No tour, for this reason first.
    Flawed(Flaw),
}

/// The first thing wrong with a list of squares. An `index` is a place in the list, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A hole, or a square off the board.
    NoSuchSquare {
        /// Where it is listed.
        index: usize,
    },
    /// A square that is not a move from the one before.
    NotAMove {
        /// Where it is listed.
        index: usize,
    },
    /// A square that is visited again.
    Repeat {
        /// Where it is listed again.
        index: usize,
        /// Where it was listed first.
        first: usize,
    },
    /// The list ends too soon.
    Missed {
        /// The first square in reading order that is left out.
        square: Square,
    },
    /// The board has nothing to tour.
    NoSquares,
}

/// Whether `squares` is a tour of `board`. A closed one may end by naming its first square again.
///
/// # Errors
///
/// [`Error::TooLarge`] past 10^8 squares, holes included.
pub fn check(board: &Board, piece: &Piece, squares: &[Square]) -> Result<Verdict, Error> {
    let piece = &*piece.on(board);
    let mut is_visited = vec![false; grid_size(board, MAX_SQUARES)?];
    let cell = |square| board.size().index(square);
    let can_close = board.area() >= 3;
    let flawed = |flaw| Ok(Verdict::Flawed(flaw));

    for (index, &square) in squares.iter().enumerate() {
        if !board.contains(square) {
            return flawed(Flaw::NoSuchSquare { index });
        }
        if std::mem::replace(&mut is_visited[cell(square)], true) {
            let first = squares.iter().take_while(|&&seen| seen != square).count();
            let comes_home = can_close && first == 0 && index as u128 == board.area();
            if !comes_home {
                return flawed(Flaw::Repeat { index, first });
            }
        }
        if index > 0 && !is_move(board, piece, squares[index - 1], square) {
            return flawed(Flaw::NotAMove { index });
        }
    }
    if let Some(square) = board.squares().find(|&square| !is_visited[cell(square)]) {
        return flawed(Flaw::Missed { square });
    }
    Ok(match &squares[..board.area() as usize] {
        [] => Verdict::Flawed(Flaw::NoSquares),
        &[first, _, .., last] if is_move(board, piece, last, first) => Verdict::Closed,
        _ => Verdict::Open,
    })
}
