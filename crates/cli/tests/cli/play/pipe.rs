//! The commands and options, through a pipe.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use super::{Live, play};
use crate::support::{command, piped};

/// The reply to the last of `commands`.
fn last_reply(arguments: &[&str], commands: &str) -> Value {
    let mut replies = play(&[&["--json"], arguments].concat(), commands).json();
    assert!(replies.pop().unwrap()["pgn"].is_string());
    replies.pop().unwrap()
}

#[test]
fn stdout_is_the_pgn_alone() {
    let run = play(&["--white", "A \"B\"\n"], "f3, e7e5, 2. g4, black Qh4");
    assert!(run.answer().starts_with("[Event "));
    assert!(run.answer().contains(r#"[White "A \"B\" "]"#));
    assert!(run.answer().contains("\n1. f3 e5 2. g4 Qh4# {"));
    assert!(
        run.stderr
            .ends_with("Black plays 2... Qh4#. Black wins by checkmate: 0-1.\n")
    );
}

#[test]
fn each_way_to_end_has_its_command() {
    let dance = "Nf3, Nf6, Ng1, Ng8, Nf3, Nf6, Ng1";
    for (commands, result, reason) in [
        ("e4, e5, Nf3, white offer, accept", "1/2-1/2", "agreement"),
        ("e4, resign", "1-0", "resignation"),
        ("e4, WHITE Forfeit", "0-1", "forfeit"),
        (
            &format!("{dance}, claim Ng8"),
            "1/2-1/2",
            "threefold-repetition",
        ),
        (
            &format!("{dance}, Ng8, claim"),
            "1/2-1/2",
            "threefold-repetition",
        ),
    ] {
        let reply = last_reply(&[], commands);
        assert_eq!([&reply["result"], &reply["reason"]], [result, reason]);
    }
    assert_eq!(
        last_reply(&["--auto-draw"], &format!("{dance}, Ng8"))["result"],
        "1/2-1/2"
    );
    let own = last_reply(&[], "e4, e5, offer, accept");
    assert!(
        own["error"]
            .as_str()
            .unwrap()
            .ends_with("start with `black`")
    );
    assert_eq!(
        last_reply(&[], "e4, white offer, decline")["offers"],
        json!([])
    );
}

#[test]
fn a_bad_line_is_explained_and_the_game_goes_on() {
    let long = "e".repeat(100_000);
    for (line, explanation) in [
        ("undo", "moves are final"),
        ("Ke3", "Ke3 is illegal"),
        ("white d4", "it is Black's turn"),
        ("accept", "White has no offer"),
        ("resgin", "did you mean `resign`?"),
        ("resign white", "as in `white resign`"),
        ("claim soon", "`soon` is not a move"),
        ("e5 Nf3", "one a line"),
        ("white", "must follow the colour"),
        ("\u{1b}[2J", "\\u{1b}[2J"),
        (&long, "…` is not a move"),
    ] {
        let run = play(&[], &format!("e4, {line}, c5"));
        assert!(
            run.stderr.contains("line 2: ") && run.stderr.contains(explanation),
            "{}",
            run.stderr
        );
        assert!(run.stdout.ends_with("1. e4 c5 *\n"));
        assert_eq!(run.code, 1);
    }
    assert_eq!(play(&["--json"], "e4, Ke3, c5").code, 0);
}

#[test]
fn questions_are_answered_until_quit() {
    let fen = "7k/8/8/8/8/8/7P/7K w - - 0 1";
    let run = play(
        &["--fen", fen],
        "moves, h4, offer, history, board, help, quit, Kg8",
    );
    let answer = run.answer();
    assert!(answer.starts_with("Kg1 Kg2 h3 h4\n1. h4 (Black offers a draw)\n"));
    assert!(answer.contains("7k/8/8/8/7P/8/8/7K b - - 0 1\nBlack to move. Black offers a draw.\n"));
    assert!(answer.contains("claim [MOVE]") && !answer.contains("Kg8"));
}

#[test]
fn lines_are_read_as_any_editor_saves_them() {
    let text = "\u{feff}♘f3\r\n\r\n# the reply\r  d5  ";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for input in [
        text.into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let run = piped(&["play"], input);
        assert!(run.answer().ends_with("1. Nf3 d5 *") && !run.stderr.contains("line"));
    }
}

#[test]
fn a_pause_ends_with_another_or_with_a_legal_move() {
    let events = |commands| last_reply(&["--clock", "5"], commands)["events"].clone();
    assert_eq!(events("pause, pause"), json!(["resume"]));
    assert_eq!(events("pause, e5, e4"), json!(["resume", "move"]));
}

#[test]
fn a_flag_falls_while_the_pipe_is_silent() {
    let reply = Live::start(&["--clock", "0:00.05"]).reply();
    assert_eq!([&reply["result"], &reply["reason"]], ["0-1", "flag-fall"]);
}

#[cfg(unix)]
#[test]
fn a_signal_to_end_still_prints_the_game() {
    let mut live = Live::start(&[]);
    live.send("e4");
    super::send_signal("-TERM", &live.child.id().to_string());
    assert!(live.reply()["pgn"].as_str().unwrap().ends_with("1. e4 *\n"));
    assert_eq!(live.child.wait().unwrap().code(), Some(143));
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_under_nohup_outlasts_a_hang_up() {
    let play = [env!("CARGO_BIN_EXE_guarini"), "play", "--json"];
    let mut live = Live::spawn(std::process::Command::new("nohup").args(play));
    live.send("e4");
    super::send_signal("-HUP", &live.child.id().to_string());
    assert_eq!(live.end_input(), Some(0));
}

#[test]
fn chess960_starts_from_a_number_a_fen_or_chance() {
    assert!(
        play(&["--chess960", "3"], "O-O")
            .answer()
            .ends_with("1. O-O *")
    );
    for arguments in [
        &["--chess960"][..],
        &["--chess960", "518"],
        &["--chess960", "--fen", "4k3/8/8/8/8/8/8/R3K3 w Q -"],
    ] {
        assert!(
            play(arguments, "")
                .answer()
                .contains("[Variant \"Chess960\"]")
        );
    }
}

#[test]
fn bad_options_are_refused() {
    for (arguments, cause) in [
        (&["--clock", "5+"][..], "5+3"),
        (&["--fen", "8/8"], "FEN"),
        (&["--fen", "-"], "stdin"),
        (&["--chess960", "960"], "960"),
        (&["--chess960", "1", "--fen", "startpos"], "both"),
        (&["--resume", "a.pgn", "--clock", "5"], "cannot be used"),
        (&["--resume", "missing.pgn"], "missing.pgn"),
        (&["--save", "-"], "file name"),
        (&["--save", "."], "not a regular file"),
    ] {
        assert!(
            play(arguments, "e4").refusal().contains(cause),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_closed_reader_costs_no_move_in_silence() {
    let folder = tempfile::tempdir().unwrap();
    let exit_code = |arguments: &[&str]| {
        let mut child = command(&[&["play", "--json"], arguments].concat())
            .current_dir(folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        child
            .stdin
            .take()
            .unwrap()
            .write_all(b"e4\ne5\nNf3\n")
            .unwrap();
        child.wait().unwrap().code()
    };
    assert_eq!(exit_code(&[]), Some(2));
    assert_eq!(exit_code(&["--save", "game.pgn"]), Some(0));
    let saved = std::fs::read_to_string(folder.path().join("game.pgn")).unwrap();
    assert!(saved.ends_with("1. e4 e5 2. Nf3 *\n"));
}
