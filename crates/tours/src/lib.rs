#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod check;
mod count;
mod cycles;
mod error;
mod find;
mod obstacle;
mod symmetric;
mod tours;

pub use check::{Flaw, Verdict, check};
pub use error::Error;
pub use find::Finding;
pub use guarini_attacks::Piece;
pub use guarini_search::{Board, BoardShape, Control, Count, Size, Square, Symmetric, Wrap};
pub use obstacle::Obstacle;
pub use tours::Tours;
