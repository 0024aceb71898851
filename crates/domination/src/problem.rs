//! What it means to dominate.

use guarini_attacks::Piece;
use guarini_search::{Board, Shard, Square};
use rustc_hash::FxHashSet;

use crate::symmetric::Likeness;

/// A piece, and a board to dominate with it. A hole takes no piece and need not be attacked.
///
/// Each question fails if it is cancelled, if it would pass a limit of its [`Control`](crate::Control), or if the
/// board is too large for any method, as one of more than 40,000 squares is. On a twisted board
/// it fails for a piece that is not its own mirror image.
/// Symmetric copies of a set all count, unless it is [`distinct`](Self::distinct).
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) piece: Piece,
    pub(crate) board: Board,
    pub(crate) is_independent: bool,
    pub(crate) is_total: bool,
    pub(crate) shard: Shard,
    pub(crate) likeness: Likeness,
    /// In reading order.
    pub(crate) given: Vec<Square>,
}

impl Problem {
    /// The most squares of a board, holes apart.
    pub const MAX_SQUARES: u64 = 40_000;

    /// The most squares that a search is sure to take, and so a list.
    pub const MAX_SEARCHED_SQUARES: u64 = 1024;

    /// Every square must be occupied or attacked.
    pub fn new(piece: Piece, board: Board) -> Self {
        Self {
            piece: piece.on(&board).into_owned(),
            board,
            is_independent: false,
            is_total: false,
            shard: Shard::WHOLE,
            likeness: Likeness::Ignored,
            given: Vec::new(),
        }
    }

    /// Whether no piece may attack another.
    #[must_use]
    pub fn independent(mut self, is_independent: bool) -> Self {
        self.is_independent = is_independent;
        self
    }

    /// Whether the occupied squares must be attacked too.
    #[must_use]
    pub fn total(mut self, is_total: bool) -> Self {
        self.is_total = is_total;
        self
    }

    /// Does one part of each count. A method that cannot be split falls wholly to the first part.
    ///
    /// A part's [`count_minimum`](Self::count_minimum) is that of its own sets, and may have no ways.
    /// Of the parts that have any, those with the fewest pieces add up. Finding and listing are not split.
    #[must_use]
    pub fn with_shard(mut self, shard: Shard) -> Self {
        self.shard = shard;
        self
    }

    /// Keeps only the sets that have pieces on these squares, and the symmetries that keep them.
    /// There is no such set if one is a hole or off the board.
    #[must_use]
    pub fn given(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.given.extend(squares);
        self.given.sort_unstable();
        self.given.dedup();
        self
    }

    pub(crate) fn is_given(&self, square: Square) -> bool {
        self.given.binary_search(&square).is_ok()
    }

    /// Whether pieces on these squares, all different and on the board, dominate it as asked.
    pub(crate) fn is_solved_by(&self, squares: &[Square]) -> bool {
        let board = &self.board;
        let pieces = squares.iter().copied().collect::<FxHashSet<_>>();
        if pieces.len() < squares.len() || !pieces.iter().all(|&at| board.contains(at)) {
            return false;
        }
        if !self.given.iter().all(|at| pieces.contains(at)) {
            return false;
        }
        let is_attacked = |at| {
            self.piece
                .attacks(board, at)
                .any(|from| pieces.contains(&from))
        };
        board
            .squares()
            .all(|at| match (pieces.contains(&at), is_attacked(at)) {
                (true, true) => !self.is_independent,
                (true, false) => !self.is_total,
                (false, is_attacked) => is_attacked,
            })
    }

    /// No set leaves the crate without this check, which shares nothing with the methods.
    pub(crate) fn checked(&self, mut squares: Vec<Square>) -> Vec<Square> {
        assert!(self.is_solved_by(&squares), "{squares:?} do not dominate");
        squares.sort_unstable();
        squares
    }
}
