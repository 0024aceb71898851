//! Two pieces of any kinds, on any board.
//!
//! All pairs of squares, less those that attack. Whether a pair attacks depends only on the
//! displacement between them, and the pairs with one displacement fill a rectangle. Where no
//! edges are joined, the rectangles of a ride shrink evenly, and are summed in one go.

use std::collections::BTreeMap;

use dashu_int::ops::{Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use guarini_attacks::Piece;
use guarini_search::{Axis, Control, Cost, Result, Size, Square, Step, Symmetry};

use super::gaps::Gaps;
use super::{is_for, orders};
use crate::problem::{Answer, Problem};

const SECONDS_FOR_SUMS: f64 = 1e-5;

pub(crate) fn cost(problem: &Problem) -> Option<Cost> {
    if !is_for(problem, 2..=2) || problem.symmetry != Symmetry::IDENTITY {
        return None;
    }
    if problem.board.is_ordinary() {
        return Some(Cost::new(SECONDS_FOR_SUMS, 0.0));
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
    let area = UBig::from(board.area());
    let peaceful = |attacking: UBig| vec![(&area * &area - &area - attacking) / orders(problem)];
    if board.is_ordinary() {
        return attacking_pairs(&moves, board.size(), control).map(peaceful);
    }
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
    Ok(peaceful(attacking))
}

/// The ordered pairs of a rectangle's squares that are a move apart.
fn attacking_pairs(moves: &Piece, size: Size, control: &Control<'_>) -> Result<UBig> {
    let mut pairs = IBig::ZERO;
    for &leap in moves.leaps() {
        pairs += pairs_at_multiples(leap, 1, 1, size);
    }
    // Rides in one direction share the multiples of both strides, so those are taken away again.
    let mut signs = BTreeMap::<(Step, u64), i64>::new();
    for ride in moves.rides() {
        let (direction, stride) = (ride.direction(), ride.stride() as u64);
        let earlier = signs.range((direction, 0)..=(direction, u64::MAX));
        let earlier: Vec<_> = earlier.map(|(&(_, other), &sign)| (other, sign)).collect();
        for (other, sign) in earlier {
            control.poll()?;
            let both = (other / other.gcd(stride)).checked_mul(stride);
            if let Some(both) = both.filter(|&both| both < size.rows.max(size.columns)) {
                *signs.entry((direction, both)).or_default() -= sign;
            }
        }
        *signs.entry((direction, stride)).or_default() += 1;
        control.check_memory(64.0 * signs.len() as f64)?;
    }
    for ((direction, stride), sign) in signs {
        control.poll()?;
        pairs += sign * pairs_at_multiples(direction, stride, u64::MAX, size);
    }
    Ok(pairs.unsigned_abs())
}

/// The sum of (rows − t·down)(columns − t·across) for t from 1, while both are positive and t is at
/// most `most`. Down and across are the sides of `step`, times `stride`.
fn pairs_at_multiples(step: Step, stride: u64, most: u64, size: Size) -> IBig {
    let [down, across] =
        [step.rows, step.columns].map(|side| u128::from(side.unsigned_abs()) * u128::from(stride));
    let fitting = |side: u64, step| u128::from(side.saturating_sub(1)).checked_div(step);
    let fits = [fitting(size.rows, down), fitting(size.columns, across)];
    let last = IBig::from(fits.into_iter().flatten().fold(most.into(), u128::min));
    let sum = &last * (&last + 1) / 2;
    let sum_of_squares = &sum * (2 * &last + 1) / 3;
    let (rows, columns) = (IBig::from(size.rows), IBig::from(size.columns));
    last * &rows * &columns - sum * (rows * across + columns * down)
        + sum_of_squares * down * across
}
