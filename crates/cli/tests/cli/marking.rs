//! `guarini grade` as a lecturer uses it. Each test starts as few JVMs as it can.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::json;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::grade::{JAVAC, PYTHON, assert_holds, compile, docs, folder_of, grade};
use crate::support::{command, has_tool, run};

const ROOKS: &str = "public class ChessProblems {
    public int countSafeSquaresRooks(int n, boolean[][] rooks) { return Läufer.safe(n, rooks); }
    public int countKnightsMoves(int n, boolean[][] knights) { return 0; }
}";

const HELPER: &str = "public class Läufer {
    static int safe(int n, boolean[][] rooks) {
        java.util.BitSet rows = new java.util.BitSet(), columns = new java.util.BitSet();
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) if (rooks[i][j]) { rows.set(i); columns.set(j); }
        return (n - rows.cardinality()) * (n - columns.cardinality());
    }
}";

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn a_download_becomes_a_gradebook_feedback_and_xml_whatever_the_environment() {
    if !has_tool(JAVAC) {
        return;
    }
    let gradebook = "Student,ID,Lab (501)\nPoints Possible,,15\nAnn,1001,\nBo,1002,\nDee,1004,\n";
    let folder = folder_of(&[("grades.csv", gradebook)]);
    let mut zip = ZipWriter::new(fs::File::create(folder.path().join("class.zip")).unwrap());
    for (name, text) in [
        ("ann_LATE_1001_50001_ChessProblems-1.java", ROOKS),
        ("ann_LATE_1001_50002_Läufer.java", HELPER),
        (
            "ann_LATE_1001_50003_Test.java",
            "import org.junit.Test; class Test {}",
        ),
        (
            "bo_1002_50004_Lab5.java",
            "class Lab5 { int countPawnMoves() {} }",
        ),
        ("cy_1003_50005_report.pdf", ""),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let flags = "grade class.zip --only rooks,knights --suite second --points 7.5 \
                 --roster grades.csv --feedback out --junit out.xml";
    let mut grade = command(&flags.split_whitespace().collect::<Vec<_>>());
    grade.envs([("LC_ALL", "C"), ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC")]);
    let graded = run(grade.current_dir(&folder), "");
    assert_eq!(graded.code, 1, "{}", graded.stderr);
    let filled = gradebook
        .replace("1001,", "1001,7.5")
        .replace("1002,", "1002,0");
    assert_eq!(graded.stdout, filled);
    for told in [
        "cy (1003): no-submission",
        "; not in grades.csv",
        "nothing was found for Dee (1004)",
    ] {
        assert!(graded.stderr.contains(told), "{}", graded.stderr);
    }

    let ann = read(folder.path(), "out/ann_1001.txt");
    for told in [
        "ann (1001), late",
        "7.5 of 15 points",
        "rename countKnightsMoves to",
        "Test.java",
    ] {
        assert!(ann.contains(told), "{ann}");
    }
    assert_eq!(ann.matches("missing").count(), 1, "{ann}");
    assert!(read(folder.path(), "out/bo_1002.txt").contains("--class Lab5"));
    assert!(read(folder.path(), "out/cy_1003.txt").contains("report.pdf"));
    let xml = read(folder.path(), "out.xml");
    assert!(
        xml.contains(r#"tests="12""#) && xml.contains(r#"errors="10""#),
        "{xml}"
    );
    assert!(xml.contains(r#"type="compile-error""#), "{xml}");
}

#[test]
fn rows_say_whose_they_are() {
    let class = folder_of(&[
        ("ashann_LATE_1001_50001_a.pdf", ""),
        ("oakbo_1002_50002_b.class", ""),
    ]);
    let rows = grade(class.path(), &["--json", "--only=pawns", "."]).json();
    let wanted =
        json!({"name": "ashann", "id": "1001", "late": true, "points": null, "max_points": 25});
    assert_holds(&rows[0], wanted);
    assert_holds(&rows[1], json!({"late": false, "result": "no-submission"}));
    let csv = grade(class.path(), &["--csv", "."]).stdout;
    assert!(csv.contains(",source,message,name,id,late,points,max_points,not_graded,"));
    assert!(csv.contains(",ashann,1001,true,,100,"), "{csv}");
}

#[test]
fn a_library_comes_from_the_classpath() {
    if !has_tool(JAVAC) {
        return;
    }
    let library = HELPER
        .replace("Läufer", "Library")
        .replace("static", "public static");
    let solution = ROOKS.replace("Läufer", "Library");
    let folder = folder_of(&[
        ("lib/Library.java", &library),
        ("ann/ChessProblems.java", &solution),
    ]);
    compile(folder.path(), &["lib/Library.java"]);
    grade(
        folder.path(),
        &["ann", "--only=rooks", "--suite=second", "--classpath=lib"],
    )
    .answer();
    let refused = grade(folder.path(), &["ann", "--classpath=nothing.jar"]);
    assert!(refused.refusal().contains("nothing.jar of --classpath"));
}

#[test]
fn another_language_is_told_how_to_be_graded() {
    let folder = folder_of(&[("rooks.py", "class ChessProblems: pass"), ("a.pdf", "%PDF")]);
    let python = grade(folder.path(), &["rooks.py"]);
    assert!(
        python
            .refusal()
            .contains("guarini grade -- python3 rooks.py")
    );
    assert!(
        grade(folder.path(), &["a.pdf"])
            .refusal()
            .contains("a.pdf is not Java source")
    );
}

/// Grades the Python example, with `extra` run before each count.
fn python_with(extra: &str, timeout: &str) -> String {
    let solution = read(&docs(), "examples/solution.py");
    let solution = solution.replace("sys.stdout.write", &format!("{extra}; sys.stdout.write"));
    let folder = folder_of(&[("slow.py", &format!("import os, time\n{solution}"))]);
    let flags = ["--only=rooks", "--suite=second", "--timeout", timeout];
    grade(
        folder.path(),
        &[&flags[..], &["--", "python3", "slow.py"]].concat(),
    )
    .stdout
}

#[test]
fn slow_is_told_from_stuck() {
    if !has_tool(PYTHON) {
        return;
    }
    let slow = python_with("sum(range(2_000_000))", "1");
    assert!(
        slow.contains("Right so far, but slow") && slow.contains("--timeout"),
        "{slow}"
    );
    assert!(slow.lines().count() < 12, "{slow}");
    let stuck = python_with("board.down == 4 and sum(range(10**15))", "1");
    assert!(
        stuck.contains("stuck on this board") && stuck.contains("2×2"),
        "{stuck}"
    );
}

/// The solution runs for a tenth of the time, as it would on a busy machine.
#[test]
fn only_processor_time_counts() {
    if !has_tool(PYTHON) {
        return;
    }
    let starved = "end = time.process_time() + 0.001; \
                   any(iter(lambda: time.process_time() > end, None)); time.sleep(0.01)";
    let report = python_with(starved, "2.5");
    assert!(report.contains("25 of 25 points"), "{report}");
}

/// Runs a shell command in `folder`, with this build first on the `PATH`.
#[cfg(unix)]
fn shell(folder: &Path, script: &str) -> i32 {
    let bin = Path::new(env!("CARGO_BIN_EXE_guarini")).parent().unwrap();
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    run(
        std::process::Command::new("sh")
            .args(["-c", script])
            .env("PATH", path)
            .current_dir(folder),
        "",
    )
    .code
}

#[cfg(unix)]
#[test]
fn the_gradescope_recipe_always_leaves_results() {
    if !has_tool(JAVAC) {
        return;
    }
    let recipe = read(&docs(), "examples/gradescope/run_autograder");
    // The long suite would add nothing but time.
    let recipe = recipe.replace("--gradescope", "--suite second --gradescope");
    let results = |submission: &[(&str, &str)]| -> serde_json::Value {
        let folder = folder_of(&[submission, &[("results/stdout", "")]].concat());
        assert_eq!(shell(folder.path(), &recipe), 0);
        serde_json::from_str(&read(folder.path(), "results/results.json")).unwrap()
    };
    let solution = ("submission/ChessProblems.java", ROOKS);
    let graded = results(&[
        solution,
        ("submission/Läufer.java", HELPER),
        ("submission/old/ChessProblems.java", ROOKS),
    ]);
    assert_eq!(graded["score"], 25);
    assert_holds(
        &graded["tests"][0],
        json!({"score": 25, "max_score": 25, "status": "passed"}),
    );
    assert_holds(
        &graded["tests"][2],
        json!({"name": "countKnightMoves", "status": "failed"}),
    );
    let failed = results(&[solution]);
    assert_eq!(failed["score"], 0);
    let told = failed["tests"][3]["output"].as_str().unwrap();
    assert!(told.contains("ChessProblems.java:2: error"), "{failed}");
    let unjudged = results(&[("submission/a.pdf", "")]);
    assert_holds(&unjudged, json!({"score": null, "tests": []}));
    assert!(unjudged["output"].as_str().unwrap().contains("holds no"));
}

#[cfg(unix)]
#[test]
fn the_workflow_fails_if_a_method_does_and_shows_the_report() {
    if !has_tool(JAVAC) {
        return;
    }
    let repository = folder_of(&[
        ("src/ChessProblems.java", ROOKS),
        ("src/Läufer.java", HELPER),
    ]);
    let workflow = read(&docs(), "examples/grade.yml");
    let (_, steps) = workflow.split_once("run: |").unwrap();
    for (method, code, told) in [("rooks", 0, "    25 of 25"), ("queens", 1, "    0 of 25")] {
        let steps = steps.replace(
            "grade .",
            &format!("grade . --suite second --only {method}"),
        );
        let script = format!("set -e; GITHUB_STEP_SUMMARY={method}.md {steps}");
        assert_eq!(shell(repository.path(), &script), code);
        let summary = read(repository.path(), &format!("{method}.md"));
        assert!(summary.contains(told), "{summary}");
    }
}
