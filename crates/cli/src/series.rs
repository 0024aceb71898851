//! `--size`, `--board` and `--wrap`, and the counts on those boards.

use std::ffi::OsString;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use guarini_answers::{Answer, Input, Sizes, Spelt, Table, Term};
use guarini_placements::Wrap;

use crate::board_input::{self, ReadArgs};
use crate::error::Result;
use crate::output::{self, Output};
use crate::progress;

/// The flags that name a series of boards, for a command to flatten into its arguments.
#[derive(Debug, clap::Args)]
pub(crate) struct SeriesArgs {
    /// The board, such as 8 or 3x7, or a range such as 0..20, 2..20:2 or 4x1..30 [default: 8]
    #[arg(long)]
    size: Option<Sizes>,

    /// A drawn board with #, x or * for holes: a file, - for stdin, or rows with / between them
    #[arg(long)]
    board: Option<OsString>,

    #[command(flatten)]
    pub(crate) reading: ReadArgs,

    #[command(flatten)]
    pub(crate) edges: WrapArgs,
}

#[derive(Debug, clap::Args)]
pub(crate) struct WrapArgs {
    /// Join the left and right edges (cylinder), or the top and bottom too (torus)
    #[arg(
        long,
        ignore_case = true,
        default_value = "none",
        hide_default_value = true,
        value_parser = PossibleValuesParser::new(["none", "cylinder", "torus"]).try_map(|name| name.parse::<Spelt<Wrap>>())
    )]
    pub(crate) wrap: Spelt<Wrap>,
}

impl SeriesArgs {
    pub(crate) fn size(&self) -> Option<Spelt<Sizes>> {
        self.size.clone().map(Spelt)
    }

    pub(crate) fn board(&self) -> Result<Option<Input>> {
        let drawing = self.board.as_deref();
        drawing
            .map(|board| board_input::open(Some(board)))
            .transpose()
    }
}

/// Prints each count or row as soon as it is known.
pub(crate) fn print(
    output: &mut Output,
    table: Option<Table>,
    terms: impl Iterator<Item = Result<Term>>,
) -> Result<()> {
    if let Some(table) = table.filter(|_| !output.is_json()) {
        let terms = terms.inspect(|term| {
            term.iter()
                .flat_map(Term::notes)
                .for_each(output::show_note)
        });
        return table
            .lines(terms)
            .try_for_each(|line| output.line(line?).and_then(|()| output.flush()));
    }
    let mut has_remarked = output.is_json();
    for term in terms {
        let term = term?;
        progress::next_stage();
        output.print(&term)?;
        output.flush()?;
        if !has_remarked && let Some(remark) = term.overlong() {
            output::show_note(&remark);
            has_remarked = true;
        }
    }
    Ok(())
}
