//! One part of a search, and how a search is dealt out to threads and machines.

use std::fmt;
use std::str::FromStr;

use guarini_search::{Control, Result};
use rayon::prelude::*;

use crate::Error;

/// One of several parts of a count. The parts add up to the whole, on any machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u32,
    of: u32,
}

/// Reads `3/8`.
impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (index, of) = text.split_once('/').ok_or(Error::NoSuchShard)?;
        let number = |digits: &str| digits.parse().map_err(|_| Error::NoSuchShard);
        Self::new(number(index)?, number(of)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { index: 1, of: 1 };

    /// Part `index` of `of`, counted from 1.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchShard`] unless `1 <= index <= of`.
    pub fn new(index: u32, of: u32) -> Result<Self, Error> {
        if (1..=of).contains(&index) {
            Ok(Self { index, of })
        } else {
            Err(Error::NoSuchShard)
        }
    }

    /// The first shard takes whatever is not dealt out.
    pub(crate) fn is_first(self) -> bool {
        self.index == 1
    }

    pub(crate) fn parts(self) -> usize {
        self.of as usize
    }

    /// Does this shard's share of `tasks` on all threads, and returns their results.
    ///
    /// Neighbouring tasks are alike in size, so a fixed shuffle evens out the shards and makes the
    /// share of tasks done a fair measure of progress.
    pub(crate) fn run<T: Send, R: Send>(
        self,
        mut tasks: Vec<T>,
        control: &Control<'_>,
        work: impl Fn(T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        for (last, turn) in (1..tasks.len()).rev().zip(1..) {
            tasks.swap(last, (scrambled(turn) % (last as u64 + 1)) as usize);
        }
        let dealt = tasks.into_iter().skip(self.index as usize - 1);
        let own = dealt.step_by(self.parts());
        let meter = control.meter(own.len() as u64);
        control.report(0.0)?;
        let work = |task| work(task).and_then(|result| meter.advance(1).map(|()| result));
        own.par_bridge().map(work).collect()
    }
}

/// The hash of SplitMix64. It decides what each shard counts, which users see.
fn scrambled(number: u64) -> u64 {
    let spread = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (spread ^ spread >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
