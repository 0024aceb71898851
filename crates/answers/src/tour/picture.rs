//! A tour as a picture.

use guarini_attacks::Square;
use guarini_diagram::{DrawError, Picture};
use guarini_search::Board;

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
