//! The counts, board by board and number by number.

use std::iter::StepBy;
use std::ops::RangeInclusive;
use std::{iter, mem, vec};

use guarini_search::{Count, Square};

use super::{Engine, Extreme, List, Request, scene};
use crate::army::Free;
use crate::series::{Nth, Series};
use crate::term::Pieces;
use crate::{Gallery, Note, Placed, Range, Result, Table, Term};

/// Each count, as soon as it is known.
#[derive(Debug)]
pub struct Counts<'a> {
    engine: Box<dyn Engine<'a> + 'a>,
    boards: Series,
    row: Option<Row>,
    by_count: bool,
    no_count: bool,
    limit: Option<u64>,
    table: Option<Table>,
    /// These go with the first line.
    notes: Vec<Note>,
}

/// The counts on one board.
#[derive(Debug)]
struct Row {
    nth: Nth,
    /// The values still to come of the free number of pieces.
    numbers: Range,
    source: Source,
}

#[derive(Debug)]
enum Source {
    OneByOne,
    /// Any past the last are 0.
    Known(StepBy<vec::IntoIter<Count>>),
    Extreme(Extreme),
}

impl<'a> Counts<'a> {
    pub(super) fn new<Own>(
        engine: Box<dyn Engine<'a> + 'a>,
        boards: Series,
        request: &Request<Own>,
        notes: Vec<Note>,
    ) -> Self {
        let across = match engine.roster().free() {
            Some(Free::Range(numbers)) if request.is_range() => Some(numbers.clone()),
            _ => None,
        };
        Self {
            engine,
            boards,
            row: None,
            by_count: request.by_count,
            no_count: request.no_count,
            limit: request.limit,
            table: Table::new(request.format.map(|format| format.0), across),
            notes,
        }
    }

    /// The table that the counts make as text, if they are not a b-file.
    pub fn table(&self) -> Option<Table> {
        self.table.clone()
    }

    /// Some of the placements that were counted last, unless none were.
    pub fn examples(self) -> Result<Option<Gallery>> {
        let Some(Row { nth, source, .. }) = &self.row else {
            return Ok(None);
        };
        let known = match source {
            Source::Extreme(extreme) => Some(extreme.clone()),
            _ => None,
        };
        let scene = scene(self.engine.roster(), nth);
        let can_draw = scene.blank().is_ok();
        let mut gallery = Gallery::new(scene);
        match (known.as_ref().and_then(|it| it.example.clone()), self.limit) {
            (Some(squares), None) => gallery.push(self.placed(nth, squares)),
            _ if can_draw => {
                let limit = self.limit.unwrap_or(1).min(Gallery::MOST as u64 + 1);
                for placed in List::new(self.engine, nth.clone(), known, Some(limit), Vec::new())? {
                    gallery.push(placed?);
                }
            }
            _ => {}
        }
        Ok(Some(gallery))
    }

    fn placed(&self, nth: &Nth, squares: Vec<Square>) -> Placed {
        Placed {
            scene: scene(self.engine.roster(), nth),
            groups: vec![squares],
            notes: Vec::new(),
        }
    }

    fn start(&mut self, nth: Nth) -> Result<Row> {
        let (engine, once) = (&mut self.engine, Range::from(0..=0));
        let known = |counts: Vec<Count>, step| Source::Known(counts.into_iter().step_by(step));
        let (numbers, source) = match engine.roster().free().cloned() {
            None => (once, Source::OneByOne),
            Some(Free::Any) if self.by_count => {
                let counts = engine.count_each(&nth, 0..=u64::MAX)?;
                // A shard may have no placement at all.
                let last = (counts.len() as u64).checked_sub(1);
                let numbers = last.map_or(RangeInclusive::new(1, 0), |last| 0..=last);
                (numbers.into(), known(counts, 1))
            }
            Some(Free::Any) => (once, known(vec![engine.count_any(&nth)?], 1)),
            Some(Free::Extreme) if self.no_count => {
                let found = Extreme::found(engine.find_extreme(&nth)?);
                (once, Source::Extreme(found))
            }
            Some(Free::Extreme) => (once, Source::Extreme(engine.count_extreme(&nth)?)),
            Some(Free::Range(numbers)) => {
                let counts = engine.count_together(&nth, numbers.span())?;
                let source = counts.map_or(Source::OneByOne, |it| known(it, numbers.step()));
                (numbers, source)
            }
        };
        Ok(Row {
            nth,
            numbers,
            source,
        })
    }

    fn term(&mut self, row: &mut Row, number: u64) -> Result<Term> {
        let count = match &mut row.source {
            Source::OneByOne => self.engine.count(&row.nth, number)?,
            Source::Known(counts) => counts.next().unwrap_or_default(),
            Source::Extreme(extreme) => {
                let extreme = extreme.clone();
                let mut term = Term::new(&row.nth, extreme.count);
                term.pieces = Some(Pieces::Extreme(extreme.pieces));
                term.example = extreme.example.map(|it| self.placed(&row.nth, it));
                return Ok(term);
            }
        };
        let varies = self.by_count || matches!(self.engine.roster().free(), Some(Free::Range(_)));
        let mut term = Term::new(&row.nth, Some(count));
        term.pieces = varies.then_some(Pieces::Given(number));
        Ok(term)
    }

    fn advance(&mut self) -> Result<Option<Term>> {
        loop {
            if let Some(number) = self.row.as_mut().and_then(|row| row.numbers.next())
                && let Some(mut row) = self.row.take()
            {
                let mut term = self.term(&mut row, number)?;
                (term.notes, self.row) = (mem::take(&mut self.notes), Some(row));
                return Ok(Some(term));
            }
            let Some(nth) = self.boards.next() else {
                return Ok(None);
            };
            self.row = Some(self.start(nth)?);
        }
    }
}

impl Iterator for Counts<'_> {
    type Item = Result<Term>;

    fn next(&mut self) -> Option<Self::Item> {
        let term = self.advance();
        if term.is_err() {
            (self.row, self.boards) = (None, Box::new(iter::empty()));
        }
        term.transpose()
    }
}
