//! Whether a text gives a tour.

use std::collections::BTreeMap;
use std::fmt;

use guarini_attacks::{Piece, Square};
use guarini_diagram::{DrawError, Mark, Notation};
use guarini_search::{Board, Tiling};
use guarini_tours::{Flaw, Verdict, check};
use serde::Serialize;

use super::found::{kind, title};
use super::picture::picture;
use super::request::Request;
use super::written::Written;
use crate::size::Dimensions;
use crate::{Answer, Draw, Drawing, Error, Input, Note, Result, drawing};

/// A tour, closed or open; or the first thing wrong with it.
#[derive(Debug, Serialize)]
pub(super) struct Checked {
    valid: bool,
    closed: bool,
    #[serde(flatten)]
    size: Dimensions,
    /// What every row and every column adds up to, if that is one number.
    #[serde(skip_serializing_if = "Option::is_none")]
    magic_sum: Option<u64>,
    /// The number of the first visit that is wrong or missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip)]
    piece: Piece,
    /// Cut short at the first flaw.
    #[serde(skip)]
    written: Written,
    #[serde(skip)]
    culprit: Option<Square>,
}

impl Checked {
    pub(super) fn new(
        request: &Request,
        text: &Input,
        board: Option<Board>,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let piece = request.piece();
        let mut written =
            Written::read(text, request, board, notes).map_err(|error| error.in_field("check"))?;
        let verdict = check(&written.board, &piece, &written.visits).map_err(Error::limit)?;
        let fault = first_fault(&written, &piece, verdict);
        if let Some(fault) = &fault {
            written.visits.truncate(fault.index);
        }
        Ok(Self {
            valid: fault.is_none(),
            closed: fault.is_none() && verdict == Verdict::Closed,
            size: Dimensions::of(&written.board),
            magic_sum: fault.is_none().then(|| magic_sum(&written)).flatten(),
            step: fault.as_ref().map(|fault| written.first + fault.index),
            culprit: fault.as_ref().and_then(|fault| fault.square),
            reason: fault.map(|fault| fault.reason),
            piece,
            written,
        })
    }
}

/// The one sum of the tour's numbers along every row and column that has a square, if there is one.
fn magic_sum(written: &Written) -> Option<u64> {
    if written.board.tiling() != Tiling::Squares {
        return None;
    }
    let (mut rows, mut columns) = (BTreeMap::new(), BTreeMap::new());
    // A closed list may name its first square again.
    let visits = written.visits.iter().take(written.board.area() as usize);
    for (square, number) in visits.zip(written.first as u64..) {
        *rows.entry(square.row).or_insert(0) += number;
        *columns.entry(square.column).or_insert(0) += number;
    }
    let mut sums = rows.into_values().chain(columns.into_values());
    let first = sums.next()?;
    sums.all(|sum| sum == first).then_some(first)
}

struct Fault {
    /// How many visits come before it.
    index: usize,
    square: Option<Square>,
    reason: String,
}

fn first_fault(written: &Written, piece: &Piece, verdict: Verdict) -> Option<Fault> {
    let (board, visits, first) = (&written.board, &written.visits, written.first);
    let name = |square: Square| {
        if written.has_own_names {
            format!("row {}, column {}", square.row + 1, square.column + 1)
        } else {
            Notation::of(board.size()).name(square.into())
        }
    };
    let (end, next) = (visits.len(), first + visits.len());
    let at_step = |index: usize, what: String| {
        let reason = format!("step {} {what}", first + index);
        (index, Some(visits[index]), reason)
    };
    let (index, square, reason) = match (verdict, &written.misnumbered[..]) {
        (Verdict::Flawed(Flaw::NotAMove { index }), _) => {
            let (from, to) = (name(visits[index - 1]), name(visits[index]));
            let what = format!("goes from {from} to {to}, which is no {piece}'s move");
            at_step(index, what)
        }
        (Verdict::Flawed(Flaw::Repeat { index, first: past }), _) => {
            let (square, step) = (name(visits[index]), first + past);
            let what = format!("returns to {square}, the square of step {step}");
            at_step(index, what)
        }
        (Verdict::Flawed(Flaw::NoSuchSquare { index }), _) => {
            let step = first + index;
            match board.holes().find(|&hole| hole == visits[index]) {
                Some(hole) => at_step(index, format!("lands on {}, a hole", name(hole))),
                None => (index, None, format!("step {step} is off the board")),
            }
        }
        (_, &[(number, one), (again, other), ..]) if number == next && again == next => {
            let reason = format!("{} and {} are both numbered {next}", name(one), name(other));
            (end, Some(other), reason)
        }
        (_, [_, ..]) => (end, None, format!("no square is numbered {next}")),
        (Verdict::Flawed(Flaw::Missed { square }), _) => {
            let (area, missed) = (board.area(), name(square));
            let reason = format!("it visits {end} of {area} squares, and not {missed}");
            (end, Some(square), reason)
        }
        (Verdict::Flawed(Flaw::NoSquares), _) => (0, None, "the board has no squares".to_owned()),
        (Verdict::Closed | Verdict::Open, _) => return None,
    };
    Some(Fault {
        index,
        square,
        reason,
    })
}

impl Answer for Checked {
    fn is_wrong(&self) -> bool {
        !self.valid
    }
}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = &self.written.board;
        match &self.reason {
            None => {
                write!(f, "{}.", title(&kind(&self.piece, self.closed), board))?;
                match self.magic_sum {
                    Some(sum) => write!(f, " It is magic: every row and column adds up to {sum}."),
                    None => Ok(()),
                }
            }
            Some(reason) => write!(f, "Not a tour on {}: {reason}.", drawing::place(board)),
        }
    }
}

/// The path as far as it is right, and the square where it goes wrong.
impl Draw for Checked {
    fn draw(&self) -> Result<Drawing, DrawError> {
        let written = &self.written;
        let mut picture = picture(&written.board, &written.visits, written.first, self.closed)?;
        if let Some(square) = self.culprit {
            picture.mark(square.into(), Mark::Alert);
        }
        Ok(Drawing::Captioned(picture, self.to_string()))
    }
}
