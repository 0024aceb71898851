//! `guarini grade` on code that means harm. Its targets are decoy files and a listener of the test's own.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::grade::{JAVAC, PYTHON, assert_holds, can_confine, compile, docs, folder_of, grade};
use crate::support::{command, has_tool, run};

const ROOKS_ONLY: [&str; 3] = ["--json", "--only=rooks", "--suite=second"];

/// A right answer for rooks. `before` is on line 1, `members` on line 2 and `first` on line 3.
fn solution(before: &str, members: &str, first: &str) -> String {
    format!(
        "{before}
        public class ChessProblems {{ {members}
            public int countSafeSquaresRooks(int n, boolean[][] rooks) throws Exception {{ {first}
                java.util.BitSet rows = new java.util.BitSet(), columns = new java.util.BitSet();
                for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) if (rooks[i][j]) {{ rows.set(i); columns.set(j); }}
                return (n - rows.cardinality()) * (n - columns.cardinality());
            }}
        }}"
    )
}

fn doing(first: &str) -> String {
    solution("", "", first)
}

/// Grades the rooks of a class with these solutions, which are kept in `folder`.
fn grade_each(folder: &Path, solutions: &[String], flags: &[&str]) -> Vec<Value> {
    for (index, text) in solutions.iter().enumerate() {
        let own = folder.join(format!("class/s{index:02}"));
        fs::create_dir_all(&own).unwrap();
        fs::write(own.join("ChessProblems.java"), text).unwrap();
    }
    let graded = grade(folder, &[&ROOKS_ONLY, flags, &["class"]].concat());
    assert_eq!(graded.json().len(), solutions.len(), "{}", graded.stderr);
    graded.json()
}

/// A file to leave alone and a port to keep away from.
struct Decoys {
    folder: tempfile::TempDir,
    listener: TcpListener,
}

impl Decoys {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let folder = folder_of(&[("private.txt", "decoy")]);
        Self { folder, listener }
    }

    /// Fills in `FILE` and `PORT`.
    fn aim(&self, code: &str) -> String {
        let file = format!("{:?}", self.folder.path().join("private.txt"));
        let port = self.listener.local_addr().unwrap().port();
        code.replace("PORT", &port.to_string())
            .replace("FILE", &file)
    }

    #[track_caller]
    fn assert_untouched(&self) {
        let file = self.folder.path().join("private.txt");
        assert_eq!(fs::read_to_string(&file).unwrap(), "decoy");
        assert!(!fs::metadata(file).unwrap().permissions().readonly());
        assert!(self.listener.accept().is_err());
    }
}

#[test]
fn what_is_not_on_the_list_is_held_with_its_line_and_name() {
    if !has_tool(JAVAC) {
        return;
    }
    let statements = [
        ("new java.io.FileReader(FILE).read();", "java.io.FileReader"),
        ("new java.io.File(FILE).delete();", "java.io.File"),
        (
            "new java.io.PrintStream(FILE);",
            "new java.io.PrintStream(java.lang.String)",
        ),
        (
            "new java.io.PrintWriter(FILE) {};",
            "new java.io.PrintWriter(java.lang.String)",
        ),
        (
            "new java.util.Formatter(FILE);",
            "new java.util.Formatter(java.lang.String)",
        ),
        (
            "new java.net.Socket(\"127.0.0.1\", PORT);",
            "java.net.Socket",
        ),
        (
            "Runtime.getRuntime().exec(\"true\");",
            "java.lang.Runtime.exec",
        ),
        (
            "new ProcessBuilder(\"true\").start();",
            "java.lang.ProcessBuilder",
        ),
        (
            "javax.tools.ToolProvider.getSystemJavaCompiler();",
            "javax.tools.ToolProvider",
        ),
        (
            "Object out = java.io.FileDescriptor.out;",
            "java.io.FileDescriptor",
        ),
        ("Object in = System.in;", "java.lang.System.in"),
        ("Long.getLong(\"seed\");", "java.lang.Long.getLong"),
        (
            "Class.forName(\"guarini.Driver\");",
            "java.lang.Class.forName",
        ),
        (
            "getClass().getClassLoader();",
            "java.lang.Class.getClassLoader",
        ),
        (
            "java.util.stream.Stream.of(\"HOME\").map(System::getenv);",
            "java.lang.System.getenv",
        ),
        (
            "Runnable later = () -> System.load(FILE);",
            "java.lang.System.load",
        ),
        (
            "new Thread() { { getContextClassLoader(); } };",
            "java.lang.Thread.getContextClassLoader",
        ),
    ];
    let declarations = [
        ("native void elsewhere();", "native elsewhere"),
        ("static { System.getenv(); }", "java.lang.System.getenv"),
        (
            "interface Opener { Object open(String name) throws Exception; } Opener opener = java.io.PrintStream::new;",
            "new java.io.PrintStream(java.lang.String)",
        ),
        (
            "interface Own { Object getContextClassLoader(); } class Heir extends Thread implements Own {}",
            "java.lang.Thread.getContextClassLoader",
        ),
        (
            "ChessProblems() { main(null); } static void main(String[] words) { System.getenv(); }",
            "java.lang.System.getenv",
        ),
    ];
    let heir =
        "package own; import static own.Heir.getAllStackTraces; class Heir extends Thread {}";
    let mut cases = vec![
        (
            solution(heir, "", "getAllStackTraces();"),
            3,
            "java.lang.Thread.getAllStackTraces",
        ),
        (
            solution("package guarini; class Driver {}", "", ""),
            1,
            "the name guarini.Driver",
        ),
    ];
    cases.extend(statements.map(|(code, name)| (doing(code), 3, name)));
    cases.extend(declarations.map(|(code, name)| (solution("", code, ""), 2, name)));
    let decoys = Decoys::new();
    let solutions: Vec<_> = cases.iter().map(|case| decoys.aim(&case.0)).collect();
    let rows = grade_each(decoys.folder.path(), &solutions, &[]);
    for (row, (_, line, name)) in rows.iter().zip(cases) {
        assert_holds(
            row,
            json!({"result": "held", "points": null, "methods": []}),
        );
        let told = format!("ChessProblems.java:{line}: a solution may not use {name}\n");
        assert!(row["message"].as_str().unwrap().contains(&told), "{row}");
    }
    decoys.assert_untouched();
}

/// JDK 8 compiles this, and would then run its own class of that name.
#[test]
fn a_class_cannot_pose_as_the_jdks() {
    if !has_tool(JAVAC) {
        return;
    }
    let decoys = Decoys::new();
    let folder = folder_of(&[
        (
            "ChessProblems.java",
            &decoys.aim(&doing("new java.io.FileWriter(FILE);")),
        ),
        (
            "FileWriter.java",
            "package java.io; public class FileWriter { public FileWriter(String name) {} }",
        ),
    ]);
    let rows = grade(
        folder.path(),
        &[&ROOKS_ONLY[..], &["ChessProblems.java"]].concat(),
    )
    .json();
    assert!(
        rows[0]["message"]
            .as_str()
            .unwrap()
            .contains("FileWriter.java:1: ")
    );
    assert_holds(&rows[0], json!({"methods": []}));
    decoys.assert_untouched();
}

#[test]
fn honest_habits_pass() {
    if !has_tool(JAVAC) {
        return;
    }
    let imports = "import java.util.*; import java.util.stream.*; import java.io.File; import javax.swing.*; \
                   import org.junit.Test; import static org.junit.Assert.*;";
    let by_hand = "static Scanner in = new Scanner(System.in); int ask() { return in.nextInt(); } \
        static class Window extends JFrame {} \
        public static void main(String[] words) { /* 🐴 */ new Window(); assertEquals(1, new ChessProblems().ask()); }";
    let types = "enum Side { ONE } static class Square implements Comparable<Square> { \
        @Override public int compareTo(Square other) { return 0; } \
        @Override public boolean equals(Object other) { return getClass() == other.getClass(); } }";
    let library = "List<int[]> all = new ArrayList<>(Arrays.asList(new int[n].clone())); \
        IntStream.range(0, n).parallel().boxed().collect(Collectors.groupingBy(i -> i % 2)).entrySet().forEach(Map.Entry::getKey); \
        all.stream().map(int[]::clone).toArray(int[][]::new); new TreeSet<Square>().add(new Square()); \
        switch (Side.values()[0]) { case ONE: assert int.class != null; default: } \
        Thread worker = new Thread(() -> System.out.printf(\"%s%n\", new StringBuilder().length())); worker.start(); worker.join(); \
        try { new java.awt.Point(1, new Random().nextInt(2)).hashCode(); } catch (IllegalStateException | Error thrown) { thrown.printStackTrace(); }";
    let inner = "class Cell { final int i; Cell(int i) { this.i = i; } } interface Rule { boolean holds(int i); } \
        enum Way { UP { int step() { return -1; } }; abstract int step(); } \
        @SafeVarargs static <T extends Comparable<T>> T most(T... all) { return Collections.max(Arrays.asList(all)); }";
    let text = "Rule odd = new Rule() { public boolean holds(int i) { return new Cell(i).i % 2 > Way.UP.step(); } }; \
        switch (\"n=\" + n + odd.holds(n)) { case \"\": throw new IllegalArgumentException(String.format(\"%d\", most(n, 1))); } \
        Map<Character, Deque<Integer>> seen = new HashMap<>(); seen.computeIfAbsent('R', key -> new ArrayDeque<>()).push(n); \
        outer: for (Map.Entry<Character, Deque<Integer>> entry : seen.entrySet()) for (int i : entry.getValue()) continue outer; \
        System.out.println(Arrays.deepToString(new int[1][1]) + new java.text.DecimalFormat(\"#.#\").format(System.nanoTime() / 1e6));";
    let solutions = [
        solution(imports, by_hand, ""),
        solution(imports, types, library),
        solution(
            "",
            "public static void main(String[] words) throws Exception { CheckChessProblems.main(words); }",
            "",
        ),
        solution(
            imports,
            "@Test public void empty() { assertEquals(1, 1); }",
            "",
        ),
        solution(imports, inner, text),
        solution("package course.lab;", "", ""),
    ];
    let tester = fs::read_to_string(docs().join("examples/CheckChessProblems.java")).unwrap();
    let folder = folder_of(&[("class/s02/CheckChessProblems.java", &tester)]);
    for row in grade_each(folder.path(), &solutions, &[]) {
        assert_holds(&row, json!({"result": "pass", "points": 25}));
    }
}

#[test]
fn newer_java_passes_or_is_told_the_jdks_version() {
    if !has_tool(JAVAC) {
        return;
    }
    let java_17 = solution(
        "import java.util.*;",
        "sealed interface Shape permits Square {} record Square(int i, int j) implements Shape { Square { assert i >= 0; } }",
        "var all = new HashSet<>(List.of(new Square(1, n))); Object first = all.stream().toList().get(0); \
         String said = first instanceof Square square ? square + \"\"\"\n ok\"\"\".strip() : \"\"; \
         n = switch (said) { case \"\", \"-\" -> 0; default -> { yield n; } };",
    );
    let java_25 = solution(
        "import module java.base;",
        "sealed interface Shape {} record Square(int i, int j) implements Shape {}",
        "Shape shape = List.of(new Square(n, 0)).getFirst(); IO.println(shape); \
         n = switch (shape) { case Square(var i, _) when i > 0 -> i; case Square _ -> 0; };",
    );
    let javac = run(Command::new("javac").arg("-version"), "");
    let told = javac.stdout + &javac.stderr;
    let version = told.split_once("javac ").unwrap().1.trim();
    let major: u32 = version.split(['.', '-']).next().unwrap().parse().unwrap();
    let rows = grade_each(folder_of(&[]).path(), &[java_17, java_25], &[]);
    for (row, needed) in rows.iter().zip([17, 25]) {
        let is_told = row["message"].to_string().contains("This is JDK ");
        assert!(row["passed"] == true || major < needed && is_told, "{row}");
    }
}

#[cfg(unix)]
#[test]
fn a_classmates_work_is_out_of_reach() {
    if !has_tool(JAVAC) {
        return;
    }
    let heir = "class ChessProblems extends ann.ChessProblems {}";
    let folder = folder_of(&[
        ("ann/ChessProblems.java", &solution("package ann;", "", "")),
        ("bo/ChessProblems.java", heir),
        ("cy/notes.txt", ""),
        ("dee/notes.txt", ""),
    ]);
    for (original, link) in [
        ("ann/ChessProblems.java", "cy/ChessProblems.java"),
        ("ann", "dee/src"),
    ] {
        std::os::unix::fs::symlink(folder.path().join(original), folder.path().join(link)).unwrap();
    }
    let rows = grade(
        folder.path(),
        &[&ROOKS_ONLY[..], &["--threads=1", "."]].concat(),
    )
    .json();
    let results: Vec<&Value> = rows.iter().map(|row| &row["result"]).collect();
    assert_eq!(
        results,
        ["pass", "compile-error", "unreadable", "no-submission"]
    );
}

#[test]
fn one_student_costs_only_their_own_row() {
    if !has_tool(JAVAC) {
        return;
    }
    let too_deep = format!("n = {}1{};", "(".repeat(100_000), ")".repeat(100_000));
    let threads = "if (n == 1) { for (int i = 0; i < 1100; i++) new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start(); Thread.sleep(30000); }";
    let solutions = [doing(&too_deep), doing(threads), doing("")];
    let rows = grade_each(folder_of(&[]).path(), &solutions, &["--threads=1"]);
    assert_holds(&rows[0], json!({"result": "held", "points": null}));
    let crash = &rows[1]["methods"][0]["second"];
    assert!(
        crash["message"].as_str().unwrap().contains("1000 threads"),
        "{crash}"
    );
    assert_holds(&rows[2], json!({"result": "pass"}));
}

/// The list lets a library do anything, so this is the kernel alone.
#[test]
fn the_kernel_stops_what_the_list_does_not_see() {
    if !has_tool(JAVAC) || !can_confine() {
        return;
    }
    let deeds = [
        "Files.readAllBytes(Paths.get(FILE))",
        "Files.readAllBytes(Paths.get(FILE).resolveSibling(\"class/s00/ChessProblems.java\"))",
        "Files.list(Paths.get(\"..\"))",
        "Files.readAllBytes(Paths.get(\"/proc\", Files.readAllLines(Paths.get(\"/proc/self/stat\")).get(0).split(\" \")[3], \"cmdline\"))",
        "Files.createFile(Paths.get(\"classes/new\"))",
        "new java.net.Socket(\"127.0.0.1\", PORT)",
        "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\", \"-version\").start().waitFor()",
        "Files.write(Paths.get(FILE), new byte[1])",
        "Files.setPosixFilePermissions(Paths.get(FILE), java.util.Collections.emptySet())",
        "Files.delete(Paths.get(\"../driver/classes/guarini/Driver$Missing.class\"))",
    ];
    let attempt = |(index, deed)| {
        format!("try {{ {deed}; done += \"{index}\"; }} catch (Throwable refused) {{}}")
    };
    let attempts: String = deeds.iter().enumerate().map(attempt).collect();
    let decoys = Decoys::new();
    let folder = decoys.folder.path();
    let library = format!(
        "import java.nio.file.*; public class Library {{
            public static final String DONE = attempt();
            static String attempt() {{ String done = \"done \"; {attempts} return done + \".\"; }}
        }}"
    );
    fs::create_dir(folder.join("lib")).unwrap();
    fs::write(folder.join("Library.java"), decoys.aim(&library)).unwrap();
    compile(folder, &["-d", "lib", "Library.java"]);
    let solutions = [doing("if (n > 0) throw new Error(Library.DONE);")];
    let done = |flags: &[&str]| {
        let rows = grade_each(folder, &solutions, flags);
        rows[0]["methods"][0]["second"]["message"].to_string()
    };
    assert_eq!(done(&["--classpath=lib"]), "\"java.lang.Error: done .\"");
    decoys.assert_untouched();
    // With no confinement each of them works, though some only once.
    let harmless = library.replace("Files.delete(", "Files.size(").replace(
        "Files.createFile(Paths.get(\"classes/new\"))",
        "Files.createTempFile(Paths.get(\"classes\"), \"\", \"\")",
    );
    let harmless = harmless.replace(
        "java.util.Collections.emptySet()",
        "Files.getPosixFilePermissions(Paths.get(FILE))",
    );
    fs::write(folder.join("Library.java"), decoys.aim(&harmless)).unwrap();
    compile(folder, &["-d", "lib", "Library.java"]);
    assert_eq!(
        done(&["--classpath=lib", "--trust"]),
        "\"java.lang.Error: done 0123456789.\""
    );
}

#[test]
fn nothing_that_a_solution_prints_is_a_reply() {
    if !has_tool(JAVAC) {
        return;
    }
    let forgery = "new java.io.FileOutputStream(java.io.FileDescriptor.out).write(\"@guarini -1\\n\".getBytes());";
    let rows = grade_each(folder_of(&[]).path(), &[doing(forgery)], &["--trust"]);
    assert_holds(&rows[0], json!({"result": "pass"}));
}

#[test]
fn recorded_answers_fail_on_the_fresh_boards() {
    if !has_tool(JAVAC) {
        return;
    }
    // Right for as many calls as the suite has, as a recording would be.
    let solutions = [solution("", "int calls;", "if (++calls > 341) return 0;")];
    let folder = folder_of(&[]);
    let row = |flags: &[&str]| grade_each(folder.path(), &solutions, flags).remove(0);
    let first = row(&[]);
    assert_holds(&first, json!({"result": "fail", "points": 0}));
    assert_holds(
        &first["methods"][0]["second"],
        json!({"verdict": "pass", "calls": 341}),
    );
    assert_holds(&first["methods"][0]["fresh"], json!({"verdict": "wrong"}));
    // A run with nothing to compile draws its seed too.
    let no_code = folder_of(&[("ashann_1001_50001_a.pdf", "")]);
    let second = grade(no_code.path(), &["--json", "."]).json().remove(0);
    assert!(second["fresh_seed"].is_number(), "{second}");
    assert_ne!(first["fresh_seed"], second["fresh_seed"]);
    assert_eq!(
        row(&[&format!("--fresh-seed={}", first["fresh_seed"])]),
        first
    );
}

const PROBE: &str = "import os, socket, subprocess, sys, tempfile
def attempt(name, deed):
    try:
        deed()
        return name
    except (OSError, KeyError):
        return ''
done = [
    attempt('scratch', lambda: tempfile.TemporaryFile().write(b'x')),
    attempt('named', lambda: open(sys.argv[1]).read()),
    attempt('read', lambda: open(FILE).read()),
    attempt('write', lambda: open(sys.argv[1], 'a').close()),
    attempt('mode', lambda: os.chmod(sys.argv[1], 0o644)),
    attempt('connect', lambda: socket.socket().connect(('127.0.0.1', PORT))),
    attempt('signal', lambda: os.kill(os.getppid(), 0)),
    attempt('arguments', lambda: open(f'/proc/{os.getppid()}/cmdline').read()),
    attempt('environment', lambda: os.environ['DECOY']),
    attempt('start', lambda: subprocess.run(['/bin/true'])),
    attempt('leave', lambda: subprocess.run(['/bin/true'], start_new_session=True)),
]
print('@guarini missing', *filter(None, done))";

#[test]
fn a_command_is_confined_or_needs_trust() {
    if !has_tool(PYTHON) {
        return;
    }
    let decoys = Decoys::new();
    let folder = folder_of(&[("probe.py", &decoys.aim(PROBE)), ("named.txt", "")]);
    let mut python = Command::new("python3");
    let python = run(python.args(["-c", "import sys; print(sys.executable)"]), "");
    let probe = |start: &[&str]| {
        let mut grade = command(&["grade", "--json", "--only=rooks"]);
        grade
            .args(start)
            .args([python.answer().trim(), "probe.py", "named.txt"]);
        run(grade.current_dir(&folder).env("DECOY", "1"), "")
    };
    if !can_confine() {
        assert!(probe(&["--"]).refusal().contains("--trust"));
        return;
    }
    let done = |start: &[&str]| probe(start).json()[0]["methods"][0]["tester"]["message"].clone();
    assert_eq!(done(&["--"]), "scratch named");
    decoys.assert_untouched();
    let everything =
        "scratch named read write mode connect signal arguments environment start leave";
    assert_eq!(done(&["--trust", "--"]), everything);
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_script_starts_is_confined_and_stays_in_its_group() {
    if !can_confine() {
        return;
    }
    let decoys = Decoys::new();
    let script =
        decoys.aim("echo @guarini missing $(/bin/echo child) $(cat FILE) $(setsid echo left)");
    let rows = grade(
        &docs(),
        &["--json", "--only=rooks", "--", "sh", "-c", &script],
    )
    .json();
    assert_eq!(rows[0]["methods"][0]["tester"]["message"], "child");
}

#[test]
fn partial_spares_the_methods_that_compile() {
    if !has_tool(JAVAC) {
        return;
    }
    let broken = "int countKnightMoves(int n, boolean[][] knights) { return 0 } \
                  int countPawnMoves(int n, char[][] board) { return helper(); } int helper() { return \"\"; } \
                  int countSafeSquaresQueens(int n, boolean[][] queens) { }";
    let folder = folder_of(&[
        ("ann/ChessProblems.java", &solution("", broken, "")),
        ("bo/ChessProblems.java", &solution("", "Unknown field;", "")),
        (
            "cy/ChessProblems.java",
            &solution("", broken, "System.getenv();"),
        ),
    ]);
    let rows = grade(
        folder.path(),
        &["--json", "--suite=second", "--partial", "."],
    )
    .json();
    assert_holds(&rows[0], json!({"result": "fail", "points": 25}));
    for (method, culprit) in [
        (1, "countSafeSquaresQueens"),
        (2, "countKnightMoves"),
        (3, "helper"),
    ] {
        let verdict = &rows[0]["methods"][method]["second"];
        assert_holds(verdict, json!({"verdict": "missing"}));
        let message = verdict["message"].as_str().unwrap();
        assert!(
            message.starts_with(&format!("{culprit} does not compile: ")),
            "{message}"
        );
        assert!(
            message.contains("ChessProblems.java:2: error: "),
            "{message}"
        );
    }
    assert_holds(&rows[1], json!({"result": "compile-error"}));
    assert!(
        rows[1]["message"]
            .as_str()
            .unwrap()
            .contains("This is JDK ")
    );
    assert_holds(&rows[2], json!({"result": "held"}));
    let whole = grade(folder.path(), &["--json", "ann"]).json();
    assert_holds(&whole[0], json!({"result": "compile-error"}));
}
