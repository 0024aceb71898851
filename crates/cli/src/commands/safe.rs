use guarini_answers::{counting, safe};

use crate::{Limits, Outcome, Output, PictureArgs, Printer, Result, board_input};

/// Count the empty squares that no piece attacks
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Examples:\n  guarini safe queens board.txt\n  guarini safe rooks 'R../.../...' --show\n  \
    guarini safe any 'Q3/2p1/4/3N'\n  \
    guarini safe queens --size 1000000000 --squares queens.csv"
)]
pub(crate) struct Args {
    #[command(flatten)]
    request: counting::Request,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    limits: Limits,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        board_input::resolve_pieces(&mut self.request)?;
        let control = self.limits.control();
        Printer::new(output, self.picture).answer(&safe::Request(self.request), &control)
    }
}
