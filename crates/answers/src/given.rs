//! Which keys of a request go together. These rules are here, so that every front has them.

use crate::{Error, Phrase, Result, Setting, phrase};

/// A key, and whether the request gives it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Given(pub(crate) &'static str, pub(crate) bool);

impl Given {
    pub(crate) fn excludes(self, other: Self) -> Result<()> {
        if !(self.1 && other.1) {
            return Ok(());
        }
        let [first, second] = [self.0, other.0].map(Setting::new);
        Err(Error::new(phrase!["give ", first, " or ", second, ", not both"]).in_field(self.0))
    }

    pub(crate) fn needs(self, other: Self) -> Result<()> {
        self.goes_with(other.1, Setting::new(other.0))
    }

    /// Refuses the key unless it `fits`. `what` names what it needs.
    pub(crate) fn goes_with(self, fits: bool, what: impl Into<Phrase>) -> Result<()> {
        if !self.1 || fits {
            return Ok(());
        }
        Err(Error::new(phrase![Setting::new(self.0), " goes with ", what]).in_field(self.0))
    }
}
