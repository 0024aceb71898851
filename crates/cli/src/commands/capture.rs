use guarini_answers::{Control, capture};

use crate::{Outcome, Output, PictureArgs, Printer, Result};

/// Say whether a piece can capture a pawn in one move
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Examples:\n  guarini capture bishop 3,3 5,5\n  guarini capture queen a1 h8 --blockers d4 --show"
)]
pub(crate) struct Args {
    #[command(flatten)]
    request: capture::Request,

    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        Printer::new(output, self.picture).answer(&self.request, &Control::new())
    }
}
