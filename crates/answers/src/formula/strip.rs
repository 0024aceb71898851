//! The key `formula` of `place`, `dominate` and `tour`: a recurrence for boards of one width.
//!
//! It is proven by the theorems of `guarini formula` where they apply, or else by a sweep of the
//! strip. Where no sweep applies, it is fitted to the counts of the first boards.

use std::ops::ControlFlow;
use std::time::Duration;

use guarini_attacks::Piece;
use guarini_placements::Formula;
use guarini_search::Count;
use guarini_strips::{MAX_TERMS, Pieces, Strip, Sweep};

use super::{Report, Request, Shape};
use crate::army::{Free, Roster};
use crate::family::Family;
use crate::given::Given;
use crate::number::with_commas;
use crate::sequence::Sequence;
use crate::{
    Control, Error, ErrorKind, InN, Result, Setting, Sizes, Spelt, dominate, phrase, place,
};

/// The most states at one cell for which a recurrence is sought.
const MAX_STATES: usize = 300_000;

/// A fit to direct counts rests on at least so many, and is given up after so many.
const FEWEST_FITTED: usize = 60;
const MOST_FITTED: usize = 400;

/// A swept formula is checked on up to so many boards, as far as they take this long in all.
const MOST_CHECKED: u64 = 30;
const CHECKING: Duration = Duration::from_millis(500);

impl Sequence {
    /// Derives the formula that its request asks for.
    pub(crate) fn formula(&self, control: &Control<'_>) -> Result<Report> {
        let writing = match self {
            Self::Place(request) => request.writing,
            Self::Dominate(request) => request.writing,
            Self::Tour(request) => request.refuse_contradictions().map(|()| request.writing)?,
        };
        let (format, control) = (writing.of_formula()?, &control.timed());
        super::check_terms(writing.terms)?;
        self.refuse_other_answers()?;
        if let Some(mut request) = self.as_formula_request()? {
            (request.format, request.terms) = (Some(format), writing.terms);
            return super::run(&request, control);
        }
        let [rows, columns] = self.sides();
        let lengths = [rows, columns]
            .into_iter()
            .find(|side| side.constant().is_none());
        let (Some(family), Some((stride, first))) =
            (Family::of(self.boards()), lengths.and_then(InN::linear))
        else {
            let example = Setting::with_value("size", "3xn");
            let cause = "this formula needs one fixed side, and one like n, 2n or 2n+1";
            let error = Error::new(cause).in_field("size");
            return Err(error.help(phrase!["as in ", example]));
        };
        let formula = match self.sweep(&family, control)? {
            Some(mut sweep) => {
                sweep.advance_to(first, control)?;
                let terms =
                    guarini_strips::Sequence::new(sweep, stride, self.options().is_of_pieces());
                let formula = terms.formula(control).map_err(refusal)?;
                formula.checked_against(&self.quick_terms(control)?)?
            }
            None => self.fit(control)?,
        };
        let shown = (format, writing.terms);
        Report::new(formula, self.title(), self, shown, control)
    }

    fn refuse_other_answers(&self) -> Result<()> {
        let (formula, boards) = (Given("formula", true), self.boards());
        formula.excludes(Given("board", boards.board.is_some()))?;
        formula.excludes(Given("n", boards.n.is_some()))?;
        formula.excludes(Given("antidiagonals", boards.antidiagonals))?;
        formula.goes_with(boards.shape.is_none(), "a rectangle, and not with a shape")?;
        formula.goes_with(
            boards.sizes().layers() == InN::number(1),
            "a rectangle, and not with a box",
        )?;
        let is_in_n = matches!(boards.size.as_deref(), None | Some(Sizes::InN(_, None)));
        let in_n = phrase!["a size in n, as in ", Setting::with_value("size", "3xn")];
        formula.goes_with(is_in_n, in_n)?;
        let options = self.options();
        formula.excludes(Given("shard", options.shard.is_given()))?;
        formula.excludes(Given("list", options.list))?;
        formula.excludes(Given("by_count", options.by_count))?;
        formula.goes_with(!options.draws, "counts, and not with a picture")?;
        let is_one_number = !matches!(
            self.roster()?.as_ref().and_then(Roster::free),
            Some(Free::Range(_))
        );
        formula.goes_with(is_one_number, "one number of pieces, and not with a range")
    }

    fn roster(&self) -> Result<Option<Roster>> {
        match self {
            Self::Place(request) => request.roster().map(Some),
            Self::Dominate(request) => request.roster().map(Some),
            Self::Tour(_) => Ok(None),
        }
    }

    /// The request to `guarini formula` that asks the same, if that is the better one to ask.
    fn as_formula_request(&self) -> Result<Option<Request>> {
        let (Self::Place(request), Some(roster)) = (self, self.roster()?) else {
            return Ok(None);
        };
        let is_square = self.sides() == [InN::N; 2];
        let moves_alike = (roster.kinds.iter()).all(|kind| kind.piece == *roster.piece());
        let is_plain_strip = request.is_plain()
            && request.boards.wrap.name().is_none()
            && moves_alike
            && !roster.is_extreme()
            && !self.army_varies();
        let shape = Shape::of(self.sides()).filter(|_| is_square || is_plain_strip);
        Ok(shape.map(|shape| Request {
            army: request.army.clone(),
            size: Some(Spelt(shape)),
            wrap: request.boards.wrap,
            shape: request.boards.shape,
            distinct: !request.is_plain(),
            format: None,
            terms: None,
        }))
    }

    /// The sweep that counts it, if one applies.
    fn sweep(&self, family: &Family<'_>, control: &Control<'_>) -> Result<Option<Sweep>> {
        let (roster, is_independent, covers_empty, covers_occupied) = match self {
            Self::Tour(request) if request.has_transfer() => {
                let strip = strip(family, &request.piece(), control)?;
                let transfer = strip.map(|strip| request.paths().transfer(&strip, control));
                return Ok(transfer.transpose().map_err(refusal)?.map(Sweep::new));
            }
            Self::Place(request) if request.is_plain() => (request.roster()?, true, false, false),
            Self::Dominate(request) if request.is_plain() => {
                (request.roster()?, request.independent, true, request.total)
            }
            _ => return Ok(None),
        };
        let ([kind], false) = (&roster.kinds[..], self.army_varies()) else {
            return Ok(None);
        };
        let Some(strip) = strip(family, &kind.piece, control)? else {
            return Ok(None);
        };
        let army = roster.army(|| Ok(0), 0)?;
        let number = army.groups().first().map_or(0, |group| group.0);
        let pieces = Pieces {
            is_independent,
            covers_empty,
            covers_occupied,
            number: roster.free().is_none().then_some(number),
        };
        let transfer = pieces.transfer(&strip, control).map_err(refusal)?;
        Ok(Some(if roster.is_extreme() {
            Sweep::of_extremes(transfer, !covers_empty)
        } else {
            Sweep::new(transfer)
        }))
    }

    /// The first terms, by the methods for single boards.
    fn quick_terms(&self, control: &Control<'_>) -> Result<Vec<Count>> {
        let hurried = control
            .quiet()
            .within(CHECKING)
            .with_max_time(Some(CHECKING));
        let mut terms = Vec::new();
        // One board at a time, since a range might be answered by the sweep that is on trial.
        for n in 0..MOST_CHECKED {
            let followed = self.follow(n..=n, &hurried, |_, term| {
                terms.push(term);
                ControlFlow::Continue(())
            });
            match followed {
                Err(error) if error.kind == ErrorKind::Limit => break,
                followed => followed?,
            };
        }
        Ok(terms)
    }

    fn fit(&self, control: &Control<'_>) -> Result<Formula> {
        let (mut terms, mut fitted) = (Vec::new(), Ok(None));
        let followed = self.follow(0..=MOST_FITTED as u64 - 1, control, |_, term| {
            terms.push(term);
            // Zeros may only mean that the boards are still too small.
            let has_begun = terms.iter().any(|term| !term.is_zero());
            if terms.len() >= FEWEST_FITTED && has_begun || terms.len() == MOST_FITTED {
                fitted = Formula::fit(&terms, control);
            }
            match fitted {
                Ok(None) => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        });
        let counted = terms.len();
        followed.map_err(|mut error| {
            if error.kind == ErrorKind::Limit {
                let lead = format!("no sweep applies, and {counted} terms are too few for a fit: ");
                error.cause = phrase![lead, error.cause];
            }
            error
        })?;
        let no_fit = format!("no sweep applies, and no recurrence fits the first {counted} terms");
        fitted?.ok_or_else(|| Error::limit(no_fit))
    }
}

impl place::Request {
    /// Whether it counts every placement, as a strip's transfer does.
    fn is_plain(&self) -> bool {
        // Every key is named, so that a new one is not passed over.
        let Self {
            army: _,
            boards: _,
            reading: _,
            options: _,
            writing: _,
            distinct,
            symmetric,
        } = self;
        !distinct && symmetric.is_none()
    }
}

impl dominate::Request {
    /// Whether it counts every set, as a strip's transfer does.
    fn is_plain(&self) -> bool {
        let Self {
            army: _,
            boards: _,
            reading: _,
            options: _,
            writing: _,
            independent: _,
            total: _,
            distinct,
            symmetric,
        } = self;
        !distinct && symmetric.is_none()
    }
}

/// The strip of `piece` on these boards, unless its moves have no short bound.
fn strip(family: &Family<'_>, piece: &Piece, control: &Control<'_>) -> Result<Option<Strip>> {
    match family.strip(piece, control) {
        Err(guarini_search::Error::OutOfReach) => Ok(None),
        strip => Ok(Some(strip?.with_max_states(MAX_STATES))),
    }
}

fn refusal(cause: impl Into<guarini_placements::Error>) -> Error {
    let cause = cause.into();
    if cause != guarini_search::Error::OutOfReach.into() {
        return cause.into();
    }
    let [states, terms] = [MAX_STATES, MAX_TERMS].map(|limit| with_commas(limit as u64));
    Error::limit(format!(
        "this formula is beyond reach: the limits are {states} states of a sweep, and {terms} terms"
    ))
}
