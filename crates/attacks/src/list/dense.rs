//! Many queens on a board whose lines fit bit sets.
//!
//! The safe squares are the uncrossed squares of the free rows. When many rows are free it is
//! cheaper to ignore the falling diagonals first: a free row and a free column meet on the rising
//! diagonal that is their sum, so one convolution counts the squares on three free lines. Then
//! take away those that lie on a used falling diagonal.

use guarini_search::{Meter, Result, Size, Step, memory};

use super::batches::sum_in_batches;
use super::convolution::{self, convolve};
use super::lattice::Lattice;
use crate::queen_lines::{Family, QueenLines};

/// The most rows and columns together. The convolution then takes about 300 MiB.
const MAX_LINES: u64 = 1 << 25;
/// Rough times on one core.
const SECONDS_A_SQUARE: f64 = 0.6e-9 / 64.0;
const SECONDS_TO_SET_UP_A_LINE: f64 = 20e-9;

/// A queen's families, in the order of their directions.
const FAMILIES: [(Family, Step); 4] = [
    (Family::Rows, Step::new(0, 1)),
    (Family::Rising, Step::new(1, -1)),
    (Family::Columns, Step::new(1, 0)),
    (Family::Falling, Step::new(1, 1)),
];

pub(super) fn applies(lattice: &Lattice) -> bool {
    let directions = FAMILIES.map(|(_, direction)| direction);
    let found = lattice.families.iter().map(|lines| lines.direction);
    found.eq(directions) && lattice.size.rows + lattice.size.columns <= MAX_LINES
}

fn seconds_to_set_up(Size { rows, columns, .. }: Size) -> f64 {
    (rows + columns) as f64 * SECONDS_TO_SET_UP_A_LINE
}

pub(super) fn seconds_by_rows(lattice: &Lattice) -> f64 {
    let free_rows = lattice.size.rows - lattice.families[0].numbers.len() as u64;
    seconds_to_set_up(lattice.size) + (free_rows * lattice.size.columns) as f64 * SECONDS_A_SQUARE
}

pub(super) fn seconds_by_convolution(lattice: &Lattice) -> f64 {
    let Size { rows, columns, .. } = lattice.size;
    let mean_diagonal = (rows * columns) as f64 / (rows + columns) as f64;
    seconds_to_set_up(lattice.size)
        + convolution::seconds((rows + columns) as usize)
        + lattice.families[3].numbers.len() as f64 * mean_diagonal * SECONDS_A_SQUARE
}

pub(super) fn count_covered_by_rows(lattice: &Lattice, meter: &Meter<'_>) -> Result<u64> {
    let queens = Queens::new(lattice)?;
    let free_rows = queens.lines_that_are(Family::Rows, true)?;
    let safe = sum_in_batches(meter, &free_rows, seconds_by_rows(lattice), |&row| {
        queens.lines.uncrossed(Family::Rows, row)
    })?;
    Ok(lattice.size.area() - safe)
}

pub(super) fn count_covered_by_convolution(lattice: &Lattice, meter: &Meter<'_>) -> Result<u64> {
    let queens = Queens::new(lattice)?;
    let [free_rows, free_columns, free_rising, _] = &queens.is_free;
    let meetings = convolve(free_rows, free_columns)?
        .into_iter()
        .zip(free_rising);
    let on_three_free: u64 = meetings
        .map(|(count, &free)| u64::from(count) * u64::from(free))
        .sum();
    let used_falling = queens.lines_that_are(Family::Falling, false)?;
    let lost = sum_in_batches(
        meter,
        &used_falling,
        seconds_by_convolution(lattice),
        |&line| queens.lines.uncrossed(Family::Falling, line),
    )?;
    Ok(lattice.size.area() - (on_three_free - lost))
}

struct Queens {
    lines: QueenLines,
    /// By family and line.
    is_free: [Vec<bool>; 4],
}

impl Queens {
    fn new(lattice: &Lattice) -> Result<Self> {
        let Size { rows, columns, .. } = lattice.size;
        let mut lines = QueenLines::new(rows as usize, columns as usize);
        let mut is_free: [Vec<bool>; 4] = Default::default();
        for ((family, _), used) in FAMILIES.into_iter().zip(&lattice.families) {
            let count = lines.count(family);
            is_free[family as usize] = memory::filled(count, true)?;
            for &number in &used.numbers {
                let line = match family {
                    Family::Rows => -number,
                    Family::Columns | Family::Rising => number,
                    Family::Falling => number + rows as i64 - 1,
                } as usize;
                lines.flip(family, line);
                is_free[family as usize][line] = false;
            }
        }
        Ok(Self { lines, is_free })
    }

    fn lines_that_are(&self, family: Family, free: bool) -> Result<Vec<usize>> {
        let is_free = &self.is_free[family as usize];
        let lines = (0..is_free.len()).filter(|&line| is_free[line] == free);
        memory::collect(lines.clone().count(), lines)
    }
}
