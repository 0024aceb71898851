//! The states of a sweep and the ways between them, written out once for every line.
//!
//! A rule decides one cell at a time, and keeps in a state all that the cells ahead need to know.
//! What is counted on n lines is then a walk of n lines from the first state to one that is complete.

use std::hash::Hash;

use guarini_search::{Budget, Control, Error, Lists, Result, memory};
use rustc_hash::FxHashMap;

use crate::Strip;

/// What is counted, cell by cell.
pub(crate) trait Rule {
    /// The default is the state before the first cell.
    type State: Copy + Default + Eq + Hash;

    /// Adds to `next` the state that each choice at this place in a line leads to, and whether it
    /// places a piece.
    fn follow(&self, state: Self::State, place: usize, next: &mut Vec<(Self::State, bool)>);

    /// Whether the board may end here, between two lines.
    fn is_complete(&self, state: Self::State) -> bool;
}

/// The linear map that takes the counts of a strip's states from one line to the next.
#[derive(Debug)]
pub struct Transfer {
    /// For each place in a line, and each state after it, each [`Source`] that leads there.
    pub(crate) steps: Vec<Lists>,
    /// The states between lines in which a board may end. The first state is number 0.
    pub(crate) complete: Vec<u32>,
    /// The ways from state to state, in all the steps.
    pub(crate) ways: usize,
}

/// The state that a way comes from, above a bit that says whether it places a piece.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Source(pub(crate) u32);

impl Source {
    const MAX_STATES: usize = 1 << 31;

    fn new(state: u32, has_piece: bool) -> Self {
        Self(state << 1 | u32::from(has_piece))
    }

    pub(crate) fn state(self) -> u32 {
        self.0 >> 1
    }

    pub(crate) fn has_piece(self) -> bool {
        self.0 & 1 == 1
    }
}

/// A way from a state before a cell to one after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    to: u32,
    from: Source,
}

/// The states before one place in a line, as they are found.
struct Layer<S> {
    numbers: FxHashMap<S, u32>,
    unexplored: Vec<(S, u32)>,
}

impl<S: Copy + Eq + Hash> Layer<S> {
    /// A table that doubles holds its old and new entries at once.
    const STATE_BYTES: usize = 4 * size_of::<(S, u32)>();

    fn number(&mut self, state: S, budget: &Budget<'_>) -> Result<u32> {
        if let Some(&number) = self.numbers.get(&state) {
            return Ok(number);
        }
        budget.take(Self::STATE_BYTES)?;
        if self.numbers.len() == Source::MAX_STATES {
            return Err(Error::OutOfMemory);
        }
        let number = self.numbers.len() as u32;
        self.numbers.try_reserve(1)?;
        self.unexplored.try_reserve(1)?;
        self.numbers.insert(state, number);
        self.unexplored.push((state, number));
        Ok(number)
    }
}

impl Transfer {
    /// Finds every state that `rule` reaches, and keeps those that can be completed.
    pub(crate) fn of<R: Rule>(rule: &R, strip: &Strip, control: &Control<'_>) -> Result<Self> {
        let (width, budget) = (strip.width(), Budget::new(0, control));
        let mut layers = Vec::new();
        layers.resize_with(width, || Layer {
            numbers: FxHashMap::default(),
            unexplored: Vec::new(),
        });
        layers[0].number(R::State::default(), &budget)?;
        let (mut ways, mut next) = (vec![Vec::new(); width], Vec::new());
        let mut place = 0;
        while !layers[place].unexplored.is_empty() {
            let found = layers[place].numbers.len();
            control.say(format_args!("{found} states of the strip so far"))?;
            let after = (place + 1) % width;
            for (state, from) in std::mem::take(&mut layers[place].unexplored) {
                control.poll()?;
                if layers[after].numbers.len() > strip.max_states {
                    return Err(Error::OutOfReach);
                }
                rule.follow(state, place, &mut next);
                budget.take(2 * next.len() * size_of::<Way>())?;
                ways[place].try_reserve(next.len())?;
                for (state, has_piece) in next.drain(..) {
                    let from = Source::new(from, has_piece);
                    let to = layers[after].number(state, &budget)?;
                    ways[place].push(Way { to, from });
                }
            }
            place = after;
        }

        let mut is_useful = Vec::new();
        for layer in &layers {
            is_useful.push(memory::filled(layer.numbers.len(), false)?);
        }
        let mut complete = Vec::new();
        for (&state, &number) in &layers[0].numbers {
            if rule.is_complete(state) {
                complete.push(number);
                is_useful[0][number as usize] = true;
            }
        }
        drop(layers);
        is_useful[0][0] = true;
        spread_backwards(&mut is_useful, &ways, control)?;
        Self::of_useful(&is_useful, ways, &complete)
    }

    fn of_useful(is_useful: &[Vec<bool>], ways: Vec<Vec<Way>>, complete: &[u32]) -> Result<Self> {
        let numbers: Vec<_> = is_useful.iter().map(|layer| renumbered(layer)).collect();
        let complete = complete.iter().map(|&state| numbers[0][state as usize]);
        let mut transfer = Self {
            steps: Vec::new(),
            complete: complete.collect(),
            ways: 0,
        };
        for (place, mut ways) in ways.into_iter().enumerate() {
            let is_useful = &is_useful[(place + 1) % is_useful.len()];
            ways.retain(|way| is_useful[way.to as usize]);
            ways.sort_unstable();
            transfer.ways += ways.len();
            let (mut step, mut rest) = (Lists::with_room(ways.len())?, &ways[..]);
            for state in (0..is_useful.len()).filter(|&state| is_useful[state]) {
                let own = rest.iter().take_while(|way| way.to as usize == state);
                let own = rest.split_off(..own.count()).unwrap_or_default();
                step.push(own.iter().map(|way| {
                    let state = numbers[place][way.from.state() as usize];
                    Source::new(state, way.from.has_piece()).0
                }));
            }
            transfer.steps.push(step);
        }
        Ok(transfer)
    }

    /// The number of states between two lines.
    pub(crate) fn states(&self) -> usize {
        self.steps.last().map_or(0, |step| step.iter().len())
    }
}

/// Marks every state from which there is a walk to one that is marked.
fn spread_backwards(
    is_marked: &mut [Vec<bool>],
    ways: &[Vec<Way>],
    control: &Control<'_>,
) -> Result<()> {
    let mut has_spread = true;
    while std::mem::take(&mut has_spread) {
        for (place, ways) in ways.iter().enumerate().rev() {
            control.poll()?;
            let after = (place + 1) % is_marked.len();
            for way in ways.iter().rev() {
                let from = way.from.state() as usize;
                if is_marked[after][way.to as usize] && !is_marked[place][from] {
                    is_marked[place][from] = true;
                    has_spread = true;
                }
            }
        }
    }
    Ok(())
}

/// For each state, how many are kept before it.
fn renumbered(is_kept: &[bool]) -> Vec<u32> {
    let (mut numbers, mut kept) = (Vec::with_capacity(is_kept.len()), 0);
    for &is_kept in is_kept {
        numbers.push(kept);
        kept += u32::from(is_kept);
    }
    numbers
}
