//! Answers that take no work: at most one piece, or plainly too many.

use dashu_int::UBig;
use guarini_attacks::Piece;
use guarini_search::{Board, Symmetry};

use crate::problem::{Answer, Goal, Problem};

pub(crate) fn answer(problem: &Problem) -> Option<Answer> {
    let (goal, board) = (&problem.goal, &problem.board);
    if let Goal::Exactly(numbers) = goal
        && !may_fit(&problem.pieces, numbers, board)
    {
        return Some(vec![UBig::ZERO]);
    }
    if goal.top() == 0 || board.area() == 0 {
        return Some(goal.answer_from(vec![UBig::ONE]));
    }
    (goal.top() == 1 && problem.symmetry == Symmetry::IDENTITY)
        .then(|| goal.answer_from(vec![UBig::ONE, board.area().into()]))
}

/// A bound on how many of `piece` fit.
pub(crate) fn room_for(piece: &Piece, board: &Board) -> u128 {
    let piece = piece.on(board);
    let own = rooms(board).filter(|(moves, _)| piece.includes(moves));
    own.map(|(_, room)| room).fold(board.area(), u128::min)
}

/// The lines, diagonals and 2×2 blocks of the board, each with the piece that they hold one of.
fn rooms(board: &Board) -> impl Iterator<Item = (Piece, u128)> {
    let (rows, columns) = (u128::from(board.rows()), u128::from(board.columns()));
    let rooms = [
        (Piece::rook(), rows.min(columns)),
        (Piece::bishop(), board.diagonals()),
        (Piece::king(), rows.div_ceil(2) * columns.div_ceil(2)),
    ];
    rooms.into_iter()
}

/// False if the pieces outnumber the squares, or those with some moves outnumber their [`rooms`].
fn may_fit(pieces: &[Piece], numbers: &[u64], board: &Board) -> bool {
    let numbers = || numbers.iter().map(|&number| u128::from(number));
    let has_room = |(moves, room): (Piece, u128)| {
        let groups = pieces.iter().zip(numbers());
        let bound = groups.filter(|(piece, _)| piece.includes(&moves));
        bound.map(|(_, number)| number).sum::<u128>() <= room
    };
    numbers().sum::<u128>() <= board.area() && rooms(board).all(has_room)
}
