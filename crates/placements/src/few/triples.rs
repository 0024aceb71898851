//! Three pieces, on a board without holes.
//!
//! By inclusion and exclusion: all triples of squares, less those where a given pair clashes, plus
//! those where one piece clashes with both the others, less those where all three pairs clash.
//! Each of these is a sum over the shapes that the clashing pieces make, and a shape has as many
//! places as its bounding box.

use std::sync::atomic::{AtomicUsize, Ordering};

use dashu_int::UBig;
use rayon::prelude::*;

use super::gaps::Gaps;
use super::{members, orders};
use crate::problem::{Answer, Cost, Problem};
use crate::{Board, Control, Error, Point, Symmetry};

/// On longer sides the sums could pass 128 bits.
const LONGEST_SIDE: u64 = 1 << 40;

/// A problem with three pieces.
#[derive(Debug)]
pub(crate) struct Triples<'a> {
    problem: &'a Problem,
    members: Vec<usize>,
}

impl<'a> Triples<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Option<Self> {
        let (members, board) = (members(problem)?, &problem.board);
        let applies = members.len() == 3
            && problem.symmetry == Symmetry::IDENTITY
            && !board.has_holes()
            && board.rows().max(board.columns()) <= LONGEST_SIDE;
        applies.then_some(Self { problem, members })
    }

    pub(crate) fn cost(&self) -> Cost {
        const SECONDS_PER_SHAPE: f64 = 5e-9;
        let gaps = Gaps::most(self.problem).min(4.0 * self.problem.board.area() as f64);
        Cost {
            seconds: gaps * gaps * SECONDS_PER_SHAPE,
            bytes: gaps * 8.0 * size_of::<Point>() as f64,
        }
    }

    pub(crate) fn solve(&self, control: &Control<'_>) -> Result<Answer, Error> {
        let board = &self.problem.board;
        // Entry i is for the pair that leaves out piece i.
        let pair = |i: usize| {
            Gaps::new(
                self.problem,
                self.members[(i + 1) % 3],
                self.members[(i + 2) % 3],
                control,
            )
        };
        let gaps = [pair(0)?, pair(1)?, pair(2)?];
        let [a, b, c] = gaps.each_ref().map(|gaps| around_middle(gaps, board));
        let (area, middle) = (UBig::from(board.area()), middle(board));

        let mut triples = area.pow(3);
        for (done, (to_first, to_second)) in [(&b, &c), (&c, &a), (&a, &b)].into_iter().enumerate()
        {
            let finished = AtomicUsize::new(0);
            let shapes = to_first.par_iter().map(|&first| {
                let share = finished.fetch_add(1, Ordering::Relaxed) as f64 / to_first.len() as f64;
                control.report((done as f64 + share) / 3.0)?;
                // Those where all three clash are left out, once.
                let counts = |second: &&Point| done > 0 || !gaps[0].clash(first, **second, board);
                let seconds = to_second.iter().filter(counts);
                Ok(UBig::from(
                    seconds
                        .map(|&second| places([middle, first, second], board))
                        .sum::<u128>(),
                ))
            });
            triples += shapes.sum::<Result<UBig, Error>>()?;
        }
        let pairs = [a, b, c]
            .concat()
            .into_iter()
            .map(|other| places([middle, other, other], board));
        Ok(vec![
            (triples - area * pairs.sum::<u128>()) / orders(&self.members),
        ])
    }
}

/// A point from which every gap can be laid out in both directions.
fn middle(board: &Board) -> Point {
    let along = |side: u64, wraps: bool| if wraps { 0 } else { side };
    Point {
        row: along(board.rows(), board.wraps_rows()),
        column: along(board.columns(), board.wraps_columns()),
    }
}

/// The points that clash with a piece on the [`middle`].
fn around_middle(gaps: &Gaps, board: &Board) -> Vec<Point> {
    let both_ways = |middle: u64, gap: u64| {
        [middle + gap]
            .into_iter()
            .chain((middle > 0 && gap > 0).then(|| middle - gap))
    };
    let middle = middle(board);
    let points = gaps.set.iter().flat_map(|gap| {
        let rows = both_ways(middle.row, gap.row);
        rows.flat_map(move |row| {
            both_ways(middle.column, gap.column).map(move |column| Point { row, column })
        })
    });
    points.collect()
}

/// The ways to shift `shape` onto the board.
#[inline]
fn places(shape: [Point; 3], board: &Board) -> u128 {
    let along = |[a, b, c]: [u64; 3], side: u64, wraps: bool| {
        let span = if wraps {
            0
        } else {
            a.max(b).max(c) - a.min(b).min(c)
        };
        u128::from(side.saturating_sub(span))
    };
    along(shape.map(|it| it.row), board.rows(), board.wraps_rows())
        * along(
            shape.map(|it| it.column),
            board.columns(),
            board.wraps_columns(),
        )
}
