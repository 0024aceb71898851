//! The rules of chess, on one thread unless a row says otherwise.

use crate::Result;
use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::{Reading, Timing, printed_seconds};

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    let perft = |name: &str, case: &str, full_depth: u8| {
        let depth = scale.pick(full_depth, 3);
        let timing = |who| Timing::criterion("perft", format!("perft_{case}/{depth}/{who}"));
        Row::new(
            format!("perft: {name} at depth {full_depth} with no table, against cozy-chess"),
            timing("guarini"),
            timing("cozy-chess"),
            Faster(1.6),
        )
    };
    let can_mate = |name: &str, id: &str, seconds| {
        Row::new(
            format!("can-mate: {name}, against a set time"),
            Timing::criterion("can_mate", id),
            Timing::Stated(seconds),
            Within(1.0),
        )
    };
    vec![
        perft("start position", "start", 6).headline(),
        perft("Kiwipete", "kiwipete", 5),
        Row::new(
            "perft: depth 8 with transpositions merged, against no table",
            Timing::guarini(&format!("perft {} --threads 1", scale.pick(8, 4))),
            Timing::Custom(perft_with_no_table),
            Faster(6.0),
        ),
        Row::new(
            "perft: depth 9 on every core, against two minutes",
            Timing::guarini(&format!("perft {}", scale.pick(9, 4))),
            Timing::Stated(120.0),
            Within(1.0),
        ),
        can_mate("the cheap check after a move", "cheap_check", 10e-6),
        can_mate(
            "a search that spends the default budget",
            "search/whole_budget",
            1.0,
        ),
    ]
}

fn perft_with_no_table(scale: Scale) -> Result<Reading> {
    printed_seconds(scale.example("plain_perft")?.arg(scale.pick("8", "4")))
}
