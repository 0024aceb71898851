//! A piece's tours of a board: one of them, their number, or whether a text gives one.

mod checked;
mod found;
mod written;

use guarini_attacks::{Piece, Square};
use guarini_diagram::{DrawError, Notation, Picture};
use guarini_search::Board;
use guarini_tours::Tours;
use serde::{Deserialize, Serialize};

use self::checked::Checked;
pub use self::found::Found;
use crate::given::Given;
use crate::reading::ReadOptions;
use crate::series::{Nth, Use};
use crate::squares::{listed_sides, parse_square};
use crate::{BoardOptions, Control, Error, Input, Part, Question, Result, Sink, Size, Spelt, Term};

/// A piece, its boards, and what to say of its tours.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The piece: a name such as king, or leaper:1,4 or knight+wazir [default: knight]
    #[cfg_attr(feature = "clap", arg(long))]
    pub piece: Option<Spelt<Piece>>,
    /// The boards. A tour to check may give its own.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub boards: BoardOptions,
    /// How to read `board` and `check`. With both, the form and the skipped lines are the board's.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub reading: ReadOptions,
    /// Let the tour end anywhere, not only a move from its start
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub open: bool,
    /// The first square: c3, or row,column counted from 1 at the top left
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARE"))]
    pub from: Option<String>,
    /// Count row,column from 0
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub zero_based: bool,
    /// Print the number of tours
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub count: bool,
    /// Count a tour and its reverse as two
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub directed: bool,
    /// Say whether FILE, a numbered board or a list of squares, is a tour; - is stdin
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_hint = clap::ValueHint::AnyPath))]
    pub check: Option<Input>,
    /// Whether the front wants a picture, which for a count is of one tour.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub draws: bool,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["tour"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        self.refuse_contradictions()?;
        let (control, is_drawn) = (&control.timed(), self.boards.board.is_some());
        let use_of_text = match &self.check {
            Some(_) if !is_drawn => Use::OtherText,
            None if self.count && self.from.is_none() => Use::Counting,
            _ => Use::Naming,
        };
        let mut boards = self
            .boards
            .series(&self.reading, use_of_text, control, sink)?;
        if let Some(text) = &self.check {
            let is_given = is_drawn || self.boards.size.is_some();
            let given = boards.next().filter(|_| is_given).map(|nth| nth.board);
            return sink.drawn(sink.noting(|notes| Checked::new(self, text, given, notes))?);
        }
        for nth in boards {
            if self.count {
                let count = if self.directed {
                    self.ask(&nth, |tours| tours.count_directed(control))?
                } else {
                    self.ask(&nth, |tours| tours.count(control))?
                };
                Term::new(&nth, Some(count)).send(sink)?;
                if self.draws {
                    sink.send(Part::Example(Box::new(self.find(nth, control)?)))?;
                }
            } else {
                sink.drawn(self.find(nth, control)?)?;
            }
        }
        Ok(())
    }
}

impl Request {
    fn find(&self, nth: Nth, control: &Control<'_>) -> Result<Found> {
        let finding = self.ask(&nth, |tours| tours.find(control))?;
        Ok(Found::new(self, nth, finding))
    }

    pub(crate) fn piece(&self) -> Piece {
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
        if self.boards.is_range() && (self.draws || self.check.is_some()) {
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
