//! The flags that bound the search for whether a side can still mate.

use guarini_rules::Position;

use crate::limits::MaxMemory;

/// `--budget` and `--max-memory`, for a command to flatten into its arguments.
#[derive(Debug, clap::Args)]
pub(crate) struct Budget {
    #[arg(long = "budget", value_name = "NODES", help = format!(
        "The positions to search for each side, to learn whether it can still mate [default: {}]",
        Position::MATE_BUDGET
    ))]
    pub(crate) nodes: Option<u32>,

    #[command(flatten)]
    pub(crate) max_memory: MaxMemory,
}
