use guarini_answers::perft;

use crate::checkpoint::Checkpoint;
use crate::{Limits, Outcome, Output, Printer, Result, fen, input};

/// Count the legal move sequences of a given length
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini perft 6\n  guarini perft 3 --divide --fen \"4k3/8/8/8/8/8/8/4K2R w K -\"\n  guarini perft 4 --fen suite.epd"
)]
pub(crate) struct Args {
    #[command(flatten)]
    request: perft::Request,

    #[command(flatten)]
    checkpoint: Checkpoint,

    #[command(flatten)]
    limits: Limits,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        input::resolve(&mut self.request.fen, fen::open)?;
        let question = self.checkpoint.resume(self.request)?;
        Printer::plain(output).answer(&*question, &self.limits.control())
    }
}
