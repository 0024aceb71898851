//! `cargo xtask bench`: measures each row beside its baseline, and ends with one table.

mod row;
mod rows;
mod scale;
mod timing;

use std::env;

use self::scale::Scale;
use self::timing::Stopwatch;
use crate::{Result, Verdict, table};

/// A missed target is reported and is no failure, since speeds depend on the machine. A row that
/// cannot be measured is one, but the other rows still run.
pub(crate) fn run(filter: Option<&str>) -> Result<Verdict> {
    let all = rows::all(Scale::Full).into_iter();
    let (chosen, left_out): (Vec<_>, Vec<_>) = all.partition(|row| row.matches(filter));
    if chosen.is_empty() {
        let names: Vec<_> = left_out.iter().map(|row| row.name()).collect();
        return Err(format!("no row matches; the rows are:\n{}", names.join("\n")).into());
    }
    let mut stopwatch = Stopwatch::new(Scale::Full);
    let (mut lines, mut verdict) = (Vec::new(), Verdict::Pass);
    for row in &chosen {
        eprintln!("measuring {}", row.name());
        match row.measure(&mut stopwatch) {
            Ok(line) => lines.push(line),
            Err(error) => {
                eprintln!("error: {error}");
                lines.push([row.name(), "-", "-", "-", "-", "FAILED"].map(str::to_owned));
                verdict = Verdict::Fail;
            }
        }
    }
    let header = ["work", "time", "baseline", "ratio", "target", "verdict"];
    print!("\n{}", table::render(header, &lines));
    if filter.is_none() {
        let count = left_out.len();
        println!("\n`cargo xtask bench all` adds {count} more rows.");
    }
    Ok(verdict)
}

/// Runs every row once at a tiny size. As in the tests, `GUARINI_REQUIRE_TOOLS` makes a missing
/// program a failure.
pub(crate) fn run_tiny() -> Verdict {
    let requires_tools = env::var_os("GUARINI_REQUIRE_TOOLS").is_some();
    let (mut stopwatch, mut verdict) = (Stopwatch::new(Scale::Tiny), Verdict::Pass);
    for row in rows::all(Scale::Tiny) {
        let outcome = match row.missing_tool(&mut stopwatch) {
            Ok(None) => Ok("ran".to_owned()),
            Ok(Some(tool)) if !requires_tools => Ok(format!("skipped: no {tool}")),
            Ok(Some(tool)) => Err(format!("no {tool}").into()),
            Err(error) => Err(error),
        };
        let outcome = outcome.unwrap_or_else(|error| {
            verdict = Verdict::Fail;
            format!("FAILED: {error}")
        });
        println!("{} ... {outcome}", row.name());
    }
    verdict
}
