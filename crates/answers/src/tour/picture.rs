//! A tour's board, with the names of its squares.

use guarini_attacks::Square;
use guarini_diagram::{DrawError, Notation, Picture};
use guarini_search::Board;

use crate::Size;

pub(super) fn notation(board: &Board) -> Notation {
    Size::of(board).notation()
}

/// The board, with `visits` numbered from `first`.
pub(super) fn picture(
    board: &Board,
    visits: &[Square],
    first: usize,
    is_closed: bool,
) -> Result<Picture, DrawError> {
    let mut picture = Picture::of(board)?;
    let home = visits.first().filter(|_| is_closed);
    picture.route(
        visits.iter().chain(home).map(|&square| square.into()),
        first,
    );
    Ok(picture)
}
