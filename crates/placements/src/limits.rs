//! The fixed limits, for messages that name them.

/// The most squares, holes included, for which a graph is built: 200 MB for each kind of piece.
pub const SQUARES: u64 = 200 * 200;

/// The most squares on a wrapped board whose symmetries, eight for each square, are listed, as
/// they are for a list or a board with holes.
pub const SHIFTED_SQUARES: u64 = guarini_search::Symmetries::MAX_SHIFTED_SQUARES;

/// The most pieces that a search places. It keeps the recursion within any thread's stack.
pub const PIECES: u64 = 1000;

/// The most squares, holes included, on a crowded board.
pub const CROWDED_SQUARES: u64 = 1024 * 1024;

/// The most pieces in a formula. Its length grows as their square.
pub const FORMULA_PIECES: u64 = 200;

/// The most riders in a formula. Each takes two lanes of a vector.
pub const FORMULA_RIDERS: usize = 8;

/// The most lines and leaps of a rider in a formula. Each takes a bit of a word.
pub const FORMULA_MOVES: usize = 63;

/// The most terms that a formula may need. Its recurrence is about as long.
pub const FORMULA_TERMS: usize = 50_000;

/// The most states of a transfer matrix. The work grows as their fourth power, and the formula's
/// length as their square.
pub const FORMULA_STATES: usize = 3000;

/// A fixed limit on formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// [`FORMULA_PIECES`].
    Pieces,
    /// [`FORMULA_RIDERS`].
    Riders,
    /// [`FORMULA_MOVES`].
    Moves,
    /// [`FORMULA_STATES`].
    States,
    /// [`FORMULA_TERMS`].
    Terms,
    /// The small boards that a leaper's formula starts from pass [`SQUARES`].
    Squares,
    /// On a torus, a ride whose lengths share a factor.
    Stride,
    /// On a cylinder, a rider other than the rook, the bishop and the queen.
    Cylinder,
}
