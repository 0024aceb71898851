//! A rider with one piece on every row and every column, by joining the halves of the board.
//!
//! Any two families of its lines will do as rows and columns, if each has as many lines as there are
//! pieces. A way to fill some rows is then a set of columns and a *key*: the other lines that it
//! takes. An upper half and a lower one make a placement if their columns are each other's
//! complement and their keys share no line.
//!
//! ```text
//! keys[S] = for each column c in S: the keys[S − c] that leave room for a piece on c in the next row
//! total = the sum over S of the pairs in upper keys[S] × lower keys[not S] that share no line
//! ```
//!
//! Where the other lines must all be taken too, as for rooks on a hexagon, a key has only one partner.

use dashu_int::UBig;
use guarini_attacks::{Edges, graph};
use guarini_search::{Control, Cost, Partition, Result, Sample, memory};
use rayon::prelude::*;

use crate::problem::{Answer, Goal, Problem};
use crate::queens::disjoint_pairs;

/// There is a list for every set of columns, so no more than this many.
const MOST_PIECES: u64 = 20;
const FEWEST_PIECES: u64 = 4;
const MOST_SQUARES: u64 = 4096;

/// Keys that are no wider than this find their one partner in a table.
const WIDEST_TABLE: u32 = 20;

/// The sets of columns that one task joins.
const SETS_A_TASK: usize = 256;

const SECONDS_PER_KEY: f64 = 6e-9;
const SECONDS_PER_SET: f64 = 2e-7;
const SECONDS_PER_JOIN: f64 = 3e-6;
const SECONDS_PER_PAIR: f64 = 2e-11;

/// A row: for each column, the keys of the squares where they cross.
type Row = Vec<Vec<u64>>;

/// For each set of columns, the keys of the ways to fill as many rows.
type Ways = Vec<Vec<u64>>;

#[derive(Debug)]
pub(crate) struct Halves {
    /// Each from the edge of the board inwards. The upper is no longer than the lower.
    upper: Vec<Row>,
    lower: Vec<Row>,
    /// The bits of a key.
    width: u32,
    /// Whether a key's one partner is looked up.
    is_looked_up: bool,
}

impl Halves {
    pub(crate) fn new(problem: &Problem, control: &Control<'_>) -> Result<Option<Self>> {
        let (board, pieces) = (&problem.board, problem.goal.top());
        let Some(piece) = problem.only_piece().filter(|piece| {
            matches!(problem.goal, Goal::Exactly(_))
                && (FEWEST_PIECES..=MOST_PIECES).contains(&pieces)
                && board.size().area() <= MOST_SQUARES
                && board.area() <= u128::from(pieces * pieces)
                && piece.leaps().is_empty()
        }) else {
            return Ok(None);
        };
        let graph = graph(
            board,
            piece,
            Edges::LeapsAndLines,
            &control.with_max_memory(u64::MAX),
        )?;
        let is_full = |lines: &&Partition| lines.count() as u64 == pieces;
        let (full, others): (Vec<_>, Vec<_>) = graph.lines().iter().partition(is_full);
        let [rows, columns, also_full @ ..] = &full[..] else {
            return Ok(None);
        };
        let keyed = [also_full, &others].concat();
        let width: usize = keyed.iter().map(|lines| lines.count()).sum();
        if graph.arc_count() > 0 || !(1..=64).contains(&width) {
            return Ok(None);
        }

        let mut upper = vec![vec![Vec::new(); columns.count()]; rows.count()];
        for cell in 0..graph.cell_count() {
            let add = |key: u64, lines: &&Partition| {
                key << (lines.count() % 64) | 1 << lines.part_of[cell]
            };
            let [row, column] = [rows, columns].map(|lines| lines.part_of[cell] as usize);
            upper[row][column].push(keyed.iter().fold(0, add));
        }
        let mut lower = upper.split_off(rows.count() / 2);
        lower.reverse();
        Ok(Some(Self {
            upper,
            lower,
            width: width as u32,
            is_looked_up: others.is_empty() && width as u32 <= WIDEST_TABLE,
        }))
    }

    fn columns(&self) -> usize {
        self.upper.len() + self.lower.len()
    }

    /// The sets of so many columns.
    fn sets(&self, size: usize) -> Vec<usize> {
        let all = 0..1_usize << self.columns();
        all.filter(|set| set.count_ones() as usize == size)
            .collect()
    }

    pub(crate) fn cost(&self) -> Cost {
        let [upper, lower] = [&self.upper, &self.lower].map(|half| sizes(half));
        let keys: f64 = upper.iter().chain(&lower).sum();
        let all_sets = 2_f64.powi(self.columns() as i32);
        let mut seconds = keys * SECONDS_PER_KEY + all_sets * SECONDS_PER_SET;
        if !self.is_looked_up {
            // About so many sets have half of the columns.
            let sets = all_sets / (1.6 * self.columns() as f64).sqrt();
            let pairs = upper[upper.len() - 1] * lower[lower.len() - 1] / sets;
            seconds += sets * SECONDS_PER_JOIN + pairs * SECONDS_PER_PAIR;
        }
        // The last row's ways are made one set at a time.
        let kept = |sizes: &[f64]| sizes[..sizes.len() - 1].iter().sum::<f64>();
        Cost::new(
            seconds,
            10.0 * (kept(&upper) + kept(&lower)) + 64.0 * all_sets,
        )
    }

    pub(crate) fn solve(&self, control: &Control<'_>) -> Result<Answer> {
        let above = self.all_but_last_row(&self.upper, control)?;
        let below = self.all_but_last_row(&self.lower, control)?;
        let (sets, all) = (self.sets(self.upper.len()), (1 << self.columns()) - 1);
        let meter = control.meter(sets.len() as u64);
        let lines: Vec<u32> = (0..self.width).collect();
        let task = |sets: &[usize]| {
            let (mut uppers, mut lowers, mut total) = (Vec::new(), Vec::new(), 0_u128);
            let mut table = vec![
                0;
                if self.is_looked_up {
                    1 << self.width
                } else {
                    0
                }
            ];
            for &set in sets {
                meter.advance(1)?;
                fill_row(&above, &self.upper[self.upper.len() - 1], set, &mut uppers)?;
                if uppers.is_empty() {
                    continue;
                }
                fill_row(
                    &below,
                    &self.lower[self.lower.len() - 1],
                    all ^ set,
                    &mut lowers,
                )?;
                total += u128::from(if self.is_looked_up {
                    complementary_pairs(&lowers, &uppers, &mut table)
                } else {
                    disjoint_pairs(&mut lowers, &mut uppers, &lines, control)?
                });
            }
            Ok(total)
        };
        let total: Result<u128> = sets.par_chunks(SETS_A_TASK).map(task).sum();
        Ok(vec![UBig::from(total?)])
    }

    fn all_but_last_row(&self, half: &[Row], control: &Control<'_>) -> Result<Ways> {
        let sets = 1 << self.columns();
        let mut ways: Ways = memory::collect(sets, std::iter::repeat_n(Vec::new(), sets))?;
        ways[0].push(0);
        let mut before = vec![0];
        for (row, filled) in half[..half.len() - 1].iter().zip(1..) {
            let sets = self.sets(filled);
            let keys_of = |keys: &mut Vec<u64>, &set: &usize| {
                control.poll()?;
                fill_row(&ways, row, set, keys)?;
                memory::collect(keys.len(), keys.iter().copied())
            };
            let found: Result<Ways> = sets.par_iter().map_init(Vec::new, keys_of).collect();
            for (&set, keys) in sets.iter().zip(found?) {
                ways[set] = keys;
            }
            for set in std::mem::replace(&mut before, sets) {
                ways[set] = Vec::new();
            }
        }
        Ok(ways)
    }
}

/// Makes `keys` the ways to take the columns of `set`, from the `ways` to fill the rows before `row`.
fn fill_row(ways: &Ways, row: &Row, set: usize, keys: &mut Vec<u64>) -> Result<()> {
    keys.clear();
    for column in guarini_search::bits::members(&[set as u64]) {
        let earlier = &ways[set ^ 1 << column];
        for &square in &row[column] {
            // Every key is written, and kept only if it fits, so no branch depends on one.
            let mut kept = keys.len();
            keys.try_reserve(earlier.len())?;
            keys.resize(kept + earlier.len(), 0);
            for &key in earlier {
                keys[kept] = key | square;
                kept += usize::from(key & square == 0);
            }
            keys.truncate(kept);
        }
    }
    Ok(())
}

/// The pairs whose keys are each other's complement. The `table` has a 0 for each key, and keeps it.
fn complementary_pairs(first: &[u64], second: &[u64], table: &mut [u32]) -> u64 {
    for &key in second {
        table[key as usize] += 1;
    }
    let partners = |&key: &u64| u64::from(table[key as usize ^ (table.len() - 1)]);
    let pairs = first.iter().map(partners).sum();
    for &key in second {
        table[key as usize] = 0;
    }
    pairs
}

/// About how many ways there are to fill the first one, two, … rows of a `half`.
fn sizes(half: &[Row]) -> Vec<f64> {
    const SAMPLE: usize = 64;
    let (mut ways, mut sample) = (vec![(0_usize, 0_u64)], Sample::default());
    let after = |row: &Row| {
        for (set, key) in std::mem::take(&mut ways) {
            for (column, squares) in row.iter().enumerate() {
                let fits = |&&square: &&u64| set >> column & 1 == 0 && key & square == 0;
                ways.extend(
                    squares
                        .iter()
                        .filter(fits)
                        .map(|square| (set | 1 << column, key | square)),
                );
            }
        }
        sample.thin(&mut ways, SAMPLE);
        sample.copies * ways.len() as f64
    };
    half.iter().map(after).collect()
}
