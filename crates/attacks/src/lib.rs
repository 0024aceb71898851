#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod army;
mod bits;
mod capture;
mod error;
mod grid;
mod list;
mod moves;
mod names;
mod notation;
mod piece;
mod queen_lines;
mod tracker;

#[doc(hidden)]
pub use army::{Army, Kind};
pub use error::Error;
pub use grid::{count_moves, count_safe_squares, safe_squares};
pub use guarini_core::{Board, Color, PawnBoard};
pub use guarini_search::{Square, Step};
pub use list::{PieceList, SafeSquaresJob};
pub use moves::{Move, moves, pawn_moves};
pub use notation::ParsePieceError;
pub use piece::Piece;
pub use tracker::{KnightTracker, PawnTracker, QueenTracker, RookTracker};
