//! Work in parts: the shards of a count, their sum, and the checkpoint of long work.
//!
//! An answer comes in steps, such as the terms of a range. A `Book` writes each as records that
//! say which question, part and plan they are of, and for a checkpoint also each finished slice of a
//! search. [`Sum`] checks and adds such records, and [`Resumed`] goes on from them.

mod book;
mod past;
mod record;
mod steps;
mod sum;

use guarini_search::Shard;
use serde::{Deserialize, Serialize};

pub(crate) use self::book::Book;
pub use self::past::{Past, Resumed};
pub(crate) use self::record::{Keys, Recorded, take};
pub use self::sum::Sum;
use crate::Spelt;

/// The key `shard`, as every request that has it declares it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(transparent)]
pub struct ShardArg {
    /// Do part I of N, counted from 1; with --json, `guarini sum` checks the parts and adds them
    #[cfg_attr(feature = "clap", arg(long, value_name = "I/N"))]
    shard: Option<Spelt<Shard>>,
}

impl ShardArg {
    pub(crate) fn is_given(self) -> bool {
        self.shard.is_some()
    }

    pub(crate) fn or_whole(self) -> Shard {
        self.shard.map_or(Shard::WHOLE, |shard| *shard)
    }
}
