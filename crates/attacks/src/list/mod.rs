//! Boards too large for a grid, given as a list of their pieces.

mod batches;
mod convolution;
mod crossings;
mod dense;
mod lattice;
mod leaps;
mod moves;
mod piece_list;
mod safe;
mod span;
#[cfg(test)]
mod tests;

pub use piece_list::PieceList;
pub use safe::SafeSquaresJob;
