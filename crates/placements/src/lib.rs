#![doc = include_str!("../README.md")]

mod army;
mod burnside;
mod counter;
mod crowd;
mod direct;
mod few;
mod formula;
mod graph;
#[doc(hidden)]
pub mod limits;
mod lines;
mod list;
mod method;
mod plan;
mod problem;
mod queens;
mod random;
mod runs;
mod search;
mod shard;
mod sweep;

pub use army::Army;
pub use counter::{Counter, Maximum};
pub use formula::{Boards, Coefficient, Formula, Notation, Proof};
pub use guarini_attacks::{Piece, Square};
pub use guarini_search::{Board, Control, Count, Error, ParseCountError, Wrap};
use guarini_search::{Point, Symmetry, bits};
pub use list::{Placement, Placements};
pub use method::Method;
pub use shard::Shard;
