//! Asks a question, and prints the parts of its answer as they come.

use std::time::{Duration, Instant};

use guarini_answers::{Control, Draw, Gallery, Line, Part, Placement, Question, Term, ask};

use crate::{Outcome, Output, PictureArgs, Result, output, progress};

/// A placement that took this long to find is sent at once, since the next may be slow too.
const SLOW: Duration = Duration::from_micros(50);

pub(crate) struct Printer<'a> {
    pub(crate) output: &'a mut Output,
    picture: PictureArgs,
    /// When the last placement of a list was printed.
    listed: Option<Instant>,
    /// Whether a line was said to be too long for a b-file.
    has_remarked: bool,
}

impl<'a> Printer<'a> {
    pub(crate) fn new(output: &'a mut Output, picture: PictureArgs) -> Self {
        Self {
            output,
            picture,
            listed: None,
            has_remarked: false,
        }
    }

    /// For a command that has no picture.
    pub(crate) fn plain(output: &'a mut Output) -> Self {
        Self::new(output, PictureArgs::default())
    }

    pub(crate) fn answer(self, question: &dyn Question, control: &Control<'_>) -> Result<Outcome> {
        self.answer_with(question, control, Self::print)
    }

    /// The same, for a command that prints some parts in its own way.
    pub(crate) fn answer_with(
        mut self,
        question: &dyn Question,
        control: &Control<'_>,
        mut print: impl FnMut(&mut Self, Part) -> Result<()> + Send,
    ) -> Result<Outcome> {
        let mut is_wrong = false;
        let asked = ask(question, control, &mut |part| {
            is_wrong |= matches!(&part, Part::Line(line) if line.answer.is_wrong());
            print(&mut self, part)
        });
        if is_wrong {
            asked.or_else(output::unless_closed_pipe)?;
            return Ok(Outcome::FoundWrong);
        }
        asked.map(|()| Outcome::Answered)
    }

    /// Prints a part in the usual way.
    pub(crate) fn print(&mut self, part: Part) -> Result<()> {
        match part {
            Part::Note(note) => self.output.flush().map(|()| output::show_note(&note))?,
            Part::Line(line) => {
                if let Some(placement) = line.value() {
                    return self.placement(placement);
                } else if let Some(term) = line.value() {
                    return self.term(term);
                }
                self.show(&line)?;
                self.output.value(&*line.answer)?;
            }
            Part::Row(row) if !self.output.is_json() => self.output.line(row)?,
            Part::Gallery(gallery) if self.picture.is_wanted() => self.gallery(&gallery)?,
            Part::Example(example) => self.picture.show(self.output, &*example)?,
            Part::Method(_) => progress::next_stage(),
            _ => {}
        }
        self.output.flush()
    }

    /// Shows and writes a line's picture, as the flags ask.
    pub(crate) fn show(&mut self, line: &Line) -> Result<()> {
        let Some(artist) = &line.artist else {
            return Ok(());
        };
        progress::restart();
        self.picture.show(self.output, &**artist)
    }

    fn term(&mut self, term: &Term) -> Result<()> {
        progress::next_stage();
        if term.is_in_table && !self.output.is_json() {
            return Ok(());
        }
        self.output.value(term)?;
        self.output.flush()?;
        if !self.has_remarked
            && !self.output.is_json()
            && let Some(remark) = term.overlong()
        {
            output::show_note(&remark);
            self.has_remarked = true;
        }
        Ok(())
    }

    fn placement(&mut self, placement: &Placement) -> Result<()> {
        let is_slow = self.listed.is_none_or(|last| last.elapsed() >= SLOW);
        self.output.value(placement)?;
        if let Some(Ok(drawing)) = self.picture.show.then(|| placement.draw()) {
            let text = |style| drawing.to_text(style, 0);
            self.picture.show_text(self.output, text)?;
            if !self.output.is_json() {
                self.output.line("")?;
            }
        }
        if is_slow {
            self.output.flush()?;
        }
        self.listed = Some(Instant::now());
        Ok(())
    }

    /// Shows and writes the placements, or says why not.
    fn gallery(&mut self, gallery: &Gallery) -> Result<()> {
        // The terminal has shown all of a list, so only the file can lack some.
        self.picture.show &= self.listed.is_none() || gallery.is_empty();
        if let Some(flaw) = gallery.flaw().filter(|_| self.picture.is_wanted()) {
            self.output.flush()?;
            output::warn(flaw);
        }
        if gallery.is_empty() {
            return Ok(());
        }
        self.picture.show(self.output, gallery)
    }
}
