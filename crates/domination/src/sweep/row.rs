//! A row of a sweep's table: a key, and then its value.
//!
//! The key has two bits for each square of the window, the oldest highest. The value is a
//! polynomial in x, lowest words first.

use guarini_search::limbs::Layout;

use crate::sizes::Sizes;

pub(super) const CHOSEN: u64 = 1;
pub(super) const BARRED: u64 = 2;
/// Leaves a key's top bits free, so that none is `u64::MAX`.
pub(super) const MAX_WINDOW: usize = 31;

/// Rows, in the order of their keys.
pub(super) type Block = Vec<u64>;

/// Enough for the values once `behind` squares have left the window.
pub(super) fn layout_after(behind: usize, sizes: Sizes) -> Layout {
    // Rounded up, so that the rows are seldom laid out again.
    let terms = (behind + 1).next_multiple_of(4).min(sizes.degree() + 1);
    Layout::new(1, terms, sizes.bits(behind).div_ceil(64))
}
