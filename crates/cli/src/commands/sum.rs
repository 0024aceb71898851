use std::path::PathBuf;

use guarini_answers::Input;
use guarini_answers::split::Sum;

use crate::{Outcome, Output, Printer, Result, input, progress};

/// Check that the parts of a count are all there, and add them
#[derive(Debug, clap::Args)]
#[command(
    before_help = "Example:\n  guarini place n queens --size 17 --shard 1/2 --json > part-1.json\n  guarini place n queens --size 17 --shard 2/2 --json > part-2.json\n  guarini sum part-*.json"
)]
pub(crate) struct Args {
    /// The output of --shard with --json, or a checkpoint; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let mut parts = Vec::new();
        for path in &self.files {
            // There may be more files than can be open at once.
            let file = input::open(path)?;
            let bytes = Sum::read(&file)?;
            parts.push(Input::stream(file.name, None, std::io::Cursor::new(bytes)));
        }
        Printer::plain(output).answer(&Sum { parts }, &progress::control())
    }
}
