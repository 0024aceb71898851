use std::collections::BTreeSet;

use serde_json::json;

use crate::support::{Run, guarini, piped};

fn place(arguments: &str) -> Run {
    let words = ["place"].into_iter().chain(arguments.split(' '));
    guarini(&words.collect::<Vec<_>>())
}

#[test]
fn counts_are_printed_bare() {
    for (arguments, count) in [
        ("2 Superqueens --size 16", "25480"),
        ("1 bishop 1 bishop --size 13", "12896"),
        ("1 white-bishop 1 black-bishop --size 13", "25792"),
        ("n queens --distinct", "12"),
        ("2 kings 2 queens 2 bishops 1 knight --size 7", "3063828"),
        ("any bishops --size 3x5", "748"),
        ("15 knights --size 6", "2560"),
        ("9 queens --size 8", "0"),
        ("0 queens --size 0", "1"),
    ] {
        assert_eq!(place(arguments).answer(), count, "{arguments}");
    }
}

#[test]
fn json_has_an_object_for_each_count() {
    let most = json!({"rows": 8, "columns": 8, "pieces": 16, "count": "281571"});
    assert_eq!(place("max kings --json").json(), [most]);
    let table = place("1..2 rooks --size 2x2..3 --json").json();
    assert_eq!(table.len(), 4);
    assert_eq!(
        table[3],
        json!({"n": 3, "rows": 2, "columns": 3, "pieces": 2, "count": "6"})
    );
}

#[test]
fn a_range_of_pieces_may_stand_beside_others() {
    assert_eq!(
        place("0..3 rooks 1 king --size 3").answer(),
        "0 9\n1 20\n2 4\n3 0"
    );
}

#[test]
fn ranges_take_a_step() {
    assert_eq!(
        place("max kings --size 2..7:2").answer(),
        "2 1 4\n4 4 79\n6 9 3600"
    );
    assert_eq!(
        place("0..6:2 kings --size 3").answer(),
        "0 1\n2 16\n4 1\n6 0"
    );
    let listed = place("0..4:4 kings --size 3 --list");
    assert_eq!(listed.answer(), "-\na3 c3 a1 c1");
}

#[test]
fn a_table_has_three_formats() {
    for (arguments, table) in [
        (
            "1..3:2 rooks --size 2..3 --format csv",
            "n,k=1,k=3\n2,4,0\n3,9,6",
        ),
        (
            "max kings --size 2..2 --format markdown",
            "| n | pieces | count |\n|---:|---:|---:|\n| 2 | 1 | 4 |",
        ),
        (
            "2 rooks --size 3..3 --format latex",
            "\\begin{tabular}{rr}\n$n$ & count \\\\\n\\hline\n3 & 18 \\\\\n\\end{tabular}",
        ),
    ] {
        assert_eq!(place(arguments).answer(), table);
    }
    let cut_short = place("n queens --size 4..40:36 --format latex");
    assert!(cut_short.refusal().contains("on 40x40"));
    assert!(cut_short.stdout.ends_with("4 & 2 \\\\\n\\end{tabular}\n"));
}

#[test]
fn a_line_too_long_for_the_oeis_gets_one_note() {
    // 448! has 995 digits, and 449! has 998.
    let run = place("n rooks --size 448..450");
    assert_eq!(run.answer().find('\n'), Some(999));
    assert_eq!(run.stderr.lines().count(), 1);
    assert!(run.stderr.contains("n = 449"), "{}", run.stderr);
}

#[test]
fn crowded_boards_are_answered() {
    assert_eq!(place("max kings --size 101").answer(), "2601 pieces, 1 way");
    assert_eq!(place("450 knights --size 30").answer(), "2");
    for (arguments, most) in [
        ("max knights --size 20 --no-count", 200),
        ("max wazirs --size 50 --no-count", 1250),
        ("max queens --size 30 --list --limit 1", 30),
    ] {
        let json = place(&format!("{arguments} --json")).json().remove(0);
        assert_eq!(json["placement"].as_array().unwrap().len(), most);
        assert_eq!(json.get("count"), None);
    }
    assert_eq!(
        place("max kings --size 3 --no-count").answer(),
        "4\na3 c3 a1 c1"
    );
}

#[test]
fn a_range_prints_what_is_within_reach_before_it_refuses() {
    let run = place("any kings --size 1..40 --max-memory 4M");
    assert!(run.refusal().contains("the limit is"));
    assert!(run.stdout.starts_with("1 2\n"), "{}", run.stdout);
}

#[test]
fn a_drawn_board_comes_from_an_argument_or_stdin() {
    assert_eq!(place("any kings --board #.x/.../x.#").answer(), "8");
    assert_eq!(
        piped(&["place", "2", "kings", "--board", "-"], "#.#\n...\n#.#\n").answer(),
        "2"
    );
    assert!(place("2 kings --board ..Q/...").refusal().contains('Q'));
}

#[test]
fn a_list_has_each_placement_once() {
    for (arguments, count) in [
        ("n queens", 92),
        ("n queens --distinct", 12),
        ("any kings --size 3", 35),
        ("max knights", 2),
    ] {
        let run = place(&format!("{arguments} --list"));
        assert_eq!(run.answer().lines().count(), count, "{arguments}");
        assert_eq!(
            run.answer().lines().collect::<BTreeSet<_>>().len(),
            count,
            "{arguments}"
        );
    }
    assert_eq!(
        place("n queens --size 40 --list --limit 2")
            .answer()
            .lines()
            .count(),
        2
    );
}

#[test]
fn a_picture_holds_the_placements() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("queens.svg");
    let run = guarini(&[
        "place",
        "n",
        "queens",
        "--size",
        "6",
        "--limit",
        "3",
        "--svg",
        file.to_str().unwrap(),
    ]);
    assert_eq!(run.answer(), "4");
    assert_eq!(
        std::fs::read_to_string(file).unwrap().matches(" Q").count(),
        3 * 6
    );
}

#[test]
fn shards_add_up() {
    for (arguments, count) in [
        ("n queens --size 10", 724),
        ("any knights", 101_693_175_442),
    ] {
        let part = |index| {
            place(&format!("{arguments} --shard {index}/3"))
                .answer()
                .parse::<u64>()
                .unwrap()
        };
        assert_eq!((1..=3).map(part).sum::<u64>(), count);
    }
}

#[test]
fn a_shard_does_not_depend_on_its_limits() {
    let part = |limit| {
        place(&format!(
            "3..6 queens --size 9 --shard 2/3 --max-memory {limit}"
        ))
    };
    assert_eq!(part("4G").answer(), part("2K").answer());
}

#[test]
fn shards_are_suggested_only_where_they_work() {
    assert!(place("n queens --size 30").refusal().contains("--shard"));
    for arguments in ["max queens --size 30", "n queens --size 30 --distinct"] {
        assert!(
            !place(arguments).refusal().contains("--shard"),
            "{arguments}"
        );
    }
}

#[test]
fn force_is_suggested_only_where_it_can_help() {
    for (arguments, limit) in [
        ("any kings --size 100", "4 GiB"),
        (
            "8 queens --size 1000 --distinct --threads 1",
            "40,000 squares",
        ),
    ] {
        let run = place(arguments);
        assert!(run.refusal().contains(limit), "{}", run.stderr);
        assert!(!run.stderr.contains("--force"), "{}", run.stderr);
    }
}

#[test]
fn verbose_names_the_method_on_stderr() {
    let run = place("any knights --verbose");
    assert_eq!(run.answer(), "101693175442");
    assert!(run.stderr.contains("sweep"));
}

#[test]
fn mistakes_are_named() {
    for (arguments, cause) in [
        ("n queens --size 40", "--force"),
        ("n queens --size 40 --list", "--limit N"),
        ("n queens --size 40 --show", "--list --limit N"),
        ("n queens --size 201 --force", "40,000 squares"),
        ("2 kinghts", "knight?"),
        ("bishops", "expected a number"),
        ("2 kings 3", "no piece follows"),
        ("1 white bishop", "white-bishop"),
        ("n queens --size 4x10", "either side"),
        ("any kings 1 queen", "one kind"),
        ("1..2 kings 1..2 queens", "only one"),
        ("2 kings --no-count", "goes with max"),
        ("2 kings --size 3x3x3x3", "two sides"),
        ("2 kings --size 2..8:0", "step"),
        ("2 kings --format csv --json", "not both"),
        ("2 kings --by-count", "goes with any"),
        ("2 kings --size 1..3 --list", "one size"),
        ("2 kings --shard 0/2", "from 1"),
        ("2 kings --shard 1/2 --show", "not with a picture"),
        ("max kings --shard 1/2", "cannot be split"),
    ] {
        assert!(place(arguments).refusal().contains(cause), "{arguments}");
    }
}
