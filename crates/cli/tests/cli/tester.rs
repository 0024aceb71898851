//! `guarini tester`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::grade::{JAVAC, docs, folder_of, grade};
use crate::support::{Run, guarini, has_tool, run};

fn textbook_called(class: &str) -> String {
    let source = fs::read_to_string(docs().join("../xtask/java/ChessProblems.java"));
    source.unwrap().replace("ChessProblems", class)
}

fn java(folder: &Path, command: &[&str]) -> Run {
    let mut java = Command::new(command[0]);
    let mut run = run(java.args(&command[1..]).current_dir(folder), "");
    run.stdout = run.stdout.replace("\r\n", "\n");
    run
}

#[test]
fn the_docs_hold_the_default_file() {
    let kept = fs::read_to_string(docs().join("examples/CheckChessProblems.java")).unwrap();
    let is_fresh = kept.replace("\r\n", "\n") == guarini(&["tester"]).stdout;
    assert!(
        is_fresh,
        "run `guarini tester > docs/examples/CheckChessProblems.java`"
    );
}

#[test]
fn it_catches_the_planted_bugs_and_passes_the_textbook() {
    if !has_tool(JAVAC) {
        return;
    }
    let folder = folder_of(&[
        ("CheckChessProblems.java", &guarini(&["tester"]).stdout),
        ("ChessProblems.java", include_str!("../java/Planted.java")),
        ("Textbook.java", &textbook_called("Textbook")),
    ]);
    java(folder.path(), &["javac", "CheckChessProblems.java"]).answer();
    let check = |bug| {
        java(
            folder.path(),
            &["java", &format!("-Dbug={bug}"), "CheckChessProblems"],
        )
    };
    assert!(check("").answer().ends_with("4 of 4 methods passed."));
    let none = "0 of 4 methods passed.";
    for (bug, told) in [
        (
            "crash",
            &[
                none,
                "ArrayIndexOutOfBoundsException\nat ChessProblems.spoil",
            ][..],
        ),
        (
            "short",
            &[none, "Expected 66049, but it returned 513.", "R at [0][0]"],
        ),
        ("narrow", &[none, "The board is 33x33"]),
        (
            "own",
            &[none, "It changed the array", "1 piece.\n\n    0\n 0  N\n"],
        ),
        (
            "rare",
            &[
                "random board with n = 12",
                "Queens: FAIL",
                "stuck",
                "System.exit",
            ],
        ),
    ] {
        let checked = check(bug);
        assert_eq!(checked.code, 1, "{bug}");
        let report = checked.stdout;
        assert!(told.iter().all(|it| report.contains(it)), "{bug}: {report}");
    }
}

#[test]
fn another_terms_variant_has_other_answers_and_the_same_solution() {
    if !has_tool(JAVAC) {
        return;
    }
    let flags = ["--class=P2J2", "--only=queens", "--seed=-2027"];
    let variant = guarini(&[&["tester"], &flags[..]].concat()).stdout;
    let usual = guarini(&[&["tester"], &flags[..2]].concat()).stdout;
    let answers = |java: &str| java.split_once("EXERCISES = {").unwrap().1.to_owned();
    assert_ne!(answers(&variant), answers(&usual));
    let folder = folder_of(&[
        ("CheckP2J2.java", &variant),
        ("P2J2.java", &textbook_called("P2J2")),
    ]);
    let graded = grade(folder.path(), &[&flags[..], &["--json", "."]].concat());
    assert_eq!(graded.code, 0, "{}", graded.stdout);
    assert_ne!(graded.json()[0]["methods"][0]["tester"]["total"], 100_838);
    java(folder.path(), &["javac", "CheckP2J2.java"]).answer();
    java(folder.path(), &["java", "CheckP2J2"]).answer();
}
