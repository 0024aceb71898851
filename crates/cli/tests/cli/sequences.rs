//! Sequences: n in sizes and armies, arrays, one sweep for every length, and recurrences.

use serde_json::{Value, json};

use crate::support::{Run, guarini};

fn run(line: &str) -> Run {
    guarini(&line.split(' ').collect::<Vec<_>>())
}

#[test]
fn n_stands_in_sides_and_numbers_of_pieces() {
    for (line, expected) in [
        ("place 2n kings --size 4x2n --n 1..3", "1 12\n2 79\n3 408"),
        ("place n^2 kings --size 2n --n 3", "3600"),
        ("place n-1 rooks --size 1..3", "1 1\n2 4\n3 18"),
        ("place n queens --n 4..6:2", "4 2\n6 4"),
        ("place n rooks --board ../.# --n 1..2", "1 3\n2 1"),
        ("place max kings --size 4x2n --n 1..2", "1 2 12\n2 4 79"),
        ("place max kings --size 4x2n --n 2..2 --only count", "2 79"),
        ("dominate min kings --size 2n+1 --n 3 --only pieces", "9"),
        ("tour --count --size 3x2n --n 5..6", "5 16\n6 176"),
    ] {
        assert_eq!(run(line).answer(), expected, "{line}");
    }
}

#[test]
fn an_array_by_rows_and_by_antidiagonals() {
    for (line, expected) in [
        (
            "place any kings --size 1..2x1..3",
            "m\tn=1\tn=2\tn=3\n1\t2\t3\t5\n2\t3\t5\t11",
        ),
        (
            "place 1 king --size 1..3x2..9:2 --antidiagonals",
            "1 2\n2 4\n3 4\n4 6\n5 8\n6 6",
        ),
        (
            "place any kings --size 0..1x0..1 --antidiagonals",
            "0 1\n1 1\n2 1",
        ),
        (
            "dominate min kings --size 3..4x3..4 --only pieces --format csv",
            "m,n=3,n=4\n3,1,2\n4,2,4",
        ),
        (
            "tour --count --size 5x5..6 --format csv",
            "n,count\n5,0\n6,8",
        ),
    ] {
        assert_eq!(run(line).answer(), expected, "{line}");
    }
}

#[test]
fn what_cannot_be_a_sequence_is_refused_at_once() {
    for (line, cause) in [
        ("place 2 kings --size 4x2n", "needs a value of n"),
        ("place 2 kings --size n-1 --n 0..3", "negative for n = 0"),
        ("place 2 kings --size n^2 --n 1..10^10", "too large"),
        ("place n-1 kings --size 0..3", "negative for n = 0"),
        ("place 2^n kings", "is not like"),
        ("place 2 kings --size 1..3 --n 1..3", "not with a range"),
        ("place 2 kings --size 1..3 --antidiagonals", "an array"),
        ("place max kings --size 1..3x1..3", "--only count"),
        ("place 1..2 kings --size 1..3x1..3", "one number"),
        ("place 2 kings --size 1..3x1..10^18", "at most"),
        ("place 2 kings --only count", "goes with max"),
        ("tour --size 5..6x5..6", "--count"),
        ("tour --format csv", "--count"),
        ("tour --size 3xn --formula", "--count"),
        ("tour --count --formula", "one fixed side"),
        ("tour --count --size 3xn^2 --formula", "one fixed side"),
        ("tour --count --size 3x1..9 --formula", "a size in n"),
        ("tour --count --size 3xn --n 4 --formula", "not both"),
        (
            "tour --count --size 3xn --formula --format csv",
            "plain, latex or oeis",
        ),
        ("tour --count --size 3xn --formula --terms 0", "1 to"),
        ("tour --count --size 3x9 --format oeis", "--formula"),
        ("place any kings --terms 3", "--formula"),
        (
            "place any kings --size 3xn --formula --by-count",
            "not both",
        ),
        ("dominate 1..2 kings --size 3xn --formula", "one number"),
        ("dominate any wazirs --size 30xn --formula", "beyond reach"),
        ("tour --count --size 3x10^12..10^13:2", "limit"),
    ] {
        let refused = run(line);
        assert!(refused.refusal().contains(cause), "{line}: {refused:?}");
        assert_eq!(refused.stdout, "", "{line}");
    }
}

#[test]
fn a_long_range_of_tours_has_the_count_of_each_board() {
    for (flags, range, size) in [
        ("", "3x1..300", "3x300"),
        (" --open --directed", "1..41:2x3", "41x3"),
        (" --open --from a1", "3x1..30", "3x30"),
        (" --piece wazir --wrap cylinder", "1..30x4", "30x4"),
        (" --piece wazir --wrap cylinder", "3x1..30", "3x30"),
        // The strip's states do not fit, and each board's do.
        (" --piece wazir --max-memory 200K", "9x1..40", "9x40"),
    ] {
        let [all, one] =
            [range, size].map(|size| run(&format!("tour --count --size {size}{flags}")));
        let last = all.answer().rsplit(' ').next();
        assert_eq!(last, Some(one.answer()), "{range}{flags}");
    }
}

fn formula(question: &str) -> Value {
    let run = run(&format!("{question} --formula --json --terms 41"));
    assert_eq!(run.code, 0, "{question}: {}", run.stderr);
    run.json().remove(0)
}

#[test]
fn strips_have_proven_recurrences_of_the_known_orders() {
    for (question, order) in [
        ("tour --count --size 3x2n", 21),
        ("tour --count --piece wazir --size 6xn", 14),
        ("dominate any kings --size 4xn", 6),
        ("dominate any knights --size 3xn", 102),
        ("place max kings --size 4x2n", 4),
        ("dominate min kings --size 2xn", 9),
        ("place any kings --size nx4 --wrap cylinder", 3),
        ("place 2 kings --size 2n+1x5 --wrap cylinder", 3),
    ] {
        let found = formula(question);
        assert_eq!(
            found["recurrence"].as_array().unwrap().len(),
            order,
            "{question}"
        );
        assert_eq!(found["status"], "proven", "{question}");
        let last = run(&format!("{question} --n 12 --json")).json().remove(0);
        assert_eq!(found["terms"][12], last["count"], "{question}");
    }
}

#[test]
fn place_gives_what_formula_gives() {
    for question in ["any kings --size 3xn", "3 queens --size nx3", "2 knights"] {
        let mut own = run(&format!("formula {question} --json --terms 41")).json();
        assert_eq!(formula(&format!("place {question}")), own.remove(0));
    }
    assert_eq!(formula("place 2 knights")["oeis"], "A172132");
    assert_eq!(formula("tour --count --size 3x2n")["oeis"], "A070030");
}

#[test]
fn an_army_in_one_word_is_read_as_in_two() {
    let asked = ["place", "n kings", "--size", "1x2n", "--formula", "--json"];
    let found = guarini(&asked).json().remove(0);
    assert_eq!(found["closed_form"], "n + 1");
}

#[test]
fn growth_has_its_constant_and_rational_roots_a_closed_form() {
    for (question, growth, closed_form) in [
        (
            "place any kings --size 1xn",
            json!("1.6180339887"),
            json!(null),
        ),
        (
            "place max kings --size 2x2n",
            json!("2.0000000000"),
            json!("(n + 1)*2^n"),
        ),
        (
            "tour --count --piece wazir --size 3x2n",
            json!("2.0000000000"),
            json!("2^n/2"),
        ),
        (
            "place max kings --size 4x2n --only pieces",
            json!(null),
            json!("2*n"),
        ),
    ] {
        let found = formula(question);
        assert_eq!(
            [&found["growth"], &found["closed_form"]],
            [&growth, &closed_form],
            "{question}"
        );
    }
    let latex = run("place any kings --size 2xn --formula --format latex");
    assert!(latex.answer().contains("4 \\cdot 2^n"), "{latex:?}");
}

#[test]
fn every_format_says_that_a_formula_is_only_fitted() {
    // The ends are joined, so no sweep applies. These are the Lucas numbers from n = 2.
    let question = "place any kings --size 1xn --wrap cylinder";
    let found = formula(question);
    assert_eq!(
        (&found["status"], &found["proof"]),
        (&json!("fitted"), &json!(null))
    );
    assert_eq!(found["recurrence"], json!(["1", "1"]));
    assert_eq!(
        (&found["terms"][10], &found["spare_terms"]),
        (&json!("123"), &json!(52))
    );
    for format in ["plain", "latex", "oeis", "mathml"] {
        let written = run(&format!("{question} --formula --format {format}"));
        let mut seen = written
            .answer()
            .lines()
            .filter(|line| !line.starts_with("% "));
        assert!(
            seen.any(|line| line.contains("fitted, with 52 spare terms")),
            "{format}"
        );
    }
}
