//! Where a search says how it is split, and keeps what it has finished.

use std::hash::{Hash, Hasher};

use dashu_int::IBig;

use crate::{Result, Shard};

/// What some tasks come to. Those of two sets of tasks add up entry by entry.
pub type Sums = Vec<IBig>;

/// What the engines tell of their work, for parts to be checked and for work to be taken up again.
///
/// A plan is the [`fingerprint`] of a search and all its tasks, whichever shard runs it. A shard's
/// tasks are cut into slices, which are numbered as shards are.
pub trait Ledger: Sync {
    /// Whether it keeps slices. If not, it only listens.
    fn keeps(&self) -> bool;

    /// A search starts on its `shard` of `plan`.
    fn begin(&self, plan: u64, shard: Shard);

    /// A `method` starts that cannot be split, and is expected to take `seconds`.
    fn begin_whole(&self, method: &str, seconds: f64);

    /// What a slice came to, if an earlier run finished it.
    fn recall(&self, plan: u64, slice: Shard) -> Option<Sums>;

    /// Keeps a finished slice. An error ends the work.
    fn keep(&self, plan: u64, slice: Shard, sums: &Sums) -> Result<()>;
}

/// A hash that is the same in every process. It guards against mistakes, and not against forgery.
pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = Fingerprint::default();
    value.hash(&mut hasher);
    hasher.finish()
}

/// 64-bit FNV-1a. Stored files hold it, so it cannot change.
#[derive(Debug)]
pub struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
