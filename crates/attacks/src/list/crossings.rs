//! The squares on a lattice's lines, in time that does not depend on its size.
//!
//! Credit each square to the first family that covers it. A line then gets its length, less the
//! squares where a line of an earlier family crosses it. Credit each of those in turn to the first
//! family that crosses there. Crossings with the first family are a range of a sorted list, so two
//! families cost O(k log k). Each crossing with a later one is looked up, for O(k²) in all.

use guarini_search::{Meter, Result, Step, memory};
use rustc_hash::FxHashSet;

use super::batches::sum_in_batches;
use super::lattice::{Lattice, Lines};
use super::span::span;

/// Rough times on one core.
const SECONDS_A_LOOKUP: f64 = 0.7e-9;
const SECONDS_A_SEARCH: f64 = 100e-9;

pub(super) fn seconds(families: &[Lines]) -> f64 {
    let (mut seconds, mut lookups_a_line) = (0.0, 0.0);
    for (earlier, lines) in families.iter().enumerate() {
        let (earlier, count) = (earlier as f64, lines.numbers.len() as f64);
        seconds += count * (lookups_a_line * SECONDS_A_LOOKUP + earlier * SECONDS_A_SEARCH);
        lookups_a_line += count * earlier;
    }
    seconds
}

pub(super) fn count_covered(lattice: &Lattice, meter: &Meter<'_>) -> Result<u64> {
    let families = &lattice.families;
    let looked_up = &families[..families.len().saturating_sub(2)];
    let sets: Vec<_> = looked_up
        .iter()
        .map(LineSet::new)
        .collect::<Result<_, _>>()?;
    let mut covered = 0;
    for (index, lines) in families.iter().enumerate() {
        let direction = lines.direction;
        let crossers = families[..index]
            .iter()
            .map(|earlier| Crossers::new(earlier, direction));
        let crossers: Vec<_> = crossers.collect::<Result<_, _>>()?;
        let point_on = lines.points();
        let seconds = seconds(&families[..=index]) - seconds(&families[..index]);
        covered += sum_in_batches(meter, &lines.numbers, seconds, |&number| {
            let span = span(lattice.size, point_on(number), direction);
            let first = point_on(number).plus(span.start, direction);
            let length = span.end - span.start;
            let crossed = crossers
                .iter()
                .enumerate()
                .map(|(earlier, crossers)| crossers.count(first, length, &sets[..earlier]));
            length as u64 - crossed.sum::<u64>()
        })?;
    }
    Ok(covered)
}

/// One family's lines, arranged by where they meet a line in another direction.
///
/// A step along that line adds `slope` to the number of the family's line through the square. So
/// only numbers with the right remainder meet it on a square, and their quotients count the steps.
struct Crossers {
    direction: Step,
    along: Step,
    slope: i64,
    /// Each remainder of the numbers by the slope, in order, and where its sorted quotients end.
    remainders: Vec<(i64, usize)>,
    quotients: Vec<i64>,
}

impl Crossers {
    fn new(lines: &Lines, along: Step) -> Result<Self> {
        let slope = along.line(lines.direction);
        let count = lines.numbers.len();
        let divided = lines
            .numbers
            .iter()
            .map(|n| (n.rem_euclid(slope), n.div_euclid(slope)));
        let mut divided = memory::collect(count, divided)?;
        divided.sort_unstable();
        let runs = divided.chunk_by(|a, b| a.0 == b.0);
        let remainders = runs.scan(0, |end, run| {
            *end += run.len();
            Some((run[0].0, *end))
        });
        Ok(Self {
            direction: lines.direction,
            along,
            slope,
            remainders: memory::collect(count.min(slope.unsigned_abs() as usize), remainders)?,
            quotients: memory::collect(count, divided.iter().map(|pair| pair.1))?,
        })
    }

    /// Of the `length` squares from `first` on, those that this family crosses and none of
    /// `earlier` does.
    fn count(&self, first: Step, length: i64, earlier: &[LineSet]) -> u64 {
        let number = first.line(self.direction);
        let (remainder, quotient) = (number.rem_euclid(self.slope), number.div_euclid(self.slope));
        let Ok(run) = self
            .remainders
            .binary_search_by_key(&remainder, |run| run.0)
        else {
            return 0;
        };
        let start = run
            .checked_sub(1)
            .map_or(0, |before| self.remainders[before].1);
        let meeting = &self.quotients[start..self.remainders[run].1];
        let meeting = &meeting[meeting.partition_point(|&other| other < quotient)..];
        let meeting = &meeting[..meeting.partition_point(|&other| other < quotient + length)];

        let origin = first.plus(-quotient, self.along);
        let mut count = meeting.len() as u64;
        for (index, set) in earlier.iter().enumerate() {
            let (base, slope) = (origin.line(set.direction), self.along.line(set.direction));
            let may_hold = set.filter(base, slope);
            let mut look_up = |&steps: &i64| {
                if may_hold(steps) {
                    let square = origin.plus(steps, self.along);
                    count -= u64::from(is_first_to_cover(earlier, index, square));
                }
            };
            // Blocks of a fixed length are unrolled.
            let (blocks, rest) = meeting.as_chunks::<4>();
            for block in blocks {
                block.iter().for_each(&mut look_up);
            }
            rest.iter().for_each(look_up);
        }
        count
    }
}

#[cold]
#[inline(never)]
fn is_first_to_cover(sets: &[LineSet], index: usize, square: Step) -> bool {
    sets[index].covers(square) && !sets[..index].iter().any(|set| set.covers(square))
}

/// One family's lines, for lookups that nearly always miss.
struct LineSet {
    direction: Step,
    /// One bit a hash value. It is sparse, so that it settles a miss without a mispredicted branch.
    filter: Vec<u64>,
    numbers: FxHashSet<i64>,
}

impl LineSet {
    fn new(lines: &Lines) -> Result<Self> {
        let words = (2 * lines.numbers.len()).next_power_of_two();
        let mut set = Self {
            direction: lines.direction,
            filter: memory::filled(words, 0)?,
            numbers: FxHashSet::default(),
        };
        set.numbers.try_reserve(lines.numbers.len())?;
        for &number in &lines.numbers {
            let (word, bit) = word_and_bit(mix(number));
            set.filter[word & (words - 1)] |= 1 << bit;
            set.numbers.insert(number);
        }
        Ok(set)
    }

    /// A test of the steps that lead from `base`, by `slope` each, to a number. Every number in the
    /// set passes, and few others do.
    #[inline]
    fn filter(&self, base: i64, slope: i64) -> impl Fn(i64) -> bool {
        let last = self.filter.len() - 1;
        let words = &self.filter[..=last];
        let (base, slope) = (mix(base), mix(slope));
        move |steps| {
            let (word, bit) = word_and_bit(base.wrapping_add(slope.wrapping_mul(steps as u64)));
            words[word & last] >> bit & 1 == 1
        }
    }

    fn covers(&self, square: Step) -> bool {
        self.numbers.contains(&square.line(self.direction))
    }
}

/// A hash that is linear, so that a line's base and slope can be mixed once for all its squares.
#[inline]
fn mix(number: i64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (number as u64).wrapping_mul(GOLDEN_RATIO)
}

/// A word and a bit of it, from the well-mixed top of a hash.
#[inline]
fn word_and_bit(mixed: u64) -> (usize, u64) {
    ((mixed >> 36) as usize, mixed >> 58)
}
