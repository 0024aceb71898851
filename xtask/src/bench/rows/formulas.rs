//! The time to derive, check and print a formula, against a stated time.

use crate::bench::row::Row;
use crate::bench::row::Target::{Faster, Within};
use crate::bench::scale::Scale;
use crate::bench::timing::Timing;

pub(super) fn rows(scale: Scale) -> Vec<Row> {
    let row = |name: &str, command: &str, seconds: f64, target| {
        let name = format!("formula: {name}, against {seconds} s");
        Row::new(
            name,
            Timing::guarini(command),
            Timing::Stated(seconds),
            target,
        )
    };
    let formula = |number: u8, pieces: &str, seconds, target| {
        let command = format!("formula {} {pieces}", scale.pick(number, 2));
        row(&format!("{number} {pieces}"), &command, seconds, target)
    };
    let any_size = |army: &str| {
        let command = format!("place {army} --size 1000000000");
        row(
            &format!("place {army} at n = 10^9"),
            &command,
            1.0,
            Within(1.0),
        )
    };
    let strip = |question: &str| row(question, &format!("{question} --formula"), 3.0, Within(1.0));
    vec![
        formula(2, "queens", 0.1, Within(1.0)),
        formula(3, "queens", 0.1, Within(1.0)),
        formula(4, "queens", 0.1, Within(1.0)),
        formula(5, "queens", 0.25, Faster(1.0)),
        formula(6, "queens", 9.0, Faster(1.5)).headline(),
        formula(7, "queens", 300.0, Within(1.0)),
        formula(2, "nightriders", 0.1, Within(1.0)),
        formula(3, "nightriders", 0.1, Within(1.0)),
        formula(4, "nightriders", 1.0, Within(1.0)),
        formula(9, "knights", 6.8, Faster(1.0)),
        formula(20, "kings", 3.2, Faster(1.0)),
        formula(24, "wazirs", 1.2, Faster(1.0)),
        formula(8, "bishops", 0.1, Within(1.0)),
        formula(8, "rooks", 0.1, Within(1.0)),
        any_size("6 knights"),
        any_size("4 queens"),
        strip("tour --count --size 3x2n"),
        strip("tour --count --piece wazir --size 6xn"),
        strip("dominate any knights --size 3xn"),
        strip("place max kings --size 4x2n"),
    ]
}
