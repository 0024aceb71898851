//! Finds one tour that a symmetry leaves unchanged.

use guarini_search::{Control, Symmetric};

use super::effort::{Effort, Outcome};
use super::{Finding, exhaust, search};
use crate::tours::{MAX_SQUARES, grid_size};
use crate::{Error, Obstacle, Tours, Verdict, check, cycles, obstacle};

impl Tours<'_> {
    /// One tour that `map` leaves unchanged, by a search that is timed as it runs.
    ///
    /// # Errors
    ///
    /// As for [`find`](Self::find), or if `map` does not keep the board, the moves and any fixed end.
    pub fn find_symmetric(&self, map: Symmetric, control: &Control<'_>) -> Result<Finding, Error> {
        self.check_symmetric(map)?;
        if obstacle::of_shape(self).is_some() || self.is_standstill() {
            return self.find(control);
        }
        grid_size(self.board, MAX_SQUARES)?;
        let graph = match cycles::graph_of(self, control)? {
            Ok(graph) => graph,
            Err(obstacle) => return Ok(Finding::None(obstacle)),
        };
        let (name, map) = (map, self.map(map, &graph)?);
        if !map.may_keep_a_cycle() {
            return Ok(Finding::None(Obstacle::Asymmetry));
        }
        let mut effort = Effort::new(control);
        for round in 0.. {
            effort.left = search::units(&graph, round);
            match exhaust::cycles(&graph, Some(&map), &mut effort, |_| Ok(true))? {
                Outcome::Found(cycle) => {
                    let tour = cycles::tour(&graph, cycle, self.start);
                    return match check(self.board, self.piece, &tour)? {
                        Verdict::Flawed(_) => Err(Error::FailedCheck),
                        _ => Ok(Finding::Tour(tour)),
                    };
                }
                Outcome::Exhausted => break,
                Outcome::Undecided if round == super::ROUND_TO_COUNT => {
                    let brief = control.quiet().within(super::TIME_TO_COUNT);
                    let brief = brief.with_max_time(Some(super::TIME_TO_COUNT));
                    if self
                        .count_symmetric(name, &brief)
                        .is_ok_and(|count| count.is_zero())
                    {
                        break;
                    }
                }
                Outcome::Undecided => control.say(format_args!("search {}", round + 2))?,
            }
        }
        Ok(Finding::None(Obstacle::Exhausted))
    }
}
