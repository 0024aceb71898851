use guarini_harness::Problem;

use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::Timing;

/// The textbook solution on all four scenarios, warmed up.
pub(super) fn textbook_java(scale: Scale) -> Timing {
    Timing::Java("ScenarioTimer", scale.pick(&["3"], &["0"]))
}

fn timing(id: &str) -> Timing {
    Timing::criterion("counters", id)
}

fn four_scenarios() -> Timing {
    let all_four = Problem::ALL.map(|problem| timing(&format!("scenario/{problem}/packed")));
    Timing::Sum(all_four.into())
}

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    let mut rows = vec![Row::new(
        "counters: four scenarios, against Java",
        four_scenarios(),
        textbook_java(scale),
        Faster(120.0),
    )];
    for (group, times) in [("scenario", 35.0), ("from_rows", 3.0)] {
        rows.extend(Problem::ALL.map(|problem| {
            Row::new(
                format!("counters: {problem} {group}, against Rust loops"),
                timing(&format!("{group}/{problem}/packed")),
                timing(&format!("{group}/{problem}/textbook")),
                Faster(times),
            )
        }));
    }
    let large = [
        ("rooks", "large/read", 1.3),
        ("queens", "large/read", 1.5),
        ("knights", "large/read", 1.5),
        ("pawns", "large/read two", 1.5),
    ];
    rows.extend(large.map(|(pieces, read, times)| {
        Row::new(
            format!("counters: {pieces} at n = 16,384, against a read"),
            timing(&format!("large/{pieces}")),
            timing(read),
            Within(times),
        )
        .in_turns()
    }));
    rows.into_iter().map(Row::headline).collect()
}
