//! The ways to find out how long something takes.

use std::collections::HashMap;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::{Result, java, process};

/// Something whose time can be found.
#[derive(Clone, Debug)]
pub(super) enum Timing {
    /// The median of one criterion benchmark. It is in whole nanoseconds, so batch what is tiny.
    Criterion {
        package: &'static str,
        bench: &'static str,
        id: String,
    },
    /// The seconds that a class in `xtask/java` prints when given these arguments.
    Java(&'static str, &'static [&'static str]),
    /// A run of the release build of `guarini` with these arguments: see [`wall_time`].
    Guarini(Vec<String>),
    /// Anything else.
    Custom(fn() -> Result<Reading>),
    /// Seconds that are given and not measured: a limit to stay under.
    Stated(f64),
    /// All of these, one after another.
    Sum(Vec<Timing>),
}

impl Timing {
    pub(super) fn criterion(package: &'static str, bench: &'static str, id: impl ToString) -> Self {
        let id = id.to_string();
        Self::Criterion { package, bench, id }
    }

    /// `guarini` with these space-separated arguments.
    pub(super) fn guarini(arguments: &str) -> Self {
        Self::Guarini(arguments.split(' ').map(str::to_owned).collect())
    }

    pub(super) fn measure(&self) -> Result<Reading> {
        match self {
            Self::Criterion { package, bench, id } => criterion(package, bench, id),
            Self::Java(..) if !java::has_jdk() => Ok(Reading::Lacks("JDK")),
            Self::Java(class, arguments) => {
                let printed = process::read(java::program(class)?.args(*arguments))?;
                Ok(Reading::Seconds(printed.trim().parse()?))
            }
            Self::Guarini(arguments) => wall_time(process::guarini()?.args(arguments)),
            Self::Custom(measure) => measure(),
            Self::Stated(seconds) => Ok(Reading::Seconds(*seconds)),
            Self::Sum(parts) => combined(parts.iter().map(|part| part.measure()), |all| {
                all.iter().sum()
            }),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Reading {
    Seconds(f64),
    /// Memory, for a row that compares two amounts of it.
    Bytes(f64),
    /// The program of this name is not installed.
    Lacks(&'static str),
}

/// Measures each timing once, however many rows use it.
#[derive(Default)]
pub(super) struct Stopwatch(HashMap<String, Reading>);

impl Stopwatch {
    pub(super) fn read(&mut self, timing: &Timing) -> Result<Reading> {
        let key = format!("{timing:?}");
        if let Some(&reading) = self.0.get(&key) {
            return Ok(reading);
        }
        let reading = timing.measure()?;
        self.0.insert(key, reading);
        Ok(reading)
    }
}

fn criterion(package: &str, bench: &str, id: &str) -> Result<Reading> {
    let options = "--output-format bencher --warm-up-time 0.5 --measurement-time 2 --exact";
    let arguments = format!("bench --quiet --package {package} --bench {bench} -- {options}");
    let printed = process::read(process::cargo(&arguments).arg(id))?;
    let (_, figures) = printed
        .split_once("bench:")
        .ok_or_else(|| format!("{package}'s {bench} has no benchmark {id:?}"))?;
    let nanoseconds = figures.split_whitespace().next().unwrap_or_default();
    Ok(Reading::Seconds(
        nanoseconds.replace(',', "").parse::<f64>()? / 1e9,
    ))
}

/// The median of up to 21 runs of a command that must succeed; fewer once ten seconds are spent.
pub(super) fn wall_time(command: &mut Command) -> Result<Reading> {
    let mut runs = Vec::new();
    while runs.len() < 21 && runs.iter().sum::<f64>() < 10.0 {
        let started = Instant::now();
        process::read(command.stdout(Stdio::null()))?;
        runs.push(started.elapsed().as_secs_f64());
    }
    Ok(Reading::Seconds(median(runs)))
}

/// The median time of each of two timings, which take turns so that a busy host slows both.
pub(super) fn in_turns(first: &Timing, second: &Timing) -> Result<(Reading, Reading)> {
    const TURNS: usize = 3;
    let turn = |_| (first.measure(), second.measure());
    let (firsts, seconds): (Vec<_>, Vec<_>) = (0..TURNS).map(turn).unzip();
    Ok((combined(firsts, median)?, combined(seconds, median)?))
}

/// One time from several, unless one of the readings is no time.
fn combined(
    readings: impl IntoIterator<Item = Result<Reading>>,
    combine: fn(Vec<f64>) -> f64,
) -> Result<Reading> {
    let mut times = Vec::new();
    for reading in readings {
        match reading? {
            Reading::Seconds(seconds) => times.push(seconds),
            other => return Ok(other),
        }
    }
    Ok(Reading::Seconds(combine(times)))
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
