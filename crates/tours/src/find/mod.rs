//! Finds one tour, or proves that there is none.

mod blocks;
mod effort;
mod exhaust;
mod list;
mod rotate;
mod search;
mod symmetric;

use std::time::Duration;

use guarini_search::{Board, Control, Result, Square};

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
    /// Anything else is a search on one
    /// thread, which cannot be estimated, and so is timed as it runs.
    ///
    /// # Errors
    ///
    /// If the board is too large, or `control` refuses, cancels or ends the work.
    pub fn find(&self, control: &Control<'_>) -> Result<Finding, Error> {
        if let Some(obstacle) = obstacle::of_shape(self) {
            return Ok(Finding::None(obstacle));
        }
        grid_size(self.board, MAX_SQUARES)?;
        let mut tour = match self.build(control)? {
            Some(tour) => tour,
            None => match self.search(control)? {
                Finding::Tour(tour) => tour,
                none => return Ok(none),
            },
        };
        if !self.is_closed && self.other_end().is_none() {
            self.part_ends(&mut tour);
        }
        if self.start.is_none() && self.end.is_some() {
            tour.reverse();
        }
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
    fn build(&self, control: &Control<'_>) -> Result<Option<Vec<Square>>> {
        if self.is_standstill() {
            return Ok(Some(self.board.squares().collect()));
        }
        // Joining edges takes no move away.
        let flat = Tours {
            board: &Board::new(self.board.rows(), self.board.columns()),
            start: self.start.or(self.end),
            end: None,
            ..*self
        };
        let is_knights_rectangle = self.is_knights() && !self.board.has_holes();
        if !is_knights_rectangle
            || self.other_end().is_some()
            || obstacle::of_shape(&flat).is_some()
        {
            return Ok(None);
        }
        blocks::tour(&flat, control)
    }

    fn search(&self, control: &Control<'_>) -> Result<Finding, Error> {
        let graph = match cycles::graph_of(self, control)? {
            Ok(graph) => graph,
            Err(obstacle) => return Ok(Finding::None(obstacle)),
        };
        let mut effort = Effort::new(control);
        for round in 0.. {
            match search::round(&graph, round, &mut effort)? {
                Outcome::Found(cycle) => {
                    let first = self.start.or(self.end);
                    return Ok(Finding::Tour(cycles::tour(&graph, cycle, first)));
                }
                Outcome::Exhausted => break,
                Outcome::Undecided if round == ROUND_TO_COUNT && self.counts_none(control) => break,
                Outcome::Undecided => control.say(format_args!("search {}", round + 2))?,
            }
        }
        Ok(Finding::None(Obstacle::Exhausted))
    }

    /// Whether a quick count gives 0. On a narrow board it exhausts what a search never could.
    fn counts_none(&self, control: &Control<'_>) -> bool {
        let brief = control.quiet().with_max_time(Some(TIME_TO_COUNT));
        self.count(&brief).is_ok_and(|count| count.is_zero())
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
