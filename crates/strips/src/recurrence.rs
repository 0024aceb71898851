//! The recurrence of a strip's counts, and its proof.
//!
//! Let v(n) be the vector of the counts of all states on board n. Some lines more take it to
//! v(n + p) by a linear map, the same for every n. So if Σ cᵢ·v(s + ip) is the zero vector for one s,
//! it is for every later s, and a(n), a sum of entries of v(n), obeys the same recurrence. The cᵢ
//! are guessed from one number for each vector, a sum of its entries with scattered weights, and
//! then put to the whole vector in exact integers. That bounds the order of a(n), and twice as many
//! terms fix its shortest recurrence.
//!
//! If only the most or the fewest pieces count, the map depends on which states lead by how many
//! pieces. These leads depend only on those a line before, so once they are seen to repeat after p
//! boards they do so for ever. The argument then holds with that p.

use dashu_int::IBig;
use guarini_placements::{Error, Formula};
use guarini_search::{Control, Count};

use crate::Sweep;

/// The most boards that are swept in search of a recurrence.
pub const MAX_TERMS: usize = 20_000;

/// The boards in which the leads must repeat.
const PATIENCE: usize = 4096;

/// A number for each n, from a sweep that takes the same number of lines from each board to the next.
#[derive(Debug)]
pub struct Sequence {
    /// At the board of the last term.
    sweep: Sweep,
    stride: u64,
    is_of_pieces: bool,
    terms: Vec<Count>,
}

impl Sequence {
    /// The counts, from the board where `sweep` stands, on every board `stride` lines longer. If
    /// `is_of_pieces`, they are the most or the fewest pieces instead, or 0 where no number will do.
    pub fn new(sweep: Sweep, stride: u64, is_of_pieces: bool) -> Self {
        let mut sequence = Self {
            sweep,
            stride,
            is_of_pieces,
            terms: Vec::new(),
        };
        sequence.note_term();
        sequence
    }

    /// The formula, which is proven unless the leads never repeat, and then only fitted.
    ///
    /// # Errors
    ///
    /// If it is past [`MAX_TERMS`], or `control` refuses or ends the work.
    pub fn formula(mut self, control: &Control<'_>) -> Result<Formula, Error> {
        let out_of_reach = guarini_search::Error::OutOfReach;
        let Some(period) = self.settle(control)? else {
            return Formula::fit(&self.terms, control)?.ok_or(out_of_reach.into());
        };
        let start = self.terms.len() - 1;
        // The number of pieces grows by the same in each period, so its second differences are 0.
        let periods = if self.is_of_pieces {
            2
        } else {
            self.annihilate(period, control)?
        };
        let order = start + periods * period;
        self.advance((2 * order).saturating_sub(self.terms.len()), control)?;
        Formula::of_swept_terms(&self.terms[..2 * order], control)
    }

    fn note_term(&mut self) {
        let sweep = &self.sweep;
        self.terms.push(if self.is_of_pieces {
            sweep.pieces().unwrap_or(0).into()
        } else {
            sweep.count()
        });
    }

    fn advance(&mut self, boards: usize, control: &Control<'_>) -> Result<(), Error> {
        for _ in 0..boards {
            let n = self.terms.len();
            control.say(format_args!("seeking a recurrence, at n = {n}"))?;
            self.sweep.advance(self.stride, control)?;
            self.note_term();
        }
        Ok(())
    }

    /// Sweeps until the leads repeat, and gives their period. This is Brent's way to find a cycle.
    fn settle(&mut self, control: &Control<'_>) -> Result<Option<usize>, Error> {
        while self.terms.len() < PATIENCE {
            let leads = self.sweep.leads().to_vec();
            for period in 1..=self.terms.len() {
                self.advance(1, control)?;
                if self.sweep.leads() == leads {
                    return Ok(Some(period));
                }
            }
        }
        Ok(None)
    }

    /// The degree of a polynomial that annihilates the vectors of every `period`th board from here.
    fn annihilate(&mut self, period: usize, control: &Control<'_>) -> Result<usize, Error> {
        let (origin, lines) = (self.sweep.clone(), period as u64 * self.stride);
        let mut sums = vec![self.sweep.weighted_sum()];
        while self.terms.len() < MAX_TERMS {
            let more = 8 + sums.len() / 8;
            self.sweep
                .check_time(lines.saturating_mul(more as u64), control)?;
            for _ in 0..more {
                self.advance(period, control)?;
                sums.push(self.sweep.weighted_sum());
            }
            if let Some(guess) = Formula::fit(&sums, control)? {
                let degree = guess.recurrence_valid_from() as usize;
                let mut multiples: Vec<_> = guess.denominator().into_iter().map(|c| c.0).collect();
                multiples.resize(degree + 1, IBig::ZERO);
                multiples.reverse();
                if sum_to_zero(&multiples, origin.clone(), lines, control)? {
                    return Ok(degree);
                }
            }
        }
        Err(guarini_search::Error::OutOfReach.into())
    }
}

/// Whether these `multiples` of the vectors that are `lines` apart add up to the zero vector.
fn sum_to_zero(
    multiples: &[IBig],
    mut sweep: Sweep,
    lines: u64,
    control: &Control<'_>,
) -> Result<bool, Error> {
    let mut sums = vec![IBig::ZERO; sweep.states()];
    for multiple in multiples {
        // The sums are up to twice as long as the counts, of which a step holds two vectors.
        control.check_memory(4.0 * sweep.bytes() as f64)?;
        for (sum, count) in sums.iter_mut().zip(sweep.counts()) {
            control.poll()?;
            *sum += multiple * count;
        }
        sweep.advance(lines, control)?;
    }
    Ok(sums.iter().all(IBig::is_zero))
}

#[cfg(test)]
mod tests {
    use guarini_attacks::Piece;
    use guarini_search::Board;

    use super::*;
    use crate::{Pieces, Strip};

    #[test]
    fn only_a_true_recurrence_annihilates_the_vectors() {
        let control = Control::new();
        let strip = Strip::new(&Piece::king(), |length| Board::new(1, length), &control);
        let apart = Pieces {
            is_independent: true,
            covers_empty: false,
            covers_occupied: false,
            number: None,
        };
        let sweep = Sweep::new(apart.transfer(&strip.unwrap(), &control).unwrap());
        let annihilates = |multiples: &[i32]| {
            let multiples: Vec<_> = multiples.iter().copied().map(IBig::from).collect();
            sum_to_zero(&multiples, sweep.clone(), 1, &control).unwrap()
        };
        assert!(annihilates(&[-1, -1, 1]));
        // This fits the first two counts, 1 and 2, but not their vectors.
        assert!(!annihilates(&[-2, 1]));
    }
}
