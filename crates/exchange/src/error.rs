use guarini_search::Error;

/// Why a search ended with no answer. The puzzle may or may not have a solution.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "the search {}; any solution takes at least {lower_bound} moves",
    ending(cause)
)]
#[non_exhaustive]
pub struct SolveError {
    /// The limit that it met, or its being cancelled.
    pub cause: Error,
    /// No solution has fewer moves than this.
    pub lower_bound: usize,
}

fn ending(cause: &Error) -> &'static str {
    match cause {
        Error::TooMuchMemory { .. } => "ran out of memory at its limit",
        Error::OutOfMemory => "ran out of the system's memory",
        _ => "was stopped",
    }
}
