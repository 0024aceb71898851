//! `guarini grade`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Run, command, has_tool, run};

pub(crate) const JAVAC: &[&str] = &["javac", "-version"];
pub(crate) const PYTHON: &[&str] = &["python3", "-c", "int.bit_count"];
/// The variable that names the system's temporary folder.
const TEMPORARY: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

pub(crate) fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")
}

pub(crate) fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Runs `javac` in `folder`. It ends too soon to gain from the JVM's optimising compiler.
#[track_caller]
pub(crate) fn compile(folder: &Path, arguments: &[&str]) {
    let mut javac = Command::new("javac");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]);
    run(javac.args(arguments).current_dir(folder), "").answer();
}

/// Whether this kernel confines a command.
pub(crate) fn can_confine() -> bool {
    let refused = run(&mut command(&["grade", "--", "./nothing"]), "");
    !refused.stderr.contains("--trust")
}

/// Grades in `folder`, and checks that no temporary file is left. A command is trusted only where it has to be.
pub(crate) fn grade(folder: &Path, arguments: &[&str]) -> Run {
    let temporary = tempfile::tempdir().unwrap();
    let mut grade = command(&["grade"]);
    if arguments.contains(&"--") && !arguments.contains(&"--trust") && !can_confine() {
        grade.arg("--trust");
    }
    grade.args(arguments).current_dir(folder);
    let finished = run(grade.env(TEMPORARY, temporary.path()), "");
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    finished
}

#[cfg(unix)]
fn shell(folder: &Path, script: &str) {
    let mut sh = Command::new("sh");
    let status = sh.args(["-c", script]).current_dir(folder).status();
    assert!(status.unwrap().success());
}

#[track_caller]
pub(crate) fn assert_holds(actual: &Value, wanted: Value) {
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&actual[key], value, "{key} in {actual}");
    }
}

#[test]
fn the_manual_shows_a_true_report() {
    if !has_tool(JAVAC) {
        return;
    }
    let arguments = ["smith_ChessProblems.java", "--fresh-seed", "7"];
    let graded = grade(&docs().join("examples"), &arguments);
    assert_eq!(graded.code, 1, "{}", graded.stderr);
    let manual = fs::read_to_string(docs().join("grading.md")).unwrap();
    let manual = manual.replace("\r\n", "\n");
    let shown = manual.split_once("$ guarini grade smith_ChessProblems.java --fresh-seed 7\n");
    let (shown, _) = shown.unwrap().1.split_once("```").unwrap();
    assert_eq!(graded.stdout, shown);
}

const MISBEHAVING: &str = "class ChessProblems {
    int countSafeSquaresRooks(int n, boolean[][] rooks) {
        rooks[0][n - 1] = true;
        return n * n;
    }
    int countSafeSquaresQueens(int n, boolean[][] queens) {
        System.err.print(\"@guarini 7\");
        return queens[n][0] ? 0 : 1;
    }
    int countKnightMoves(int n, boolean[][] knights) {
        System.exit(3);
        return 0;
    }
    private int countPawnMoves(int n, char[][] board) { return 0; }
}";

#[test]
fn each_method_fails_alone_and_each_student_too() {
    if !has_tool(JAVAC) {
        return;
    }
    let class = folder_of(&[
        ("ann/ChessProblems.java", "class ChessProblems {\n int x }"),
        ("bo/ChessProblems.java", MISBEHAVING),
        ("cy/notes.txt", ""),
    ]);
    let graded = grade(class.path(), &["--json", "--suite=tester", ".", "dee.java"]);
    assert!(graded.refusal().contains("cannot read dee.java"));
    let [ann, bo, cy, dee] = &graded.json()[..] else {
        panic!("{}", graded.stdout);
    };
    assert_holds(ann, json!({"student": "ann", "result": "compile-error"}));
    assert!(ann["message"].as_str().unwrap().contains(".java:2: "));
    assert_holds(cy, json!({"student": "cy", "result": "no-submission"}));
    assert_holds(dee, json!({"student": "dee", "result": "unreadable"}));
    assert_holds(bo, json!({"student": "bo", "passed": false}));
    let verdicts = [
        json!({"verdict": "changed-board", "row": 0, "column": 2}),
        json!({"verdict": "exception", "line": 8, "board": ["...", "...", "..."]}),
        json!({"verdict": "crash", "expected": 0, "shrunk": "minimal"}),
        json!({"verdict": "missing"}),
    ];
    for (index, verdict) in verdicts.into_iter().enumerate() {
        assert_holds(&bo["methods"][index]["tester"], verdict);
    }
}

#[test]
fn a_time_out_names_the_board_that_it_was_on() {
    if !has_tool(JAVAC) {
        return;
    }
    let stuck = "class ChessProblems {
        int countKnightMoves(int n, boolean[][] knights) {
            while (n == 2) java.util.concurrent.locks.LockSupport.park();
            return n == 1 ? 0 : -1;
        }
    }";
    let folder = folder_of(&[("ChessProblems.java", stuck)]);
    let arguments = [
        "--json",
        "--only=knights",
        "--suite=second",
        "--timeout=2",
        ".",
    ];
    let graded = grade(folder.path(), &arguments);
    assert_eq!(graded.code, 1, "{}", graded.stderr);
    let wanted = json!({"verdict": "timeout", "board": ["..", ".."]});
    assert_holds(&graded.json()[0]["methods"][0]["second"], wanted);
}

#[test]
fn a_class_as_csv_is_safe_to_open() {
    if !has_tool(JAVAC) {
        return;
    }
    let class = folder_of(&[("=1+1_ChessProblems.java", "")]);
    let graded = grade(class.path(), &["--csv", "=1+1_ChessProblems.java"]);
    assert_eq!(graded.code, 1, "{}", graded.stderr);
    let (header, row) = graded.stdout.split_once('\n').unwrap();
    assert!(header.starts_with("student,result,rooks_tester,rooks_second,"));
    assert!(
        row.starts_with("'=1+1,compile-error,,,,,,,,,'=1+1_"),
        "{row}"
    );
    assert!(row.contains("declares no class ChessProblems,"), "{row}");
}

#[test]
fn the_python_example_passes() {
    if !has_tool(PYTHON) {
        return;
    }
    let arguments = ["--json", "--timeout=600", "--", "python3", "solution.py"];
    let graded = grade(&docs().join("examples"), &arguments);
    assert_eq!(graded.code, 0, "{}{}", graded.stdout, graded.stderr);
    let wanted = json!({"calls": 343_380, "total": 23_172_158, "checksum": 3_601_595_543_u32});
    assert_holds(&graded.json()[0]["methods"][0]["tester"], wanted);
}

#[cfg(unix)]
#[test]
fn a_program_that_dies_is_shown_with_its_last_words() {
    let program = "echo hello; echo no idea >&2; exit 1";
    let graded = grade(&docs(), &["--", "sh", "-c", program]);
    assert_eq!(graded.code, 1);
    assert!(graded.stdout.contains("ended without answering"));
    assert!(graded.stdout.contains("\n  no idea\n"), "{}", graded.stdout);
}

#[cfg(unix)]
#[test]
fn a_program_that_prints_bare_answers_is_told_how_to_reply() {
    let graded = grade(&docs(), &["--", "seq", "2000"]);
    assert_eq!(graded.code, 1);
    assert_eq!(graded.stderr.matches("`@guarini 49`").count(), 1);
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_does_not_turn_a_failure_into_a_pass() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut grade = command(&["grade", "--trust", "--", "echo", "@guarini missing"]);
    assert_eq!(grade.stdout(writer).status().unwrap().code(), Some(1));
}

/// Whether they end by a time-out or by a signal to the grader. A child that was left would keep
/// the pipe open.
#[cfg(unix)]
#[test]
fn no_child_outlives_the_command() {
    for (timeout, signal, code) in [
        ("0.3", "", 1),
        ("600", "kill -INT $PPID;", 130),
        ("600", "kill -TERM $PPID;", 143),
    ] {
        let folder = folder_of(&[]);
        let pipe = folder.path().join("pipe");
        shell(folder.path(), "mkfifo pipe");
        let keep_open = fs::File::options().read(true).write(true).open(&pipe);
        let reader = fs::File::open(&pipe).unwrap();
        let script = format!("exec 3>pipe; sleep 600 & echo started >&3; {signal} wait");
        let flags = [
            "--trust",
            "--only=rooks",
            "--suite=second",
            "--timeout",
            timeout,
        ];
        let arguments = [&flags[..], &["--", "sh", "-c", &script]].concat();
        assert_eq!(grade(folder.path(), &arguments).code, code);
        drop(keep_open);
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(std::io::read_to_string(reader)));
        let written = receiver.recv_timeout(std::time::Duration::from_secs(30));
        assert!(written.unwrap().unwrap().contains("started"));
    }
}

/// The same for a job. A child that was left would keep its connection open.
#[cfg(windows)]
#[test]
fn no_child_outlives_the_command() {
    if !has_tool(PYTHON) {
        return;
    }
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let child = format!(
        "import socket, time
held = socket.create_connection(('127.0.0.1', {port}))
print(flush=True)
time.sleep(600)"
    );
    let parent = "from subprocess import PIPE, Popen
Popen(['python3', 'child.py'], stdout=PIPE).stdout.readline()";
    let folder = folder_of(&[("child.py", &child), ("parent.py", parent)]);
    let arguments = ["--trust", "--only=rooks", "--", "python3", "parent.py"];
    assert_eq!(grade(folder.path(), &arguments).code, 1);
    listener.set_nonblocking(true).unwrap();
    let (held, _) = listener.accept().unwrap();
    held.set_nonblocking(false).unwrap();
    let patience = std::time::Duration::from_secs(30);
    held.set_read_timeout(Some(patience)).unwrap();
    let ending = std::io::read_to_string(held).map_err(|why| why.kind());
    let is_closed = matches!(ending, Ok(_) | Err(std::io::ErrorKind::ConnectionReset));
    assert!(is_closed, "{ending:?}");
}

#[test]
fn a_missing_temporary_folder_is_named_by_the_variable_that_sets_it() {
    let folder = folder_of(&[("ChessProblems.java", "")]);
    let mut grade = command(&["grade", "ChessProblems.java"]);
    grade.env(TEMPORARY, folder.path().join("missing"));
    let refused = run(grade.current_dir(&folder), "");
    let advice = format!("set {TEMPORARY} to a folder");
    assert!(refused.refusal().contains(&advice), "{}", refused.stderr);
}

/// Neither is the student's fault, though the second looks like a compile error.
#[cfg(unix)]
#[test]
fn a_broken_jdk_is_exit_2() {
    let fails = "echo out of order >&2; exit 1";
    let only_starts = format!(
        "case $* in *-version) echo java.home = ${{0%/bin/java}}; echo java.specification.version = 17;; \
         *) {fails};; esac"
    );
    for java in [fails, &only_starts] {
        let home = folder_of(&[
            ("ChessProblems.java", ""),
            ("scripts/javac", "#!/bin/sh"),
            ("scripts/java", &format!("#!/bin/sh\n{java}")),
        ]);
        // A file that this process has written may still be open in another test's child.
        shell(home.path(), "cp -R scripts bin && chmod +x bin/*");
        let mut grade = command(&["grade", "--trust", "ChessProblems.java"]);
        let refused = run(grade.current_dir(&home).env("JAVA_HOME", home.path()), "");
        let told = ["no working JDK: ", "out of order"];
        assert!(told.iter().all(|part| refused.refusal().contains(part)));
    }
}

#[test]
fn what_is_missing_is_exit_2() {
    let folder = folder_of(&[("ChessProblems.java", ""), ("empty/notes.txt", "")]);
    let refusals: [(&[&str], &str); 6] = [
        (&["Nothing.java"], "cannot read Nothing.java"),
        (&["empty"], "holds no ChessProblems.java"),
        (&["--", "./nothing"], "cannot run ./nothing"),
        (&["--timeout", "0", "."], "number of seconds"),
        (&["--csv", "--json", "."], "--csv"),
        (&[], "<PATH>"),
    ];
    for (arguments, cause) in refusals {
        let refused = grade(folder.path(), arguments);
        assert!(refused.refusal().contains(cause), "{}", refused.stderr);
    }
    let mut without_jdk = command(&["grade", "ChessProblems.java"]);
    without_jdk.current_dir(&folder).env_remove("JAVA_HOME");
    let refused = run(without_jdk.env("PATH", folder.path()), "");
    assert!(refused.refusal().contains("no working JDK"));
}
