//! Counts for rooks and bishops, in polynomial time.
//!
//! Such a piece is where a row crosses a column, if we call the two kinds of diagonal so. A set
//! dominates unless an empty row crosses an empty column. To count the sets with given empty lines,
//! the other lines must be kept from being empty, by inclusion and exclusion. So a line is declared
//! empty, or is excluded (weight −1), or is open, and a square on two open lines weighs 1 + x.
//!
//! On a rectangle for rooks, and on one colour of a square board for bishops, the rows are nested:
//! each crosses all the columns that a shorter one does. Take the lines so that a row comes just
//! after its last column. Then it needs to know only how many columns so far are open, and whether
//! one is declared empty.
//!
//! If the pieces are independent, a line holds one at most, and nothing has to be excluded: a column
//! is empty or awaits its piece, and a row is empty or has the piece of a column that is waiting.

use std::collections::BTreeMap;
use std::mem;

use dashu_int::IBig;
use guarini_search::{Control, Result, Square, binomials};
use rustc_hash::FxHashMap;

use crate::Piece;
use crate::region::Region;
use crate::sizes::{Counts, Packing, Sizes};

pub(crate) struct Staircase {
    /// The number of columns that each row crosses, in rising order.
    rows: Vec<usize>,
    packing: Packing,
    sizes: Sizes,
    is_independent: bool,
}

impl Staircase {
    pub(crate) fn new(region: &Region<'_>, sizes: Sizes) -> Option<Self> {
        let problem = region.problem;
        let board = &problem.board;
        let lines_through = |at: &Square| {
            if problem.piece == Piece::rook() {
                (at.row, at.column)
            } else {
                (at.row + at.column, at.row.wrapping_sub(at.column))
            }
        };
        let is_bishop = problem.piece == Piece::bishop() && !board.wraps_columns();
        if !(is_bishop || problem.piece == Piece::rook()) || board.is_twisted() || problem.is_total
        {
            return None;
        }
        let mut rows = FxHashMap::<usize, Vec<usize>>::default();
        for (row, column) in region.graph.squares().iter().map(lines_through) {
            rows.entry(row).or_default().push(column);
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        for row in &mut rows {
            row.sort_unstable();
        }
        rows.sort_by_key(Vec::len);
        let is_nested =
            |pair: &[Vec<usize>]| pair[0].iter().all(|at| pair[1].binary_search(at).is_ok());
        let packing = Packing::new(sizes, region.len())?;
        rows.windows(2).all(is_nested).then(|| Self {
            rows: rows.iter().map(Vec::len).collect(),
            packing,
            sizes,
            is_independent: problem.is_independent,
        })
    }

    pub(crate) fn seconds(&self) -> f64 {
        let words = self.packing.length() as f64 / 64.0 + 1.0;
        let squares: usize = self.rows.iter().sum();
        let seconds_a_square = if self.is_independent || self.is_rectangle() {
            words * 1e-8
        } else {
            words.powf(1.6) * 2e-8
        };
        squares as f64 * seconds_a_square
    }

    fn is_rectangle(&self) -> bool {
        self.rows.first() == self.rows.last()
    }

    pub(crate) fn count(&self, control: &Control<'_>) -> Result<Counts> {
        let value = if self.is_independent {
            self.by_waiting_columns(control)?
        } else if self.is_rectangle() {
            return self.on_rectangle(control);
        } else {
            self.by_open_columns(control)?
        };
        let (_, all_terms) = self.packing.shift_and_mask::<IBig>();
        Ok(self.packing.unpack((value & all_terms).into_parts().1))
    }

    /// Where every row crosses every column, a set dominates unless it misses both a row and a
    /// column. So the sets are all those of the board, less for each smaller rectangle of lines
    /// its own, with alternating signs.
    fn on_rectangle(&self, control: &Control<'_>) -> Result<Counts> {
        let (rows, columns) = (self.rows.len(), self.rows.first().copied().unwrap_or(0));
        let mut weights = BTreeMap::from([(rows * columns, IBig::ONE)]);
        for (no_rows, down) in binomials(rows as u64).enumerate().skip(1) {
            control.poll()?;
            for (no_columns, across) in binomials(columns as u64).enumerate().skip(1) {
                let sign = if (no_rows + no_columns) % 2 == 0 {
                    -1
                } else {
                    1
                };
                let squares = (rows - no_rows) * (columns - no_columns);
                *weights.entry(squares).or_default() += IBig::from(&down * across) * sign;
            }
        }
        let mut counts = vec![IBig::ZERO; self.packing.terms];
        let meter = control.meter(weights.len() as u64);
        for (squares, weight) in weights {
            meter.advance(1)?;
            if self.sizes.are_summed {
                counts[0] += weight << squares;
                continue;
            }
            let mut sets = weight;
            for (pieces, count) in counts.iter_mut().enumerate().take(squares + 1) {
                *count += &sets;
                sets = sets * (squares - pieces) / (pieces + 1);
            }
        }
        Ok(counts
            .into_iter()
            .map(|count| count.into_parts().1)
            .collect())
    }

    fn by_waiting_columns(&self, control: &Control<'_>) -> Result<IBig> {
        let (x_shift, all_terms) = self.packing.shift_and_mask::<IBig>();
        // By the number of columns that are waiting: the weight with no empty column, and with some.
        let mut weights = vec![[IBig::ONE, IBig::ZERO]];
        let mut columns_so_far = 0;
        for (done, &columns) in self.rows.iter().enumerate() {
            for _ in mem::replace(&mut columns_so_far, columns)..columns {
                control.poll()?;
                weights.insert(0, [IBig::ZERO; 2]);
                for waiting in 1..weights.len() {
                    let both: IBig = weights[waiting].iter().sum();
                    weights[waiting - 1][1] += both;
                }
            }
            // Each waiting column needs a row of its own.
            weights.truncate(self.rows.len() - done + 1);
            for waiting in 0..weights.len() {
                control.report(done as f64 / self.rows.len() as f64)?;
                let taken = weights.get(waiting + 1).cloned().unwrap_or_default();
                let [none_empty, some_empty] =
                    taken.map(|weight| ((weight * (waiting + 1)) << x_shift) & &all_terms);
                // The row may stay empty only if no column that it crosses is.
                weights[waiting][0] += none_empty;
                weights[waiting][1] = some_empty;
            }
        }
        Ok(weights[0].iter().sum())
    }

    fn by_open_columns(&self, control: &Control<'_>) -> Result<IBig> {
        let (x_shift, all_terms) = self.packing.shift_and_mask::<IBig>();
        // By the number of open columns: the weight with no empty column, and with some.
        let mut weights = vec![[IBig::ONE, IBig::ZERO]];
        // The weight of an open row, by the same number.
        let mut open_row = vec![IBig::ONE];
        for (done, &columns) in self.rows.iter().enumerate() {
            while weights.len() <= columns {
                control.poll()?;
                // Being excluded and being declared empty cancel, except for the first empty column.
                weights.insert(0, [IBig::ZERO; 2]);
                for open in 1..weights.len() {
                    let none_empty = weights[open][0].clone();
                    weights[open - 1][0] -= &none_empty;
                    weights[open - 1][1] += none_empty;
                }
                let last = &open_row[open_row.len() - 1];
                open_row.push((last + (last << x_shift)) & &all_terms);
            }
            for ([none_empty, some_empty], open_row) in weights.iter_mut().zip(&open_row) {
                // A row may be declared empty only if no column that it crosses is.
                *none_empty = (&*none_empty * open_row) & &all_terms;
                *some_empty = (&*some_empty * (open_row - IBig::ONE)) & &all_terms;
                control.report(done as f64 / self.rows.len() as f64)?;
            }
        }
        Ok(weights.iter().flatten().sum())
    }
}
