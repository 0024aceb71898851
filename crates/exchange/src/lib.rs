#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod error;
mod layout;
mod obstacle;
mod options;
mod puzzle;
mod route;
mod schedule;
mod search;
mod solution;
mod solve;
mod walks;

pub use board::{Board, BoardError, Cell};
pub use error::SolveError;
pub use guarini_attacks::{Piece, Square};
pub use guarini_core::Color;
pub use guarini_search::{Control, Count, Graph};
pub use layout::layout;
pub use obstacle::Obstacle;
pub use options::{Metric, Options};
pub use puzzle::{Puzzle, PuzzleError};
pub use route::Move;
pub use solution::{Outcome, Solution};
