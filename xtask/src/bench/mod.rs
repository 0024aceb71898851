//! `cargo xtask bench`: measures each speed target beside its baseline, and ends with one table.

mod row;
mod rows;
mod timing;

use self::timing::Stopwatch;
use crate::{Result, Verdict, table};

/// A missed target is reported and is no failure, since speeds depend on the machine. A row that
/// cannot be measured is one, but the other rows still run.
pub(crate) fn run(filter: Option<&str>) -> Result<Verdict> {
    let (chosen, left_out): (Vec<_>, Vec<_>) =
        rows::all().into_iter().partition(|row| row.matches(filter));
    if chosen.is_empty() {
        let names: Vec<_> = left_out.iter().map(|row| row.name()).collect();
        return Err(format!("no row matches; the rows are:\n{}", names.join("\n")).into());
    }
    let mut stopwatch = Stopwatch::default();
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
    if filter.is_none() && !left_out.is_empty() {
        let count = left_out.len();
        println!("\n`cargo xtask bench long` measures {count} slower rows.");
    }
    Ok(verdict)
}
