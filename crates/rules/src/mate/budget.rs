//! Counting the positions that a search visits.

use guarini_search::{Control, Error};

const REPORT_EVERY: u32 = 1 << 12;

pub(super) struct Budget<'a> {
    spent: u32,
    total: u32,
    control: Control<'a>,
    stopped_by: Option<Error>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(total: u32, control: &Control<'a>) -> Budget<'a> {
        Budget {
            spent: 0,
            total,
            control: *control,
            stopped_by: None,
        }
    }

    pub(super) fn total(&self) -> u32 {
        self.total
    }

    /// Pays for one position out of `allowance`, a part of the budget. Gives `None` if either is
    /// used up, or if the control has stopped the search.
    #[inline]
    pub(super) fn spend(&mut self, allowance: &mut u32) -> Option<()> {
        *allowance = allowance
            .checked_sub(1)
            .filter(|_| self.spent < self.total)?;
        self.spent += 1;
        if self.spent.is_multiple_of(REPORT_EVERY)
            && let Err(why) = self
                .control
                .report(f64::from(self.spent) / f64::from(self.total))
        {
            (self.total, self.stopped_by) = (0, Some(why));
        }
        Some(())
    }

    /// Why the search was stopped, if it was.
    pub(super) fn finish(self) -> Result<(), Error> {
        self.stopped_by.map_or(self.control.poll(), Err)
    }
}
