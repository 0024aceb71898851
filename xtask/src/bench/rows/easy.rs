//! Questions with a short way to the answer, however large the board.

use crate::bench::row::Row;
use crate::bench::row::Target::Within;
use crate::bench::scale::Scale;
use crate::bench::timing::Timing;

/// Each question, with its size.
const QUESTIONS: [(&str, &str); 8] = [
    ("place 2 queens", "1..20000"),
    ("place 1 king 1 queen", "10^9"),
    ("place 2 kings 2 knights", "100"),
    ("place 2 kings --distinct", "10^6"),
    ("place n rooks --distinct", "100"),
    ("place any rider:1,3 --distinct", "6x29"),
    ("dominate min rooks --independent", "20"),
    ("dominate min rooks", "100"),
];

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    let row = |(question, size): (&str, &str)| {
        Row::new(
            format!("easy: {question} on {size}, against a second"),
            Timing::guarini(&format!("{question} --size {}", scale.pick(size, "5"))),
            Timing::Stated(1.0),
            Within(1.0),
        )
    };
    QUESTIONS.map(row).into()
}
