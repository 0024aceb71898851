//! How many partial placements each state of a sweep stands for.
//!
//! Counts are fixed-width numbers in one flat array, and widen as they grow. They cannot overflow:
//! a step sends each count to at most two places, so the largest sum over all states at most
//! doubles. A sum with `b` bits to spare therefore lasts `b` steps, and then it is measured again.

use guarini_search::limbs::{Layout, add, value};
use guarini_search::{Control, Result, memory};
use rayon::prelude::*;

use super::course::Step;
use super::layer::Links;
use crate::problem::{Answer, Goal};

/// With fewer bits to spare than this, widening costs less than measuring again so soon.
const MIN_SPARE_BITS: usize = 8;

/// Below this many words, a step is over before other threads could wake.
const MIN_PARALLEL_WORDS: usize = 1 << 17;

/// A tally for each state of the current layer.
///
/// For [`Goal::Any`] a tally is one count. For [`Goal::Most`] it is one word for the most pieces so
/// far, and then the count of placements with that many. Otherwise it has a count for each mix.
#[derive(Debug)]
pub(super) struct Tallies {
    goal: Goal,
    /// Where mixes are counted, group `g` is a digit of a mix's index, of this radix.
    radices: Option<Vec<usize>>,
    layout: Layout,
    spare_bits: usize,
    words: Vec<u64>,
    /// The previous layer's array, kept for its memory.
    scratch: Vec<u64>,
}

impl Tallies {
    /// The number of counts in a state's tally, where no more than `most_pieces` can be placed.
    pub(super) fn terms(goal: &Goal, most_pieces: u64) -> f64 {
        match goal {
            Goal::Exactly(numbers) => numbers.iter().map(|&number| number as f64 + 1.0).product(),
            Goal::UpTo(top) => most_pieces.min(*top) as f64 + 1.0,
            Goal::Any | Goal::Most => 1.0,
        }
    }

    /// One state, for the empty placement.
    pub(super) fn start(goal: &Goal, most_pieces: u64, control: &Control<'_>) -> Result<Self> {
        let terms = Self::terms(goal, most_pieces);
        control.check_memory(8.0 * terms)?;
        let layout = Layout::new(usize::from(*goal == Goal::Most), terms as usize, 1);
        let mut words = memory::filled(layout.stride(), 0)?;
        words[layout.header] = 1;
        let radices = match goal {
            Goal::Exactly(numbers) => Some(numbers.iter().map(|&n| n as usize + 1).collect()),
            Goal::UpTo(_) => Some(vec![layout.terms]),
            Goal::Any | Goal::Most => None,
        };
        Ok(Self {
            goal: goal.clone(),
            radices,
            layout,
            spare_bits: 63,
            words,
            scratch: Vec::new(),
        })
    }

    #[inline]
    fn tally(&self, state: usize) -> &[u64] {
        &self.words[state * self.layout.stride()..][..self.layout.stride()]
    }

    pub(super) fn states(&self) -> usize {
        self.words.len() / self.layout.stride()
    }

    /// The memory that a step to so many states takes.
    pub(super) fn bytes(&self, next_states: usize) -> f64 {
        8.0 * (self.states() + next_states) as f64 * self.layout.stride() as f64
    }

    /// Placing moves a tally's words up by `.0`, within runs of `.1` words that share all other digits.
    fn shift(&self, radices: &[usize], step: &Step) -> (usize, usize) {
        let unit = self.layout.limbs * radices[..step.group].iter().product::<usize>();
        let radix = radices[step.group];
        (unit * step.weight.min(radix), unit * radix)
    }

    /// Whether any of the state's placements can still reach the goal without the step's pieces.
    #[inline]
    pub(super) fn can_pass(&self, state: usize, step: &Step) -> bool {
        let fewest = self.goal.fewest_of_one_kind();
        let needed = fewest.saturating_sub(step.room.after) as usize;
        needed == 0 || is_nonzero(&self.tally(state)[needed * self.layout.limbs..])
    }

    /// Whether any of the state's placements has room for the step's pieces.
    #[inline]
    pub(super) fn can_place(&self, state: usize, step: &Step) -> bool {
        let Some(radices) = &self.radices else {
            return true;
        };
        let (shift, run) = self.shift(radices, step);
        self.tally(state)
            .chunks(run)
            .any(|run| is_nonzero(&run[..run.len() - shift]))
    }

    /// Takes one step, to a layer of `states`.
    pub(super) fn advance(&mut self, links: &[Links], states: usize, step: &Step) -> Result<()> {
        if self.spare_bits == 0 {
            self.measure()?;
        }
        self.spare_bits -= 1;
        let stride = self.layout.stride();
        let mut next = std::mem::take(&mut self.scratch);
        memory::refill(&mut next, states * stride, 0)?;
        let flow = Flow {
            links,
            from: &self.words,
            to: &mut next,
            stride,
        };
        match (&self.radices, self.layout.limbs) {
            (Some(radices), 1) => flow.run_shifted(self.shift(radices, step), add_single_words),
            // No count overflows, so neighbouring counts add as one long number.
            (Some(radices), _) => flow.run_shifted(self.shift(radices, step), add),
            _ if self.goal == Goal::Most => flow.run::<0>(
                |to, from| keep_most(to, from, 0),
                |to, from| keep_most(to, from, step.weight as u64),
            ),
            (None, 1) => flow.run::<1>(add, add),
            (None, 2) => flow.run::<2>(add, add),
            (None, 3) => flow.run::<3>(add, add),
            (None, _) => flow.run::<0>(add, add),
        }
        self.scratch = std::mem::replace(&mut self.words, next);
        Ok(())
    }

    /// Finds how many steps the counts will last, and widens them if that is too few.
    fn measure(&mut self) -> Result<()> {
        let sum = self.sum(|_| true);
        let spare_bits = |count: &[u64]| {
            let empty = count.iter().rev().take_while(|&&limb| limb == 0).count();
            let top = count.iter().rev().nth(empty);
            64 * empty + top.map_or(0, |limb| limb.leading_zeros() as usize)
        };
        self.spare_bits = sum
            .chunks(self.layout.limbs)
            .map(spare_bits)
            .min()
            .unwrap_or(0);
        if self.spare_bits < MIN_SPARE_BITS {
            let narrow = self.layout;
            self.layout.limbs += 1;
            // Freed first, so that no more than two arrays are held at once.
            self.scratch = Vec::new();
            self.words = narrow.widen(&self.words, self.layout)?;
            self.spare_bits += 64;
        }
        Ok(())
    }

    /// Each term's count, summed over the tallies that `wanted` accepts.
    fn sum(&self, wanted: impl Fn(&[u64]) -> bool) -> Vec<u64> {
        let mut sum = vec![0; self.layout.terms * self.layout.limbs];
        let tallies = self.words.chunks(self.layout.stride());
        for tally in tallies.filter(|tally| wanted(tally)) {
            add(&mut sum, &tally[self.layout.header..]);
        }
        sum
    }

    /// The answer for the steps taken so far.
    pub(super) fn answer(&self) -> Answer {
        let counts =
            |sum: Vec<u64>| -> Answer { sum.chunks(self.layout.limbs).map(value).collect() };
        match self.goal {
            Goal::Most => {
                let pieces = self.words.iter().step_by(self.layout.stride());
                let most = pieces.copied().max().unwrap_or(0);
                vec![most.into(), value(&self.sum(|tally| tally[0] == most))]
            }
            Goal::UpTo(_) => counts(self.sum(|_| true)),
            Goal::Any | Goal::Exactly(_) => {
                counts(self.sum(|_| true)).split_off(self.layout.terms - 1)
            }
        }
    }
}

/// One step's movement of tallies along the links.
struct Flow<'a> {
    links: &'a [Links],
    from: &'a [u64],
    to: &'a mut [u64],
    stride: usize,
}

impl Flow<'_> {
    /// Adds each tally to those it links to. `STRIDE` repeats the stride as a constant, or is 0.
    ///
    /// Each thread owns a range of the next layer and skips the links that lead elsewhere.
    fn run<const STRIDE: usize>(
        self,
        pass: impl Fn(&mut [u64], &[u64]) + Sync,
        place: impl Fn(&mut [u64], &[u64]) + Sync,
    ) {
        let Self {
            links,
            from,
            to,
            stride,
        } = self;
        let fill = |first: usize, range: &mut [u64]| {
            let stride = if STRIDE == 0 { stride } else { STRIDE };
            let states = range.len() / stride;
            for (links, tally) in links.iter().zip(from.chunks_exact(stride)) {
                let target = (links.pass as usize).wrapping_sub(first);
                if target < states {
                    pass(&mut range[target * stride..][..stride], tally);
                }
                let target = (links.place as usize).wrapping_sub(first);
                if target < states {
                    place(&mut range[target * stride..][..stride], tally);
                }
            }
        };
        if to.len() < MIN_PARALLEL_WORDS {
            return fill(0, to);
        }
        let share = (to.len() / stride).div_ceil(rayon::current_num_threads());
        to.par_chunks_mut(share * stride)
            .enumerate()
            .for_each(|(index, range)| fill(index * share, range));
    }

    fn run_shifted(self, (shift, run): (usize, usize), add: impl Fn(&mut [u64], &[u64]) + Sync) {
        self.run::<0>(&add, |to, from| {
            let mut start = 0;
            while start < to.len() {
                add(&mut to[start + shift..start + run], &from[start..]);
                start += run;
            }
        });
    }
}

#[inline(always)]
fn add_single_words(to: &mut [u64], from: &[u64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += from);
}

/// Merges placements that gain `pieces` into a tally that counts only the fullest.
#[inline(always)]
fn keep_most(to: &mut [u64], from: &[u64], pieces: u64) {
    let most = from[0] + pieces;
    if most > to[0] {
        to.copy_from_slice(from);
        to[0] = most;
    } else if most == to[0] {
        add(&mut to[1..], &from[1..]);
    }
}

#[inline]
fn is_nonzero(counts: &[u64]) -> bool {
    counts.iter().any(|&word| word != 0)
}
