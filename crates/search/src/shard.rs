//! Which part of a count a job does.

use std::str::FromStr;

use crate::{Error, Result};

/// One of several parts of a count. The parts add up to the whole, on any machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{index}/{of}")]
pub struct Shard {
    index: u32,
    of: u32,
}

/// Reads `3/8`.
impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (index, of) = text.split_once('/').ok_or(Error::NoSuchShard)?;
        let number = |digits: &str| digits.parse().map_err(|_| Error::NoSuchShard);
        Self::new(number(index)?, number(of)?)
    }
}

impl Shard {
    /// The one part of a count that is not split.
    pub const WHOLE: Self = Self { index: 1, of: 1 };

    /// Part `index` of `of`, counted from 1.
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchShard`] unless `1 <= index <= of`.
    pub fn new(index: u32, of: u32) -> Result<Self> {
        if (1..=of).contains(&index) {
            Ok(Self { index, of })
        } else {
            Err(Error::NoSuchShard)
        }
    }

    /// Its number, from 1.
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// How many parts there are.
    pub fn parts(self) -> usize {
        self.of as usize
    }

    /// The first shard takes whatever is not dealt out.
    pub fn is_first(self) -> bool {
        self.index == 1
    }

    /// How long this part of a search takes, if the whole takes `seconds`.
    pub fn share_of(self, seconds: f64) -> f64 {
        /// A search has too few tasks for more parts than this to shorten each much further.
        const MOST_USEFUL_PARTS: u32 = 10_000;
        seconds / f64::from(self.of.min(MOST_USEFUL_PARTS))
    }
}
