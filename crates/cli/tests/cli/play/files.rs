//! No game is ever lost.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use serde_json::json;
use tempfile::TempDir;

use super::{Live, play};
use crate::support::has_tool;

/// A new folder, and the path of `name` in it.
fn scratch(name: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name).to_str().unwrap().to_owned();
    (folder, path)
}

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_killed_game_resumes_with_its_clocks_and_its_offer() {
    let (folder, path) = scratch("game.pgn");
    let mut live = Live::start(&["--save", &path, "--clock", "40/90+30,30+30"]);
    for line in ["e4", "e5", "Nf3"] {
        live.send(line);
    }
    let before = live.send("white offer");
    drop(live);
    assert!(folder.path().join(".game.pgn.lock").exists());

    let run = play(&["--json", "--resume", &path], "board, accept");
    let [after, end] = &run.json()[..] else {
        panic!("{run:?}")
    };
    assert_eq!(
        (&after["fen"], &after["offers"]),
        (&before["fen"], &json!(["white"]))
    );
    assert_eq!(after["clock"]["white"], before["clock"]["white"]);
    assert_eq!(end["reason"], "agreement");
    assert!(read(&path).contains("[Result \"1/2-1/2\"]"));
    assert!(!folder.path().join(".game.pgn.lock").exists());
}

#[test]
fn a_game_in_a_code_page_is_resumed_only_once_that_is_named() {
    let (_folder, path) = scratch("game.pgn");
    let bytes = b"% mine\n[White \"\xd2\xe0\xeb\xfc\"]\n1. e4 *";
    fs::write(&path, bytes).unwrap();
    let run = play(&["--resume", &path], "e5");
    assert!(run.refusal().contains(":2:9") && run.stderr.contains("--encoding windows-1252"));
    assert_eq!(fs::read(&path).unwrap(), bytes);

    play(&["--resume", &path, "--encoding", "windows-1251"], "e5").answer();
    let saved = read(&path);
    assert!(saved.starts_with("% mine\n") && saved.contains("\"Таль\"") && saved.contains("e5"));
}

#[test]
fn a_running_clock_is_saved_unasked() {
    let (_folder, path) = scratch("game.pgn");
    let mut live = Live::start(&["--save", &path, "--clock", "60"]);
    live.send("e4");
    let acknowledged = read(&path);
    let is_saved_again = (0..600).any(|_| {
        thread::sleep(Duration::from_millis(100));
        read(&path) != acknowledged
    });
    assert!(is_saved_again);
    drop(live);
    let board = &play(&["--json", "--resume", &path], "board").json()[0];
    assert!(board["clock"]["black"].as_f64().unwrap() < 3599.0);
}

#[test]
fn save_never_overwrites_but_takes_an_empty_file() {
    let (_folder, path) = scratch("game.pgn");
    fs::write(&path, "").unwrap();
    assert_eq!(
        play(&["--save", &path], "e4").answer(),
        "White plays 1. e4."
    );
    let first = read(&path);
    assert!(
        play(&["--save", &path], "d4")
            .refusal()
            .contains("--resume")
    );
    assert_eq!(read(&path), first);
}

#[test]
fn two_processes_cannot_write_one_file() {
    let (_folder, path) = scratch("game.pgn");
    let mut live = Live::start(&["--save", &path]);
    live.send("e4");
    for flag in ["--save", "--resume"] {
        assert!(play(&[flag, &path], "d5").refusal().contains("in use"));
    }
    #[cfg(unix)]
    {
        let link = format!("{path}.link");
        std::os::unix::fs::symlink(&path, &link).unwrap();
        assert!(
            play(&["--resume", &link], "d5")
                .refusal()
                .contains("in use")
        );
    }
    assert_eq!(live.send("e5")["saved"], true);
}

#[test]
fn a_failed_write_is_reported_and_the_game_is_printed_instead() {
    let (_folder, path) = scratch("missing/game.pgn");
    let run = play(&["--save", &path], "e4, e5");
    assert!(run.refusal().contains("warning: cannot save to"));
    assert!(run.stdout.ends_with("1. e4 e5 *\n"));
}

#[test]
fn saving_recovers_and_spares_a_game_that_took_the_files_place() {
    let (folder, path) = scratch("late/game.pgn");
    let mut live = Live::start(&["--save", &path]);
    assert_eq!(live.send("e4")["saved"], false);
    fs::create_dir(folder.path().join("late")).unwrap();
    assert_eq!(live.send("e5")["saved"], true);

    fs::write(&path, "1. d4 *").unwrap();
    assert_eq!(live.send("Nf3")["saved"], false);
    assert_eq!(read(&path), "1. d4 *");
}

#[test]
fn a_file_lost_after_the_last_action_is_noticed_on_leaving() {
    let (_folder, path) = scratch("game.pgn");
    let mut live = Live::start(&["--save", &path]);
    live.send("e4");
    fs::remove_file(&path).unwrap();
    assert_eq!(live.end_input(), Some(0));
    assert!(read(&path).ends_with("1. e4 *\n"));

    let mut live = Live::start(&["--resume", &path]);
    live.send("e5");
    fs::write(&path, "notes").unwrap();
    assert_eq!(live.end_input(), Some(2));
    assert!(live.reply()["pgn"].as_str().unwrap().ends_with("e5 *\n"));
    assert_eq!(read(&path), "notes");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_last_whole_file() {
    let (folder, path) = scratch("game.pgn");
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -f 1; exec "$0" play --save "$1""#]);
    shell.args([env!("CARGO_BIN_EXE_guarini"), &path]);
    let run = crate::support::run(&mut shell, format!("e4\n{}e5", "claim\n".repeat(12)));
    assert!(run.refusal().contains("warning: cannot save to"));
    assert!(run.stdout.ends_with("e5 *\n"));
    assert!(
        play(&["--resume", &path], "history")
            .answer()
            .starts_with("1. e4")
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_fault_in_a_file_is_shown_in_its_line() {
    let (_folder, path) = scratch("game.pgn");
    fs::write(&path, "1. e4 e5\r\n2. Ke3 *").unwrap();
    let run = play(&["--resume", &path], "");
    assert!(run.refusal().contains("2 | 2. Ke3 *\n  |    ^"), "{run:?}");
}

#[test]
fn a_file_that_is_refused_or_only_looked_at_is_untouched() {
    let (_folder, path) = scratch("game.pgn");
    for (text, code) in [
        ("1. e4 * 1. d4 *", 2),
        ("1. e4 Ke7 *", 2),
        ("notes", 2),
        ("1. e4 1-0", 1),
    ] {
        fs::write(&path, text).unwrap();
        assert_eq!(play(&["--resume", &path], "e5, board").code, code, "{text}");
        assert_eq!(read(&path), text);
    }
}

#[test]
fn pgn_extract_opens_every_kind_of_saved_game() {
    if !has_tool(&["pgn-extract", "--version"]) {
        return;
    }
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../game/tests/saved/format-1");
    let files: Vec<_> = fs::read_dir(fixtures)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    let output = Command::new("pgn-extract")
        .arg("-s")
        .args(&files)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(
        String::from_utf8_lossy(&output.stdout)
            .matches("[Event ")
            .count(),
        files.len()
    );
}
