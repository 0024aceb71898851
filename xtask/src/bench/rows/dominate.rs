use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::Timing::{self, Stated};

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    let one_core = |question: &str, side: u8| {
        let side = scale.pick(side, 5);
        Timing::guarini(&format!("dominate {question} --size {side} --threads 1"))
    };
    vec![
        Row::new(
            "dominate: fewest queens on 12×12 with the count, against CP-SAT's 37 s",
            one_core("min queens", 12),
            Stated(37.0),
            Faster(300.0),
        ),
        Row::new(
            "dominate: fewest knights on 14×14, against CP-SAT's 47 s",
            one_core("min knights --no-count", 14),
            Stated(47.0),
            Faster(10.0),
        ),
        Row::new(
            "dominate: fewest queens on 14×14 with the count, against 45 s",
            one_core("min queens", 14),
            Stated(45.0),
            Within(1.0),
        ),
        Row::new(
            "dominate: all sets of queens on 10×10, against 60 s",
            one_core("any queens", 10),
            Stated(60.0),
            Within(1.0),
        ),
        Row::new(
            "dominate: all sets of knights on 10×10 in 8 GiB, against 120 s",
            one_core("any knights --max-memory 8GiB", 10),
            Stated(120.0),
            Within(1.0),
        ),
        Row::new(
            "dominate: all sets of kings on 17×17, against 30 s",
            one_core("any kings", 17),
            Stated(30.0),
            Within(1.0),
        ),
    ]
}
