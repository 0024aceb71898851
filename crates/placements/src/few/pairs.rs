//! Two pieces of any kinds, on any board.
//!
//! All pairs of squares, less those that attack. Whether a pair attacks depends only on the
//! displacement between them, and the pairs with one displacement fill a rectangle.

use dashu_int::UBig;
use guarini_search::{Axis, Control, Cost, Result, Square, Symmetry};

use super::gaps::Gaps;
use super::{is_for, orders};
use crate::problem::{Answer, Problem};

pub(crate) fn cost(problem: &Problem) -> Option<Cost> {
    if !is_for(problem, 2..=2) || problem.symmetry != Symmetry::IDENTITY {
        return None;
    }
    let (gaps, holes) = (Gaps::most(problem), problem.board.holes().len() as f64);
    let bytes = gaps * size_of::<Square>() as f64;
    Some(Cost::new(gaps * (1.0 + holes) * 1e-7, bytes))
}

pub(crate) fn solve(problem: &Problem, control: &Control<'_>) -> Result<Answer> {
    let (board, moves) = (
        &problem.board,
        problem.moves().expect("there are two pieces"),
    );
    let targets = |from: Square| -> Result<Vec<Square>> {
        let mut targets = Vec::new();
        for target in moves.attacks(board, from) {
            control.poll()?;
            targets.try_reserve(1)?;
            targets.push(target);
        }
        targets.sort_unstable();
        targets.dedup();
        Ok(targets)
    };

    // The ordered pairs of a line's squares that are `apart`: forwards only if it is a loop.
    let along = |apart: usize, axis: Axis| {
        UBig::from(axis.places(apart as u64) << u8::from(!axis.wraps && apart > 0))
    };
    // Moves are symmetric, so those from the corner stand for all of them.
    let (gaps, [down, across]) = (targets(Square::ORIGIN)?, board.axes());
    let (mut attacking, meter) = (UBig::ZERO, control.meter(gaps.len() as u64));
    for batch in gaps.chunks(4096) {
        for gap in batch {
            attacking += along(gap.row, down) * along(gap.column, across);
        }
        meter.advance(batch.len() as u64)?;
    }
    drop(gaps);
    // A pair with a hole goes once from each of its holes, in both orders unless both are holes.
    for hole in board.holes() {
        let orders = |at: Square| 1 + u64::from(board.contains(at));
        attacking -= targets(hole)?.into_iter().map(orders).sum::<u64>();
    }

    let area = UBig::from(board.area());
    Ok(vec![(&area * &area - area - attacking) / orders(problem)])
}
