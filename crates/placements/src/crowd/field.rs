//! One kind of piece on one board, with the squares numbered in reading order.

use guarini_attacks::Piece;

use crate::{Board, Point};

/// The graph of attacks, worked out as it is needed, so that it takes no memory.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(super) piece: Piece,
    pub(super) board: Board,
}

impl Field {
    /// The board's squares, holes included, must fit 32 bits.
    pub(crate) fn new(piece: &Piece, board: &Board) -> Self {
        let (piece, board) = (piece.clone(), board.clone());
        Self { piece, board }
    }

    /// How many sites there are, holes included.
    pub(super) fn len(&self) -> usize {
        self.board.grid_size() as usize
    }

    pub(super) fn site(&self, square: Point) -> usize {
        (square.row * self.board.columns() + square.column) as usize
    }

    pub(super) fn square(&self, site: usize) -> Point {
        let columns = self.board.columns();
        Point {
            row: site as u64 / columns,
            column: site as u64 % columns,
        }
    }

    /// Whether each site can take a piece.
    pub(super) fn open(&self) -> Vec<bool> {
        let mut is_open = vec![true; self.len()];
        self.board
            .hole_points()
            .for_each(|hole| is_open[self.site(hole)] = false);
        is_open
    }

    /// The sites attacked from `site`, holes included, some perhaps twice.
    pub(super) fn neighbours(&self, site: usize) -> impl Iterator<Item = usize> {
        let attacked = self.piece.attacks(&self.board, self.square(site));
        attacked.map(|square| self.site(square))
    }
}
