//! The memory that searches for a mate may take.

use guarini_rules::Position;
use guarini_search::memory;

use crate::{Control, Error, Result, Setting, phrase};

/// What the flag is for.
#[cfg(feature = "clap")]
pub(crate) fn help() -> String {
    let usual = Position::MATE_BUDGET;
    format!(
        "The positions to search for each side, to learn whether it can still mate [default: {usual}]"
    )
}

/// The positions that a search may visit, if a request gives this `budget`.
pub(crate) fn nodes(budget: Option<u32>) -> u32 {
    budget.unwrap_or(Position::MATE_BUDGET)
}

/// How many searches fit in memory together, or `usize::MAX` if one on every thread does. It is an
/// error if not even one fits.
pub(crate) fn searches_at_once(nodes: u32, control: &Control<'_>) -> Result<usize> {
    let (budget, max_memory) = (Setting::new("budget"), Setting::new("max_memory"));
    let bytes = u64::from(nodes) * Position::MATE_BYTES_PER_POSITION;
    let allowed = control.max_memory();
    if bytes > allowed {
        let affordable = allowed / Position::MATE_BYTES_PER_POSITION;
        let excess = format!("a budget of {nodes} is more than ");
        let error = Error::limit(phrase![excess, max_memory.clone(), " allows"]);
        let lower = phrase!["lower ", budget, " to ", affordable];
        return Err(error.help(phrase!["raise ", max_memory, ", or ", lower]));
    }
    let threads = rayon::current_num_threads();
    let fit = |&searches: &usize| {
        let total = bytes * searches as u64;
        total <= allowed && usize::try_from(total).is_ok_and(|total| memory::probe(total).is_ok())
    };
    match (1..=threads).rfind(fit) {
        Some(searches) if searches == threads => Ok(usize::MAX),
        Some(searches) => Ok(searches),
        None => {
            let cause = format!("there is not enough memory for a budget of {nodes}");
            Err(Error::limit(cause).help(phrase!["lower ", budget]))
        }
    }
}
