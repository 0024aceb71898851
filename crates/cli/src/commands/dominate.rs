use guarini_answers::dominate;

use crate::checkpoint::Checkpoint;
use crate::{Limits, Outcome, Output, PictureArgs, Result, census};

/// Count the ways to place pieces so that every square is occupied or attacked
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini dominate min queens --size 8\n  guarini dominate min knights --size 14 --no-count --show\n  guarini dominate any kings --size 1..10"
)]
pub(crate) struct Args {
    #[command(flatten)]
    request: dominate::Request,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    checkpoint: Checkpoint,

    #[command(flatten)]
    limits: Limits,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        let request = &mut self.request;
        let printer = census::prepare(
            &mut request.boards,
            &mut request.options,
            &request.writing,
            self.picture,
            output,
        )?;
        let question = self.checkpoint.resume(self.request)?;
        printer.answer(&*question, &self.limits.control())
    }
}
