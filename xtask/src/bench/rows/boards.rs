use crate::bench::row::Row;
use crate::bench::row::Target::Within;
use crate::bench::scale::Scale;
use crate::bench::timing::Timing;

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    const BYTES: f64 = 16_384.0 * 16_385.0;
    vec![Row::new(
        "boards: reading a grid at n = 16,384, against 300 MB/s",
        Timing::criterion("read", format!("read-grid/{}", scale.pick(16_384, 64))),
        Timing::Stated(BYTES / 300e6),
        Within(1.0),
    )]
}
