#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod paths;
mod pieces;
mod recurrence;
mod strip;
mod sweep;
mod transfer;

pub use paths::Paths;
pub use pieces::Pieces;
pub use recurrence::{MAX_TERMS, Sequence};
pub use strip::Strip;
pub use sweep::Sweep;
pub use transfer::Transfer;
