//! The server under load. One run of its `load` benchmark gives every figure of one host.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::bench::row::Row;
use crate::bench::row::Target::Within;
use crate::bench::scale::Scale;
use crate::bench::timing::Reading::{self, Bytes, Seconds};
use crate::bench::timing::Timing::{Custom, Stated};
use crate::{Result, process};

pub(super) fn rows() -> Vec<Row> {
    vec![
        Row::new(
            "serve: 5,000 games, 99% of moves delivered, against 100 ms",
            Custom(|scale| figure(scale, "server", "p99-seconds", Seconds)),
            Stated(0.1),
            Within(1.0),
        )
        .headline(),
        Row::new(
            "serve: 5,000 games, peak memory, against 1 GB",
            Custom(|scale| figure(scale, "server", "peak-bytes", Bytes)),
            Custom(|_| Ok(Bytes(1e9))),
            Within(1.0),
        ),
        Row::new(
            "serve: CPU for a move, against a bare relay",
            Custom(|scale| figure(scale, "server", "cpu-seconds-a-move", Seconds)),
            Custom(|scale| figure(scale, "relay", "cpu-seconds-a-move", Seconds)),
            Within(3.0),
        ),
        Row::new(
            "serve: the same games with the questions' pool saturated, against 100 ms",
            Custom(|scale| figure(scale, "saturated", "p99-seconds", Seconds)),
            Stated(0.1),
            Within(1.0),
        ),
    ]
}

fn figure(
    scale: Scale,
    host: &'static str,
    name: &str,
    unit: fn(f64) -> Reading,
) -> Result<Reading> {
    static PRINTED: Mutex<BTreeMap<&str, String>> = Mutex::new(BTreeMap::new());
    if !cfg!(target_os = "linux") {
        return Ok(Reading::Lacks("/proc"));
    }
    let mut runs = PRINTED.lock()?;
    if !runs.contains_key(host) {
        let games_and_seconds = scale.pick(["5000", "20"], ["5", "2"]);
        let printed = process::read(scale.bench("load").arg(host).args(games_and_seconds))?;
        runs.insert(host, printed);
    }
    let printed = &runs[host];
    let value = printed.lines().find_map(|line| line.strip_prefix(name));
    Ok(unit(
        value.ok_or("the load printed too little")?.trim().parse()?,
    ))
}
