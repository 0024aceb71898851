//! Tours, cell by cell.
//!
//! Each cell in turn chooses the moves to later cells that bring it to two. The moves so far make
//! paths, and a state says, for each cell within a move, where the path that ends there has its
//! other end. A board may end where the tour is finished and no move leads further.

use guarini_search::{Control, Error, Result, bits};

use crate::transfer::Rule;
use crate::{Strip, Transfer};

/// The cells that a state holds: the one whose turn it is, and those ahead.
const WINDOW: usize = 30;

/// In place of a cell's mate: it has both its moves.
const FULL: u8 = u8::MAX;
/// In place of a cell's mate, or of a cell to move to: the tour ends there.
const OUTSIDE: u8 = u8::MAX - 1;

/// Which tours are counted.
#[derive(Clone, Copy, Debug)]
pub struct Paths {
    /// Whether a tour may end anywhere.
    pub is_open: bool,
    /// Whether a tour and its reverse are two.
    pub is_directed: bool,
}

impl Paths {
    /// The transfer that counts them on `strip`.
    ///
    /// # Errors
    ///
    /// If a move goes too far ahead, or `control` refuses or ends the work.
    pub fn transfer(self, strip: &Strip, control: &Control<'_>) -> Result<Transfer> {
        let mut targets = Vec::new();
        for ahead in (0..strip.width()).map(|place| strip.ahead(place)) {
            if ahead >> WINDOW != 0 {
                return Err(Error::OutOfReach);
            }
            let cells = bits::members(&[ahead]).map(|cell| cell as u8).collect();
            targets.push(cells);
        }
        let paths = self;
        Transfer::of(&Tours { paths, targets }, strip, control)
    }
}

struct Tours {
    paths: Paths,
    /// For each place in a line, how far ahead its moves lead.
    targets: Vec<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// The other end of each cell's path. A cell with no move is its own mate.
    mates: [u8; WINDOW],
    /// How many of an open tour's two ends are behind.
    ends: u8,
    is_finished: bool,
}

impl Default for State {
    fn default() -> Self {
        Self {
            mates: std::array::from_fn(|cell| cell as u8),
            ends: 0,
            is_finished: false,
        }
    }
}

impl State {
    /// With a move from the first cell to `target`, unless that has two already.
    fn joined(mut self, target: u8) -> Option<Self> {
        let near = self.mates[0];
        let far = self.mates.get(usize::from(target)).copied();
        if far == Some(FULL) {
            return None;
        }
        let far = far.unwrap_or(OUTSIDE);
        self.ends += u8::from(target == OUTSIDE);
        self.is_finished = near == target || [near, far] == [OUTSIDE; 2];
        self.set(0, FULL);
        self.set(target, FULL);
        if !self.is_finished {
            self.set(near, far);
            self.set(far, near);
        }
        Some(self)
    }

    fn set(&mut self, cell: u8, mate: u8) {
        if cell != OUTSIDE {
            self.mates[usize::from(cell)] = mate;
        }
    }

    fn has_loose_end(&self) -> bool {
        let mut cells = self.mates.iter().zip(0..);
        cells.any(|(&mate, cell)| mate != FULL && mate != cell)
    }

    /// As the next cell sees it.
    fn shifted(mut self) -> Self {
        self.mates = std::array::from_fn(|cell| match self.mates.get(cell + 1) {
            Some(&mark @ (FULL | OUTSIDE)) => mark,
            Some(mate) => mate - 1,
            None => cell as u8,
        });
        self
    }
}

impl Tours {
    /// Adds to `next` each way to fill the first cell by moves to `targets`, or by ending there.
    fn fill(&self, state: State, targets: &[u8], next: &mut Vec<(State, bool)>) {
        if state.mates[0] == FULL {
            let wanted_ends = if self.paths.is_open { 2 } else { 0 };
            if !state.is_finished || state.ends == wanted_ends && !state.has_loose_end() {
                next.push((state.shifted(), false));
            }
            return;
        }
        if state.is_finished {
            return;
        }
        for (index, &target) in targets.iter().enumerate() {
            if let Some(joined) = state.joined(target) {
                self.fill(joined, &targets[index + 1..], next);
            }
        }
        if self.paths.is_open
            && state.ends < 2
            && let Some(ended) = state.joined(OUTSIDE)
        {
            self.fill(ended, &[], next);
        }
    }
}

impl Rule for Tours {
    type State = State;

    fn follow(&self, state: State, place: usize, next: &mut Vec<(State, bool)>) {
        self.fill(state, &self.targets[place], next);
        if self.paths.is_directed && !state.is_finished {
            // A tour gets its direction as it is finished, unless it is a single cell.
            for index in 0..next.len() {
                let (after, _) = next[index];
                if after.is_finished && after.ends - state.ends < 2 {
                    next.push(next[index]);
                }
            }
        }
    }

    fn is_complete(&self, state: State) -> bool {
        state.is_finished && state.mates == State::default().mates
    }
}
