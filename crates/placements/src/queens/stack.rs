//! The partial placements that wait to fill one row, laid out for vectors.

/// The partial placements that are moved at a time. A few stacks of them fit the first-level cache.
pub(super) const BATCH: usize = 128;

/// A batch at most doubles a stack that is not full.
pub(super) const SLOTS: usize = 2 * BATCH;

/// The partial placements that a back end may read or write at once, also past a stack's end.
pub(super) const MOST_LANES: usize = 16;

/// Each placement has four sets of the row's squares: those it has yet to try, and those that it
/// attacks along columns, falling diagonals and rising diagonals.
pub(super) struct Stack {
    pub(super) sets: [[u32; SLOTS + MOST_LANES]; 4],
    pub(super) len: usize,
}
