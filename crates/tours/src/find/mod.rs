//! Finds one tour, or proves that there is none.

mod blocks;
mod effort;
mod exhaust;
mod list;
mod rotate;
mod search;

use std::time::Duration;

use guarini_search::{Board, Control, Result, Square, Symmetric};

use self::effort::{Effort, Outcome};
pub(crate) use self::list::each_cycle;
use crate::tours::{MAX_SQUARES, grid_size, is_move};
use crate::{Error, Obstacle, Tours, Verdict, check, cycles, obstacle};

/// The round of a search after which a count is tried, and how long that may take.
const ROUND_TO_COUNT: u32 = 6;
const TIME_TO_COUNT: Duration = Duration::from_secs(5);

/// A tour, or the proof that there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Every square once, in the order of the visits.
    Tour(Vec<Square>),
    /// Why there is no tour.
    None(Obstacle),
}

impl Tours<'_> {
    /// One tour, which has passed [`check()`]. The same question always gets the same tour.
    ///
    /// A knight on a rectangle takes time linear in the squares, unless both ends are fixed.
    /// Anything else is a search on one thread, which cannot be estimated, and so is timed as it runs.
    ///
    /// # Errors
    ///
    /// If the board is too large, or `control` refuses, cancels or ends the work.
    pub fn find(&self, control: &Control<'_>) -> Result<Finding, Error> {
        self.find_with(None, control)
    }

    /// One tour that `map` leaves unchanged, by a search that is timed as it runs.
    ///
    /// # Errors
    ///
    /// As for [`find`](Self::find), or if `map` does not keep the board, the moves and any fixed end.
    pub fn find_symmetric(&self, map: Symmetric, control: &Control<'_>) -> Result<Finding, Error> {
        self.check_symmetric(map)?;
        self.find_with(Some(map), control)
    }

    fn find_with(&self, name: Option<Symmetric>, control: &Control<'_>) -> Result<Finding, Error> {
        if let Some(obstacle) = obstacle::of_shape(self) {
            return Ok(Finding::None(obstacle));
        }
        grid_size(self.board, MAX_SQUARES)?;
        let mut tour = match self.build(name, control)? {
            Some(tour) => tour,
            None => match self.search(name, control)? {
                Finding::Tour(tour) => tour,
                none => return Ok(none),
            },
        };
        if name.is_none() && !self.is_closed && self.other_end().is_none() {
            self.part_ends(&mut tour);
        }
        let tour = self.facing_its_end(tour);
        let is_tour = match check(self.board, self.piece, &tour)? {
            Verdict::Closed => true,
            Verdict::Open => !self.is_closed,
            Verdict::Flawed(_) => false,
        };
        let starts_right = self.start.is_none_or(|start| tour.first() == Some(&start));
        let ends_right = self.end.is_none_or(|end| tour.last() == Some(&end));
        (is_tour && starts_right && ends_right)
            .then_some(Finding::Tour(tour))
            .ok_or(Error::FailedCheck)
    }

    /// A tour that needs no search of the whole board.
    fn build(&self, name: Option<Symmetric>, control: &Control<'_>) -> Result<Option<Vec<Square>>> {
        if self.is_standstill() {
            return Ok(Some(self.board.squares().collect()));
        }
        // Joining edges takes no move away.
        let flat = Tours {
            board: &Board::new(self.board.rows(), self.board.columns()),
            start: self.anchor(),
            end: None,
            ..*self
        };
        let is_knights_rectangle = self.is_knights() && !self.board.has_holes();
        if !is_knights_rectangle
            || name.is_some()
            || self.other_end().is_some()
            || obstacle::of_shape(&flat).is_some()
        {
            return Ok(None);
        }
        blocks::tour(&flat, control)
    }

    fn search(&self, name: Option<Symmetric>, control: &Control<'_>) -> Result<Finding, Error> {
        let graph = match cycles::graph_of(self, control)? {
            Ok(graph) => graph,
            Err(obstacle) => return Ok(Finding::None(obstacle)),
        };
        let map = name.map(|name| self.map(name, &graph)).transpose()?;
        if map.as_ref().is_some_and(|map| !map.may_keep_a_cycle()) {
            return Ok(Finding::None(Obstacle::Asymmetry));
        }
        let mut effort = Effort::new(control);
        for round in 0.. {
            let is_time_to_count = round == ROUND_TO_COUNT;
            match search::round(&graph, map.as_ref(), round, &mut effort)? {
                Outcome::Found(cycle) => {
                    return Ok(Finding::Tour(cycles::tour(&graph, cycle, self.anchor())));
                }
                Outcome::Exhausted => break,
                Outcome::Undecided if is_time_to_count && self.counts_none(name, control) => break,
                Outcome::Undecided => control.say(format_args!("search {}", round + 2))?,
            }
        }
        Ok(Finding::None(Obstacle::Exhausted))
    }

    /// Whether a quick count gives 0. On a narrow board it exhausts what a search never could.
    fn counts_none(&self, name: Option<Symmetric>, control: &Control<'_>) -> bool {
        let brief = control.quiet().with_max_time(Some(TIME_TO_COUNT));
        let count = match name {
            // It may go through the tours one by one, which only a clock can stop.
            Some(name) => self.count_symmetric(name, &brief.within(TIME_TO_COUNT)),
            None => self.count(&brief),
        };
        count.is_ok_and(|count| count.is_zero())
    }

    /// If an open tour happens to close, turns its tail round so that it does not, where one can.
    fn part_ends(&self, tour: &mut [Square]) {
        let piece = self.piece.on(self.board);
        let (&[first, .., last], is_move) = (&*tour, |a, b| is_move(self.board, &piece, a, b))
        else {
            return;
        };
        if is_move(last, first) {
            let parts = |pair: &[Square]| is_move(last, pair[0]) && !is_move(first, pair[1]);
            if let Some(pivot) = tour.windows(2).position(parts) {
                tour[pivot + 1..].reverse();
            }
        }
    }
}
