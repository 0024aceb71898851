//! `guarini formula`.

use guarini_answers::{Spelt, formula};

use crate::error::{Outcome, Result};
use crate::limits::Limits;
use crate::output::Output;
use crate::series::WrapArgs;

/// Derive the formula for the number of non-attacking placements, and prove it
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini formula 2 bishops\n  guarini formula 4 queens --format latex\n  guarini formula any kings --size 4xn\n  guarini formula 5 queens --wrap torus"
)]
pub(crate) struct Args {
    /// How many and what, such as `3 queens` or `1 white-bishop 1 black-bishop`
    ///
    /// The pieces must all move alike. How many is a number, or `any` if the rows are fixed. A
    /// piece is a name, leaper:A,B, rider:A,B or a sum such as rook+knight.
    #[arg(required = true, value_name = "NUMBER PIECE")]
    army: Vec<String>,

    /// The boards: nxn, or a fixed number of rows such as 4xn
    #[arg(long, default_value = "nxn")]
    size: formula::Shape,

    #[command(flatten)]
    edges: WrapArgs,

    #[arg(long, hide = true)]
    distinct: bool,

    /// How to write it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    /// Show the first N terms [default: up to the twelfth that is not 0]
    #[arg(long, value_name = "N")]
    terms: Option<u64>,

    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Format {
    /// ASCII that pastes into SymPy, Sage and PARI/GP
    #[default]
    Plain,
    /// A passage for a paper
    Latex,
    /// An entry in the OEIS's internal format
    Oeis,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let request = formula::Request {
            army: self.army.join(" "),
            size: Spelt(self.size),
            wrap: self.edges.wrap,
            distinct: self.distinct,
            format: Spelt(match self.format {
                Format::Plain => formula::Format::Plain,
                Format::Latex => formula::Format::Latex,
                Format::Oeis => formula::Format::Oeis,
            }),
            terms: self.terms,
        };
        output.print(&formula::run(&request, &self.limits.control())?)?;
        Ok(Outcome::Answered)
    }
}
