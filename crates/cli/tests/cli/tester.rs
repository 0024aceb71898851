//! `guarini tester`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::grade::{JAVAC, compile, docs, folder_of, grade};
use crate::support::{Run, guarini, has_tool, run};

fn textbook_called(class: &str) -> String {
    let source = fs::read_to_string(docs().join("../xtask/java/ChessProblems.java"));
    source.unwrap().replace("ChessProblems", class)
}

fn java(folder: &Path, arguments: &[&str]) -> Run {
    let mut java = Command::new("java");
    let mut run = run(java.args(arguments).current_dir(folder), "");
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
    // One of the bugs never returns, and is waited for this long.
    let tester = guarini(&["tester"]).stdout;
    let tester = tester.replace("FOR_A_SMALL_BOARD = 5", "FOR_A_SMALL_BOARD = 1");
    let folder = folder_of(&[
        ("CheckChessProblems.java", &tester),
        ("ChessProblems.java", include_str!("../java/Planted.java")),
        ("Textbook.java", &textbook_called("Textbook")),
    ]);
    compile(folder.path(), &["CheckChessProblems.java"]);
    let check = |bug| {
        java(
            folder.path(),
            &[&format!("-Dbug={bug}"), "CheckChessProblems"],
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
            &[
                none,
                "Expected 66049, but it returned 513.",
                "board[0][0] = true;",
            ],
        ),
        ("narrow", &[none, "The board is 33x33"]),
        (
            "own",
            &[none, "It changed the array", "1 piece.\n\n    0\n 0  N\n"],
        ),
        (
            "rare",
            &[
                "but it returned -1.\nThe board is 12x12",
                "Queens: FAIL",
                "stuck",
                "System.exit",
            ],
        ),
    ] {
        let checked = check(bug);
        assert_eq!(checked.code, 1, "{bug}");
        let report = checked.stdout;
        assert!(
            told.iter().all(|part| report.contains(part)),
            "{bug}: {report}"
        );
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
    compile(folder.path(), &["CheckP2J2.java"]);
    java(folder.path(), &["CheckP2J2"]).answer();
}

/// Neither board is among those whose answers are listed, and the second is too large to draw.
#[test]
fn a_failing_board_is_java_to_paste_and_comes_with_its_prints() {
    if !has_tool(JAVAC) {
        return;
    }
    let solution = "class ChessProblems extends Textbook {
        public int countSafeSquaresRooks(int n, boolean[][] rooks) {
            int right = super.countSafeSquaresRooks(n, rooks);
            System.out.print(\"right is \" + right);
            return n == 34 && right < 500 ? right + 2 : right;
        }
        public int countPawnMoves(int n, char[][] board) {
            int right = super.countPawnMoves(n, board);
            System.err.print(\"right is \" + right);
            return n == 13 && right > 40 ? right / 2 : right;
        }
    }";
    let tester = guarini(&["tester", "--only=pawns,rooks"]).stdout;
    let folder = folder_of(&[
        ("CheckChessProblems.java", &tester),
        ("ChessProblems.java", solution),
        ("Textbook.java", &textbook_called("Textbook")),
    ]);
    compile(folder.path(), &["CheckChessProblems.java"]);
    let report = java(folder.path(), &["CheckChessProblems"]).stdout;
    let (mut pasted, mut wanted) = (String::new(), String::new());
    for (failure, element) in report.split("FAIL").skip(1).zip(["boolean", "char"]) {
        let between = |start: &str, end: &str| {
            let (_, rest) = failure.split_once(start).expect(failure);
            rest.split_once(end).expect(failure).0
        };
        let (right, returned) = (between("Expected ", ","), between("returned ", "."));
        assert_eq!(between("It printed:\nright is ", "\n"), right);
        pasted += &format!(
            "{{ {element}{} }}",
            between(&format!("\n{element}"), "It printed")
        );
        wanted += &format!("right is {right}{returned}\n");
    }
    assert_eq!(wanted.lines().count(), 2, "{report}");
    let main = "public static void main(String[] words) { System.setErr(System.out);";
    let source = format!("class Pasted {{ {main} {pasted} }} }}");
    fs::write(folder.path().join("Pasted.java"), source).unwrap();
    compile(folder.path(), &["Pasted.java"]);
    assert_eq!(java(folder.path(), &["Pasted"]).stdout, wanted);
}

#[test]
fn the_starter_has_every_method_and_earns_nothing() {
    let starter = guarini(&["tester", "--starter", "--class=P2J2", "--json"]).json();
    assert_eq!(starter[0]["file"], "P2J2.java");
    let source = starter[0]["java"].as_str().unwrap();
    assert!(source.contains("boolean inside(int i, int j, int n)"));
    if !has_tool(JAVAC) {
        return;
    }
    let folder = folder_of(&[("P2J2.java", source)]);
    let graded = grade(
        folder.path(),
        &["--class=P2J2", "--suite=second", "--json", "."],
    );
    for method in 0..4 {
        assert_eq!(
            graded.json()[0]["methods"][method]["second"]["verdict"],
            "wrong"
        );
    }
}
