use guarini_answers::tour::{self, Found};
use guarini_answers::{Draw, Part};

use crate::{Limits, Outcome, Output, PictureArgs, Printer, Result, board_input, census, input};

/// Find, count, list or check tours, in which a piece visits every square once
#[derive(Debug, clap::Args)]
#[command(before_help = "Examples:
  guarini tour --size 8 --svg tour.svg
  guarini tour --size 5 --open --from a1
  guarini tour --size 3x1..40 --count
  guarini tour --size 3x2n --count --formula
  guarini tour --check tour.txt")]
pub(crate) struct Args {
    #[command(flatten)]
    request: tour::Request,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        census::check_format(&self.request.writing, output)?;
        input::resolve(&mut self.request.boards.board, board_input::open)?;
        input::resolve(&mut self.request.check, input::open)?;
        self.request.draws = self.picture.is_wanted();
        // The drawing is the numbered board too, so it takes the place of the bare one.
        let shows_text = self.picture.show && !output.is_json();
        let is_shown = |found: &Found| shows_text && found.exists() && found.draw().is_ok();
        let printer = Printer::new(output, self.picture);
        let control = self.limits.control();
        printer.answer_with(&self.request, &control, |printer, part| match part {
            Part::Line(line) if line.value().is_some_and(is_shown) => printer.show(&line),
            part => printer.print(part),
        })
    }
}
