use crate::Result;
use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::{Reading, Timing, printed_seconds};

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    vec![
        Row::new(
            "exchange: 5×5 in 500 MB, against two-way search",
            Timing::guarini(&format!("exchange {} --max-memory 500MB", crowded(scale))),
            Timing::Custom(two_way_search),
            Faster(5.0),
        ),
        Row::new(
            "exchange: 4×5, against 10 s",
            Timing::guarini("exchange WWWWW/...../...../BBBBB"),
            Timing::Stated(10.0),
            Within(1.0),
        ),
    ]
}

fn crowded(scale: Scale) -> &'static str {
    scale.pick("BBBBB/WBBBB/WW.BB/WWWWB/WWWWW", "W.W/.../B.B")
}

/// The benchmark times itself, which leaves out cargo's start-up.
fn two_way_search(scale: Scale) -> Result<Reading> {
    printed_seconds(scale.bench("exchange").arg(crowded(scale)))
}
