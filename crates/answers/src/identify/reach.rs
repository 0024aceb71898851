//! Which boards of a sequence are worth counting for a number.

use guarini_search::{Count, Wrap};

use crate::army::Roster;
use crate::sequence::Sequence;
use crate::{Error, InN};

impl Sequence {
    fn how_many(&self) -> &str {
        self.army().first().map_or("", String::as_str)
    }

    /// Whether it is about the most or the fewest pieces. Such terms need not grow.
    pub(super) fn is_extreme(&self) -> bool {
        matches!(self.how_many(), "max" | "min")
    }

    /// Whether each board's time is estimated before it is counted. Only then can a count be
    /// given up by a rule that does not depend on how busy the machine is.
    pub(super) fn is_estimated(&self) -> bool {
        self.how_many() != "min" && !self.options().is_of_pieces()
    }

    pub(super) fn wraps(&self) -> bool {
        *self.boards().wrap != Wrap::None
    }

    /// Whether no term is less than the one before: each flat board holds the smaller ones.
    pub(super) fn never_falls(&self) -> bool {
        matches!(self, Self::Place(_)) && !self.wraps() && !self.is_extreme() && !self.army_varies()
    }

    /// An n below which no term is as large as `number`.
    pub(super) fn least_n(&self, number: &Count) -> u64 {
        let number = number.to_f64().min(f64::MAX);
        let army = self.army();
        let roster = Roster::parse(army, "max")
            .ok()
            .filter(|roster| roster.free().is_none());
        let area = match roster.map(|roster| roster.army(|| Err(Error::new("n varies")), 0)) {
            // There must be so many ways to choose squares for the army.
            Some(Ok(army)) => {
                let orders = army.groups().iter().flat_map(|&(alike, _)| 1..=alike);
                let orders: f64 = orders.map(|factor| factor as f64).product();
                (number * orders).powf(1.0 / army.size() as f64)
            }
            // Or so many sets of squares.
            _ if !army.is_empty() => number.log2(),
            _ => 1.0,
        };
        let n = match self.sides() {
            [InN::N, InN::N] => area.sqrt(),
            [rows, InN::N] => rows.constant().map_or(1.0, |rows| area / rows as f64),
            _ => 1.0,
        };
        // Rounding must not carry it past the true n.
        ((n * (1.0 - 1e-14)) as u64).max(1)
    }
}
