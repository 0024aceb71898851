//! Why a question got no answer.

use std::time::Duration;

use crate::units::{MEMORY_UNITS, TIME_UNITS, amount, estimate};
use crate::{Square, Symmetric};

/// An answer, or why there is none.
pub type Result<T, E = Error> = std::result::Result<T, E>;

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
    /// The piece is not its own mirror image, and the board is twisted.
    #[error(
        "across a twisted edge this piece's moves cannot be made both ways, as this question needs"
    )]
    OneWay,
    /// A hole was asked for outside the board.
    #[error("the hole at row {}, column {} is outside the board", .0.row, .0.column)]
    HoleOutside(Square),
    /// The map that was asked for does not keep the board, or does not keep the moves.
    #[error("{0} is not a symmetry of this board and these moves")]
    NotSymmetric(Symmetric),
    /// A shard's index is not between 1 and the number of shards.
    #[error("a shard is I/N, with I from 1 to N")]
    NoSuchShard,
}

impl Error {
    /// Whether the work must end, instead of trying another way.
    pub const fn is_interruption(&self) -> bool {
        matches!(self, Self::Cancelled | Self::OutOfTime { .. })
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
