use guarini_answers::{Part, identify};

use crate::{MaxMemory, Outcome, Output, Printer, Result};

/// Find the placement counts that equal a number, and their OEIS entries
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:\n  guarini identify 25792")]
pub(crate) struct Args {
    #[command(flatten)]
    request: identify::Request,

    #[command(flatten)]
    max_memory: MaxMemory,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let mut has_hits = false;
        let control = self.max_memory.control();
        Printer::plain(output).answer_with(&self.request, &control, |printer, part| {
            has_hits |= matches!(part, Part::Line(_));
            // The one note, on what was searched, comes last.
            if !has_hits && !printer.output.is_json() {
                printer.output.line("no match")?;
            }
            printer.print(part)
        })
    }
}
