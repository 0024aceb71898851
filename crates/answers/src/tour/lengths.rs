//! The tours of a range of lengths, from one sweep.

use guarini_search::{Count, Result};
use guarini_strips::{Paths, Sweep};

use super::Request;
use crate::Control;
use crate::family::Family;
use crate::series::Nth;

/// Finding a strip's states takes about as long as sweeping boards of so many lines in all.
const LINES_TO_REPAY: u64 = 150;

/// Counts the long boards of a range, in rising order.
pub(super) struct Lengths<'a> {
    request: &'a Request,
    /// Present as long as one sweep may pay.
    family: Option<Family<'a>>,
    sweep: Option<Sweep>,
}

impl<'a> Lengths<'a> {
    pub(super) fn new(request: &'a Request) -> Self {
        let boards = &request.boards;
        let pays = |family: &Family<'_>| {
            let sizes = boards.listing(&boards.sizes()).into_iter().flatten();
            let lengths = sizes.take(1000).map(|listed| family.length_of(listed.size));
            let long: Vec<_> = lengths.filter(|&length| is_long(family, length)).collect();
            let lines: u128 = long.iter().copied().map(u128::from).sum();
            long.len() > 2 && lines >= LINES_TO_REPAY.into()
        };
        Self {
            request,
            family: Family::of(boards).filter(|family| request.has_transfer() && pays(family)),
            sweep: None,
        }
    }

    /// The count on this board, unless it is better counted alone.
    pub(super) fn count(&mut self, nth: &Nth, control: &Control<'_>) -> Result<Option<Count>> {
        let Some(family) = self.family else {
            return Ok(None);
        };
        let length = family.length_of(nth.size());
        if !is_long(&family, length) {
            return Ok(None);
        }
        match self.sweep_to(length, &family, control) {
            Err(cause) if !cause.is_interruption() => {
                (self.family, self.sweep) = (None, None);
                Ok(None)
            }
            count => count.map(Some),
        }
    }

    fn sweep_to(
        &mut self,
        length: u64,
        family: &Family<'_>,
        control: &Control<'_>,
    ) -> Result<Count> {
        let sweep = match &mut self.sweep {
            Some(sweep) => sweep,
            none => {
                let strip = family.strip(&self.request.piece(), control)?;
                none.insert(Sweep::new(self.request.paths().transfer(&strip, control)?))
            }
        };
        sweep.advance_to(length, control)?;
        Ok(sweep.count())
    }
}

/// A shorter board has far fewer states than the strip, and may be swept from both ends.
fn is_long(family: &Family<'_>, length: u64) -> bool {
    length / 2 > family.width
}

impl Request {
    /// Whether its tours are those that a strip's transfer counts.
    pub(crate) fn has_transfer(&self) -> bool {
        // Every key is named, so that a new one is not passed over.
        let Self {
            piece: _,
            boards: _,
            reading: _,
            open: _,
            from,
            to,
            zero_based: _,
            count: _,
            directed: _,
            distinct,
            symmetric,
            list: _,
            limit: _,
            writing: _,
            check: _,
            draws: _,
        } = self;
        !distinct && symmetric.is_none() && from.is_none() && to.is_none()
    }

    pub(crate) fn paths(&self) -> Paths {
        Paths {
            is_open: self.open,
            is_directed: self.directed,
        }
    }
}
