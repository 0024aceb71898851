use guarini_answers::counting::Subject;
use guarini_answers::safe;

use crate::counting::CountArgs;
use crate::error::{Outcome, Result};
use crate::limits::Force;
use crate::output::Output;
use crate::progress;

/// Count the empty squares that no piece attacks
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Examples:\n  guarini safe queens board.txt\n  guarini safe rooks 'R../.../...' --show\n  \
    guarini safe any 'Q3/2p1/4/3N'\n  \
    guarini safe queens --size 1000000000 --squares queens.csv"
)]
pub(crate) struct Args {
    /// What the pieces are: a name such as queens, leaper:1,4, rider:2,3 or rook+knight; or `any` for a
    /// mixed army in letters or FEN
    piece: Subject,

    #[command(flatten)]
    common: CountArgs,

    #[command(flatten)]
    force: Force,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let control = self.force.apply(progress::control());
        let answer = safe::run(&self.common.request(self.piece)?, &control)?;
        self.common.picture.show(output, &answer)?;
        output.print(&answer)?;
        Ok(Outcome::Answered)
    }
}
