//! Closed forms for rooks and bishops.
//!
//! Each square is where a line of one family meets a line of the other, and pieces are at peace
//! when they share no line. So the counts are rook numbers:
//!
//! - Where each of a lines meets each of b lines in m squares, k pieces have C(a, k)·C(b, k)·k!·mᵏ
//!   placements. That covers rooks on any rectangle, and each colour of a bishop's torus.
//! - On an ordinary square board, each diagonal of one colour crosses all that the shorter ones
//!   cross (a Ferrers board). Taking them by rising length, j − 1 earlier bishops leave exactly
//!   L − (j − 1) squares on a diagonal of length L. On other rectangles the diagonals do not nest.

use std::sync::atomic::{AtomicU64, Ordering};

use dashu_int::UBig;
use guarini_attacks::Piece;
use rayon::prelude::*;

use crate::problem::{Answer, Cost, Goal, Problem};
use crate::{Control, Error};

/// A part of the board whose lines meet no others.
#[derive(Clone, Copy, Debug)]
enum Part {
    Grid {
        across: u64,
        down: u64,
        squares_per_crossing: u128,
    },
    /// The diagonals of a square board whose lengths have this parity.
    Colour { side: u64, parity: u64 },
}

/// A board as one or two independent parts.
#[derive(Debug)]
pub(crate) struct Lines {
    first: Part,
    second: Option<Part>,
    goal: Goal,
    area: f64,
}

impl Lines {
    /// The closed form, if the problem has one. The board must have a square.
    pub(crate) fn new(problem: &Problem) -> Option<Self> {
        let (piece, board) = (problem.only_piece()?, &problem.board);
        let (rows, columns) = (board.rows(), board.columns());
        let is_bishop = *piece == Piece::bishop();
        let (first, second) = if board.has_holes() {
            return None;
        } else if *piece == Piece::rook() {
            (
                Part::Grid {
                    across: rows,
                    down: columns,
                    squares_per_crossing: 1,
                },
                None,
            )
        } else if is_bishop && board.is_ordinary() && rows == columns {
            let colour = |parity| Part::Colour { side: rows, parity };
            (colour(0), Some(colour(1)))
        } else if is_bishop && board.wraps_columns() && (board.wraps_rows() || rows == columns) {
            // Diagonals are the residues of row ± column, and an even modulus keeps two colours.
            let diagonals = board.diagonals() as u64;
            let colours = 2 - diagonals % 2;
            let lines = diagonals / colours;
            let squares_per_crossing = board.area() / u128::from(diagonals) / u128::from(lines);
            let grid = Part::Grid {
                across: lines,
                down: lines,
                squares_per_crossing,
            };
            (grid, (colours == 2).then_some(grid))
        } else {
            return None;
        };
        Some(Self {
            first,
            second,
            goal: problem.goal.clone(),
            area: board.area() as f64,
        })
    }

    pub(crate) fn cost(&self) -> Cost {
        const SECONDS_PER_WORD: f64 = 2e-9;
        const SECONDS_PER_OPERATION: f64 = 3e-8;
        let terms = self.first.most_pieces().min(self.goal.top()) as f64 + 1.0;
        let words = 1.0 + terms * self.area.log2() / 128.0;
        let operations = match self.first {
            Part::Grid { .. } => 3.0 * terms,
            Part::Colour { side, .. } => 2.0 * terms * side as f64,
        };
        let products = match (&self.goal, self.second) {
            (Goal::UpTo(_), Some(_)) => terms * terms,
            (Goal::Exactly(_), Some(_)) => terms,
            _ => 1.0,
        };
        let numbers_held = match (&self.goal, self.second) {
            (Goal::UpTo(_), Some(_)) => 6.0 * terms,
            (Goal::UpTo(_), None) | (_, Some(_)) => 2.0 * terms,
            (_, None) => 8.0,
        };
        Cost {
            seconds: operations * (SECONDS_PER_OPERATION + words * SECONDS_PER_WORD)
                + products * words.powf(1.6) * SECONDS_PER_WORD,
            bytes: 8.0 * words * numbers_held,
        }
    }

    pub(crate) fn solve(&self, control: &Control<'_>) -> Result<Answer, Error> {
        let top = self.goal.top();
        let Some(second) = self.second else {
            return self.solve_one_part(control);
        };
        let first = self.first.rook_numbers(top, control)?;
        let second = second.rook_numbers(top, control)?;
        let most = (first.len() + second.len() - 2) as u64;
        let both = |pieces: u64| -> Result<UBig, Error> {
            let mut sum = UBig::ZERO;
            for (in_first, ways) in (0..=pieces).zip(&first) {
                control.poll()?;
                let rest = usize::try_from(pieces - in_first)
                    .ok()
                    .and_then(|rest| second.get(rest));
                sum += rest.map_or(UBig::ZERO, |rest| ways * rest);
            }
            Ok(sum)
        };
        match self.goal {
            Goal::Exactly(_) => Ok(vec![both(top)?]),
            Goal::Any => Ok(vec![
                first.iter().sum::<UBig>() * second.iter().sum::<UBig>(),
            ]),
            Goal::UpTo(_) => {
                let last = most.min(top);
                let done = AtomicU64::new(0);
                let reported = |pieces| {
                    let done = done.fetch_add(1, Ordering::Relaxed);
                    control.report(done as f64 / (last + 1) as f64)?;
                    both(pieces)
                };
                (0..=last).into_par_iter().map(reported).collect()
            }
            Goal::Most => Ok(vec![most.into(), both(most)?]),
        }
    }

    /// Keeps only the rook numbers that the goal needs.
    fn solve_one_part(&self, control: &Control<'_>) -> Result<Answer, Error> {
        let (top, most) = (self.goal.top(), self.first.most_pieces());
        let mut kept = UBig::ZERO;
        match self.goal {
            Goal::UpTo(_) => return self.first.rook_numbers(top, control),
            Goal::Any => self.first.visit(top, control, |ways| kept += ways)?,
            Goal::Exactly(_) if top > most => {}
            Goal::Exactly(_) | Goal::Most => self.first.visit(top, control, |ways| kept = ways)?,
        }
        Ok(match self.goal {
            Goal::Most => vec![most.into(), kept],
            _ => vec![kept],
        })
    }
}

impl Part {
    fn most_pieces(self) -> u64 {
        match self {
            Self::Grid { across, down, .. } => across.min(down),
            Self::Colour { side, .. } => side,
        }
    }

    /// The ways to place 0, 1, … pieces, up to `top` or the most that fit.
    fn rook_numbers(self, top: u64, control: &Control<'_>) -> Result<Vec<UBig>, Error> {
        let mut numbers = Vec::new();
        self.visit(top, control, |ways| numbers.push(ways))?;
        Ok(numbers)
    }

    /// Hands each of the [rook numbers](Self::rook_numbers) in turn to `take`.
    fn visit(
        self,
        top: u64,
        control: &Control<'_>,
        mut take: impl FnMut(UBig),
    ) -> Result<(), Error> {
        let top = top.min(self.most_pieces());
        match self {
            Self::Grid {
                across,
                down,
                squares_per_crossing,
            } => {
                let mut ways = UBig::ONE;
                for placed in 0..top {
                    control.report((placed as f64 / top as f64).powi(2))?;
                    let free = UBig::from(across - placed) * (down - placed) * squares_per_crossing;
                    let next = &ways * free / (placed + 1);
                    take(std::mem::replace(&mut ways, next));
                }
                take(ways);
            }
            Self::Colour { side, parity } => {
                let mut ways = vec![UBig::ONE];
                // Every length but the longest comes twice.
                let lengths = (2 - parity..=side).step_by(2);
                for length in
                    lengths.flat_map(|it| std::iter::repeat_n(it, 2 - usize::from(it == side)))
                {
                    control.report((parity as f64 + length as f64 / side as f64) / 2.0)?;
                    if ways.len() as u64 <= top.min(length) {
                        ways.push(UBig::ZERO);
                    }
                    for pieces in (1..ways.len()).rev() {
                        let added = &ways[pieces - 1] * (length + 1 - pieces as u64);
                        ways[pieces] += added;
                    }
                }
                ways.into_iter().for_each(take);
            }
        }
        Ok(())
    }
}
