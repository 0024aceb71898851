//! Lattices of linear forms, and how many solutions they have modulo n.

use dashu_int::IBig;
use dashu_int::ops::Gcd;
use guarini_search::{Result, lcm};

use crate::formula::inversion::lattice::{LANES, Vector, combine};

/// The first piece is held at the origin, which leaves the last lane for a form's constant term.
pub(super) const CONSTANT: usize = LANES - 1;

/// The integer combinations of some forms, in echelon form: row i is zero, or starts in lane i.
#[derive(Clone, Debug, Default)]
pub(super) struct Forms([Vector; LANES]);

impl Forms {
    pub(super) fn add(&mut self, mut form: Vector) -> Result<()> {
        for (lane, row) in self.0.iter_mut().enumerate() {
            // Euclid's algorithm leaves the common divisor in the row, and 0 in the form.
            while form[lane] != 0 {
                if let Some(times) = form[lane].checked_div(row[lane]) {
                    form = combine(1, &form, (-times).into(), row)?;
                }
                if form[lane] != 0 {
                    std::mem::swap(row, &mut form);
                }
            }
        }
        Ok(())
    }

    pub(super) fn contains(&self, mut form: Vector) -> Result<bool> {
        for (lane, row) in self.0.iter().enumerate() {
            if form[lane] != 0 {
                if form[lane].checked_rem(row[lane]) != Some(0) {
                    return Ok(false);
                }
                form = combine(1, &form, (-form[lane] / row[lane]).into(), row)?;
            }
        }
        Ok(true)
    }

    /// The least positive constant among the forms, if there is one.
    pub(super) fn constant(&self) -> Option<u64> {
        Some(self.0[CONSTANT][CONSTANT].unsigned_abs().into()).filter(|&constant| constant > 0)
    }

    /// Adding one form to another, or one unknown to another, keeps the number of solutions. Such
    /// steps leave each form with one unknown, as for Smith's normal form. There must be no constant.
    pub(super) fn solutions(&self, pieces: usize) -> Result<Solutions> {
        let mut rows: Vec<_> = self
            .0
            .into_iter()
            .filter(|row| *row != [0; LANES])
            .collect();
        let mut solutions = Solutions {
            free: 2 * pieces - rows.len(),
            congruences: Vec::new(),
        };
        while let Some((_, index, lane)) = least_entry(&rows) {
            let pivot = rows.swap_remove(index);
            for row in &mut rows {
                *row = combine(1, row, (-row[lane] / pivot[lane]).into(), &pivot)?;
            }
            let mut times = pivot.map(|entry| entry / pivot[lane]);
            (times[lane], times[CONSTANT]) = (0, 0);
            rows.push(pivot);
            for row in &mut rows {
                *row = combine(1, row, (-row[lane]).into(), &times)?;
            }
            let (last, others) = rows.split_last().expect("the pivot was put back");
            let is_alone = last[..CONSTANT].iter().filter(|&&entry| entry != 0).count() == 1;
            if is_alone && others.iter().all(|row| row[lane] == 0) {
                let divisor = u64::from(last[lane].unsigned_abs());
                let shared = divisor.gcd(u64::from(last[CONSTANT].unsigned_abs()));
                solutions
                    .congruences
                    .extend((divisor > 1).then_some((divisor, shared)));
                rows.pop();
            }
        }
        solutions.congruences.sort_unstable();
        Ok(solutions)
    }
}

/// The size, row and lane of the least coefficient that is not 0.
fn least_entry(rows: &[Vector]) -> Option<(u32, usize, usize)> {
    let entries = rows.iter().enumerate().flat_map(|(index, row)| {
        (0..CONSTANT).map(move |lane| (row[lane].unsigned_abs(), index, lane))
    });
    entries.filter(|&(size, ..)| size > 0).min()
}

/// The solutions of a system in which each congruence has an unknown of its own.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Solutions {
    /// The unknowns that can be anything.
    free: usize,
    /// For each d·t ≡ c with d above 1: d, and the common divisor of d and c.
    congruences: Vec<(u64, u64)>,
}

impl Solutions {
    /// d·t ≡ c has gcd(d, n) solutions if that divides c, and otherwise none.
    pub(super) fn at(&self, n: u64) -> IBig {
        let solutions = |&(divisor, constant): &(u64, u64)| {
            let shared = divisor.gcd(n);
            IBig::from(shared * u64::from(constant.is_multiple_of(shared)))
        };
        IBig::from(n).pow(self.free) * self.congruences.iter().map(solutions).product::<IBig>()
    }

    pub(super) fn degree(&self) -> usize {
        self.free
    }

    pub(super) fn period(&self) -> Option<usize> {
        lcm(self.congruences.iter().map(|&(divisor, _)| divisor))?
            .try_into()
            .ok()
    }
}
