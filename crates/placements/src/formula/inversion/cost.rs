//! What an inversion will cost. The models are fitted to measured runs and are good to a factor
//! of about three, which is enough because one more piece costs some forty times as much.

use guarini_attacks::Piece;
use guarini_search::{Cost, Step, lcm};

use super::flats::BYTES_PER_CLASS;
use super::lattice::MOST_PIECES;
use super::relation::Relations;
use crate::limits::FORMULA_TERMS;

const SECONDS_PER_CUT: f64 = 6e-8;
const SECONDS_PER_TERM: f64 = 1.5e-7;
const SECONDS_PER_SHAPE: f64 = 4e-9;

/// The cost of [`derive`](super::derive), unless the formula would be too large.
pub(crate) fn cost(piece: &Piece, pieces: usize) -> Option<Cost> {
    let relations = Relations::of(piece)
        .ok()
        .filter(|_| pieces <= MOST_PIECES)?;
    let k = pieces as f64;
    let (attacks, rides) = (relations.attacks.len() as f64, relations.rides.len() as f64);
    let reach = |leap: &Step| (leap.rows.abs() + leap.columns.abs()) as f64;
    let start = piece.leaps().iter().map(reach).fold(0.0, f64::max) * (k - 1.0);
    let order = order(&relations, pieces);
    if start + order > FORMULA_TERMS as f64 {
        return None;
    }
    let classes = classes(&relations, pieces);
    let per_class =
        (attacks + 12.0) * k.powi(3) * SECONDS_PER_CUT + (order + start / 30.0) * SECONDS_PER_TERM;
    // Trees have the most shapes: those of rides alone, and those with one leap, which get no help
    // from reciprocity.
    let free = (k - 2.0).max(0.0);
    let of_rides = (rides / attacks * rides.min(4.0) * 0.4 * k).powf(k - 1.0);
    let leap_share = (k - 1.0) * (1.0 - rides / attacks) * (rides / attacks).powf(free);
    let with_a_leap = leap_share * (1.5 * (start + 2.0 * k)).powf(free);
    let shapes = trees(&relations, pieces) * (of_rides + with_a_leap);
    let seconds = classes * per_class + shapes * SECONDS_PER_SHAPE;
    Some(Cost::new(seconds, classes * BYTES_PER_CLASS as f64))
}

/// About how many classes of lattices there are on a torus, where cycles of rides differ more, and
/// what they cost, unless there are too many pieces or moves.
pub(super) fn on_torus(piece: &Piece, pieces: usize) -> Option<(f64, Cost)> {
    const SECONDS_PER_TEST: f64 = 3e-8;
    let relations = Relations::of(piece)
        .ok()
        .filter(|_| (1..=MOST_PIECES).contains(&pieces))?;
    let classes = classes(&relations, pieces) * 4_f64.powi(pieces as i32 - 2);
    let attacks = (piece.leaps().len() + piece.rides().len() / 2 + 1) * pieces * (pieces - 1) / 2;
    let seconds = classes * (attacks * attacks) as f64 * SECONDS_PER_TEST;
    let bytes = classes * BYTES_PER_CLASS as f64;
    Some((classes, Cost::new(seconds, bytes)))
}

/// About how many classes of flats there are: the trees, times a factor for cycles of rides.
pub(super) fn classes(relations: &Relations, pieces: usize) -> f64 {
    let rides = relations.rides.len() as f64;
    let cycles = factorial(pieces - 1).powf(0.58)
        * (rides / 4.0).powf(pieces.saturating_sub(3) as f64 / 2.0);
    trees(relations, pieces) * (cycles * rides / relations.attacks.len() as f64).max(0.5)
}

/// Cayley's formula, with an attack on each edge, up to renumbering and symmetry.
fn trees(relations: &Relations, pieces: usize) -> f64 {
    let (k, attacks) = (pieces as f64, relations.attacks.len() as f64);
    k.powf(k - 2.0) * attacks.powf(k - 1.0)
        / factorial(pieces)
        / relations.images.symmetries.len() as f64
}

/// About how long the recurrence is. With more than two directions, each further piece multiplies
/// the longest period by about the largest area that two directions span.
fn order(relations: &Relations, pieces: usize) -> f64 {
    let rides = || relations.rides.iter();
    let strides = lcm(rides().map(|ride| ride.stride() as u64)).unwrap_or(u64::MAX) as f64;
    let k = pieces as f64;
    if rides().len() <= 2 {
        return 2.0 * k * strides;
    }
    let directions = || rides().map(|ride| ride.direction());
    let areas = directions().flat_map(|a| directions().map(move |b| a.line(b)));
    let area = areas.max().unwrap_or(0) as f64;
    let longest = directions()
        .map(|step| step.rows.max(step.columns.abs()))
        .max()
        .unwrap_or(0) as f64;
    // A piece that keeps to one colour has half as many squares to land on.
    let is_colour_bound = directions().all(|step| (step.rows + step.columns) % 2 == 0);
    let growth = if is_colour_bound || area == 2.0 {
        area * 0.6
    } else {
        area * 1.1
    };
    2.0 * strides * longest * (2.5 * growth).powf(k - 2.0)
}

fn factorial(number: usize) -> f64 {
    (1..=number).product::<usize>() as f64
}
