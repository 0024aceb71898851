//! What the right answer counts, square by square or move by move.

use guarini_harness::grading::Setup;
use guarini_harness::{Color, Problem};

/// A row and a column.
pub(super) type Square = (usize, usize);

#[rustfmt::skip]
const LEAPS: [(isize, isize); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// For rooks and queens.
pub(super) fn safe_squares(setup: &Setup) -> Vec<Square> {
    let n = setup.n();
    let families = match setup.problem() {
        Problem::Rooks => 2,
        Problem::Queens => 4,
        _ => return Vec::new(),
    };
    let lines = |(row, column): Square| {
        [row, column, row + column, n + row - column]
            .into_iter()
            .take(families)
            .enumerate()
    };
    let mut is_held = vec![[false; 4]; 2 * n];
    for (family, line) in setup
        .pieces()
        .flat_map(|(row, column, _)| lines((row, column)))
    {
        is_held[line][family] = true;
    }
    let squares = (0..n).flat_map(|row| (0..n).map(move |column| (row, column)));
    squares
        .filter(|&square| lines(square).all(|(family, line)| !is_held[line][family]))
        .collect()
}

/// For knights and pawns: from where, and to where.
pub(super) fn moves(setup: &Setup) -> Vec<(Square, Square)> {
    let mut moves = Vec::new();
    for (row, column, color) in setup.pieces() {
        let mut try_step = |(down, right): (isize, isize), wanted: Option<Color>| {
            let to = (
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(right),
            );
            if to.0 < setup.n() && to.1 < setup.n() && setup.get(to.0, to.1) == wanted {
                moves.push(((row, column), to));
            }
        };
        let (forward, enemy) = match color {
            Color::White => (-1, Color::Black),
            Color::Black => (1, Color::White),
        };
        match setup.problem() {
            Problem::Knights => {
                for leap in LEAPS {
                    try_step(leap, None);
                }
            }
            Problem::Pawns => {
                try_step((forward, -1), Some(enemy));
                try_step((forward, 0), None);
                try_step((forward, 1), Some(enemy));
            }
            _ => {}
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::write::literal::tests::failure_at;

    #[test]
    fn as_much_is_marked_as_the_answer_says() {
        for problem in Problem::ALL {
            for index in [0, 21, 66, 97, 136, 157] {
                let failure = failure_at(problem, index);
                let marked = safe_squares(failure.setup()).len() + moves(failure.setup()).len();
                assert_eq!(marked as i64, failure.expected(), "{problem} {index}");
            }
        }
    }
}
