use guarini_answers::{Answer, Input, position};

use crate::budget::Budget;
use crate::error::{Outcome, Result};
use crate::fen;
use crate::input::EncodingArg;
use crate::output::{Output, with_flags};
use crate::picture::PictureArgs;

/// Draw a chess position, and give its status and legal moves
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini position --moves \"e4 e5 Nf3\"\n  guarini position \"4k3/8/8/8/8/8/8/4K2R w K -\" --svg board.svg",
    mut_arg("show", |show| show.help("Draw the board under --json too"))
)]
pub(crate) struct Args {
    /// The position, or a file that holds it, where - is stdin [default: the starting position]
    fen: Vec<String>,

    /// Play these moves first, in SAN or UCI, with or without move numbers
    #[arg(long, allow_hyphen_values = true)]
    moves: Option<String>,

    #[command(flatten)]
    budget: Budget,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    text: EncodingArg,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        // A FEN typed without quotes arrives as several words.
        let fen = (!self.fen.is_empty()).then(|| self.fen.join(" "));
        // Its warnings come first, since they may explain why a move is refused.
        let start = fen::read(fen.as_deref(), self.text.encoding)?;
        let request = position::Request {
            fen: Some(start.to_string().into()),
            encoding: None,
            moves: self.moves.map(|moves| Input::inline("--moves", &moves)),
            budget: self.budget.nodes,
        };
        let answer = position::run(&request, &self.budget.max_memory.control())?;
        self.picture.show |= !output.is_json();
        self.picture.show(output, &answer)?;
        match output.is_json() {
            true => output.print(&answer)?,
            false => output.line(format!("\n{}", with_flags(&answer.text())))?,
        }
        Ok(Outcome::Answered)
    }
}
