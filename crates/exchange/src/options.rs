//! What to solve for.

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// One leap by any piece.
    #[default]
    Moves,
    /// One leap, with the colours taking turns and White first. Neither may pass, and either may
    /// have the last move.
    Alternate,
    /// A run of any number of leaps by one piece.
    Plays,
}

/// The settings of [`Puzzle::solve`](crate::Puzzle::solve).
///
/// ```
/// # use guarini_exchange::{Metric, Options};
/// let options = Options::default().with_metric(Metric::Plays).with_count(true);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(crate) metric: Metric,
    pub(crate) count: bool,
}

impl Options {
    /// Sets what counts as one move: [`Metric::Moves`] by default.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Also counts the optimal solutions. That visits half or all of the positions on any of
    /// them, which on a roomy board costs far more than finding one.
    #[must_use]
    pub fn with_count(self, count: bool) -> Self {
        Self { count, ..self }
    }
}
