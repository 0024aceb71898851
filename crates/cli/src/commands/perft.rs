use guarini_answers::perft;

use crate::error::{Outcome, Result};
use crate::input::EncodingArg;
use crate::limits::Force;
use crate::output::{Output, show_note};
use crate::{fen, progress};

/// Count the legal move sequences of a given length
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini perft 6\n  guarini perft 3 --divide --fen \"4k3/8/8/8/8/8/8/4K2R w K -\"\n  guarini perft 4 --fen suite.epd"
)]
pub(crate) struct Args {
    /// The length in plies, up to 255
    depth: u64,

    /// The position to count from, or a file of positions, where - is stdin. Counts such as `;D1 20` after a position are checked [default: the starting position]
    #[arg(long)]
    fen: Option<String>,

    /// Also give the count after each legal move
    #[arg(long)]
    divide: bool,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    text: EncodingArg,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let request = perft::Request {
            depth: self.depth,
            fen: self.fen.as_deref().map(fen::open).transpose()?,
            encoding: self.text.encoding,
            divide: self.divide,
        };
        let control = self.force.apply(progress::control());
        let mut lines = perft::run(&request, &control)?;
        for line in lines.by_ref() {
            output.print(&line?)?;
            output.flush()?;
        }
        lines.notes().iter().for_each(show_note);
        Ok(match lines.has_mismatch() {
            true => Outcome::FoundWrong,
            false => Outcome::Answered,
        })
    }
}
