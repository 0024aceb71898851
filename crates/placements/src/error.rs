use crate::limits::Obstacle;

/// Why a question about placements got no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The work was cancelled, or is past a limit.
    #[error(transparent)]
    Control(#[from] guarini_search::Error),
    /// The parts of this kind of answer would not add up to the whole.
    #[error("a maximum, a list or a count up to symmetry cannot be split into shards")]
    NotShardable,
    /// Formulas are for pieces that all move alike.
    #[error("a formula needs pieces that all move alike")]
    NoFormula,
    /// The formula is past what any method derives, whatever the limits.
    #[error("this formula is beyond reach")]
    FormulaTooLarge(Obstacle),
    /// A formula disagrees with a direct count, first at this n. That is a fault in guarini.
    #[error("the formula disagrees with a direct count at n = {0}; please report this fault")]
    FailedCheck(u64),
}
