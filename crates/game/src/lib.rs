#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod action;
mod arbiter;
mod both;
mod clock;
mod entry;
mod game;
mod outcome;
pub mod pgn;
mod saved;
mod seconds;
mod setup;
mod time_control;
#[cfg(feature = "serde")]
pub mod wire;

pub use action::{Action, Refusal};
pub use arbiter::Arbiter;
pub use both::Both;
pub use entry::{Entry, Event, PlayedMove};
pub use game::{Game, ReplayError};
pub use outcome::{Outcome, Reason};
pub use saved::{LoadError, SavedGame};
pub use setup::Setup;
pub use time_control::{ParseTimeControlError, TimeControl};
