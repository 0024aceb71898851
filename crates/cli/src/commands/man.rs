use clap::CommandFactory;
use clap_mangen::Man;

use crate::arguments::Arguments;
use crate::{Error, Outcome, Output, Result};

/// Print the manual page of guarini, or of one command, as roff
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:\n  guarini man place | man -l -")]
pub(crate) struct Args {
    /// The command to describe
    command: Option<String>,
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let mut guarini = Arguments::command().disable_help_subcommand(true);
        guarini.build();
        let subject = match &self.command {
            None => &guarini,
            Some(name) => guarini.find_subcommand(name).ok_or_else(|| {
                Error::new(format!("there is no command {name:?}"))
                    .help("`guarini --help` lists the commands")
            })?,
        };
        // A manual page has no place before its name, so the example moves to the end.
        let example = subject.get_before_help().cloned();
        let mut subject = subject.clone().before_help(None);
        if let Some(example) = example {
            subject = subject.after_long_help(example);
        }
        let mut page = Vec::new();
        Man::new(subject)
            .source(concat!("guarini ", env!("CARGO_PKG_VERSION")))
            .render(&mut page)
            .map_err(Error::new)?;
        output.document("page", &page)?;
        Ok(Outcome::Answered)
    }
}
