use clap::CommandFactory;
use clap_complete::Shell;

use crate::arguments::Arguments;
use crate::{Outcome, Output, Result};

/// Print a script that makes a shell complete guarini's commands and flags
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:\n  guarini completions bash >> ~/.bash_completion")]
pub(crate) struct Args {
    /// The shell to write for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let (mut guarini, mut script) = (Arguments::command(), Vec::new());
        clap_complete::generate(self.shell, &mut guarini, "guarini", &mut script);
        output.document("script", &script)?;
        Ok(Outcome::Answered)
    }
}
