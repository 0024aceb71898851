//! Which fixed limit puts a formula beyond reach.

use super::sequence::{Boards, Sequence};
use super::{inversion, wrapped};
use crate::limits::{self, Obstacle};

impl Obstacle {
    /// The limit that `sequence` passes, given that there is one.
    pub(super) fn of(sequence: &Sequence) -> Self {
        let (piece, number, boards) = (&sequence.piece, sequence.number, sequence.boards);
        let rides_along_rows = piece.rides().iter().any(|ride| ride.rows == 0);
        let moves = piece.leaps().len() + piece.rides().len() / 2;
        match (number, boards) {
            (None, _) if !rides_along_rows => Self::States,
            (Some(number), _) if number > limits::FORMULA_PIECES => Self::Pieces,
            (None, _) | (_, Boards::Rows(_)) => Self::Terms,
            (_, Boards::Squares) if moves > limits::FORMULA_MOVES => Self::Moves,
            _ if piece.rides().is_empty() => Self::Squares,
            (_, Boards::Cylinders) if !wrapped::rides_as_on_torus(piece, boards.wrap()) => {
                Self::Cylinder
            }
            (_, Boards::Tori) if !inversion::torus::applies(piece) => Self::Stride,
            _ if moves > limits::FORMULA_MOVES => Self::Moves,
            (Some(number), _) if number > limits::FORMULA_RIDERS as u64 => Self::Riders,
            _ => Self::Terms,
        }
    }
}
