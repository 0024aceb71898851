//! A map that takes a board to itself.

use std::array;

use crate::size::Point;
use crate::{Board, Square, Turn};

/// A turn and then a shift, after which a square is brought back round any joined edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry {
    pub(crate) turn: Turn,
    /// Where the top left corner goes. It is short of a whole way round any loop.
    pub(crate) shift: Point,
}

impl Symmetry {
    /// The map that moves nothing.
    pub const IDENTITY: Self = Self::new(Turn::NONE, 0, 0);

    pub(crate) const fn new(turn: Turn, down: u64, right: u64) -> Self {
        let shift = [0, down as i128, right as i128];
        Self { turn, shift }
    }

    /// What it does to a step.
    pub const fn turn(self) -> Turn {
        self.turn
    }

    /// The same symmetry, as seen on the board that is [turned](Board::turned) by `exchange`.
    #[must_use]
    pub fn turned(self, exchange: Turn) -> Self {
        Self {
            turn: exchange.then(self.turn).then(exchange),
            shift: exchange.times(self.shift),
        }
    }

    /// The image of `square`. On a board of hexagons, a hole may have none.
    #[inline]
    pub fn apply(self, square: Square, board: &Board) -> Square {
        let mut image = self.moved(board.size().point(square));
        board.fold(&mut image);
        board.size().square_at(image)
    }

    #[inline]
    pub(crate) fn moved(self, point: Point) -> Point {
        let turned = self.turn.times(point);
        array::from_fn(|axis| turned[axis] + self.shift[axis])
    }

    fn folded(mut turn: Turn, mut shift: Point, board: &Board) -> Self {
        if board.fold(&mut shift) {
            turn = turn.then(board.twist());
        }
        Self { turn, shift }
    }

    /// This symmetry of `board`, and then `next`.
    #[must_use]
    pub fn then(self, next: Self, board: &Board) -> Self {
        Self::folded(self.turn.then(next.turn), next.moved(self.shift), board)
    }

    fn inverse(self, board: &Board) -> Self {
        let turn = self.turn.inverse();
        Self::folded(turn, turn.times(self.shift.map(|length| -length)), board)
    }

    pub(crate) fn conjugate(self, by: Self, board: &Board) -> Self {
        by.inverse(board).then(self, board).then(by, board)
    }

    /// Whether conjugating it by a shift can add 2 to its last shift, once a transposing symmetry
    /// has its first shift at 0.
    pub(crate) fn reverses_columns(self) -> bool {
        let [negates_row, negates_column] = self.turn.negates();
        negates_column != (self.turn.transposes() && negates_row)
    }

    /// The least of its conjugates by the shifts of a cylinder or a torus.
    pub(crate) fn least_shift(mut self, board: &Board) -> Self {
        if self.turn.transposes() && board.wraps_rows() {
            let down = Self::new(Turn::NONE, self.shift[1] as u64, 0);
            self = self.conjugate(down.inverse(board), board);
        } else if self.turn.negates()[0] && board.wraps_rows() {
            self.shift[1] %= i128::from(parities(board.rows()));
        }
        if self.reverses_columns() && board.wraps_columns() {
            self.shift[2] %= i128::from(parities(board.columns()));
        }
        self
    }
}

/// Round a loop of odd length, steps of 2 reach every square.
pub(crate) fn parities(side: u64) -> u64 {
    2 - side % 2
}
