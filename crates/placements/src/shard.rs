//! One part of a search, and how a search is dealt out to threads and machines.

use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::random::Random;
use crate::{Control, Error};

/// One of several parts of a count. The parts add up to the whole, on any machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u32,
    of: u32,
}

/// Reads `3/8`.
#[doc(hidden)]
impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text
            .split_once('/')
            .map(|(index, of)| (index.parse(), of.parse()))
        {
            Some((Ok(index), Ok(of))) => Self::new(index, of),
            _ => Err(Error::NoSuchShard),
        }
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
        work: impl Fn(T) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        let mut random = Random::new();
        for last in (1..tasks.len()).rev() {
            tasks.swap(last, (random.next() % (last as u64 + 1)) as usize);
        }
        let own = tasks
            .into_iter()
            .skip(self.index as usize - 1)
            .step_by(self.parts());
        let (total, done) = (own.len(), AtomicUsize::new(0));
        control.report(0.0)?;
        own.par_bridge()
            .map(|task| {
                let result = work(task)?;
                let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                control.report(done as f64 / total as f64)?;
                Ok(result)
            })
            .collect()
    }
}
