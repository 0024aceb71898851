#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod paths;
mod strip;
mod sweep;
mod transfer;

pub use paths::Paths;
pub use strip::Strip;
pub use sweep::Sweep;
pub use transfer::Transfer;
