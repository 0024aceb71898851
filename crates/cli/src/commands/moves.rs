use guarini_answers::{counting, moves};

use crate::{MaxMemory, Outcome, Output, PictureArgs, Printer, Result, board_input};

/// Count the moves that the pieces on a board can make
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Examples:\n  guarini moves knights board.txt\n  guarini moves pawns 'b../.w./...' --show\n  \
    guarini moves any 'Q3/2p1/4/3N'"
)]
pub(crate) struct Args {
    #[command(flatten)]
    request: counting::Request,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    max_memory: MaxMemory,
}

impl Args {
    pub(crate) fn run(mut self, output: &mut Output) -> Result<Outcome> {
        board_input::resolve_pieces(&mut self.request)?;
        Printer::new(output, self.picture)
            .answer(&moves::Request(self.request), &self.max_memory.control())
    }
}
