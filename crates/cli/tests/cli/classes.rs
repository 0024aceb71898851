//! Downloads and gradebooks on which a guess gives a mark to the wrong student.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::grade::{JAVAC, assert_holds, folder_of, grade};
use crate::support::{Run, has_tool};

fn classes() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/classes")
}

fn mark_with(line: &str, more: &[&str]) -> Run {
    let mut arguments = vec!["--only=knights", "--suite=second"];
    arguments.extend(line.split(' ').chain(more.iter().copied()));
    grade(&classes(), &arguments)
}

fn mark(line: &str) -> Run {
    mark_with(line, &[])
}

/// The gradebook must come back byte for byte, but that each mark follows the text given for it.
#[track_caller]
fn assert_marks(marked: &Run, gradebook: &str, marks: &[(&str, &str)]) {
    let mut wanted = fs::read_to_string(classes().join(gradebook)).unwrap();
    for (before, mark) in marks {
        assert_eq!(wanted.matches(before).count(), 1, "{before}");
        wanted = wanted.replace(before, &format!("{before}{mark}"));
    }
    assert_eq!(marked.stdout, wanted, "{}", marked.stderr);
}

fn results(rows: &[Value]) -> Vec<String> {
    let text = |row: &Value, key: &str| row[key].as_str().unwrap().to_owned();
    rows.iter()
        .map(|row| text(row, "id") + " " + &text(row, "result"))
        .collect()
}

const LAB_5: &str = "--points=10 --roster=canvas-gradebook.csv --column=501";

#[test]
fn a_students_name_for_a_file_names_nobody() {
    if !has_tool(JAVAC) {
        return;
    }
    let marked = mark(&format!("canvas-misleading-names.zip {LAB_5}"));
    assert_marks(&marked, "canvas-gradebook.csv", &[("aash,A,9.00,", "10")]);
    assert!(
        marked.stderr.contains("bellbob (1002): held"),
        "{}",
        marked.stderr
    );
}

#[test]
fn an_exemption_stays_even_under_overwrite() {
    if !has_tool(JAVAC) {
        return;
    }
    let marked = mark(&format!("canvas.zip {LAB_5}"));
    assert!(
        marked.stdout.contains("aash,A,9.00,10,") && marked.stdout.contains("hhall,A,9.00,EX,")
    );
    for overwrite in [&[][..], &["--overwrite"]] {
        let marked = mark_with("canvas-first.zip --roster=canvas-notes.csv", overwrite);
        assert_marks(&marked, "canvas-notes.csv", &[("- extension,", "0")]);
        assert!(
            marked.stderr.contains("Bell, Bob (1002): keeps EX"),
            "{}",
            marked.stderr
        );
    }
}

#[test]
fn a_later_attempt_counts_and_other_rivals_are_held() {
    if !has_tool(JAVAC) {
        return;
    }
    let marked = mark(&format!("canvas-first.zip canvas-resubmitted.zip {LAB_5}"));
    assert_marks(
        &marked,
        "canvas-gradebook.csv",
        &[("aash,A,9.00,", "10"), ("bbell,A,9.00,", "10")],
    );
    let rows = mark("canvas-old-copy.zip --json").json();
    assert_eq!(results(&rows), ["1001 pass", "1002 held"]);
    assert_holds(&rows[1], json!({"points": null}));
}

#[test]
fn another_exercise_is_not_compiled_in() {
    if has_tool(JAVAC) {
        mark("canvas-other-lab.zip").answer();
    }
}

#[test]
fn honest_habits_cost_nothing() {
    if !has_tool(JAVAC) {
        return;
    }
    let mut rows = mark("canvas-honest.zip --json").json();
    // It calls a method of Java 21.
    let newer = rows.remove(1);
    assert!(
        newer["passed"] == true || newer["message"].as_str().unwrap().contains("JDK "),
        "{newer}"
    );
    let wanted = [
        "1001 pass",
        "1003 pass",
        "1004 pass",
        "1005 pass",
        "1006 pass",
        "1007 held",
    ];
    assert_eq!(results(&rows), wanted);
}

#[test]
fn what_was_not_judged_gets_no_mark_and_the_feedback_goes_back() {
    if !has_tool(JAVAC) {
        return;
    }
    let line = "moodle.zip --points=100 --roster=moodle-worksheet.csv";
    let marked = mark(line);
    let passed = [
        "3 hours late\",",
        "u4@example.edu,\"Submitted for grading\",",
        "u6@example.edu,\"Submitted for grading\",",
    ];
    assert_marks(
        &marked,
        "moodle-worksheet.csv",
        &passed.map(|before| (before, "100")),
    );
    let list: Vec<&str> = marked.stderr.lines().map(str::trim).collect();
    let wanted = [
        "warning: these need your attention",
        "Bob Bell (2002): held",
        "Cai Chen (2003): held",
        "Dee Diaz (2004): no-submission",
        "Fay Fox (2006): held",
        "nothing was found for Hal Hall (2008)",
    ];
    assert!(
        list.len() == wanted.len()
            && list
                .iter()
                .zip(wanted)
                .all(|(line, start)| line.starts_with(start)),
        "{list:#?}"
    );

    let folder = folder_of(&[(
        "own.csv",
        "id,points,remark\n2004,80,Upload a file next time\n",
    )]);
    let [own, back] =
        ["own.csv", "back.zip"].map(|name| folder.path().join(name).display().to_string());
    let marked = mark_with(
        line,
        &["--late-penalty=10%", "--adjust", &own, "--feedback", &back],
    );
    let rows: Vec<&str> = marked.stdout.lines().collect();
    assert!(
        rows[1].contains("late\",90,100.00,")
            && rows[1].contains("\"90 of 100 points, after 10 off"),
        "{}",
        rows[1]
    );
    assert!(
        rows[4].contains("\",80,100.00,") && rows[4].ends_with("next time\""),
        "{}",
        rows[4]
    );
    let mut back = zip::ZipArchive::new(fs::File::open(back).unwrap()).unwrap();
    let ann = back.by_name("Ann Ash_2001_assignsubmission_file/feedback.txt");
    assert!(
        std::io::read_to_string(ann.unwrap())
            .unwrap()
            .starts_with("Ann Ash (2001), late")
    );
}

#[test]
fn moodles_gradebook_goes_by_names_in_order_and_keeps_its_decimal_sign() {
    if !has_tool(JAVAC) {
        return;
    }
    let swapped = mark("moodle-two.zip --roster=moodle-swapped-name.csv").stdout;
    assert!(
        swapped.ends_with("\nLi,Wei,77,lw@example.edu,-\nAnn,Ash,78,aa@example.edu,25\n"),
        "{swapped}"
    );
    let semicolons = mark("moodle-two.zip --points=2.5 --roster=moodle-semicolons.csv").stdout;
    assert!(
        semicolons.ends_with("\nAnn;Ash;s1;2.5;40.50\n"),
        "{semicolons}"
    );
    let german = mark("moodle-two.zip --roster=moodle-german.csv --column=Bewertung");
    assert_marks(&german, "moodle-german.csv", &[(",x,", "25")]);
}

#[test]
fn a_gradebook_that_does_not_fit_is_refused_before_anything_runs() {
    for (line, told) in [
        (
            "moodle-two.zip --roster=moodle-other-worksheet.csv",
            "belong to other names",
        ),
        ("moodle-two.zip --roster=moodle-german.csv", "--column"),
        (
            "moodle.zip --roster=moodle-worksheet.csv",
            "--points 100 would fit",
        ),
    ] {
        let refused = mark(line);
        assert!(
            refused.refusal().contains(told) && refused.stdout.is_empty(),
            "{}",
            refused.stderr
        );
    }
    let folder = folder_of(&[("class.zip", "")]);
    let refused = grade(folder.path(), &["class.zip", "--feedback=./class.zip"]);
    assert!(refused.refusal().contains("would replace the submissions"));
}

#[test]
fn each_member_of_a_group_gets_its_mark() {
    if !has_tool(JAVAC) {
        return;
    }
    let marked = mark("moodle-groups.zip --roster=moodle-groups.csv");
    let marks = [
        ("Owls,", "0"),
        ("a@x,Submitted,Lions,", "25"),
        ("c@x,Submitted,Lions,", "25"),
    ];
    assert_marks(&marked, "moodle-groups.csv", &marks);
}

#[test]
fn blackboard_has_one_row_a_student() {
    if !has_tool(JAVAC) {
        return;
    }
    let marked = mark("blackboard.zip --roster=blackboard-gradebook.tsv");
    assert_marks(
        &marked,
        "blackboard-gradebook.tsv",
        &[("\"aash\"\t\"", "25")],
    );
    assert!(
        marked
            .stderr
            .ends_with("attention\n  bli: not in blackboard-gradebook.tsv\n"),
        "{}",
        marked.stderr
    );
    let rows = mark("blackboard-numbers.zip --json").json();
    assert_eq!(
        results(&rows),
        ["20261001 pass", "20261002 fail", "20261003 fail"]
    );
    assert_holds(&rows[1], json!({"same_as": ["Lab_5_20261003"]}));
}
