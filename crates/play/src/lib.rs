#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod analysis;
mod command;
mod premoves;
mod reply;
mod request;
mod stopwatch;
pub mod view;
pub mod words;

pub use command::{Command, Order, Question};
pub use premoves::Premoves;
pub use reply::{Pgn, Reply, Report};
pub use request::{Request, read_fen};
pub use stopwatch::Stopwatch;
