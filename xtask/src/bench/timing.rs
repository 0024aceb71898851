//! The ways to find out how long something takes.

use std::collections::HashMap;
use std::process::{Command, Stdio};
use std::time::Instant;

use super::scale::Scale;
use crate::{Result, java, process};

/// Something whose time can be found.
#[derive(Clone, Debug)]
pub(super) enum Timing {
    /// The median of one criterion benchmark. It is in whole nanoseconds, so batch what is tiny.
    Criterion { bench: &'static str, id: String },
    /// The seconds that a class in `xtask/java` prints when given these arguments.
    Java(&'static str, &'static [&'static str]),
    /// A run of `guarini` with these arguments: see [`wall_time`].
    Guarini(Vec<String>),
    /// Anything else.
    Custom(fn(Scale) -> Result<Reading>),
    /// Seconds that are given and not measured: a limit to stay under.
    Stated(f64),
    /// All of these, one after another.
    Sum(Vec<Timing>),
}

impl Timing {
    pub(super) fn criterion(bench: &'static str, id: impl ToString) -> Self {
        let id = id.to_string();
        Self::Criterion { bench, id }
    }

    /// `guarini` with these space-separated arguments.
    pub(super) fn guarini(arguments: &str) -> Self {
        Self::Guarini(arguments.split(' ').map(str::to_owned).collect())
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
pub(super) struct Stopwatch {
    scale: Scale,
    readings: HashMap<String, Reading>,
}

impl Stopwatch {
    pub(super) fn new(scale: Scale) -> Self {
        let readings = HashMap::new();
        Self { scale, readings }
    }

    pub(super) fn read(&mut self, timing: &Timing) -> Result<Reading> {
        let key = format!("{timing:?}");
        if let Some(&reading) = self.readings.get(&key) {
            return Ok(reading);
        }
        let reading = self.measure(timing)?;
        self.readings.insert(key, reading);
        Ok(reading)
    }

    /// The median time of each of two timings, which take turns so that a busy host slows both.
    pub(super) fn read_in_turns(
        &mut self,
        first: &Timing,
        second: &Timing,
    ) -> Result<(Reading, Reading)> {
        let turns = 0..self.scale.pick(3, 1);
        let turn = |_| (self.measure(first), self.measure(second));
        let (firsts, seconds): (Vec<_>, Vec<_>) = turns.map(turn).unzip();
        Ok((combined(firsts, median)?, combined(seconds, median)?))
    }

    fn measure(&mut self, timing: &Timing) -> Result<Reading> {
        let scale = self.scale;
        match timing {
            Timing::Criterion { bench, id } => criterion(scale, bench, id),
            Timing::Java(..) if !java::has_jdk() => Ok(Reading::Lacks("JDK")),
            Timing::Java(class, arguments) => {
                printed_seconds(java::program(class)?.args(*arguments))
            }
            Timing::Guarini(arguments) => wall_time(scale, scale.guarini()?.args(arguments)),
            Timing::Custom(measure) => measure(scale),
            Timing::Stated(seconds) => Ok(Reading::Seconds(*seconds)),
            Timing::Sum(parts) => {
                let readings = parts.iter().map(|part| self.read(part));
                combined(readings, |times| times.iter().sum())
            }
        }
    }
}

fn criterion(scale: Scale, bench: &str, id: &str) -> Result<Reading> {
    let missing = || format!("{bench} has no benchmark {id:?}");
    let measure = "--output-format bencher --warm-up-time 0.5 --measurement-time 2";
    let options = scale.pick(measure, "--test").split(' ');
    let started = Instant::now();
    let printed = process::read(scale.bench(bench).args(options).args(["--exact", id]))?;
    if scale == Scale::Tiny && printed.contains("Success") {
        return Ok(Reading::Seconds(started.elapsed().as_secs_f64()));
    }
    let (_, figures) = printed.split_once("bench:").ok_or_else(missing)?;
    let nanoseconds = figures.split_whitespace().next().unwrap_or_default();
    Ok(Reading::Seconds(
        nanoseconds.replace(',', "").parse::<f64>()? / 1e9,
    ))
}

/// What a program that times itself prints.
pub(super) fn printed_seconds(command: &mut Command) -> Result<Reading> {
    Ok(Reading::Seconds(process::read(command)?.trim().parse()?))
}

/// The median of up to 21 runs of a command that must succeed; fewer once five seconds are spent.
pub(super) fn wall_time(scale: Scale, command: &mut Command) -> Result<Reading> {
    let mut runs = Vec::new();
    while runs.len() < scale.pick(21, 1) && runs.iter().sum::<f64>() < 5.0 {
        let started = Instant::now();
        process::read(command.stdout(Stdio::null()))?;
        runs.push(started.elapsed().as_secs_f64());
    }
    Ok(Reading::Seconds(median(runs)))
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
