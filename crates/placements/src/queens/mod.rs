//! n queens on n×n, by joining the halves of the board.
//!
//! Once it is settled which columns have their queen in the upper half, the two halves meet only on
//! the diagonals that cross the middle. So for each such set of columns, [`batch`] lists the ways to
//! fill either half, and [`join`] counts the pairs that share no diagonal. Of the up to four sets
//! that mirror each other only the least is worked out, standing for them all.
//!
//! ```text
//! for each set U of n/2 columns:
//!     uppers = the ways to fill the upper rows on U, each as the diagonals that it sends down
//!     lowers = the ways to fill the lower rows on the others, each as those that it sends up
//!     total += the pairs (upper, lower) with upper & lower == 0
//! ```
//!
//! An odd board has a middle row, which goes with the lower half, so its halves cannot change places.
//! But turning it over moves the middle column's queen from one side of that row to the other, unless
//! she is on the centre square. So only solutions with her above the centre, or on it, are worked out.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
mod join;
mod stack;
mod tile;

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;
use guarini_attacks::Piece;
use guarini_search::tasks::Tasks;
use guarini_search::{Board, Control, Cost, Result};

use self::batch::Attacks;
pub(crate) use self::join::disjoint_pairs;
use crate::Shard;
use crate::problem::{Answer, Goal, Problem};

/// Smaller boards have too few solutions to be worth a method of their own.
const MIN_SIDE: u64 = 8;

/// A row's columns are the bits of a `u32`. Larger boards are left to the general search.
const MAX_SIDE: u64 = u32::BITS as u64;

/// The problem of n queens.
#[derive(Debug)]
pub(crate) struct Queens {
    side: u32,
    shard: Shard,
}

impl Queens {
    pub(crate) fn new(problem: &Problem, shard: Shard) -> Option<Self> {
        let side = problem.board.rows();
        let applies = problem.only_piece() == Some(&Piece::queen())
            && problem.board == Board::square(side)
            && problem.goal == Goal::Exactly(vec![side])
            && (MIN_SIDE..=MAX_SIDE).contains(&side);
        let side = side as u32;
        applies.then_some(Self { side, shard })
    }

    /// The cost of the whole search, whatever the shard.
    pub(crate) fn cost(&self) -> Cost {
        const SECONDS_FOR_8: f64 = 3e-6;
        // Fitted to 16 to 22 queens: each further row multiplies the work by about 0.32 n.
        let growth = (MIN_SIDE as u32 + 1..=self.side).map(|n| 0.32 * f64::from(n));
        Cost::new(SECONDS_FOR_8 * growth.product::<f64>(), 0.0)
    }

    pub(crate) fn solve(&self, control: &Control<'_>) -> Result<Answer> {
        // A task takes the sets that leave one remainder. An odd divisor mixes them well.
        let tasks = 3u32.pow((self.side / 2).min(11));
        let work = |task: u32| {
            let sets = (task..=self.all_columns()).step_by(tasks as usize);
            let least = sets.filter_map(|upper| Some((upper, self.copies(upper)?)));
            least
                .map(|(upper, copies)| Ok(self.solutions(upper, control)? * copies))
                .sum::<Result<u128>>()
        };
        let total = |counts: Vec<u128>| vec![counts.into_iter().sum::<u128>().into()];
        let tasks = Tasks::dealt(self.side, (0..tasks).collect(), self.shard, control);
        let sums = tasks.add_up(|| &work, total)?.into_iter();
        Ok(vec![sums.map(UnsignedAbs::unsigned_abs).sum::<UBig>()])
    }

    fn all_columns(&self) -> u32 {
        u32::MAX >> (u32::BITS - self.side)
    }

    /// How many sets of columns for the upper half mirror `upper`, if it is the least of them.
    fn copies(&self, upper: u32) -> Option<u128> {
        if upper.count_ones() != self.side / 2 {
            return None;
        }
        let mirrored = |columns: u32| columns.reverse_bits() >> (u32::BITS - self.side);
        let flipped = match self.side % 2 {
            0 => self.all_columns() ^ upper,
            _ => upper,
        };
        let images = [upper, mirrored(upper), flipped, mirrored(flipped)];
        let unmoved = images.iter().filter(|&&image| image == upper).count();
        let is_least = images.iter().all(|&image| image >= upper);
        is_least.then_some((images.len() / unmoved) as u128)
    }

    /// The solutions that those with the upper half's queens on the columns of `upper` stand for.
    fn solutions(&self, upper: u32, control: &Control<'_>) -> Result<u128> {
        let (side, all) = (self.side, self.all_columns());
        let middle = (side % 2) << (side / 2);
        // The square of the middle row that holds a queen, if that is settled.
        let centre = middle & !upper;
        let turned = if upper & middle == 0 { 1 } else { 2 };
        let key =
            |falling: u32, rising: u32| u64::from(falling & all) | u64::from(rising & all) << side;
        // Both keys are read on the first row of the lower half, which is filled upside down.
        let upper_key = |last: Attacks| key(last.falling << 1, last.rising >> 1);
        let lower_key = |last: Attacks| match centre {
            0 => key(last.rising, last.falling),
            _ => key(last.rising >> 1, last.falling << 1),
        };
        let taken = key(centre, centre);
        // A longer diagonal is likelier to hold a queen, and so tells more halves apart.
        let mut diagonals: Vec<u32> = (0..2 * side).collect();
        diagonals.sort_by_key(|diagonal| (2 * (diagonal % side) + 1).abs_diff(side));

        let (mut total, advance) = (0, batch::fastest());
        batch::fill(advance, upper, upper_key, control, |uppers| {
            let uppers = join::avoiding(uppers, taken);
            batch::fill(
                advance,
                all ^ upper ^ centre,
                lower_key,
                control,
                |lowers| {
                    let lowers = join::avoiding(lowers, taken);
                    total += u128::from(join::disjoint_pairs(lowers, uppers, &diagonals, control)?);
                    Ok(())
                },
            )
        })?;
        Ok(total * turned)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_the_published_solutions() {
        // A000170.
        for (side, solutions) in (8..).zip([92u32, 352, 724, 2680, 14_200, 73_712, 365_596]) {
            let shard = Shard::WHOLE;
            let counted = Queens { side, shard }.solve(&Control::new());
            assert_eq!(counted.unwrap(), [UBig::from(solutions)]);
        }
    }
}
