//! Spreads work over the threads. Its meter counts the nanoseconds that were estimated.

use guarini_search::{Meter, Result};
use rayon::prelude::*;

pub(super) fn nanoseconds(seconds: f64) -> u64 {
    (seconds * 1e9) as u64
}

/// Adds up `count` over `items`, which together are expected to take `seconds`.
pub(super) fn sum_in_batches<T: Sync>(
    meter: &Meter<'_>,
    items: &[T],
    seconds: f64,
    count: impl Fn(&T) -> u64 + Sync,
) -> Result<u64> {
    const SECONDS_A_BATCH: f64 = 1e-3;
    let seconds_each = seconds / items.len().max(1) as f64;
    let batch_length = ((SECONDS_A_BATCH / seconds_each) as usize).max(1);
    let batches = items.par_chunks(batch_length).map(|batch| {
        let sum: u64 = batch.iter().map(&count).sum();
        meter.advance(nanoseconds(seconds_each * batch.len() as f64))?;
        Ok(sum)
    });
    batches.sum()
}
