use super::counters::textbook_java;
use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::Timing;

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    let timing = |id: &str| Timing::criterion("attacks", id);
    let mut rows = vec![Row::new(
        "trackers: four scenarios, against Java",
        timing("trackers"),
        textbook_java(scale),
        Faster(450.0),
    )];
    let lists = [(9, 3, 0.005), (9, 4, 0.75), (6, 5, 1.4), (6, 6, 4.4)];
    rows.extend(lists.map(|(side, pieces, seconds)| {
        Row::new(
            format!("lists: 10^{pieces} queens at n = 10^{side}, against a set time"),
            timing(scale.pick(&format!("queens/{side}/{pieces}"), "queens/9/3")),
            Timing::Stated(seconds),
            Within(1.0),
        )
    }));
    rows
}
