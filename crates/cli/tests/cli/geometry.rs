//! Pieces that keep to some lines, shapes, twisted edges, boxes and given pieces.

use crate::support::{Run, guarini, piped};

fn ask(line: &str) -> Run {
    guarini(&line.split(' ').collect::<Vec<_>>())
}

/// The last word of each line that starts with a digit.
fn terms(question: &str) -> String {
    let run = ask(question);
    let rows = run.answer().lines().map(str::trim);
    let rows = rows.filter(|row| row.starts_with(|first: char| first.is_ascii_digit()));
    let last_words: Vec<&str> = rows
        .filter_map(|row| row.rsplit([' ', '\t']).next())
        .collect();
    last_words.join(" ")
}

#[test]
fn the_counts_are_those_of_the_oeis() {
    for (entry, question, published) in [
        (
            "A099152",
            "place n semi-queens --size 1..9",
            "1 1 3 7 23 83 405 2113 12657",
        ),
        (
            "A187235",
            "place n semi-bishops --size 1..6",
            "1 5 51 769 15345 381065",
        ),
        (
            "A066864",
            "place any wazirs --shape hex-rhombus --size 1..6",
            "2 6 42 524 13322 647252",
        ),
        (
            "A289709",
            "place any rooks --shape hex-triangle --size 1..8",
            "2 4 10 28 84 272 946 3486",
        ),
        (
            "A002047",
            "place 2n-1 rooks --shape hexagon --size 1..7",
            "1 2 6 28 244 2544 35600",
        ),
        (
            "A137279",
            "place 4 queens --wrap mobius --size 7..8",
            "560 3328",
        ),
        (
            "A068940",
            "place max queens --no-count --size nxnxn --n 1..5",
            "1 1 4 7 13",
        ),
        (
            "A274616",
            "place max queens --no-count --shape triangle --size 1..9",
            "1 1 2 2 3 4 5 5 6",
        ),
        (
            "A307934",
            "tour --count --open --piece bishop --shape corner-colour --size 2..5",
            "1 4 96 25376",
        ),
    ] {
        assert_eq!(terms(question), published, "{entry}");
    }
}

#[test]
fn distinct_goes_by_the_symmetries_of_board_and_moves() {
    // One piece has a class for each orbit of cells.
    for (question, orbits) in [
        ("place 1 rook --shape hexagon --size 3", "4"),
        ("place 1 queen --size 3x3x3", "4"),
        ("place 1 queen --size 3", "3"),
        ("place 1 semi-queen --size 3", "4"),
        ("place 1 semi-knight --size 3", "5"),
    ] {
        assert_eq!(
            ask(&format!("{question} --distinct")).answer(),
            orbits,
            "{question}"
        );
    }
}

#[test]
fn a_given_piece_counts_towards_the_army() {
    let corner = format!("Q.......{}", "/........".repeat(7));
    assert_eq!(
        ask(&format!("place 8 queens --board {corner}")).answer(),
        "4"
    );
    assert_eq!(
        ask(&format!("place 8 queens --board {corner} --distinct")).answer(),
        "2"
    );
    assert_eq!(ask("place 0 rooks --board R./..").answer(), "0");
    assert_eq!(ask("place 2 rooks --board RR/..").answer(), "0");
    assert!(
        ask("place max rooks --board RR/..")
            .refusal()
            .contains("attack each other")
    );
    assert!(
        ask("place 2 rooks --board Q./..")
            .refusal()
            .contains("`R` for a given rook")
    );

    for question in [
        "place any kings",
        "place 2 kings",
        "dominate any kings",
        "dominate 3 kings",
    ] {
        let all = ask(&format!("{question} --size 3x4 --list"));
        let mut wanted: Vec<&str> = all
            .answer()
            .lines()
            .filter(|line| line.contains("a3"))
            .collect();
        let given = format!("{question} --board K.../..../....");
        assert_eq!(ask(&given).answer(), wanted.len().to_string(), "{question}");
        let listed = ask(&format!("{given} --list"));
        let mut listed: Vec<&str> = listed.answer().lines().collect();
        wanted.sort_unstable();
        listed.sort_unstable();
        assert_eq!(listed, wanted, "{question}");
    }
}

#[test]
fn parts_add_up_unless_their_given_pieces_differ() {
    let part = |question: &str, index| ask(&format!("{question} --shard {index}/2 --json")).stdout;
    let sum = |first, second| piped(&["sum", "-"], part(first, 1) + &part(second, 2));
    for question in [
        "place 4 kings --board K..../...../...../.....",
        "dominate 4 queens --board Q..../...../...../.....",
        "place 7 rooks --shape hexagon --size 4",
        "dominate 3 queens --size 3x3x3",
    ] {
        assert_eq!(
            sum(question, question).answer(),
            ask(question).answer(),
            "{question}"
        );
    }
    let mixed = sum(
        "place 2 kings --board K../...",
        "place 2 kings --board .K./...",
    );
    assert!(mixed.refusal().contains("among the 2 parts of"));
}

#[test]
fn the_names_of_cells_read_back() {
    for (board, from, to) in [
        ("--size 6", "a1", "b1"),
        ("--size 2x3x4 --piece king", "1a1", "4c2"),
        ("--size 3 --shape hexagon --piece wazir", "c3", "c1"),
        ("--size 4x5 --wrap mobius --piece wazir", "a1", "b1"),
    ] {
        let listed = ask(&format!(
            "tour {board} --from {from} --to {to} --list --limit 1"
        ));
        let tour = listed.answer();
        assert!(tour.starts_with(from) && tour.ends_with(to), "{tour}");
        let check = format!("tour {board} --check -");
        let checked = piped(&check.split(' ').collect::<Vec<_>>(), tour);
        assert_eq!(checked.code, 0, "{board}: {}", checked.stderr);
    }
    let only_last = ask("tour --size 3x4 --to a1 --list");
    assert!(only_last.answer().lines().all(|tour| tour.ends_with("a1")));
}

#[test]
fn what_is_not_covered_is_refused_by_name() {
    for (question, name) in [
        ("place 2 queens --size nxnxn --formula", "box"),
        (
            "place 2 rooks --shape hexagon --size 1..5 --formula",
            "shape",
        ),
        (
            "place 2 rooks --shape hexagon --size 3 --wrap torus",
            "wrap",
        ),
        ("dominate min semi-queens --size 4 --wrap mobius", "mirror"),
        (
            "place 2 semi-queens --size 4 --symmetric left-right",
            "left-right",
        ),
    ] {
        let run = ask(question);
        assert!(run.refusal().contains(name), "{question}: {}", run.stderr);
    }
}
