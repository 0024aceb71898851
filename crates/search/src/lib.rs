#![doc = include_str!("../README.md")]

pub mod bits;
mod board;
mod control;
mod count;
mod cpu;
mod error;
mod graph;
pub mod limbs;
pub mod memory;
mod order;
mod partition;
mod sample;
mod size;
mod square;
mod step;
mod symmetry;
mod units;

pub use bits::Bits;
pub use board::{Axis, Board, Wrap};
pub use control::{Control, Cost, Meter};
pub use count::{Count, ParseCountError, binomials, lcm};
pub use cpu::with_best_instructions;
pub use error::{Error, Result};
pub use graph::Graph;
pub use memory::Budget;
pub use order::Order;
pub use partition::{Lists, Partition};
pub use sample::Sample;
pub use size::Size;
pub use square::Square;
pub use step::{Step, Turn};
pub use symmetry::{Symmetries, Symmetry};
pub use units::bytes;
