//! Three pieces, on a board without holes.
//!
//! By inclusion and exclusion: all triples of squares, less those where a given pair clashes, plus
//! those where one piece clashes with both the others, less those where all three pairs clash.
//! Each of these is a sum over the shapes that the clashing pieces make, and a shape has as many
//! places as its bounding box.

use dashu_int::UBig;
use guarini_search::{Axis, Board, Control, Cost, Result, Square, Symmetry};
use rayon::prelude::*;

use super::gaps::Gaps;
use super::{is_for, members, orders};
use crate::problem::{Answer, Problem};

/// On longer sides the sums could pass 128 bits.
const LONGEST_SIDE: u64 = 1 << 40;

const SECONDS_PER_SHAPE: f64 = 5e-9;

pub(crate) fn cost(problem: &Problem) -> Option<Cost> {
    let board = &problem.board;
    let applies = is_for(problem, 3..=3)
        && problem.symmetry == Symmetry::IDENTITY
        && !board.has_holes()
        && board.rows().max(board.columns()) <= LONGEST_SIDE;
    applies.then(|| {
        let gaps = Gaps::most(problem).min(4.0 * board.area() as f64);
        let bytes = gaps * 8.0 * size_of::<Square>() as f64;
        Cost::new(gaps * gaps * SECONDS_PER_SHAPE, bytes)
    })
}

pub(crate) fn solve(problem: &Problem, control: &Control<'_>) -> Result<Answer> {
    let (board, members) = (&problem.board, members(problem));
    // Entry i is for the pair that leaves out piece i.
    let pair = |i: usize| Gaps::new(problem, members[(i + 1) % 3], members[(i + 2) % 3], control);
    let gaps = [pair(0)?, pair(1)?, pair(2)?];
    let [a, b, c] = gaps.each_ref().map(|gaps| around_middle(gaps, board));
    let (area, middle) = (UBig::from(board.area()), middle(board));

    let mut triples = area.pow(3);
    let meter = control.meter((a.len() + b.len() + c.len()) as u64);
    for (piece, (to_first, to_second)) in [(&b, &c), (&c, &a), (&a, &b)].into_iter().enumerate() {
        let shapes = to_first.par_iter().map(|&first| {
            meter.advance(1)?;
            // Those where all three clash are left out, once.
            let counts = |second: &&Square| piece > 0 || !gaps[0].clash(first, **second, board);
            let seconds = to_second.iter().filter(counts);
            let places = seconds.map(|&second| places([middle, first, second], board));
            Ok(UBig::from(places.sum::<u128>()))
        });
        triples += shapes.sum::<Result<UBig>>()?;
    }
    let others = [a, b, c].into_iter().flatten();
    let pairs = others.map(|other| places([middle, other, other], board));
    triples -= area * pairs.sum::<u128>();
    Ok(vec![triples / orders(problem)])
}

/// A point from which every gap can be laid out in both directions.
fn middle(board: &Board) -> Square {
    let along = |axis: Axis| if axis.wraps { 0 } else { axis.length as usize };
    let [row, column] = board.axes().map(along);
    Square { row, column }
}

/// The points that clash with a piece on the [`middle`].
fn around_middle(gaps: &Gaps, board: &Board) -> Vec<Square> {
    let both_ways = |middle: usize, gap: usize| {
        let back = (middle > 0 && gap > 0).then(|| middle - gap);
        [middle + gap].into_iter().chain(back)
    };
    let (middle, mut points) = (middle(board), Vec::new());
    for gap in &gaps.set {
        for row in both_ways(middle.row, gap.row) {
            let columns = both_ways(middle.column, gap.column);
            points.extend(columns.map(|column| Square { row, column }));
        }
    }
    points
}

/// The ways to shift `shape` onto the board.
#[inline]
fn places(shape: [Square; 3], board: &Board) -> u128 {
    let span = |[a, b, c]: [usize; 3]| (a.max(b).max(c) - a.min(b).min(c)) as u64;
    let [down, across] = board.axes();
    down.places(span(shape.map(|at| at.row))) * across.places(span(shape.map(|at| at.column)))
}
