//! `guarini dominate`.

use std::collections::HashSet;

use serde_json::json;

use crate::support::{Run, guarini};

fn dominate(arguments: &str) -> Run {
    let words = ["dominate"].into_iter().chain(arguments.split(' '));
    guarini(&words.collect::<Vec<_>>())
}

#[test]
fn gives_the_published_terms() {
    for line in include_str!("dominate.tsv").lines().skip(1) {
        let [entry, arguments, key, first, terms] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let last = first.parse::<usize>().unwrap() + terms.matches(',').count();
        let answers = dominate(&format!("{arguments} --size {first}..{last} --json")).json();
        let ours = answers
            .iter()
            .map(|answer| answer[key].to_string().replace('"', ""));
        assert_eq!(ours.collect::<Vec<_>>().join(","), terms, "{entry}");
    }
}

#[test]
fn lists_each_set_once() {
    let listed = dominate("min queens --size 7 --list");
    assert_eq!(listed.answer().lines().count(), 86);
    assert_eq!(listed.answer().lines().collect::<HashSet<_>>().len(), 86);
    assert_eq!(
        dominate("any kings --size 2 --list")
            .answer()
            .lines()
            .count(),
        15
    );
    assert_eq!(dominate("4 queens --list").answer(), "");
    let crowded = dominate("60 kings --list --limit 3 --json").json();
    assert_eq!(crowded[2]["placement"].as_array().unwrap().len(), 60);
}

#[test]
fn a_minimum_comes_with_a_count_or_a_placement() {
    let counted = json!({"rows": 8, "columns": 8, "pieces": 5, "count": "4860"});
    assert_eq!(dominate("min queens --json").json(), [counted]);
    let placement = json!([{"piece": "king", "square": "b2"}]);
    let shown = json!({"rows": 3, "columns": 3, "pieces": 1, "placement": placement});
    assert_eq!(
        dominate("min kings --size 3 --no-count --json").json(),
        [shown]
    );
}

#[test]
fn a_square_that_cannot_be_attacked_leaves_no_total_set() {
    let none = json!({"rows": 3, "columns": 3, "pieces": null, "count": "0"});
    assert_eq!(
        dominate("min knights --size 3 --total --json").json(),
        [none]
    );
    assert_eq!(dominate("any knights --size 3 --total").answer(), "0");
    assert_eq!(dominate("min knights --size 3 --total --list").answer(), "");
    let series = dominate("min kings --size 1..2 --total --no-count");
    assert_eq!(series.answer(), "# 1 none\n2 2");
}

#[test]
fn a_picture_shows_the_placement_that_was_printed() {
    let shown = dominate("min queens --size 6 --no-count --show");
    let listed = dominate("min queens --size 6 --list --limit 1 --show");
    assert_eq!(shown.answer().strip_prefix("3\n"), Some(listed.answer()));
    assert!(shown.answer().lines().count() > 7);
}

#[test]
fn the_fewest_pieces_make_a_table() {
    let table = dominate("min knights --size 3..4 --total --format csv");
    assert_eq!(table.answer(), "n,pieces,count\n3,none,0\n4,6,36");
}

#[test]
fn refusals_name_the_cause() {
    for (arguments, cause) in [
        ("max queens", "any or min"),
        ("1 queen 2 knights", "one kind of piece"),
        ("5 queens --no-count", "--no-count goes with min"),
        ("min queens --by-count", "--by-count goes with any"),
        ("min queens --independent --total", "not both"),
        ("min queens --size 1..3 --list", "one size"),
        ("any queens --size 14", "--force"),
        ("any kings --list", "--limit"),
        (
            "any kings --size 22 --max-memory 1M --force",
            "--max-memory",
        ),
        ("min kings --size 10^9", "40,000 squares"),
    ] {
        let refused = dominate(arguments);
        assert!(refused.refusal().contains(cause), "{}", refused.stderr);
    }
}
