//! Formulas for any piece on the n × n board, by Möbius inversion.
//!
//! A placement of k numbered pieces is a point with 2k coordinates. "Piece i attacks piece j by
//! this ride or leap" is a lattice of such points, and an intersection of attacks is a *flat*.
//! The placements without any attack number Σ μ(U) · (points of U on the board) over the flats U.
//!
//! A flat whose attacks leave the pieces in separate groups is a product, so only connected flats
//! are counted, and the exponential formula assembles the rest. For each of them [`bound`] proves
//! a recurrence and [`shapes`] counts enough terms to start it. Nothing is fitted.

mod bound;
mod cone;
mod cost;
mod flats;
mod images;
mod lattice;
mod pattern;
mod relation;
mod shapes;
pub(super) mod torus;

use std::hash::BuildHasher;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use dashu_int::IBig;
use guarini_attacks::Piece;
use guarini_search::{Control, Error, Result};
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::algebra::{Cyclotomic, GeneratingFunction};
use super::derivation::Derivation;
use super::proof::Proof;
use crate::limits::FORMULA_TERMS;
use bound::Bound;
use relation::Relations;
use shapes::Spans;

/// The way for one or more `pieces` of a kind, unless the formula would be too large.
pub(super) fn derivation(piece: &Piece, pieces: usize) -> Option<Derivation> {
    let (cost, piece) = (cost::cost(piece, pieces)?, piece.clone());
    let work = move |control: &Control<'_>| derive(&piece, pieces, control);
    Some(Derivation::new(Proof::MobiusInversion, cost, work))
}

pub(super) fn derive(
    piece: &Piece,
    pieces: usize,
    control: &Control<'_>,
) -> Result<GeneratingFunction> {
    let relations = Relations::of(piece)?;
    let seconds = |size| cost::cost(piece, size).map_or(1.0, |cost| cost.seconds);
    let total: f64 = (1..=pieces).map(seconds).sum();
    let (mut connected, mut spent) = (Vec::new(), 0.0);
    for size in 1..=pieces {
        let this_size = seconds(size);
        // The work that reports also polls, so it sees a cancellation for itself.
        let progress = |done| _ = control.report((spent + done * this_size) / total);
        let control = control.with_progress(&progress);
        connected.push(Connected::of(size, &relations, &control)?);
        spent += this_size;
    }
    let bound = overall_bound(&connected);
    let length = bound.terms();
    if length > FORMULA_TERMS {
        return Err(Error::OutOfReach);
    }
    let connected = connected.iter().map(|flats| flats.terms(length, control));
    let terms = assemble(&connected.collect::<Result<Vec<_>>>()?);
    Ok(GeneratingFunction::over_cyclotomic(
        terms,
        &bound.denominator,
    ))
}

/// The weighted shapes of the connected flats of some size, added up where their bounds agree.
struct Connected(FxHashMap<Bound, Spans<IBig>>);

impl Connected {
    fn of(pieces: usize, relations: &Relations, control: &Control<'_>) -> Result<Self> {
        let cuts = |pattern: &_| flats::cuts(pattern, pieces, relations);
        let mut classes = flats::classes(cuts, cost::classes(relations, pieces), control)?;
        classes.retain(|class| class.pattern.is_connected(pieces));
        // Hash order mixes cheap and dear flats, which keeps the progress honest.
        classes.sort_by_cached_key(|class| FxBuildHasher.hash_one(class.pattern));
        let sums = Mutex::new(FxHashMap::default());
        let done = AtomicUsize::new(0);
        classes.par_iter().try_for_each(|class| {
            let lattice = class.pattern.lattice(pieces, relations)?;
            let bound = Bound::of(&lattice, pieces)?;
            if bound.terms() > FORMULA_TERMS {
                return Err(Error::OutOfReach);
            }
            // Reciprocity supplies the other half of the terms of a flat through the origin.
            let side = if bound.start == 0 {
                bound.terms() / 2
            } else {
                bound.terms() - 1
            };
            let spans = Spans::of(&lattice, pieces, side, control)?;
            let mut sums = sums.lock().expect("no thread panics");
            sums.entry(bound)
                .or_insert_with(|| Spans::empty(side))
                .add(&spans, &class.weight);
            drop(sums);
            let done = done.fetch_add(1, Ordering::Relaxed) as f64 / classes.len() as f64;
            control.report(flats::SHARE_OF_WORK + (1.0 - flats::SHARE_OF_WORK) * done)
        })?;
        Ok(Self(sums.into_inner().expect("no thread panics")))
    }

    fn bound(&self) -> Bound {
        let mut common = Bound::default();
        for bound in self.0.keys() {
            common.denominator.include_all(&bound.denominator);
            common.start = common.start.max(bound.start);
        }
        common
    }

    /// Σ μ(U) · (points of U), for each n below `length`.
    fn terms(&self, length: usize, control: &Control<'_>) -> Result<Vec<IBig>> {
        let extended = self.0.par_iter().map(|(bound, spans)| {
            control.poll()?;
            let counts = spans.counts();
            let mut series = if bound.start == 0 {
                negative_terms(&counts, bound)
            } else {
                Vec::new()
            };
            let negatives = series.len();
            series.extend(counts);
            bound.denominator.multiply(&mut series);
            series.resize(negatives + length, IBig::ZERO);
            bound.denominator.divide(&mut series);
            Ok(series.split_off(negatives))
        });
        let add =
            |a: Vec<IBig>, b: Vec<IBig>| Ok(a.into_iter().zip(b).map(|(a, b)| a + b).collect());
        extended.try_reduce(|| vec![IBig::ZERO; length], add)
    }
}

/// The terms before n = 0, by Ehrhart reciprocity: N(−n) = (−1)^dimension · N(n).
fn negative_terms(counts: &[IBig], bound: &Bound) -> Vec<IBig> {
    let dimension = bound.denominator.exponent(1) - 1;
    let sign = IBig::NEG_ONE.pow(dimension);
    counts[1..]
        .iter()
        .rev()
        .map(|count| count * &sign)
        .collect()
}

/// A bound for the result of [`assemble`], built by the same recursion.
fn overall_bound(connected: &[Connected]) -> Bound {
    let bounds: Vec<_> = connected.iter().map(Connected::bound).collect();
    let mut totals = vec![Cyclotomic::power(1, 1)];
    for _ in &bounds {
        let mut total = Cyclotomic::default();
        for (group, others) in bounds.iter().zip(totals.iter().rev()) {
            total.include_all(&group.denominator.of_termwise_product(others));
        }
        totals.push(total);
    }
    let start = bounds.iter().map(|bound| bound.start).max().unwrap_or(0);
    Bound {
        denominator: totals.swap_remove(bounds.len()),
        start,
    }
}

/// The exponential formula, T_k = Σ C(k − 1, j − 1) · connected_j · T_(k−j), and then T_k / k!.
fn assemble(connected: &[Vec<IBig>]) -> Vec<IBig> {
    let orders: usize = (1..=connected.len()).product();
    let term = |n: usize| {
        let mut totals = vec![IBig::ONE];
        for pieces in 1..=connected.len() {
            let (mut total, mut choices) = (IBig::ZERO, 1);
            for size in 1..=pieces {
                total += &connected[size - 1][n] * &totals[pieces - size] * choices;
                choices = choices * (pieces - size) / size;
            }
            totals.push(total);
        }
        &totals[connected.len()] / orders
    };
    (0..connected[0].len()).map(term).collect()
}
