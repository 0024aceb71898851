//! Whole games and their PGN, through the public interface.

mod claims;
mod clocks;
mod dead;
mod endings;
mod offers;
mod online;
mod pgn;
mod random;
mod saving;
mod table;
#[cfg(feature = "serde")]
mod wire;
