//! The flags that bound work.

use std::sync::LazyLock;
use std::time::Duration;

use guarini_answers::{Control, parse_bytes};

use crate::progress;

static DEFAULT_MEMORY: LazyLock<String> =
    LazyLock::new(|| format!("{}GiB", Control::new().max_memory() >> 30));

/// `--max-memory`, for a command to flatten into its arguments.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct MaxMemory {
    /// The memory that a search may use, such as 500M or 8GiB
    #[arg(
        long = "max-memory",
        value_name = "SIZE",
        default_value = DEFAULT_MEMORY.as_str(),
        value_parser = parse_bytes
    )]
    bytes: u64,
}

impl MaxMemory {
    pub(crate) fn control(self) -> Control<'static> {
        progress::control().with_max_memory(self.bytes)
    }
}

/// That and `--force`, for a search that may be long and large.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct Limits {
    #[command(flatten)]
    max_memory: MaxMemory,

    /// Allow work that takes more than an hour
    #[arg(long)]
    force: bool,
}

impl Limits {
    pub(crate) fn control(self) -> Control<'static> {
        let control = self.max_memory.control();
        control.with_max_time(control.max_time().filter(|_| !self.force))
    }
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .filter(|seconds| (0.001..=1e6).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds from 0.001 to 1000000")
}
