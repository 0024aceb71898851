//! Checking PGN with full legality, on one thread.

use std::env;
use std::path::{self, PathBuf};
use std::process::Stdio;

use crate::bench::row::{Row, Target};
use crate::bench::scale::Scale;
use crate::bench::timing::{Reading, Timing, wall_time};
use crate::{Result, process};

/// Names a file of legal games to time, in place of the seeded ones.
const GAMES_VARIABLE: &str = "GUARINI_BENCH_PGN";

/// Debian installs it outside the usual path.
const PGN_EXTRACT: [&str; 2] = ["pgn-extract", "/usr/games/pgn-extract"];

pub(super) fn rows() -> Vec<Row> {
    let games =
        env::var_os(GAMES_VARIABLE).map_or("seeded games".into(), |_| format!("${GAMES_VARIABLE}"));
    vec![
        Row::new(
            format!("pgn: check {games}, against pgn-extract -r"),
            Timing::Custom(check),
            Timing::Custom(pgn_extract),
            Target::Faster(10.0),
        )
        .headline(),
    ]
}

fn check(scale: Scale) -> Result<Reading> {
    wall_time(
        scale,
        scale
            .guarini()?
            .args(["pgn", "--threads", "1"])
            .arg(games(scale)?),
    )
}

fn pgn_extract(scale: Scale) -> Result<Reading> {
    let runs = |program: &&str| {
        process::command(program)
            .arg("--version")
            .stdin(Stdio::null())
            .output()
            .is_ok()
    };
    let Some(program) = PGN_EXTRACT.into_iter().find(runs) else {
        return Ok(Reading::Lacks("pgn-extract"));
    };
    wall_time(
        scale,
        process::command(program)
            .args(["-r", "--quiet"])
            .arg(games(scale)?),
    )
}

fn games(scale: Scale) -> Result<PathBuf> {
    if let Some(file) = env::var_os(GAMES_VARIABLE) {
        return Ok(path::absolute(file)?);
    }
    let file = process::target().join("seeded-games.pgn");
    let count = scale.pick("20000", "20");
    process::run(scale.example("seeded_games")?.arg(&file).arg(count))?;
    Ok(file)
}
