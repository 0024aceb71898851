//! Searches that end without an answer.

use std::fmt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use guarini_exchange::{Control, Metric, Options, Outcome, SolveError};
use guarini_search::Error;

use crate::knights;

const TAKES_36: &str = "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW";

/// The result and each status. If it `stops`, it is cancelled at the first.
fn watched(
    board: &str,
    options: &Options,
    max_memory: u64,
    stops: bool,
) -> (Result<Outcome, SolveError>, Vec<String>) {
    let (said, stop) = (Mutex::new(Vec::new()), AtomicBool::new(false));
    let listen = |words: fmt::Arguments<'_>| {
        said.lock().unwrap().push(words.to_string());
        stop.store(stops, Ordering::Relaxed);
    };
    let control = Control::new()
        .with_max_memory(max_memory)
        .with_status(&listen)
        .with_cancel(&stop);
    let result = knights(board).solve_within(options, &control);
    (result, said.into_inner().unwrap())
}

#[test]
fn running_out_of_memory_gives_a_true_lower_bound_that_rises_with_the_limit() {
    let bounds = [0, 1 << 10, 1 << 20].map(|limit| {
        let (result, said) = watched(TAKES_36, &Options::default(), limit, false);
        for status in said {
            let (amount, unit) = status.rsplit_once("; ").unwrap().1.split_once(' ').unwrap();
            let power = ["bytes", "KiB", "MiB"]
                .iter()
                .position(|&known| known == unit);
            let bytes = amount.parse::<f64>().unwrap() * 1024_f64.powi(power.unwrap() as i32);
            assert!(bytes <= limit as f64, "{status}");
        }
        let error = result.unwrap_err();
        assert!(
            matches!(error.cause, Error::TooMuchMemory { .. }),
            "{error}"
        );
        error.lower_bound
    });
    assert!(
        bounds.is_sorted() && bounds[0] < bounds[2] && bounds[2] <= 36,
        "{bounds:?}"
    );
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let (result, said) = watched(TAKES_36, &Options::default(), u64::MAX, true);
    let error = result.unwrap_err();
    assert_eq!((error.cause, said.len()), (Error::Cancelled, 1));
    assert!((1..=36).contains(&error.lower_bound));
}

#[test]
fn a_search_reports_early_where_each_position_has_many_moves() {
    let ranks = ["W", ".", ".", "B"].map(|mark| vec![mark.repeat(32); 4].join("/"));
    let options = Options::default().with_metric(Metric::Plays);
    let (result, _) = watched(&ranks.join("/"), &options, 128 << 20, true);
    assert_eq!(result.unwrap_err().cause, Error::Cancelled);
}

#[test]
fn counting_reports_its_layers_and_goes_only_halfway_through_a_swap() {
    let options = Options::default().with_count(true);
    let (result, said) = watched("WWWW/..../..../..../BBBB", &options, u64::MAX, false);
    let layers_left = |status: &String| {
        status
            .split_once("layers left: ")?
            .1
            .split_once(';')?
            .0
            .parse()
            .ok()
    };
    let layers: Vec<usize> = said.iter().filter_map(layers_left).collect();
    assert_eq!(result.unwrap().solution().unwrap().moves().len(), 16);
    assert!(layers.is_sorted_by(|earlier, later| earlier >= later));
    assert!((2..=8).contains(&layers[0]), "{layers:?}");
    assert!(layers.last() < layers.first());
}

#[test]
fn a_control_stops_the_search_at_its_time_limit() {
    let puzzle = knights("WWW/.../.../BBB");
    let options = Options::default()
        .with_metric(Metric::Plays)
        .with_count(true);
    let solve = |limit| puzzle.solve_within(&options, &Control::new().with_max_time(limit));
    assert!(solve(None).is_ok());
    let stopped = solve(Some(std::time::Duration::ZERO));
    assert!(matches!(
        stopped.unwrap_err().cause,
        Error::OutOfTime { .. }
    ));
}
