//! Sets of integer points of the form offset + integer combinations of a basis.

use dashu_int::ops::Gcd;
use guarini_search::{Error, Result};

pub(super) const LANES: usize = 16;
pub(super) const MOST_PIECES: usize = crate::limits::FORMULA_RIDERS;
const _: () = assert!(2 * MOST_PIECES <= LANES);

/// Entries fit 32 bits and are combined in 64, so arithmetic either fits or fails cleanly.
pub(super) type Vector = [i32; LANES];

pub(super) fn unit(lane: usize) -> Vector {
    std::array::from_fn(|index| i32::from(index == lane))
}

/// `a * u + b * v`.
pub(super) fn combine(a: i64, u: &Vector, b: i64, v: &Vector) -> Result<Vector> {
    let (Ok(a), Ok(b)) = (i32::try_from(a), i32::try_from(b)) else {
        return Err(Error::OutOfReach);
    };
    let mut sum = [0; LANES];
    let mut magnitudes = 0;
    for lane in 0..LANES {
        let wide = i64::from(a) * i64::from(u[lane]) + i64::from(b) * i64::from(v[lane]);
        magnitudes |= wide.unsigned_abs();
        sum[lane] = wide as i32;
    }
    // The bound leaves room for a dot product of two vectors, too.
    if magnitudes < 1 << 29 {
        Ok(sum)
    } else {
        Err(Error::OutOfReach)
    }
}

pub(super) fn dot(u: &Vector, v: &Vector) -> i64 {
    u.iter()
        .zip(v)
        .map(|(&a, &b)| i64::from(a) * i64::from(b))
        .sum()
}

/// The greatest common divisor of some entries.
pub(super) fn common_divisor(entries: impl IntoIterator<Item = i32>) -> usize {
    let mut divisor = 0;
    for entry in entries.into_iter().filter(|&entry| entry != 0) {
        divisor = entry.unsigned_abs().gcd(divisor);
        if divisor == 1 {
            break;
        }
    }
    divisor as usize
}

/// A lattice moved by `offset`.
#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub(super) offset: Vector,
    pub(super) basis: Vec<Vector>,
}

impl Lattice {
    /// Every integer point that is zero outside `lanes`.
    pub(super) fn spanning(lanes: std::ops::Range<usize>) -> Self {
        Self {
            offset: [0; LANES],
            basis: lanes.map(unit).collect(),
        }
    }

    pub(super) fn holds_origin(&self) -> bool {
        self.offset == [0; LANES]
    }

    /// Keeps the points where the linear `form` equals `value`, and says whether there are any.
    pub(super) fn keep_equal(&mut self, form: impl Fn(&Vector) -> i64, value: i64) -> Result<bool> {
        let missing = value - form(&self.offset);
        let Some(free) = self.take_varying(&form)? else {
            return Ok(missing == 0);
        };
        if missing != 0 {
            if missing % form(&free) != 0 {
                return Ok(false);
            }
            self.offset = combine(1, &self.offset, missing / form(&free), &free)?;
        }
        Ok(true)
    }

    /// Keeps the points where `modulus` divides `form`, and says whether there are any.
    pub(super) fn keep_multiples(
        &mut self,
        form: impl Fn(&Vector) -> i64,
        modulus: i64,
    ) -> Result<bool> {
        let start = form(&self.offset);
        let Some(free) = self.take_varying(&form)? else {
            return Ok(start % modulus == 0);
        };
        let stride = form(&free) % modulus;
        let cycle = modulus / stride.unsigned_abs().gcd(modulus as u64) as i64;
        let Some(steps) = (0..cycle).find(|steps| (start + steps * stride) % modulus == 0) else {
            return Ok(false);
        };
        self.offset = combine(1, &self.offset, steps, &free)?;
        self.basis.push(combine(0, &free, cycle, &free)?);
        Ok(true)
    }

    /// Changes to the Hermite basis: each vector starts with a positive pivot in a later lane
    /// than the one before, and what stands above a pivot, the offset included, is smaller.
    pub(super) fn normalise(&mut self) -> Result<()> {
        let mut hermite: Vec<Vector> = Vec::with_capacity(self.basis.len());
        for lane in 0..LANES {
            let Some(vector) = self.take_varying(|vector| vector[lane].into())? else {
                continue;
            };
            let pivot = vector.map(|entry| entry * vector[lane].signum());
            for above in hermite.iter_mut().chain([&mut self.offset]) {
                *above = combine(1, above, (-(above[lane] / pivot[lane])).into(), &pivot)?;
            }
            hermite.push(pivot);
        }
        self.basis = hermite;
        Ok(())
    }

    /// Runs Euclid's algorithm on the basis until `form` is nonzero on one vector at most, and
    /// takes that vector out.
    fn take_varying(&mut self, form: impl Fn(&Vector) -> i64) -> Result<Option<Vector>> {
        let Some(first) = self.basis.iter().position(|vector| form(vector) != 0) else {
            return Ok(None);
        };
        let mut varying = self.basis.swap_remove(first);
        let mut divisor = form(&varying);
        for vector in &mut self.basis[first..] {
            let mut value = form(vector);
            while value != 0 {
                if value.abs() < divisor.abs() {
                    std::mem::swap(vector, &mut varying);
                    std::mem::swap(&mut value, &mut divisor);
                }
                let quotient = if divisor.abs() == 1 {
                    value * divisor
                } else {
                    value / divisor
                };
                *vector = combine(1, vector, -quotient, &varying)?;
                value -= quotient * divisor;
            }
        }
        Ok(Some(varying))
    }
}
