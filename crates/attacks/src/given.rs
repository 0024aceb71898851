//! What pieces that already stand on a board leave of it.

use guarini_search::{Board, Hole, Result, Square};

use crate::Piece;

/// The board for more pieces at peace with those that are `given`, or `None` if those are not at
/// peace themselves. Each group of the given is a kind of piece and its squares.
///
/// Their squares become holes, and so do those that they attack, and those from which every one of
/// the `newcomers` would attack them.
///
/// ```
/// # use guarini_attacks::{Piece, Square, beside_given};
/// # use guarini_search::Board;
/// let given = [(Piece::queen(), vec![Square::ORIGIN])];
/// let rest = beside_given(&Board::square(8), &given, &[Piece::knight()])?.unwrap();
/// assert_eq!(rest.area(), 64 - 1 - 21 - 2);
/// # Ok::<(), guarini_search::Error>(())
/// ```
///
/// # Errors
/// If a given piece is off the board.
pub fn beside_given(
    board: &Board,
    given: &[(Piece, Vec<Square>)],
    newcomers: &[Piece],
) -> Result<Option<Board>> {
    let mut rest = board.clone();
    for ((_, squares), kind) in given.iter().zip(0..) {
        rest = rest.with_holes_of(Hole::Given(kind), squares.iter().copied())?;
    }
    for (piece, squares) in given {
        let piece = piece.on(board);
        for &square in squares {
            let is_given = |at| matches!(rest.hole(at), Some(Hole::Given(_)));
            if piece.attacks(board, square).any(is_given) {
                return Ok(None);
            }
            rest = rest.with_holes_of(Hole::Barred, piece.attacks(board, square))?;
        }
    }
    let mut threats = newcomers.iter().map(|piece| piece.threats_to_given(&rest));
    let mut barred = threats.next().unwrap_or_default();
    for others in threats {
        barred.retain(|square| others.binary_search(square).is_ok());
    }
    rest.with_holes_of(Hole::Barred, barred).map(Some)
}

impl Piece {
    /// The squares of `board` from which it would attack a piece that is given, in reading order.
    pub fn threats_to_given(&self, board: &Board) -> Vec<Square> {
        if board.given().next().is_none() {
            return Vec::new();
        }
        let piece = self.on(board);
        // Over a twisted edge, the way back may be a mirror image.
        let either_way = piece.turned(board.twist()) + piece.clone().into_owned();
        let mut threats = Vec::new();
        for given in board.given() {
            let attacks_it = |from| piece.attacks(board, from).any(|at| at == given);
            let near = either_way
                .attacks(board, given)
                .filter(|&at| board.contains(at));
            threats.extend(near.filter(|&from| !board.is_twisted() || attacks_it(from)));
        }
        threats.sort_unstable();
        threats.dedup();
        threats
    }
}
