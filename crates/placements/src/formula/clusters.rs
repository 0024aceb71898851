//! Formulas for leapers, by cluster expansion.
//!
//! Let Z(x) count a board's placements by number of pieces. The coefficient of x^j in log Z is a
//! sum over *clusters*: j pieces joined by attacks or shared squares, each with a weight that does
//! not depend on where it stands. So q = x·Z′/Z, which stays in the integers, is a sum over the
//! clusters' bounding boxes, each counted once for every place where it fits. Its second difference
//! in the board's two sides is the weight of the clusters with exactly that box. Clusters of k
//! pieces are small, so small boards give every weight, and the weights give Z on any board.
//!
//! That includes a wrapped board, if its loops are too long for a cluster to go round: a box then
//! has a place for each square of the loop.

use dashu_int::IBig;
use guarini_attacks::Piece;
use guarini_search::{Board, Control, Cost, Error, Result, Size, Step};
use rayon::prelude::*;

use super::algebra::{Cyclotomic, GeneratingFunction};
use super::derivation::Derivation;
use super::lengths::Lengths;
use super::proof::Proof;
use super::sequence::Boards;
use crate::limits::FORMULA_PIECES;
use crate::problem::{Answer, Goal};

/// The coefficients of x^0 to x^k.
type Series = Vec<IBig>;

/// The shortest loop that `pieces` which only leap cannot go round, each attacking the next.
pub(super) fn shortest_loop(piece: &Piece, pieces: u64) -> u64 {
    let reach = piece.leaps().iter().map(longer_length).max();
    (reach.unwrap_or(0) as u64)
        .saturating_mul(pieces)
        .saturating_add(1)
}

fn longer_length(leap: &Step) -> i64 {
    leap.rows.abs().max(leap.columns.abs())
}

/// The way to weigh the clusters of so many `pieces`, which must only leap.
pub(super) fn derivation(
    piece: &Piece,
    pieces: u64,
    control: &Control<'_>,
) -> Result<Derivation<Clusters>> {
    const SECONDS_PER_PRODUCT: f64 = 5e-8;
    if !piece.rides().is_empty() || !(1..=FORMULA_PIECES).contains(&pieces) {
        return Err(Error::OutOfReach);
    }
    let across = |length: fn(&Step) -> i64| {
        piece.leaps().iter().map(length).max().unwrap_or(0) as u64 * (pieces - 1)
    };
    // The longest side of a box, and the greatest sum of its two sides.
    let longest = across(longer_length) + 1;
    let half_perimeter = across(|leap| leap.rows.abs() + leap.columns.abs()) + 2;
    let (widest, length) = (half_perimeter / 2, longest.min(half_perimeter.div_ceil(2)));
    let lengths_of = |piece| Lengths::new(piece, Goal::UpTo(pieces), widest, length, control);
    let (tall, transposed) = (lengths_of(piece)?, piece.transposed());
    // A wide box is a tall one for the transposed piece, which is mostly the same piece.
    let wide = (transposed != *piece)
        .then(|| lengths_of(&transposed))
        .transpose()?;
    let sweeps = wide
        .iter()
        .fold(tall.cost, |cost, wide| cost.then(wide.cost));

    let (boxes, widths, k) = ((widest * longest) as f64, widest as f64, pieces as f64);
    // Work grows as a power of the width for few pieces, and exponentially for many.
    let counting = sweeps.seconds * (2.0 + widths / k);
    let seconds = counting + boxes * k * (k + widths) * SECONDS_PER_PRODUCT;
    let cost = Cost::new(seconds, sweeps.bytes * 3.0 + boxes * k * 100.0);
    let pieces = pieces as usize;
    Ok(Derivation::new(
        Proof::ClusterExpansion,
        cost,
        move |control| {
            let tall_boxes = |lengths: &Lengths| -> Result<_> {
                let widths = (1..widest as usize + 1).into_par_iter().rev();
                let strips = widths.with_max_len(1).map(|width| {
                    let width = width as u64;
                    let control = if width == widest {
                        *control
                    } else {
                        control.quiet()
                    };
                    let counts =
                        lengths.count(width, longest.min(half_perimeter - width), &control)?;
                    let q = |counts| logarithmic_derivative(counts, pieces);
                    Ok(counts.iter().map(q).collect())
                });
                let mut by_width: Vec<Vec<Series>> = strips.collect::<Result<_>>()?;
                by_width.reverse();
                Ok(weights(&by_width, pieces))
            };
            let mut boxes = tall_boxes(&tall)?;
            let turned = wide
                .as_ref()
                .map_or_else(|| Ok(boxes.clone()), tall_boxes)?;
            for (size, weight) in turned
                .into_iter()
                .filter(|(size, _)| size.rows > size.columns)
            {
                boxes.push((Size::new(size.columns, size.rows), weight));
            }
            Ok(Clusters {
                pieces,
                longest,
                boxes,
            })
        },
    ))
}

/// The second differences of q, which is given by width from 1 and then by length from 0, for the
/// boxes that are no wider than tall.
fn weights(by_width: &[Vec<Series>], pieces: usize) -> Vec<(Size, Series)> {
    let mut boxes = Vec::new();
    for (width, by_length) in (1..).zip(by_width) {
        for length in width..by_length.len() {
            let mut weight = vec![IBig::ZERO; pieces + 1];
            for (narrower, a) in [1, -2, 1].into_iter().enumerate().take(width) {
                for (shorter, b) in [1, -2, 1].into_iter().enumerate().take(length) {
                    let q = &by_width[width - narrower - 1][length - shorter];
                    add_multiple(&mut weight, q, &(a * b).into());
                }
            }
            boxes.push((Size::new(length as u64, width as u64), weight));
        }
    }
    boxes.retain(|(_, weight)| !weight.iter().all(IBig::is_zero));
    boxes
}

/// The weight of the clusters of up to some number of pieces in each box.
#[derive(Debug)]
pub(super) struct Clusters {
    pub(super) pieces: usize,
    /// The longest side of a box.
    longest: u64,
    boxes: Vec<(Size, Series)>,
}

impl Clusters {
    /// The placements of each number of pieces on a board without holes or [short
    /// loops](shortest_loop).
    pub(super) fn counts(&self, board: &Board) -> Series {
        let mut q = vec![IBig::ZERO; self.pieces + 1];
        let [down, across] = board.axes();
        for (size, weight) in &self.boxes {
            let places = down.places(size.rows - 1) * across.places(size.columns - 1);
            add_multiple(&mut q, weight, &places.into());
        }
        // x·Z′ = q·Z gives each coefficient of Z from those before it.
        let mut counts = vec![IBig::ONE];
        for pieces in 1..=self.pieces {
            let products = q[1..].iter().zip(counts.iter().rev()).map(|(q, z)| q * z);
            counts.push(products.sum::<IBig>() / pieces);
        }
        counts
    }

    /// The last of the [`counts`](Self::counts).
    pub(super) fn count(&self, board: &Board) -> IBig {
        self.counts(board).swap_remove(self.pieces)
    }

    /// From n = `longest` − 1 on, a box of some width has n − width + 1 places along a side of n.
    /// So q has degree 1 in each side that grows, and the count is a polynomial of degree k in each.
    pub(super) fn on(&self, boards: Boards) -> GeneratingFunction {
        let growing_sides = match boards {
            Boards::Rows(_) => 1,
            _ => 2,
        };
        let bound = Cyclotomic::power(1, growing_sides * self.pieces + 1);
        let terms =
            (0..self.longest - 1 + bound.degree() as u64).map(|n| self.count(&boards.nth(n)));
        GeneratingFunction::over_cyclotomic(terms.collect(), &bound)
    }
}

/// x·Z′/Z up to x^`pieces`.
fn logarithmic_derivative(counts: &Answer, pieces: usize) -> Series {
    let mut q = vec![IBig::ZERO];
    for power in 1..=pieces {
        let known: IBig = q.iter().rev().zip(&counts[1..]).map(|(q, z)| q * z).sum();
        q.push(IBig::from(counts.get(power).cloned().unwrap_or_default()) * power - known);
    }
    q
}

fn add_multiple(sum: &mut Series, series: &Series, multiple: &IBig) {
    for (sum, term) in sum.iter_mut().zip(series) {
        *sum += term * multiple;
    }
}
