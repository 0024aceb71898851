//! `guarini safe` and `guarini moves`.

use std::fs;

use serde_json::json;

use crate::support::{guarini, piped};

#[test]
fn a_list_and_a_drawing_agree_for_every_kind_of_piece() {
    for piece in [
        "Kings",
        "queen",
        "bishops",
        "knight",
        "nightriders",
        "amazon",
        "rider:0,2",
        "rook+camel",
        "rook+leaper:0,2",
        "rider:0,997+rider:0,991+rider:0,983+rider:0,977",
    ] {
        for command in ["safe", "moves"] {
            let drawn = guarini(&[command, piece, "x..../...../...x./x....", "--size", "4x5"]);
            let listed = piped(
                &[command, piece, "--size", "4x5", "--squares", "-"],
                "a4 3,4 a1",
            );
            assert_eq!(drawn.answer(), listed.answer(), "{command} {piece}");
        }
    }
}

#[test]
fn a_square_listed_twice_counts_once() {
    let run = piped(
        &[
            "safe",
            "rooks",
            "--size",
            "10^9",
            "--zero-based",
            "--json",
            "--squares",
            "-",
        ],
        "0,0\n0,0",
    );
    assert_eq!(run.json(), [json!({ "count": "999999998000000001" })]);
    assert!(run.stderr.contains("listed twice"));
}

#[test]
fn limits_and_misuse_are_refused() {
    for (arguments, wanted) in [
        (
            "safe rooks --size 1000000001 --squares -",
            "limit of 1000000000",
        ),
        ("safe rooks --size 65537 -", "limit of 65536"),
        ("safe rooks --squares -", "--size"),
        ("safe qeens R", "did you mean queen?"),
        ("safe pawns w", "by its colour"),
        ("safe rooks myboard", "no such file as myboard"),
        ("moves pwans w", "did you mean pawn?"),
        ("moves pawns --size 8 --squares -", "colours"),
    ] {
        let run = guarini(&arguments.split(' ').collect::<Vec<_>>());
        assert!(run.refusal().contains(wanted), "{}", run.stderr);
    }
}

#[test]
fn an_empty_list_is_an_empty_board_but_an_empty_file_is_refused() {
    let safe = |list| piped(&["safe", "rooks", "--size", "3", "--squares", "-"], list);
    for list in ["[]", "row,column"] {
        let run = safe(list);
        assert_eq!(run.answer(), "9");
        assert!(run.stderr.contains("no squares"));
    }
    assert!(safe("\n").refusal().contains("no list"));
}

#[test]
fn a_full_board_that_looks_empty_is_refused() {
    let run = guarini(&["safe", "rooks", "OO/OO"]);
    assert!(run.refusal().contains("may be an empty square"));
    assert_eq!(guarini(&["safe", "rooks", "RR/RR"]).answer(), "0");
}

#[test]
fn pawns_may_be_words() {
    for board in ["black,\n,white", "bP --\n-- wP"] {
        assert_eq!(piped(&["moves", "pawns"], board).answer(), "4");
    }
}

#[test]
fn pictures_go_beside_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    let run = guarini(&[
        "safe",
        "rooks",
        "R./..",
        "--json",
        "--show",
        "--svg",
        path.to_str().unwrap(),
    ]);
    assert_eq!(run.json(), [json!({ "count": "1" })]);
    assert_eq!(run.stderr, "2  R  .\n1  .  *\n   a  b\n");
    let svg = fs::read_to_string(path).unwrap();
    assert!(svg.contains(&format!("<desc>\n{}1 safe square\n</desc>", run.stderr)));
}

#[test]
fn a_board_too_large_to_draw_is_still_counted() {
    let run = piped(
        &[
            "moves",
            "kings",
            "--size",
            "1000",
            "--show",
            "--squares",
            "-",
        ],
        "a1",
    );
    assert_eq!(run.answer(), "3");
    assert!(run.stderr.contains("too large to draw"));
}

#[test]
fn a_mixed_army_is_the_same_in_every_spelling() {
    for board in [
        "Q.../..p./..../...N",
        "Q3/2p1/4/3N",
        "♕3/2♟1/4/3♘",
        "wQ,,,/,,bP,/,,,/,,,wN",
    ] {
        let run = guarini(&["safe", "any", board, "--show"]);
        let picture = "4  Q  .  .  .\n3  .  .  p  *\n2  .  .  .  .\n1  .  *  *  N\n";
        assert!(run.answer().starts_with(picture), "{}", run.stdout);
        assert_eq!(run.stderr, "");
        assert_eq!(guarini(&["moves", "any", board]).answer(), "11");
    }
    let blocked = ["safe", "any", "Rn../....", "--size", "2x4"];
    assert_eq!(guarini(&blocked).answer(), "4");
    for pawns in ["w./.b", "W./.B", "Kw/.."] {
        assert!(
            guarini(&["moves", "any", pawns])
                .refusal()
                .contains("wazir or a white pawn")
        );
    }
    assert_eq!(guarini(&["moves", "any", "bW,/,"]).answer(), "2");
    assert!(
        guarini(&["moves", "any", "W./.K"])
            .stderr
            .contains("white wazir")
    );
    assert!(
        guarini(&["moves", "any", "x./.."])
            .refusal()
            .contains("means nothing")
    );
}

#[test]
fn a_list_may_stand_in_for_the_board() {
    let run = guarini(&[
        "safe", "rooks", "Qa1 Qb2", "--size", "3", "--form", "squares",
    ]);
    assert_eq!(run.answer(), "1");
    assert!(run.stderr.contains("`Q` is taken for a rook"));
}
