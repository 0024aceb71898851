//! Whether one piece can take another, by arithmetic and by walking.

use guarini_search::{Square, Step};

use crate::Piece;
use crate::piece::Gait;

impl Piece {
    /// Whether it can go from `from` to `to` in one move on an otherwise empty board, in O(1).
    ///
    /// On the same square the answer is yes: the capture has been made.
    ///
    /// ```
    /// # use guarini_attacks::{Piece, Square};
    /// assert!(Piece::bishop().can_capture(Square::new(2, 2), Square::new(4, 4)));
    /// assert!(!Piece::bishop().can_capture(Square::new(0, 1), Square::new(3, 2)));
    /// ```
    pub fn can_capture(&self, from: Square, to: Square) -> bool {
        self.can_capture_past(from, to, &[])
    }

    /// As [`can_capture`](Self::can_capture), with other pieces on `blockers`. The time depends
    /// on their number and not on the distance.
    pub fn can_capture_past(&self, from: Square, to: Square, blockers: &[Square]) -> bool {
        let reaches = |&Gait { step, rides }: &Gait| {
            let steps_to = |square: Square| {
                let rows = square.row as i128 - from.row as i128;
                step.times_to(rows, square.column as i128 - from.column as i128)
            };
            steps_to(to).is_some_and(|steps| {
                let is_in_the_way = |&square| steps_to(square).is_some_and(|fewer| fewer < steps);
                steps == 1 || rides && !blockers.iter().any(is_in_the_way)
            })
        };
        from == to || self.gaits().iter().any(reaches)
    }

    /// The squares that it lands on from `from` to `to`, both included, or `None` if it cannot
    /// capture there. It walks each ray, until a square that `is_blocked`, so the time grows with
    /// the distance.
    ///
    /// ```
    /// # use guarini_attacks::{Piece, Square};
    /// let [a, b, c] = [0, 1, 2].map(|column| Square::new(0, column));
    /// assert_eq!(Piece::rook().capture_path(a, c, |_| false), Some(vec![a, b, c]));
    /// assert_eq!(Piece::rook().capture_path(a, c, |square| square == b), None);
    /// ```
    pub fn capture_path(
        &self,
        from: Square,
        to: Square,
        mut is_blocked: impl FnMut(Square) -> bool,
    ) -> Option<Vec<Square>> {
        if from == to {
            return Some(vec![from]);
        }
        self.gaits().iter().find_map(|gait| {
            let (mut path, mut square) = (vec![from], from);
            loop {
                square = step_towards(square, gait.step, to)?;
                path.push(square);
                if square == to {
                    return Some(path);
                }
                if !gait.rides || is_blocked(square) {
                    return None;
                }
            }
        })
    }
}

/// The square one `step` on, unless that goes away from `target` or past it.
fn step_towards(square: Square, step: Step, target: Square) -> Option<Square> {
    let advance = |at: usize, by: i64, target: usize| {
        let next = at.checked_add_signed(by as isize)?;
        (at.min(target)..=at.max(target))
            .contains(&next)
            .then_some(next)
    };
    Some(Square {
        row: advance(square.row, step.rows, target.row)?,
        column: advance(square.column, step.columns, target.column)?,
    })
}
