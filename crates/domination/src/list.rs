//! The sets, one by one.

use guarini_search::{Control, Result, Square};

use crate::Problem;
use crate::plan::Plan;
use crate::region::Region;
use crate::search::{self, Family, Search};
use crate::sizes::{Need, Sizes};
use crate::symmetric::Seen;

/// The dominating sets that [`Problem::list`] finds. It ends after an error.
#[derive(derive_more::Debug)]
#[debug("Sets {{ problem: {problem:?}, .. }}")]
pub struct Sets<'a> {
    problem: Problem,
    squares: Vec<Square>,
    sizes: Sizes,
    search: Box<dyn Search>,
    family: Family,
    /// The indices of the family's spare squares that go into the next set, if it has a next.
    picks: Option<Vec<usize>>,
    /// Present if symmetric sets are listed as one.
    seen: Option<Seen>,
    control: Control<'a>,
}

impl<'a> Sets<'a> {
    pub(crate) fn new(region: &Region<'_>, sizes: Sizes, control: &Control<'a>) -> Result<Self> {
        let search = if region.can_be_dominated() && sizes.fewest <= sizes.most {
            Plan::choose(region, sizes, Need::EverySet, control)?.into_search()
        } else {
            search::nothing()
        };
        let seen = (region.problem.is_distinct()).then(|| Seen::new(region.problem, control));
        Ok(Self {
            seen: seen.transpose()?,
            problem: region.problem.clone(),
            squares: region.graph.squares().to_vec(),
            sizes,
            search,
            family: Family::default(),
            picks: None,
            control: *control,
        })
    }

    /// The first choice of `extra` spare squares, if the family has a wanted set with so many.
    fn first_picks(&self, extra: usize) -> Option<Vec<usize>> {
        let Family { chosen, spare, .. } = &self.family;
        let is_wanted = extra <= spare.len() && chosen.len() + extra <= self.sizes.most;
        is_wanted.then(|| (0..extra).collect())
    }

    fn picks_after(&self, mut picks: Vec<usize>) -> Option<Vec<usize>> {
        let slack = self.family.spare.len() - picks.len();
        let Some(moved) = (0..picks.len()).rfind(|&index| picks[index] < index + slack) else {
            return self.first_picks(picks.len() + 1);
        };
        let from = picks[moved] + 1;
        for (pick, next) in picks[moved..].iter_mut().zip(from..) {
            *pick = next;
        }
        Some(picks)
    }

    fn next_set(&mut self) -> Result<Option<Vec<Square>>> {
        loop {
            self.control.poll()?;
            if let Some(picks) = self.picks.take() {
                let Family { chosen, spare, .. } = &self.family;
                let set = chosen.iter().chain(picks.iter().map(|&pick| &spare[pick]));
                let cells: Vec<usize> = set.copied().collect();
                self.picks = self.picks_after(picks);
                if let Some(seen) = &mut self.seen
                    && !seen.is_new(&cells, &self.control)?
                {
                    continue;
                }
                let set = cells.into_iter().map(|cell| self.squares[cell]).collect();
                return Ok(Some(self.problem.checked(set)));
            }
            let Some(family) = self.search.next_family(&self.control)? else {
                return Ok(None);
            };
            self.family = family;
            self.picks =
                self.first_picks(self.sizes.fewest.saturating_sub(self.family.chosen.len()));
        }
    }
}

impl Iterator for Sets<'_> {
    type Item = Result<Vec<Square>>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.next_set();
        if next.is_err() {
            self.search = search::nothing();
            (self.picks, self.control) = (None, Control::new());
        }
        next.transpose()
    }
}
