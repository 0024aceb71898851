//! The `guarini` command.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    guarini_command::main(env::args_os(), &[]).into()
}
