//! `guarini dominate`.

use guarini_answers::dominate;

use crate::error::{Outcome, Result};
use crate::limits::Limits;
use crate::output::Output;
use crate::placing::PlacingArgs;

/// Count the ways to place pieces so that every square is occupied or attacked
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini dominate min queens --size 8\n  guarini dominate min knights --size 14 --no-count --show\n  guarini dominate any kings --size 1..10"
)]
pub(crate) struct Args {
    /// How many and what, such as `min queens`
    ///
    /// How many is a number, a range such as 2..5, n (the board's size), any or min. A piece is a
    /// name, leaper:A,B, rider:A,B or a sum such as rook+knight.
    #[arg(required = true, value_name = "NUMBER PIECE")]
    army: Vec<String>,

    #[command(flatten)]
    placing: PlacingArgs,

    /// No piece may attack another
    #[arg(long)]
    independent: bool,

    /// The occupied squares must be attacked too
    #[arg(long)]
    total: bool,

    #[command(flatten)]
    limits: Limits,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let options = dominate::Options {
            independent: self.independent,
            total: self.total,
        };
        let request = self.placing.request(&self.army, options, output)?;
        let answers = dominate::run(&request, &self.limits.control())?;
        self.placing.print(answers, output)
    }
}
