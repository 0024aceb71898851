//! `guarini pgn`.

use std::fs;
use std::io::Write;

use niffler::Format;
use serde_json::{Value, json};

use crate::support::{guarini, piped};

const MIXED: &str = r#"[Event "Legal"]
[Result "0-1"]

1. f3 e5 2. g4 Qh4# 0-1

[Event "Illegal"]

1. e4 e5
2. Ke3 *

[Variant "Atomic"]

1. Nf3 f6 2. Ne5 *

[Event "Last"]

1.d4! {Réti} (1.c4) d5
"#;

#[test]
fn faults_are_reported_with_their_place_and_the_rest_is_checked() {
    let run = piped(&["pgn", "-"], MIXED);
    assert_eq!(run.code, 1);
    let lines: Vec<_> = run.stdout.lines().collect();
    assert!(lines[0].starts_with("<stdin>:9:4: game 2: illegal move 2. Ke3: "));
    assert_eq!(
        lines[1..],
        [
            "    2. Ke3 *",
            "       ^^^",
            "4 games, 8 plies: 2 legal, 1 illegal, 1 skipped"
        ]
    );
    assert_eq!(
        run.stderr,
        "note: <stdin>:11:1: game 3: skipped, since its variant is Atomic\n"
    );
}

#[test]
fn a_warning_does_not_fail() {
    let run = piped(&["pgn"], "[Result \"1-0\"]\n1. f3 e5 2. g4 Qh4# 1-0");
    assert_eq!(run.answer(), "1 game, 4 plies: 1 legal; 1 warning");
    assert!(
        run.stderr
            .starts_with("warning: <stdin>:1:10: game 1: the result is given as 1-0")
    );
}

#[test]
fn only_an_audit_looks_for_impossible_wins_and_dead_positions() {
    let wall = "[FEN \"3k4/8/8/p2p2p1/P2P2P1/8/3p4/3K4 w - -\"] 1. Kxd2 Ke7 0-1";
    let plain = piped(&["pgn"], wall);
    assert_eq!(
        (plain.answer(), &*plain.stderr),
        ("1 game, 2 plies: 1 legal", "")
    );

    let run = piped(&["pgn", "--audit", "--json"], wall);
    let audit = &run.json()[0]["audit"];
    assert_eq!((run.code, &audit[0]["kind"]), (0, &json!("impossible-win")));
    assert_eq!(
        [&audit[1]["kind"], &audit[1]["move"]],
        ["dead-position", "1... Ke7"]
    );

    let spent = piped(&["pgn", "--audit", "--budget", "1"], "1. e4 1-0");
    assert!(spent.answer().ends_with(", 1 undecided") && spent.stderr.contains("--budget"));
}

#[test]
fn json_has_one_line_a_game() {
    let games = piped(&["pgn", "--json"], MIXED).json();
    let column = |key| {
        games
            .iter()
            .map(|game| game[key].clone())
            .collect::<Value>()
    };
    assert_eq!(column("game"), json!([1, 2, 3, 4]));
    assert_eq!(column("plies"), json!([4, 2, 0, 2]));
    assert_eq!(column("result"), json!(["0-1", "*", "*", "*"]));
    assert_eq!(column("skipped"), json!([null, null, "Atomic", null]));
    assert_eq!(
        games[0]["fen"],
        "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
    );
    assert_eq!(games[0].get("error"), Some(&Value::Null));
    assert_eq!(games[1]["faults"][0]["move"], "2. Ke3");
    assert_eq!(games[1]["faults"][0]["message"], games[1]["error"]);
}

#[test]
fn an_export_that_drops_a_tags_value_exits_with_1() {
    let game = "[White \"Ann\"]\n[White \"Bo\"]\n1. e4 *";
    assert_eq!(piped(&["pgn"], game).code, 0);
    assert_eq!(piped(&["pgn", "--export"], game).code, 1);
}

#[test]
fn an_export_is_clean_utf8_and_says_what_it_leaves_out() {
    let latin1: Vec<u8> = MIXED.chars().map(|c| c as u8).collect();
    let run = piped(&["pgn", "--export", "--encoding", "latin1"], latin1);
    assert_eq!(run.code, 1);
    assert!(
        run.stdout
            .ends_with("\n\n1. d4 $1 {Réti} (1. c4) 1... d5 *\n\n")
    );
    assert!(run.stderr.contains("the export leaves out 2 games"));
    let again = piped(&["pgn", "--export"], &run.stdout);
    assert_eq!((again.code, again.stdout), (0, run.stdout));
}

#[test]
fn games_keep_their_order_on_any_number_of_threads() {
    let text: String = (0..3000)
        .map(|n| ["1. e4 *\n", "1. d4 d5 *\n", "1. e5 *\n"][n % 3])
        .collect();
    let [one, many] = ["1", "4"].map(|threads| piped(&["pgn", "--threads", threads], &text).stdout);
    assert_eq!(one, many);
    assert!(one.ends_with("3000 games, 3000 plies: 2000 legal, 1000 illegal\n"));
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let [missing, good] = ["missing.pgn", "good.pgn"].map(|name| folder.path().join(name));
    fs::write(&good, "1. e4 *").unwrap();
    let run = guarini(&["pgn", missing.to_str().unwrap(), good.to_str().unwrap()]);
    assert!(run.refusal().contains("missing.pgn"));
    assert_eq!(run.stdout, "1 game, 1 ply: 1 legal\n");
}

#[test]
fn input_that_is_no_pgn_or_passes_a_limit_is_refused() {
    assert!(
        piped(&["pgn"], "Dear Ann,\n")
            .refusal()
            .contains("there is no game in <stdin>")
    );
    assert!(piped(&["pgn"], b"\x1f\x8b\x08").refusal().contains("gzip"));
    let deep = piped(
        &["pgn"],
        format!("1. e4 {}{}", "(1. d4 ".repeat(257), ")".repeat(257)),
    );
    assert!(deep.code == 2 && deep.stdout.contains("the limit of 256 deep"));
    assert_eq!(piped(&["pgn"], "").answer(), "0 games, 0 plies: 0 legal");
}

#[test]
fn text_from_a_file_cannot_steer_the_terminal() {
    let run = piped(&["pgn"], "[Variant \"\x1b[2J\"] *\n1. e4 {\x1b[2J} Ke3 *");
    assert_eq!(run.code, 1);
    assert!(!run.stdout.contains('\x1b') && !run.stderr.contains('\x1b'));
}

#[test]
fn json_has_the_tags() {
    let text = "[white \"Lee \\\"A\\\"\"] [Black-Elo \"1\"] [Black-Elo \"2\"] 1. e5 *\n1. e4 *";
    let games = piped(&["pgn", "--json"], text).json();
    assert_eq!(
        games[0]["tags"],
        json!({"White": "Lee \"A\"", "Black-Elo": "2"})
    );
    assert_eq!(games[1]["tags"], json!({}));
}

#[test]
fn a_fault_names_the_flag_for_other_letters() {
    let german = "1. d4 d5 2. Sc3 Sf6 3. Lf4 Lf5 4. Dd2 Dd7 *";
    let run = piped(&["pgn"], german);
    assert!(run.code == 1 && run.stdout.contains("--letters de"));
    let run = piped(&["pgn", "--letters", "de"], german);
    assert_eq!(run.answer(), "1 game, 8 plies: 1 legal");
    assert!(
        piped(&["pgn"], "1. e4 e5 2. Gc4 *")
            .stdout
            .contains("--letters reads")
    );
    assert!(
        !piped(&["pgn"], "1. Nf3 e5 2. Ke3 *")
            .stdout
            .contains("--letters")
    );
    assert!(
        guarini(&["pgn", "--letters", "KKTLS"])
            .refusal()
            .contains("five different")
    );
}

#[test]
fn text_that_is_not_utf8_is_checked_but_not_written() {
    let text = b"1. d4 *\n\n[White \"\xd2\xe0\xeb\xfc\"]\n1. e4 *\n";
    let checked = piped(&["pgn"], text);
    assert_eq!(
        (checked.answer(), &*checked.stderr),
        ("2 games, 2 plies: 2 legal", "")
    );
    for flag in ["--export", "--json"] {
        let run = piped(&["pgn", flag], text);
        assert!(run.refusal().contains("<stdin>:3:9"), "{}", run.stderr);
        assert!(run.stderr.contains("--encoding windows-1252"));
        assert!(!run.stdout.is_empty() && !run.stdout.contains('\u{fffd}'));
        let named = piped(&["pgn", flag, "--encoding", "windows-1251"], text);
        assert!(named.answer().contains("\"Таль\""));
    }
    assert!(
        piped(&["pgn"], b"1. e4 \xbd-\xbd")
            .refusal()
            .contains("--encoding")
    );
    assert!(
        piped(&["pgn"], b"1\0.\0e\x004\0")
            .refusal()
            .contains("utf-16le")
    );
}

fn packed(text: &str, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    let writer = niffler::get_writer(Box::new(&mut bytes), format, niffler::Level::One);
    writer.unwrap().write_all(text.as_bytes()).unwrap();
    bytes
}

#[test]
fn compressed_input_is_read_whole_or_refused() {
    let plain = piped(&["pgn", "--json"], MIXED.repeat(2)).stdout;
    for format in [Format::Gzip, Format::Zstd, Format::Bzip] {
        // Files that were joined after they were compressed.
        let bytes = packed(MIXED, format).repeat(2);
        assert_eq!(piped(&["pgn", "--json"], &bytes).stdout, plain);
        let cut = piped(&["pgn"], &bytes[..bytes.len() - 9]);
        assert!(cut.refusal().contains("cut short"), "{format:?}");
    }
    let skippable_frame = b"\x50\x2a\x4d\x18\x04\0\0\0size".to_vec();
    let pzstd = [skippable_frame, packed(MIXED, Format::Zstd)].concat();
    assert_eq!(piped(&["pgn", "--json"], pzstd.repeat(2)).stdout, plain);

    for text in ["e4", "BZK Open\n\n1. e4 *"] {
        assert_eq!(piped(&["pgn"], text).answer(), "1 game, 1 ply: 1 legal");
    }
    assert!(piped(&["pgn"], b"\xfd7zXZ\0").refusal().contains("xz"));
}
