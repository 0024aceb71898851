//! `guarini position`.

use serde_json::json;

use crate::support::{guarini, piped};

#[test]
fn json_gives_the_fen_the_moves_and_the_check() {
    let answer = &guarini(&[
        "position",
        "--json",
        "--moves",
        "1.e4 f6 ? 2. d2d4 2... ♞c6, 3 Qh5+ *",
    ])
    .json()[0];
    assert_eq!(
        answer["fen"],
        "r1bqkbnr/ppppp1pp/2n2p2/7Q/3PP3/8/PPP2PPP/RNB1KBNR b KQkq - 2 3"
    );
    assert_eq!(answer["legal"], json!(["g6"]));
    assert_eq!(answer["check"], true);
}

#[test]
fn a_fen_may_be_unquoted_piped_or_in_a_file_and_lost_rights_get_a_warning() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w KQ -";
    let words: Vec<_> = ["position"].into_iter().chain(fen.split(' ')).collect();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("position.fen");
    let with_mark = format!("\u{feff}{fen}\r\n");
    let utf16: Vec<_> = with_mark
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    std::fs::write(&path, utf16).unwrap();
    for run in [
        guarini(&words),
        piped(&["position", "-"], fen),
        piped(
            &["position", "-"],
            [b"# R\xe9ti\r", fen.as_bytes(), b"\n# end"].concat(),
        ),
        guarini(&["position", path.to_str().unwrap()]),
    ] {
        assert!(run.answer().contains("4K2R w K - 0 1") && run.answer().contains(" O-O "));
        assert!(run.stderr.contains("dropped the castling right Q"));
    }
}

#[test]
fn a_bad_move_is_named_with_its_reason() {
    for (moves, code, message) in [
        (
            "d4 e6 Nc3 Bb4 Ne4",
            1,
            "3. Ne4 is illegal: the knight on c3 is pinned",
        ),
        (
            "Nf3 Nf6 d4 d5 a3 Nd7",
            1,
            "3... Nd7 is ambiguous: it could mean Nfd7 or Nbd7",
        ),
        ("1... e4", 1, "e4 is numbered as a move of Black's"),
        ("e4 \u{1b}é5", 2, "cannot read \"\\u{1b}é5\" as a move"),
    ] {
        let run = guarini(&["position", "--moves", moves]);
        assert_eq!((run.code, run.stdout.as_str()), (code, ""));
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
}

#[test]
fn a_bad_fen_is_refused_at_its_column() {
    assert!(
        guarini(&["position", "4k3/8/8/8/8/8/8/4X3 w"])
            .refusal()
            .contains("FEN:1:18")
    );
    assert!(
        guarini(&["position", "lost.fen"])
            .refusal()
            .contains("no such file")
    );
    assert!(
        piped(&["position", "-"], "8".repeat(5000))
            .refusal()
            .contains("past the limit of 4 KiB")
    );
}

#[test]
fn svg_goes_to_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    assert_eq!(
        guarini(&["position", "--json", "--svg", path.to_str().unwrap()])
            .json()
            .len(),
        1
    );
    assert!(std::fs::read_to_string(path).unwrap().starts_with("<svg"));
}

#[test]
fn json_gives_the_repetitions_the_claims_and_the_result() {
    let standing = |fen: &str, moves: &str| {
        let answer = &guarini(&[
            "position", "--json", "--budget", "100", fen, "--moves", moves,
        ])
        .json()[0];
        json!(["occurrences", "result", "reason", "claims", "claim_with"].map(|key| &answer[key]))
    };
    let dance = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1";
    for (fen, moves, expected) in [
        ("startpos", "", json!([1, "*", null, [], []])),
        ("startpos", dance, json!([2, "*", null, [], ["Ng8"]])),
        (
            "startpos",
            &format!("{dance} Ng8"),
            json!([3, "*", null, ["threefold-repetition"], ["Nf3"]]),
        ),
        (
            "startpos",
            &format!("{dance} Ng8 {dance} Ng8"),
            json!([5, "1/2-1/2", "fivefold-repetition", [], []]),
        ),
        (
            "6rk/6pp/7N/8/8/8/8/K7 w - - 149 80",
            "Nf7",
            json!([1, "1-0", "checkmate", [], []]),
        ),
        (
            "3k4/8/8/p2p2p1/P2P2P1/8/3p4/3K4 w - -",
            "Kxd2",
            json!([1, "1/2-1/2", "dead-position", [], []]),
        ),
    ] {
        assert_eq!(standing(fen, moves), expected, "{fen} {moves}");
    }
}

#[test]
fn can_mate_is_answered_within_the_budget() {
    let queen = "8/8/4k3/8/8/3QK3/8/8 w - -";
    let ask = |budget| guarini(&["position", queen, "--json", "--budget", budget]);
    assert_eq!(
        ask("100000").json()[0]["can_mate"],
        json!({"white": "yes", "black": "no"})
    );
    assert_eq!(
        ask("0").json()[0]["can_mate"],
        json!({"white": "unknown", "black": "no"})
    );
    assert!(ask("4000000000").refusal().contains("--max-memory"));
}

#[test]
fn the_counters_of_epd_count() {
    let run = guarini(&[
        "position",
        "4k3/8/8/8/8/8/8/R3K3 w - - hmvc 100; fmvn 80;",
        "--json",
    ]);
    assert_eq!(run.json()[0]["fen"], "4k3/8/8/8/8/8/8/R3K3 w - - 100 80");
    assert_eq!(run.json()[0]["claims"][0], "fifty-moves");
    assert_eq!(run.stderr, "");
}
