//! Why a question got no answer.

use std::time::Duration;

use crate::Square;
use crate::units::{MEMORY_UNITS, TIME_UNITS, amount, estimate};

/// Why a question got no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The caller's [`Control`](crate::Control) asked to stop.
    #[error("cancelled")]
    Cancelled,
    /// The quickest method is expected to run past the time limit.
    #[error("{}", too_long(*seconds, *limit, *memory))]
    #[non_exhaustive]
    TooLong {
        /// The estimate, which may be infinite.
        seconds: f64,
        /// The limit that it passes.
        limit: Duration,
        /// If it also needs too much memory: roughly how many bytes, and the limit on them.
        #[doc(hidden)]
        memory: Option<(f64, u64)>,
    },
    /// Work that was [timed](crate::Control::timed) has run past the time limit.
    #[error("the time limit of {} has passed", amount(limit.as_secs_f64(), TIME_UNITS))]
    #[non_exhaustive]
    OutOfTime {
        /// The limit.
        limit: Duration,
    },
    /// The work needs more memory than the limit allows.
    #[error(
        "this would need {} of memory, and the limit is {}",
        estimate(*bytes, MEMORY_UNITS),
        amount(*limit as f64, MEMORY_UNITS)
    )]
    #[non_exhaustive]
    TooMuchMemory {
        /// Roughly how much it needs; it may need more.
        bytes: f64,
        /// The limit that it passes, in bytes.
        limit: u64,
    },
    /// The system refused memory that the limit allowed.
    #[error("the system ran out of memory")]
    OutOfMemory,
    /// No method applies to a question this large, whatever the limits.
    #[error("no method reaches these pieces on a board this large")]
    OutOfReach,
    /// A hole was asked for outside the board.
    #[error("the hole at row {}, column {} is outside the board", .0.row, .0.column)]
    HoleOutside(Square),
    /// A shard's index is not between 1 and the number of shards.
    #[error("a shard is I/N, with I from 1 to N")]
    NoSuchShard,
    /// The parts of this kind of answer would not add up to the whole.
    #[error("a maximum, a list or a count up to symmetry cannot be split into shards")]
    NotShardable,
    /// Formulas are for pieces that all move alike.
    #[error("a formula needs pieces that all move alike")]
    NoFormula,
    /// The formula is past what any method derives, whatever the limits.
    #[error("this formula is beyond reach")]
    FormulaTooLarge,
    /// A formula disagrees with a direct count. That is a fault in guarini.
    #[error("the formula disagrees with a direct count at n = {n}; please report this fault")]
    #[non_exhaustive]
    FailedCheck {
        /// The first term that differs.
        n: u64,
    },
}

impl Error {
    /// Whether the work must end, instead of trying another way.
    #[doc(hidden)]
    pub const fn is_interruption(&self) -> bool {
        matches!(self, Self::Cancelled | Self::OutOfTime { .. })
    }

    /// A refusal for time, which also tells of a failed check of memory.
    #[doc(hidden)]
    #[must_use]
    pub fn besides(mut self, check: Result<(), Self>) -> Self {
        if let (Self::TooLong { memory, .. }, Err(Self::TooMuchMemory { bytes, limit })) =
            (&mut self, check)
        {
            *memory = Some((bytes, limit));
        }
        self
    }

    /// [`Error::FailedCheck`], which other crates cannot write out.
    #[doc(hidden)]
    pub const fn failed_check(n: u64) -> Self {
        Self::FailedCheck { n }
    }
}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

fn too_long(seconds: f64, limit: Duration, memory: Option<(f64, u64)>) -> String {
    let (time, limit) = (
        estimate(seconds, TIME_UNITS),
        amount(limit.as_secs_f64(), TIME_UNITS),
    );
    let Some((bytes, most)) = memory else {
        return format!("this would take {time}, and the limit is {limit}");
    };
    let (bytes, most) = (
        estimate(bytes, MEMORY_UNITS),
        amount(most as f64, MEMORY_UNITS),
    );
    format!("this would take {time} and {bytes} of memory, and the limit is {limit} and {most}")
}
