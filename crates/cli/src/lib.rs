//! The `guarini` command: arguments, files and the terminal. The chess is in the libraries.
//!
//! This is a library only so that the Python package can carry the command. **It offers no Rust
//! API.**

#![forbid(unsafe_code)]

mod arguments;
mod board_input;
mod census;
mod checkpoint;
mod commands;
mod error;
mod fen;
mod file;
mod input;
mod limits;
mod output;
mod picture;
mod printer;
mod progress;
mod signals;

use std::ffi::OsString;

use clap::Parser;

use crate::arguments::Arguments;
use crate::error::{Error, Outcome, Result};
use crate::limits::{Limits, MaxMemory};
use crate::output::Output;
use crate::picture::PictureArgs;
use crate::printer::Printer;

/// Runs the command, whose own name comes first, and gives its exit code.
///
/// `launcher` is a program and its first arguments, which run this command in a new process. It is
/// empty if this process's own program does.
pub fn main(arguments: impl IntoIterator<Item = OsString>, launcher: &[OsString]) -> u8 {
    match run(Arguments::parse_from(arguments), launcher) {
        Ok(Outcome::Answered) => 0,
        Ok(Outcome::FoundWrong) => 1,
        Err(error) => error::report(&error),
    }
}

fn run(arguments: Arguments, launcher: &[OsString]) -> Result<Outcome> {
    if let Some(threads) = arguments.threads {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global()
            .map_err(|cause| Error::new(format!("cannot start {threads} threads: {cause}")))?;
    }
    let mut output = Output::new(arguments.json);
    let outcome = arguments.command.run(&mut output, launcher);
    progress::restart();
    // What was answered before an error still goes out, and before the error does.
    let flushed = output.flush().or_else(output::unless_closed_pipe);
    outcome.and_then(|outcome| flushed.map(|()| outcome))
}
