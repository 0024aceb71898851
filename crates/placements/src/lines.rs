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

use dashu_int::UBig;
use guarini_attacks::Piece;
use guarini_search::{Control, Cost, Result, Size, Symmetry};
use rayon::prelude::*;

use crate::mirrored_rooks::Mirrored;
use crate::problem::{Answer, Goal, Problem};

/// A part of the board whose lines meet no others.
#[derive(Clone, Copy, Debug)]
enum Part {
    /// Lines of two families, and the number of squares in which any two of them cross.
    Grid(Size, u128),
    /// The diagonals of a square board whose lengths have this parity.
    Colour { side: u64, parity: u64 },
    /// A whole board, whose rooks must keep a symmetry.
    Mirrored(Mirrored),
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
        let ([piece], board) = (problem.pieces.as_slice(), &problem.board) else {
            return None;
        };
        let is_square = board.rows() == board.columns();
        let is_bishop = *piece == Piece::bishop();
        let (first, second) = if board.has_holes() {
            return None;
        } else if problem.symmetry != Symmetry::IDENTITY {
            if *piece != Piece::rook() || !board.is_ordinary() {
                return None;
            }
            (
                Part::Mirrored(Mirrored::new(problem.symmetry, board.size())?),
                None,
            )
        } else if *piece == Piece::rook() {
            (Part::Grid(board.size(), 1), None)
        } else if is_bishop && board.is_ordinary() && is_square {
            let side = board.rows();
            let colour = |parity| Part::Colour { side, parity };
            (colour(0), Some(colour(1)))
        } else if is_bishop && board.wraps_columns() && (board.wraps_rows() || is_square) {
            // Diagonals are the residues of row ± column, and an even modulus keeps two colours.
            let diagonals = board.diagonals() as u64;
            let colours = 2 - diagonals % 2;
            let lines = diagonals / colours;
            let squares_per_crossing = board.area() / u128::from(diagonals) / u128::from(lines);
            let grid = Part::Grid(Size::new(lines, lines), squares_per_crossing);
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
            Part::Grid(..) | Part::Mirrored(_) => 3.0 * terms,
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
        let seconds = operations * (SECONDS_PER_OPERATION + words * SECONDS_PER_WORD)
            + products * words.powf(1.6) * SECONDS_PER_WORD;
        Cost::new(seconds, 8.0 * words * numbers_held)
    }

    pub(crate) fn solve(&self, control: &Control<'_>) -> Result<Answer> {
        let top = self.goal.top();
        let Some(second) = self.second else {
            return self.solve_one_part(control);
        };
        let first = self.first.rook_numbers(top, control)?;
        let second = second.rook_numbers(top, control)?;
        let most = (first.len() + second.len() - 2) as u64;
        let both = |pieces: u64| -> Result<UBig> {
            let mut sum = UBig::ZERO;
            for (in_first, ways) in (0..=pieces).zip(&first) {
                control.poll()?;
                let rest = second.get((pieces - in_first).try_into().unwrap_or(usize::MAX));
                sum += rest.map_or(UBig::ZERO, |rest| ways * rest);
            }
            Ok(sum)
        };
        let sum = |numbers: &[UBig]| numbers.iter().sum::<UBig>();
        match self.goal {
            Goal::Exactly(_) => Ok(vec![both(top)?]),
            Goal::Any => Ok(vec![sum(&first) * sum(&second)]),
            Goal::UpTo(_) => {
                let last = most.min(top);
                let meter = control.meter(last + 1);
                let reported = |pieces| meter.advance(1).and_then(|()| both(pieces));
                (0..=last).into_par_iter().map(reported).collect()
            }
            Goal::Most => Ok(vec![most.into(), both(most)?]),
        }
    }

    /// Keeps only the rook numbers that the goal needs.
    fn solve_one_part(&self, control: &Control<'_>) -> Result<Answer> {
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
            Self::Grid(lines, _) => lines.rows.min(lines.columns),
            Self::Colour { side, .. } => side,
            Self::Mirrored(rooks) => rooks.most_pieces(),
        }
    }

    /// The ways to place 0, 1, … pieces, up to `top` or the most that fit.
    fn rook_numbers(self, top: u64, control: &Control<'_>) -> Result<Vec<UBig>> {
        let mut numbers = Vec::new();
        self.visit(top, control, |ways| numbers.push(ways))?;
        Ok(numbers)
    }

    /// Hands each of the [rook numbers](Self::rook_numbers) in turn to `take`.
    fn visit(self, top: u64, control: &Control<'_>, mut take: impl FnMut(UBig)) -> Result<()> {
        let top = top.min(self.most_pieces());
        match self {
            Self::Grid(Size { rows, columns, .. }, squares_per_crossing) => {
                let mut ways = UBig::ONE;
                for placed in 0..top {
                    control.report((placed as f64 / top as f64).powi(2))?;
                    let free = UBig::from(rows - placed) * (columns - placed);
                    let next = &ways * (free * squares_per_crossing) / (placed + 1);
                    take(std::mem::replace(&mut ways, next));
                }
                take(ways);
            }
            Self::Colour { side, parity } => {
                let mut ways = vec![UBig::ONE];
                // Every length but the longest comes twice.
                let copies = |length| std::iter::repeat_n(length, 2 - usize::from(length == side));
                for length in (2 - parity..=side).step_by(2).flat_map(copies) {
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
            Self::Mirrored(rooks) => rooks.visit(top, control, take)?,
        }
        Ok(())
    }
}
