//! Squares that are named one by one.

use guarini_attacks::{PieceList, Square};
use guarini_diagram::{Notation, SquareError};
use guarini_search::Board;

use crate::{Error, Result, Setting, Size, phrase, size};

/// The rows and columns of a board whose pieces are listed.
pub(crate) fn listed_sides(size: Size) -> Result<(usize, usize)> {
    let limit = PieceList::MAX_SIDE;
    if size.rows.max(size.columns) > limit as u64 {
        let cause = format!("a {size} board is past the limit of {limit} a side");
        return Err(Error::limit(cause).in_field("size"));
    }
    Ok(size::sides(size))
}

/// Reads one square, such as `c3` or `6,3`.
pub(crate) fn parse_square(text: &str, notation: Notation) -> Result<Square> {
    let explain = |cause| match cause {
        SquareError::OffBoard {
            fits_zero_based: true,
            ..
        } => Error::new(cause).help(phrase!["to count from 0, add ", Setting::new("zero_based")]),
        SquareError::OffBoard { .. } => {
            Error::new(cause).help(phrase![Setting::new("size"), " sets the size of the board"])
        }
        _ => Error::new(cause),
    };
    notation.parse(text).map(Square::from).map_err(explain)
}

/// What `squares` are called on `board`.
pub(crate) fn names(board: &Board, squares: &[Square]) -> Vec<String> {
    let name = |&square: &Square| Notation::of(board.size()).name(square.into());
    squares.iter().map(name).collect()
}
