//! Reads one text in each of its layouts, and compares the readings.
//!
//! | The likeliest reading | Another, of the shape asked for | Verdict |
//! |---|---|---|
//! | has that shape | none, or a remote one | the likeliest |
//! | has that shape | a fair one | refused |
//! | has another shape | any | refused |
//! | is no board | a fair one, or any if the size was given | the other |

use std::io::Read;

use super::assembler::{Assembler, Reading};
use super::error::dimensions;
use super::layout::Odds;
use super::{Ambiguous, Choice, Cut, Form, Layout, Line, NotSquare, ReadError, Reader, Result};
use super::{Role, Size, Span};
use crate::Grid;
use crate::source::Lines;

/// A text, or as much of it as is held, and what is known of its board beforehand.
pub(super) struct Trial<'a> {
    pub(super) reader: Reader,
    pub(super) lines: &'a [Line<'a>],
    /// The size that stands above the board.
    pub(super) stated: Option<Size>,
}

impl Trial<'_> {
    /// The board of a text that is held whole. The likeliest of the `layouts` comes first.
    pub(super) fn judge(&self, layouts: &[Layout]) -> Result<Grid> {
        let read = |layout: &Layout, size| self.begin(layout, size)?.finish();
        let likeliest = read(&layouts[0], None);
        let admits_remote = match &likeliest {
            Ok(reading) => !self.has_shape(reading),
            Err(_) => self.is_sized(),
        };
        let mut others = Vec::new();
        for layout in &layouts[1..] {
            if layout.odds < Odds::Remote || admits_remote {
                // A rival may give a board once its trailing spaces are restored.
                let is_rival = layout.odds == Odds::Likely && likeliest.is_ok();
                let reading = read(layout, None).or_else(|fault| match *fault.suggested_sizes() {
                    [size] if is_rival => read(layout, Some(size)),
                    _ => Err(fault),
                });
                others.extend(reading);
            }
        }
        self.choose(likeliest, others, |layout, size| {
            read(layout, Some(size)).is_ok()
        })
    }

    /// The board of a text whose `rest` can be read only once, so in all its layouts together.
    pub(super) fn judge_stream(
        &self,
        layouts: &[Layout],
        rest: &mut Lines<impl Read>,
    ) -> Result<Grid> {
        let likeliest = &layouts[0];
        let is_shaped = self.is_sized() || self.reader.is_square;
        let is_rival = |other: &&Layout| {
            other.odds < Odds::Remote && (!is_shaped || other.may_share_a_size(likeliest))
        };
        let rivals: Vec<_> = layouts[1..].iter().filter(is_rival).collect();
        let allows_for_rules = self.reader.form.is_some()
            || rivals
                .iter()
                .chain([&likeliest])
                .any(|layout| layout.form == Form::Framed);
        let mut assemblers = vec![self.begin(likeliest, None)];
        assemblers.extend(rivals.iter().map(|layout| self.begin(layout, None)));
        while assemblers.iter().any(Result::is_ok)
            && let Some(line) = rest.next()?
        {
            if !allows_for_rules && likeliest.may_be_rule(line.text) {
                let cause = format!("line {} is either a row or a rule", line.line());
                let choices = [likeliest.form, Form::Framed].map(Choice::Form);
                return Err(line.doubt(cause, &choices));
            }
            for slot in &mut assemblers {
                if let Ok(assembler) = slot
                    && let Err(fault) = assembler.push(line, None)
                {
                    *slot = Err(fault);
                }
            }
        }
        let mut readings = assemblers.into_iter().map(|assembler| assembler?.finish());
        let first = readings.next().expect("there is a layout");
        let mut others = Vec::new();
        for reading in readings {
            match reading {
                // There is no second pass, to see whether the trailing spaces were lost.
                Err(fault) if !fault.suggested_sizes().is_empty() => return Err(fault),
                reading => others.extend(reading),
            }
        }
        self.choose(first, others, |_, _| false)
    }

    /// Follows one layout through the lines that are held, perhaps supposing a size.
    fn begin(&self, layout: &Layout, supposed: Option<Size>) -> Result<Assembler> {
        let reader = supposed.map_or(self.reader, |(rows, columns)| {
            self.reader.size(rows, columns)
        });
        let mut assembler = Assembler::new(layout, reader, self.stated)?;
        for line in self.lines {
            assembler.push(line.span, Some(line.role))?;
        }
        Ok(assembler)
    }

    fn choose(
        &self,
        likeliest: Result<Reading>,
        others: Vec<Reading>,
        can_have_size: impl Fn(&Layout, Size) -> bool,
    ) -> Result<Grid> {
        let mut others = others.into_iter().filter(|other| self.has_shape(other));
        let reading = likeliest.or_else(|fault| others.next().ok_or(fault))?;
        if let Some(rival) = others.find(|other| other.grid != reading.grid) {
            return Err(self.two_readings(&reading, &rival));
        }
        let size @ (rows, _) = reading.grid.size();
        if self.has_shape(&reading) {
            let notes = reading.asides.finish(size, false)?;
            return Ok(reading.grid.with_notes(notes));
        }
        let cause = format!("a board of {} is not square", dimensions(size));
        let mut fault = ReadError::new(NotSquare, cause).suggesting(size);
        if can_have_size(&reading.layout, (rows, rows)) {
            fault = fault.suggesting((rows, rows));
        }
        Err(fault)
    }

    fn two_readings(&self, first: &Reading, second: &Reading) -> ReadError {
        let (this, one) = premise(&first.layout, &second.layout);
        let (that, other) = premise(&second.layout, &first.layout);
        let sizes = [first.grid.size(), second.grid.size()];
        let [here, there] = sizes.map(dimensions);
        let cause = format!("the board has {here} if {this}, but {there} if {that}");
        let mut fault = ReadError::new(Ambiguous, cause).choosing(&[one, other]);
        if sizes[0] != sizes[1] {
            fault = fault.suggesting(sizes[0]).suggesting(sizes[1]);
        }
        match self.doubtful_line() {
            Some(line) => fault.at(line),
            None => fault,
        }
    }

    /// The first line of strokes, or else the first row.
    fn doubtful_line(&self) -> Option<Span<'_>> {
        let strokes = self
            .lines
            .iter()
            .find(|line| matches!(line.role, Role::Strokes(_)));
        let row = self.lines.iter().find(|line| line.role == Role::Row);
        strokes.or(row).map(|line| line.span)
    }

    fn is_sized(&self) -> bool {
        self.reader.size.or(self.stated).is_some()
    }

    fn has_shape(&self, Reading { grid, .. }: &Reading) -> bool {
        !self.reader.is_square || self.reader.size.is_some() || grid.rows() == grid.columns()
    }
}

/// What one layout supposes and its `rival` does not, and the choice that says so.
fn premise(layout: &Layout, rival: &Layout) -> (String, Choice) {
    if layout.form == rival.form {
        let words = format!("it starts at line {}", layout.skipped + 1);
        return (words, Choice::SkipLines(layout.skipped));
    }
    let words = match (layout.form, layout.cut) {
        (Form::Grid, Cut::Spaces) => "spaces only separate its squares",
        (Form::Fixed, _) => "each space is an empty square",
        (Form::Spaced, _) => "a space follows each square",
        (Form::Delimited, _) => "every cell is a square",
        (Form::Framed, Cut::Separator(_)) => "its outer bars or cells are a frame",
        (Form::Framed, _) => "its lines of strokes are rules",
        (Form::Fen, _) => "it is FEN",
        _ => "each character but a space is a square",
    };
    (words.to_owned(), Choice::Form(layout.form))
}
