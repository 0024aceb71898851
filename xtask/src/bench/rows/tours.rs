use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::Timing;

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    let count = |size: &str, flags: &str| {
        let size = scale.pick(size, "5x6");
        Timing::guarini(&format!("tour --count --size {size} {flags}"))
    };
    let chessboard = |threads: u8| count("8", &format!("--max-memory 3GiB --threads {threads}"));
    vec![
        Row::new(
            "tour: finding one on 1000×1000, against a second",
            Timing::guarini(&format!("tour --size {}", scale.pick(1000, 30))),
            Timing::Stated(1.0),
            Within(1.0),
        ),
        Row::new(
            "tour: closed on 7×6, against Graphillion's 18 s",
            count("7x6", "--threads 1"),
            Timing::Stated(18.1),
            Faster(200.0),
        )
        .headline(),
        Row::new(
            "tour: closed on 6×40, against 15 s",
            count("6x40", "--threads 1"),
            Timing::Stated(15.0),
            Faster(1.0),
        ),
        Row::new(
            "tour: closed on 3×1 to 3×1000, against a second",
            count("3x1..1000", "--threads 1"),
            Timing::Stated(1.0),
            Within(1.0),
        ),
        Row::new(
            "tour: open on 7×7, against 10 s",
            count("7", "--open --threads 1"),
            Timing::Stated(10.0),
            Faster(1.0),
        ),
        Row::new(
            "tour: closed on 8×8 in 3 GiB, against 20 s",
            chessboard(1),
            Timing::Stated(20.0),
            Faster(1.0),
        ),
        Row::new(
            "tour: closed on 8×8 up to symmetry, against the plain count",
            count("8", "--distinct --max-memory 3GiB --threads 1"),
            chessboard(1),
            Within(2.0),
        ),
        Row::new(
            "tour: closed on 8×8 on two threads, against one",
            chessboard(2),
            chessboard(1),
            Faster(1.6),
        ),
    ]
}
