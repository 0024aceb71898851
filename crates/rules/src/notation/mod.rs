//! Positions and moves as text: read forgivingly, written strictly.

mod epd;
mod fen_error;
mod move_error;
mod move_number;
mod pattern;
mod read_common;
mod read_fen;
mod read_move;
mod write_fen;
mod write_move;

pub use fen_error::{FenError, FenWarning};
pub use move_error::MoveError;
pub use move_number::MoveNumber;
pub use write_move::{MoveText, San};
