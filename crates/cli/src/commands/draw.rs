use guarini_answers::{Part, draw};

use crate::{MaxMemory, Outcome, Output, PictureArgs, Printer, Result, board_input};

/// Draw a position, in the terminal or as SVG
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Examples:\n  guarini draw 'r3k/2n2/5/1Q2K' --attacks\n  \
    guarini draw board.txt --wrap torus --svg board.svg"
)]
pub(crate) struct Args {
    #[command(flatten)]
    request: draw::Request,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    max_memory: MaxMemory,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        board_input::resolve_or_pipe(&mut self.request.board)?;
        let is_json = output.is_json();
        self.picture.show |= !is_json && self.picture.svg.is_none();
        let printer = Printer::new(output, self.picture);
        let control = self.max_memory.control();
        printer.answer_with(&self.request, &control, |printer, part| match part {
            Part::Line(line) if !is_json => printer.show(&line),
            part => printer.print(part),
        })
    }
}
