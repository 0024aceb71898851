//! A piece's tours of a board: one of them, their number, or whether a text gives one.

mod checked;
mod found;
mod written;

use guarini_attacks::{Piece, Square};
use guarini_diagram::{DrawError, Notation, Picture};
use guarini_search::{Board, Wrap};
use guarini_tours::Tours;
use serde::Deserialize;

pub use self::checked::Checked;
pub use self::found::Found;
use crate::given::Given;
use crate::reading::ReadOptions;
use crate::series::{Nth, Use, series};
use crate::squares::{listed_sides, parse_square};
use crate::{Control, Error, Input, Note, Result, Size, Sizes, Spelt, Term};

/// A piece, its boards, and what to say of its tours.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The piece, if it is not a knight.
    pub piece: Option<Spelt<Piece>>,
    /// One size or a range of them. Without this or `board` it is 8, or that of the tour to check.
    pub size: Option<Spelt<Sizes>>,
    /// A drawn board with holes.
    pub board: Option<Input>,
    /// How to read `board` and `check`. With both, the form and the skipped lines are the board's.
    #[serde(flatten)]
    pub reading: ReadOptions,
    /// Which edges are joined.
    #[serde(default)]
    pub wrap: Spelt<Wrap>,
    /// Whether a tour may end anywhere.
    #[serde(default)]
    pub open: bool,
    /// The first square.
    pub from: Option<String>,
    /// Whether `row,column` counts from 0.
    #[serde(default)]
    pub zero_based: bool,
    /// Whether the number of tours is wanted instead of one of them.
    #[serde(default)]
    pub count: bool,
    /// With `count`, whether a tour and its reverse are two.
    #[serde(default)]
    pub directed: bool,
    /// A numbered board or a list of squares, to check.
    pub check: Option<Input>,
    /// Whether the front will ask for a picture.
    #[serde(skip)]
    pub draws: bool,
}

/// An answer for each board, worked out when it is asked for.
pub type Each<'a, T> = Box<dyn Iterator<Item = Result<T>> + Send + 'a>;

/// The answer.
pub enum Answers<'a> {
    /// A tour of each board, or the reason that it has none.
    Tours(Each<'a, Found>),
    /// The count on each board; and, if the request `draws`, a tour to draw.
    Counts(Each<'a, Term>, Each<'a, Found>),
    /// Whether the text gives a tour.
    Checked(Box<Checked>),
}

impl std::fmt::Debug for Answers<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Answers").finish_non_exhaustive()
    }
}

/// Reads the request, and starts on it.
pub fn run<'a>(request: &Request, control: &Control<'a>) -> Result<Answers<'a>> {
    request.refuse_contradictions()?;
    let (control, mut notes) = (&control.timed(), Vec::new());
    let (sizes, drawing) = (request.size.as_deref(), request.board.as_ref());
    let use_of_text = match &request.check {
        Some(_) if drawing.is_none() => Use::OtherText,
        None if request.count && request.from.is_none() => Use::Counting,
        _ => Use::Naming,
    };
    let boards = series(
        sizes,
        drawing,
        *request.wrap,
        (&request.reading, use_of_text),
        control,
        &mut notes,
    )?;
    let mut boards = boards.peekable();
    if let Some(text) = &request.check {
        let given = boards
            .next()
            .filter(|_| sizes.is_some() || drawing.is_some());
        return Checked::new(request, text, given.map(|nth| nth.board), notes)
            .map(|checked| Answers::Checked(checked.into()));
    }

    let find = {
        let (request, control) = (request.clone(), *control);
        move |nth: Nth, notes: Vec<Note>| {
            let finding = request.ask(&nth, |tours| tours.find(&control))?;
            Ok(Found::new(&request, nth, finding, notes))
        }
    };
    if !request.count {
        let tours = boards.map(move |nth| find(nth, std::mem::take(&mut notes)));
        return Ok(Answers::Tours(Box::new(tours)));
    }
    let drawn = boards.peek().filter(|_| request.draws).cloned();
    let (request, control) = (request.clone(), *control);
    let counts = boards.map(move |nth| {
        let count = request.ask(&nth, |tours| match request.directed {
            true => tours.count_directed(&control),
            false => tours.count(&control),
        })?;
        let mut term = Term::new(&nth, Some(count));
        term.notes.append(&mut notes);
        Ok(term)
    });
    let example = drawn.into_iter().map(move |nth| find(nth, Vec::new()));
    Ok(Answers::Counts(Box::new(counts), Box::new(example)))
}

impl Request {
    fn piece(&self) -> Piece {
        self.piece.as_deref().cloned().unwrap_or_else(Piece::knight)
    }

    fn refuse_contradictions(&self) -> Result<()> {
        let (check, count) = (
            Given("check", self.check.is_some()),
            Given("count", self.count),
        );
        Given("from", self.from.is_some()).excludes(check)?;
        count.excludes(check)?;
        Given("directed", self.directed).needs(count)?;
        let is_range = self.size.as_deref().is_some_and(Sizes::is_range);
        if is_range && (self.draws || self.check.is_some()) {
            let cause = "a tour is drawn or checked for one size, not for a range";
            return Err(Error::new(cause).in_field("size"));
        }
        Ok(())
    }

    /// Puts a question to this request's tours of one board.
    fn ask<T>(
        &self,
        nth: &Nth,
        question: impl FnOnce(Tours<'_>) -> Result<T, guarini_tours::Error>,
    ) -> Result<T> {
        let piece = self.piece();
        let mut tours = match self.open {
            true => Tours::open(&nth.board, &piece),
            false => Tours::closed(&nth.board, &piece),
        };
        if let Some(from) = &self.from {
            let (rows, columns) = listed_sides(nth.size())?;
            let notation = Notation::new(rows, columns).zero_based(self.zero_based);
            let on_a_hole = |_| Error::new(format!("{from} is a hole, so no tour starts there"));
            tours = parse_square(from, notation)
                .and_then(|start| tours.starting_on(start).map_err(on_a_hole))
                .map_err(|error| error.in_field("from"))?;
        }
        question(tours).map_err(|cause| refusal(nth, cause))
    }
}

fn refusal(nth: &Nth, cause: guarini_tours::Error) -> Error {
    use guarini_tours::Error::*;
    let limit = Error::limit(format!("on {}, {cause}", nth.size()));
    match cause {
        Control(cause) => nth.refusal(cause),
        FailedCheck => Error::new(cause),
        _ => limit,
    }
}

fn notation(board: &Board) -> Notation {
    Size::of(board).notation()
}

/// The board, with `visits` numbered from `first`.
fn picture(
    board: &Board,
    visits: &[Square],
    first: usize,
    is_closed: bool,
) -> Result<Picture, DrawError> {
    let mut picture = Picture::of(board)?;
    let home = visits.first().filter(|_| is_closed);
    picture.route(
        visits.iter().chain(home).map(|&square| square.into()),
        first,
    );
    Ok(picture)
}
