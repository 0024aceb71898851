//! Sequences: n in sizes and armies, arrays, and one sweep for every length.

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
