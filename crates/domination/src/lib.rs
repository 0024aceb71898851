#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod folded;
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
mod symmetric;
#[cfg(test)]
mod tests;

pub use guarini_attacks::Piece;
pub use guarini_search::{
    Board, BoardShape, Control, Count, Error, Shard, Size, Square, Symmetric, Wrap,
};
pub use list::Sets;
pub use problem::Problem;
pub use questions::Minimum;
