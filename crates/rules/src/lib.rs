#![doc = include_str!("../README.md")]

mod attacks;
mod bitboard;
mod castling;
mod chess_move;
mod generate;
mod identity;
mod illegal;
mod legality;
mod mate;
mod material;
mod notation;
mod perft;
mod piece;
mod position;
mod square;
mod start;
mod visited;

pub use castling::CastlingSide;
pub use chess_move::Move;
pub use guarini_core::Color;
pub use identity::Identity;
pub use illegal::IllegalMove;
pub use mate::{CanMate, NoMate};
pub use notation::{FenError, FenWarning, MoveError, MoveNumber, MoveText, San};
pub use piece::{Piece, Role};
pub use position::Position;
pub use square::{ParseSquareError, Square};
