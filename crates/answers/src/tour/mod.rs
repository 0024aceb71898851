//! A piece's tours of a board: one of them, their number, or whether a text gives one.

mod checked;
mod found;
mod lengths;
mod listed;
mod picture;
mod request;
mod written;

use guarini_diagram::Notation;
use guarini_tours::{Count, Square, Tours};

use self::checked::Checked;
pub use self::found::Found;
use self::lengths::Lengths;
pub use self::request::Request;
use crate::given::Given;
use crate::sequence::Sequence;
use crate::series::{Nth, Use};
use crate::squares::{listed_sides, parse_square};
use crate::table::Table;
use crate::{BoardOptions, Control, Error, Part, Question, Result, Setting, Sink, Term, phrase};

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["tour"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        self.refuse_contradictions()?;
        if self.writing.formula {
            return sink.plain(Sequence::Tour(Box::new(self.clone())).formula(control)?);
        }
        let format = self.writing.of_table()?;
        let (control, is_drawn) = (&control.timed(), self.boards.board.is_some());
        let use_of_text = match &self.check {
            Some(_) if !is_drawn => Use::OtherText,
            None if self.count && self.from.is_none() && self.to.is_none() => Use::Counting,
            _ => Use::Naming,
        };
        let mut boards = self
            .boards
            .series(&self.reading, (use_of_text, &[]), control, sink)?;
        if let Some(text) = &self.check {
            let BoardOptions { size, shape, n, .. } = &self.boards;
            let is_given = is_drawn || size.is_some() || shape.is_some() || n.is_some();
            let given = boards.next().filter(|_| is_given).map(|nth| nth.board);
            return sink.drawn(sink.noting(|notes| Checked::new(self, text, given, notes))?);
        }
        if self.list {
            return boards.try_for_each(|nth| self.list(&nth, control, sink));
        }
        if !self.count {
            return boards.try_for_each(|nth| sink.drawn(self.find(nth, control)?));
        }
        let (mut lengths, mut last) = (Lengths::new(self), None);
        Table::of_terms(format, &self.boards, None, sink, |send| {
            for nth in boards {
                let swept = lengths.count(&nth, control);
                let count = match swept.map_err(|cause| nth.refusal(cause))? {
                    Some(count) => count,
                    None => self.count(&nth, control)?,
                };
                send(Term::new(&nth, Some(count)))?;
                last = Some(nth);
            }
            Ok(())
        })?;
        match last.filter(|_| self.draws) {
            Some(nth) => sink.send(Part::Example(Box::new(self.find(nth, control)?))),
            None => Ok(()),
        }
    }
}

impl Request {
    fn count(&self, nth: &Nth, control: &Control<'_>) -> Result<Count> {
        self.ask(nth, |tours| match self.symmetric {
            Some(map) => tours.count_symmetric(*map, control),
            None if self.distinct => tours.count_distinct(control),
            None if self.directed => tours.count_directed(control),
            None => tours.count(control),
        })
    }

    fn find(&self, nth: Nth, control: &Control<'_>) -> Result<Found> {
        let finding = self.ask(&nth, |tours| match self.symmetric {
            Some(map) => tours.find_symmetric(*map, control),
            None => tours.find(control),
        })?;
        Ok(Found::new(self, self.is_open(&nth)?, nth, finding))
    }

    pub(crate) fn refuse_contradictions(&self) -> Result<()> {
        let check = Given("check", self.check.is_some());
        let count = Given("count", self.count);
        Given("from", self.from.is_some()).excludes(check)?;
        Given("to", self.to.is_some()).excludes(check)?;
        count.excludes(check)?;
        Given("directed", self.directed).needs(count)?;
        Given("formula", self.writing.formula).needs(count)?;
        self.refuse_for_lists_and_symmetry(count, check)?;
        Given("format", self.writing.format.is_some()).needs(count)?;
        if self.boards.is_array() && !self.count {
            let error = Error::new("an array is of counts").in_field("size");
            return Err(error.help(phrase!["add ", Setting::new("count")]));
        }
        if self.boards.is_range() && (self.draws || self.check.is_some()) {
            let cause = "a tour is drawn or checked for one size, not for a range";
            return Err(Error::new(cause).in_field("size"));
        }
        Ok(())
    }

    fn refuse_for_lists_and_symmetry(&self, count: Given, check: Given) -> Result<()> {
        let (list, distinct) = (Given("list", self.list), Given("distinct", self.distinct));
        let symmetric = Given("symmetric", self.symmetric.is_some());
        let directed = Given("directed", self.directed);
        list.excludes(count)?;
        list.excludes(check)?;
        let is_one_text = !self.draws && !self.boards.is_range();
        list.goes_with(is_one_text, "one size, and no picture")?;
        Given("limit", self.limit.is_some()).needs(list)?;
        let counting = phrase![Setting::new("count"), " or ", Setting::new("list")];
        distinct.goes_with(self.count || self.list, counting)?;
        distinct.excludes(directed)?;
        // A map moves the ends of an open tour.
        let from = Given("from", self.open && self.from.is_some());
        let to = Given("to", self.to.is_some());
        for other in [distinct, directed, check, from, to] {
            symmetric.excludes(other)?;
        }
        Ok(())
    }

    /// The first square and the last, where they are given.
    fn ends(&self, nth: &Nth) -> Result<[Option<Square>; 2]> {
        let read = |key, name: &String, verb| {
            listed_sides(nth.size())?;
            let notation = Notation::of(nth.size()).zero_based(self.zero_based);
            let square = parse_square(name, notation).map_err(|error| error.in_field(key))?;
            if !nth.board.contains(square) {
                let cause = format!("{name} is a hole, so no tour {verb} there");
                return Err(Error::new(cause).in_field(key));
            }
            Ok(square)
        };
        let from = self.from.as_ref().map(|name| read("from", name, "starts"));
        let to = self.to.as_ref().map(|name| read("to", name, "ends"));
        Ok([from.transpose()?, to.transpose()?])
    }

    /// A tour to another square than its first does not come back.
    fn is_open(&self, nth: &Nth) -> Result<bool> {
        let [from, to] = self.ends(nth)?;
        Ok(self.open || to.is_some() && to != from)
    }

    /// Puts a question to this request's tours of one board.
    fn ask<T>(
        &self,
        nth: &Nth,
        question: impl FnOnce(Tours<'_>) -> Result<T, guarini_tours::Error>,
    ) -> Result<T> {
        let piece = self.piece();
        let is_open = self.is_open(nth)?;
        let mut tours = if is_open {
            Tours::open(&nth.board, &piece)
        } else {
            Tours::closed(&nth.board, &piece)
        };
        let [from, to] = self.ends(nth)?;
        if let Some(from) = from {
            tours = tours.starting_on(from).map_err(Error::new)?;
        }
        if let Some(to) = to.filter(|_| is_open) {
            tours = tours.ending_on(to).map_err(Error::new)?;
        }
        question(tours).map_err(|cause| refusal(nth, cause))
    }
}

fn refusal(nth: &Nth, cause: guarini_tours::Error) -> Error {
    use guarini_tours::Error::*;
    match cause {
        Control(cause) => nth.refusal(cause),
        FailedCheck => Error::new(cause),
        _ => nth.refusal(Error::limit(cause)),
    }
}
