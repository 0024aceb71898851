use guarini_answers::{Part, position};

use crate::{MaxMemory, Outcome, Output, PictureArgs, Printer, Result, fen, output};

/// Draw a chess position, and give its status and legal moves
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini position --moves \"e4 e5 Nf3\"\n  guarini position \"4k3/8/8/8/8/8/8/4K2R w K -\" --svg board.svg",
    mut_arg("show", |show| show.help("Draw the board under --json too"))
)]
pub(crate) struct Args {
    /// The position, or a file that holds it, where - is stdin [default: the starting position]
    fen: Vec<String>,

    #[command(flatten)]
    request: position::Request,

    #[command(flatten)]
    max_memory: MaxMemory,

    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        if !self.fen.is_empty() {
            // A FEN typed without quotes arrives as several words.
            self.request.fen = Some(fen::open(self.fen.join(" ").as_ref())?);
        }
        if let Some(moves) = &mut self.request.moves {
            moves.name = "--moves".to_owned();
        }
        let is_json = output.is_json();
        self.picture.show |= !is_json;
        let printer = Printer::new(output, self.picture);
        let control = self.max_memory.control();
        printer.answer_with(&self.request, &control, |printer, part| match part {
            Part::Line(line) if !is_json => {
                printer.show(&line)?;
                let text = output::with_flags(&line.answer.text());
                printer.output.line(format!("\n{text}"))
            }
            part => printer.print(part),
        })
    }
}
