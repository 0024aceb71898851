//! Project tasks, run as `cargo xtask TASK`.

mod bench;
mod ci;
mod java;
mod jvm_draws;
mod process;
mod table;
mod verify;

use std::env;
use std::error::Error;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
Usage: cargo xtask TASK

Tasks:
  verify          Run the exercise's JUnit scenarios and the second suite through the four counters
  verify --java   Also compare 10^6 draws of every method of jrandom with a live JVM
  bench           Measure the counters and the README's headline figures, in about three minutes
  bench FILTER    Measure the rows whose names hold FILTER, or with `all` every row
  bench --tiny    Run every row once at a tiny size, and measure nothing
  ci              Check formatting, lints, docs, tests, no_std and `verify`";

/// Whether what a task checked was right. The greater of two is the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Pass,
    Fail,
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(|a| a.to_str().unwrap_or("")).collect();
    let verdict = match arguments[..] {
        ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(Verdict::Pass)
        }
        ["verify"] => Ok(verify::run()),
        ["verify", "--java"] => {
            let counters = verify::run();
            jvm_draws::run().map(|draws| draws.max(counters))
        }
        ["bench"] => bench::run(None),
        ["bench", "--tiny"] => Ok(bench::run_tiny()),
        ["bench", filter] => bench::run(Some(filter)),
        ["ci"] => Ok(ci::run()),
        _ => Err(format!("no such task\n\n{USAGE}").into()),
    };
    match verdict {
        Ok(Verdict::Pass) => ExitCode::SUCCESS,
        Ok(Verdict::Fail) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
