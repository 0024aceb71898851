#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod capture;
mod error;
mod given;
mod graph;
mod grid;
mod list;
mod mixed_board;
mod moves;
mod names;
mod notation;
mod part;
mod piece;
mod queen_lines;
mod tracker;
mod windows;
pub use error::Error;
pub use given::beside_given;
pub use graph::{Edges, graph, symmetries};
pub use grid::{count_moves, count_safe_squares};
pub use guarini_core::{Board, Color, PawnBoard};
pub use guarini_search::{Square, Step};
pub use list::{PieceList, SafeSquaresJob};
pub use mixed_board::{Kind, MixedBoard};
pub use moves::Move;
pub use notation::ParsePieceError;
pub use piece::Piece;
pub use tracker::{KnightTracker, PawnTracker, QueenTracker, RookTracker};
