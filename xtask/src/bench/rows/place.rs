use crate::bench::row::Row;
use crate::bench::row::Target::Faster;
use crate::bench::scale::Scale;
use crate::bench::timing::Timing;

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    let timing = |work: &str, side: u8, who: &str| {
        let side = scale.pick(side, side.min(8));
        Timing::criterion("place", format!("place/{work}-{side}/{who}"))
    };
    let sixteen =
        |question: &str| Timing::guarini(&format!("place {question} --size {}", scale.pick(16, 8)));
    vec![
        Row::new(
            "place: 14 queens, against plain backtracking",
            timing("queens", 14, "guarini"),
            timing("queens", 14, "plain"),
            Faster(2.5),
        ),
        Row::new(
            "place: 16 queens, against plain backtracking",
            timing("queens", 16, "guarini"),
            timing("queens", 16, "plain"),
            Faster(2.5),
        ),
        Row::new(
            "place: 16 queens on two threads, against one",
            sixteen("n queens --threads 2"),
            sixteen("n queens --threads 1"),
            Faster(1.9),
        )
        .in_turns(),
        Row::new(
            "place: a mixed army on 7×7, against plain backtracking",
            timing("army", 7, "guarini"),
            timing("army", 7, "plain"),
            Faster(5.0),
        ),
        Row::new(
            "place: 13 semi-queens, against plain backtracking",
            timing("semi-queens", 13, "guarini"),
            timing("semi-queens", 13, "plain"),
            Faster(5.0),
        ),
        Row::new(
            "place: 15 rooks on the hexagon of side 8, against plain backtracking",
            timing("hexagon", 8, "guarini"),
            timing("hexagon", 8, "plain"),
            Faster(5.0),
        ),
        Row::new(
            "place: the most queens in a 6×6×6 box, against a minute",
            Timing::guarini(&format!(
                "place max queens --no-count --threads 1 --size {}",
                scale.pick("6x6x6", "4x4x4")
            )),
            Timing::Stated(60.0),
            Faster(1.0),
        ),
        Row::new(
            "place: any knights on 14×14, against 4.3 s",
            timing("knights", 14, "guarini"),
            Timing::Stated(4.3),
            Faster(1.0),
        ),
        Row::new(
            "place: any kings on 20×20, against 0.2 s",
            timing("kings", 20, "guarini"),
            Timing::Stated(0.2),
            Faster(1.0),
        ),
        Row::new(
            "place: any knights on 16×16 in 4 GiB, against a minute",
            sixteen("any knights --max-memory 4GiB"),
            Timing::Stated(60.0),
            Faster(1.0),
        ),
    ]
}
