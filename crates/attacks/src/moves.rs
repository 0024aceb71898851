//! The moves on a board, one by one.

use guarini_search::Square;

use crate::Board;
use crate::piece::Gait;

/// A piece's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Where it starts.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
}

/// The squares that `gait` reaches on a board of this `shape`. A ride ends on an `occupied` square.
pub(crate) fn ray(
    from: Square,
    gait: Gait,
    shape: &guarini_search::Board,
    occupied: &Board,
) -> impl Iterator<Item = Square> {
    let leap = shape.step(from, gait.step).filter(|_| !gait.rides);
    let mut is_open = gait.rides;
    let ride = shape.ride(from, gait.step).take_while(move |at| {
        let is_reached = is_open;
        is_open = !occupied.get(at.row, at.column);
        is_reached
    });
    leap.into_iter().chain(ride)
}

/// The squares that `gaits` reach on a flat board and `may_end` on, once each and in order.
pub(crate) fn targets(
    from: Square,
    gaits: &[Gait],
    occupied: &Board,
    may_end: impl Fn(Gait, Square) -> bool,
) -> Vec<Square> {
    let flat = guarini_search::Board::new(occupied.rows() as u64, occupied.columns() as u64);
    let mut targets = Vec::new();
    for &gait in gaits {
        targets.extend(ray(from, gait, &flat, occupied).filter(|&to| may_end(gait, to)));
    }
    targets.sort_unstable();
    targets.dedup();
    targets
}
