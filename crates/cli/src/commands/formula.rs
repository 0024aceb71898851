use guarini_answers::formula;

use crate::{Limits, Outcome, Output, Printer, Result};

/// Derive the formula for the number of non-attacking placements, and prove it
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini formula 2 bishops\n  guarini formula 4 queens --format latex\n  guarini formula any kings --size 4xn\n  guarini formula 5 queens --wrap torus"
)]
pub(crate) struct Args {
    #[command(flatten)]
    request: formula::Request,

    #[command(flatten)]
    limits: Limits,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        Printer::plain(output).answer(&self.request, &self.limits.control())
    }
}
