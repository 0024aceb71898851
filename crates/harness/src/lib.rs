#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod check;
mod fresh;
pub mod grading;
mod packed;
mod problem;
mod scenario;
mod second_suite;
mod solution;
mod tally;
pub mod textbook;

pub use check::{Counterexample, check_knights, check_pawns, check_queens, check_rooks};
pub use guarini_core::Color;
pub use packed::Packed;
pub use problem::Problem;
pub use scenario::run_scenario;
pub use solution::Solution;
pub use tally::Tally;
pub use textbook::Textbook;
