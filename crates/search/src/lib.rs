#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod bits;
mod board;
mod control;
mod count;
mod cpu;
mod error;
mod point;
mod square;
mod step;
mod symmetry;
mod units;

pub use board::{Board, Wrap};
pub use control::Control;
pub use count::{Count, ParseCountError};
pub use error::Error;
pub use square::Square;
pub use step::Step;
#[doc(hidden)]
pub use {cpu::with_best_instructions, point::Point, step::gcd, symmetry::Symmetry, units::bytes};
