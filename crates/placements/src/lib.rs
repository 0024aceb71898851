#![doc = include_str!("../README.md")]

mod army;
mod burnside;
mod counter;
mod crowd;
mod direct;
mod error;
mod few;
mod formula;
mod halves;
pub mod limits;
mod lines;
mod list;
mod matrix;
mod method;
mod mirrored_rooks;
mod plan;
mod problem;
mod queens;
mod runs;
mod search;
mod sweep;

pub use army::Army;
pub use counter::{Counter, Maximum};
pub use error::Error;
pub use formula::{Boards, Coefficient, Formula, Proof, Syntax};
pub use guarini_attacks::{Piece, Square};
pub use guarini_search::{
    Board, BoardShape, Control, Count, ParseCountError, Shard, Size, Symmetric, Wrap,
};
pub use limits::Obstacle;
pub use list::{Placement, Placements};
pub use method::Method;
