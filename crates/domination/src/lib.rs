#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod guess;
mod lines;
mod list;
mod minimum;
mod plan;
mod problem;
mod questions;
mod region;
mod search;
mod sizes;
mod sweep;
#[cfg(test)]
mod tests;

pub use guarini_attacks::Piece;
pub use guarini_search::{Board, BoardShape, Control, Count, Error, Shard, Size, Square, Wrap};
pub use list::Sets;
pub use problem::Problem;
pub use questions::Minimum;
