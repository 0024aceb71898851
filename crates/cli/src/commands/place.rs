//! `guarini place`.

use std::sync::{Mutex, PoisonError};

use guarini_answers::{Spelt, place};
use guarini_placements::Shard;

use crate::error::{Outcome, Result};
use crate::limits::Limits;
use crate::output::{self, Output};
use crate::placing::PlacingArgs;
use crate::progress;

/// Count the ways to place pieces so that none attacks another
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini place 2 bishops --size 13\n  guarini place n queens --size 1..12\n  guarini place 2 kings 1 white-rook 1 black-rook --size 4x6\n  guarini place max knights --size 20 --no-count"
)]
pub(crate) struct Args {
    /// Pairs of how many and what, such as `2 kings 1 black-queen`
    ///
    /// How many is a number, a range such as 2..5, n (the board's size), any or max. A piece is a
    /// name, leaper:A,B, rider:A,B or a sum such as rook+knight, and may start with white- or black-.
    #[arg(required = true, value_name = "NUMBER PIECE")]
    army: Vec<String>,

    #[command(flatten)]
    placing: PlacingArgs,

    /// Count placements as one if a symmetry of the board maps one to the other
    #[arg(long)]
    distinct: bool,

    /// Do part I of N, counted from 1; the parts add up to the count
    #[arg(long, value_name = "I/N")]
    shard: Option<Spelt<Shard>>,

    #[command(flatten)]
    limits: Limits,

    /// Name the method on stderr
    #[arg(long, short)]
    verbose: bool,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let options = place::Options {
            distinct: self.distinct,
            shard: self.shard,
        };
        let request = self.placing.request(&self.army, options, output)?;
        let last_method = Mutex::new(None);
        let on_method = |method| {
            progress::next_stage();
            let mut last = last_method.lock().unwrap_or_else(PoisonError::into_inner);
            if last.replace(method) != Some(method) && self.verbose {
                output::note(format_args!("method: {method}"));
            }
        };
        let answers = place::run(&request, &self.limits.control(), &on_method)?;
        self.placing.print(answers, output)
    }
}
