//! Bounds the denominator of the generating function that counts a flat's points on the board.
//!
//! A flat through the origin meets the unit cube in a polytope, and its points on the n × n board
//! are the lattice points of that polytope grown n − 1 times. The *index* of a face is the least
//! growth at which its affine hull holds a lattice point. By McMullen's theorem, in the local form
//! of Berline and Vergne, a face of dimension f and index d adds terms of degree at most f and of
//! period d. So it calls for at most (1 − x^d)^(f + 1).
//!
//! A flat with a leap in it misses the origin. Its polytope keeps one shape once n is past every
//! vertex of the polyhedron that all the boards sweep out together, and from there on the count
//! is one quasi-polynomial (Clauss and Loechner). Each face F then stays within a fixed distance
//! of a face G of the parallel flat through the origin. So F's volume has degree at most dim G in
//! n, and F is moved by a lattice vector, up to its own directions, when n grows by G's index.
//! The bound that G calls for therefore covers F.

use guarini_search::{Error, Result};
use rustc_hash::FxHashSet;

use super::cone::{Ray, rays};
use super::lattice::{LANES, Lattice, MOST_PIECES, Vector, common_divisor, dot, unit};
use crate::formula::algebra::Cyclotomic;
use crate::limits::FORMULA_TERMS;

// The cone over the polytope has these coordinates: the board's side less one, the square of
// piece 0, a coefficient for each basis vector, and last, if it is used, one for the offset.
const SIDE: usize = 0;
const ANCHOR: usize = 1;
const BASIS: usize = 3;

/// The count obeys the recurrence of `denominator` from n = `start` on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Bound {
    pub(super) denominator: Cyclotomic,
    pub(super) start: usize,
}

impl Bound {
    pub(super) fn of(lattice: &Lattice, pieces: usize) -> Result<Self> {
        let start = if lattice.holds_origin() {
            0
        } else {
            settled_from(lattice, pieces)?
        };
        Ok(Self {
            denominator: denominator(&lattice.basis, pieces)?,
            start,
        })
    }

    /// How many terms from n = 0 fix all the rest.
    pub(super) fn terms(&self) -> usize {
        self.start + self.denominator.degree()
    }
}

/// The inequalities that keep every piece on the board.
fn walls(generators: &[Vector], pieces: usize) -> Vec<Vector> {
    let mut walls = Vec::new();
    for lane in 0..2 * pieces {
        let mut coordinate = unit(ANCHOR + lane % 2);
        for (entry, generator) in coordinate[BASIS..].iter_mut().zip(generators) {
            *entry = generator[lane];
        }
        if !walls.contains(&coordinate) {
            let mut room_left = coordinate.map(|entry| -entry);
            room_left[SIDE] = 1;
            walls.extend([coordinate, room_left]);
        }
    }
    walls
}

fn denominator(basis: &[Vector], pieces: usize) -> Result<Cyclotomic> {
    let dimension = BASIS + basis.len();
    let walls = walls(basis, pieces);
    let mut denominator = Cyclotomic::power(1, dimension);

    // A face's index divides those of its own faces. So the faces with an index above 1 are
    // reached by starting at a fractional vertex and joining one more such vertex at a time.
    let (whole, fractional): (Vec<Ray>, Vec<Ray>) = rays(dimension, &walls)?
        .into_iter()
        .partition(|vertex| vertex.point[SIDE] == 1);
    let mut waiting: Vec<_> = fractional.iter().map(|vertex| vertex.tight).collect();
    let mut seen: FxHashSet<_> = fractional.iter().map(|vertex| vertex.tight).collect();
    while let Some(face) = waiting.pop() {
        if whole.iter().any(|vertex| vertex.tight & face == face) {
            continue;
        }
        let hull = hull(face, &walls, dimension)?;
        let index = common_divisor(hull.basis.iter().map(|vector| vector[SIDE]));
        if index > FORMULA_TERMS {
            return Err(Error::OutOfReach);
        }
        if index > 1 {
            if denominator.exponent(index) < hull.basis.len() {
                denominator.include(index, hull.basis.len());
            }
            let joins = fractional.iter().map(|vertex| vertex.tight & face);
            waiting.extend(joins.filter(|&join| seen.insert(join)));
        }
    }
    Ok(denominator)
}

/// The lattice points that lie on all the walls of `face`.
fn hull(face: u64, walls: &[Vector], dimension: usize) -> Result<Lattice> {
    let mut hull = Lattice::spanning(0..dimension);
    for (bit, wall) in walls.iter().enumerate() {
        if face >> bit & 1 == 1 {
            hull.keep_equal(|vector| dot(wall, vector), 0)?;
        }
    }
    Ok(hull)
}

/// A side from which the polytope of a flat that misses the origin keeps its shape.
fn settled_from(lattice: &Lattice, pieces: usize) -> Result<usize> {
    const { assert!(BASIS + MOST_PIECES <= LANES) };
    let generators = [&lattice.basis[..], &[lattice.offset]].concat();
    let scale = BASIS + lattice.basis.len();
    let mut walls = walls(&generators, pieces);
    walls.insert(0, unit(scale));
    let rays = rays(scale + 1, &walls)?;
    let heights = rays
        .iter()
        .filter_map(|ray| ray.point[SIDE].checked_div(ray.point[scale]));
    // One more to be past the highest vertex, and one to turn the far coordinate into a side.
    Ok(heights.max().unwrap_or(0) as usize + 2)
}
