//! Non-attacking placements that hold some given pieces: those of the others, on what is left.

use std::iter;
use std::ops::RangeInclusive;

use guarini_attacks::beside_given;
use guarini_search::{Count, Square};

use super::{Engine, Extreme, Found};
use crate::army::Roster;
use crate::series::Nth;
use crate::{Error, Result};

/// An engine for which the given pieces count towards the army. The one inside places
/// [the others](Nth::others).
pub(crate) struct Beside<E>(pub(crate) E);

impl<'a, E: Engine<'a>> Beside<E> {
    /// The board with only the squares that are left, unless the given pieces attack each other.
    fn rest(&self, nth: &Nth) -> Result<Option<Nth>> {
        if nth.given_pieces() == 0 {
            return Ok(Some(nth.clone()));
        }
        let kinds = &self.roster().kinds;
        let pieces: Vec<_> = kinds.iter().map(|kind| kind.piece.clone()).collect();
        let given: Vec<_> = pieces.iter().cloned().zip(nth.given.clone()).collect();
        let board = beside_given(&nth.board, &given, &pieces)?;
        Ok(board.map(|board| Nth {
            board,
            ..nth.clone()
        }))
    }

    fn rest_for_most(&self, nth: &Nth) -> Result<Nth> {
        let no_peace =
            || Error::new("the given pieces attack each other, so no number of pieces fits");
        self.rest(nth)?.ok_or_else(|| no_peace().in_field("board"))
    }

    /// What `count` gives for each number of pieces of the only kind, the given ones included.
    fn shifted(
        &mut self,
        nth: &Nth,
        numbers: RangeInclusive<u64>,
        count: impl FnOnce(&mut E, &Nth, RangeInclusive<u64>) -> Result<Option<Vec<Count>>>,
    ) -> Result<Option<Vec<Count>>> {
        let (given, (first, last)) = (nth.given_pieces(), numbers.into_inner());
        let (Some(rest), Some(most)) = (self.rest(nth)?, last.checked_sub(given)) else {
            return Ok(Some(Vec::new()));
        };
        let counts = count(&mut self.0, &rest, first.saturating_sub(given)..=most)?;
        let too_few = (first..given).map(|_| Count::ZERO);
        Ok(counts.map(|counts| too_few.chain(counts).collect()))
    }
}

impl<'a, E: Engine<'a>> Engine<'a> for Beside<E> {
    fn roster(&self) -> &Roster {
        self.0.roster()
    }

    fn count(&mut self, nth: &Nth, free: u64) -> Result<Count> {
        match self.rest(nth)? {
            Some(rest) if nth.others(self.roster(), free)?.is_some() => self.0.count(&rest, free),
            _ => Ok(Count::ZERO),
        }
    }

    fn count_any(&mut self, nth: &Nth) -> Result<Count> {
        let rest = self.rest(nth)?;
        rest.map_or(Ok(Count::ZERO), |rest| self.0.count_any(&rest))
    }

    fn count_each(&mut self, nth: &Nth, numbers: RangeInclusive<u64>) -> Result<Vec<Count>> {
        let count =
            |engine: &mut E, rest: &Nth, numbers| engine.count_each(rest, numbers).map(Some);
        Ok(self.shifted(nth, numbers, count)?.unwrap_or_default())
    }

    fn count_together(
        &mut self,
        nth: &Nth,
        numbers: RangeInclusive<u64>,
    ) -> Result<Option<Vec<Count>>> {
        if !self.roster().is_all_free() {
            return Ok(None);
        }
        self.shifted(nth, numbers, E::count_together)
    }

    fn count_extreme(&mut self, nth: &Nth) -> Result<Extreme> {
        let mut most = self.0.count_extreme(&self.rest_for_most(nth)?)?;
        most.pieces = most.pieces.map(|others| others + nth.given_pieces());
        Ok(most)
    }

    fn find_extreme(&mut self, nth: &Nth) -> Result<Option<Vec<Square>>> {
        let others = self.0.find_extreme(&self.rest_for_most(nth)?)?;
        Ok(others.map(|others| joined(vec![others], &nth.given).concat()))
    }

    fn list(
        mut self,
        nth: Nth,
        mut known: Option<Extreme>,
        limit: Option<u64>,
    ) -> Result<Found<'a>> {
        if known.is_none() && self.roster().is_extreme() {
            known = Some(Extreme::found(self.find_extreme(&nth)?));
        }
        let Some(rest) = self.rest(&nth)? else {
            return Ok(Box::new(iter::empty()));
        };
        let found = self.0.list(rest, known, limit)?;
        Ok(Box::new(
            found.map(move |groups| Ok(joined(groups?, &nth.given))),
        ))
    }
}

/// Each group with its given squares too, in reading order.
fn joined(mut groups: Vec<Vec<Square>>, given: &[Vec<Square>]) -> Vec<Vec<Square>> {
    for (squares, given) in groups.iter_mut().zip(given) {
        if !given.is_empty() {
            squares.extend(given);
            squares.sort_unstable();
        }
    }
    groups
}
