//! Runs the command and the outside tools that some tests need.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use serde_json::Value;

/// What one run of the command did.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// The command, ready for more arguments.
pub(crate) fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guarini"));
    command.args(arguments).env("NO_COLOR", "1");
    command
}

/// Runs the command with an empty stdin.
pub(crate) fn guarini(arguments: &[&str]) -> Run {
    piped(arguments, "")
}

/// Runs the command with `stdin` piped to it.
pub(crate) fn piped(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    run(&mut command(arguments), stdin)
}

/// What the command writes to a file of this `name`, given after the `arguments`.
pub(crate) fn written(arguments: &[&str], name: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    guarini(&[arguments, &[path.to_str().unwrap()]].concat()).answer();
    fs::read_to_string(path).unwrap()
}

pub(crate) fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = thread::scope(|scope| {
        // The command may end without reading it all.
        scope.spawn(move || pipe.write_all(stdin).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code().expect("ended by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    /// The stdout of a run that must have exited with 0, less its last line break.
    #[track_caller]
    pub(crate) fn answer(&self) -> &str {
        assert_eq!(self.code, 0, "{}", self.stderr);
        self.stdout.trim_end_matches('\n')
    }

    /// The stderr of a run that must have exited with 2.
    #[track_caller]
    pub(crate) fn refusal(&self) -> &str {
        assert_eq!(self.code, 2, "{}{}", self.stdout, self.stderr);
        &self.stderr
    }

    /// Each line of stdout, as JSON.
    #[track_caller]
    pub(crate) fn json(&self) -> Vec<Value> {
        let lines = self.stdout.lines();
        lines
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// Whether `probe`, such as `["javac", "-version"]`, succeeds. If not, says that the test is
/// skipped, or fails it when `GUARINI_REQUIRE_TOOLS` is set.
pub(crate) fn has_tool(probe: &[&str]) -> bool {
    let output = Command::new(probe[0]).args(&probe[1..]).output();
    if output.is_ok_and(|output| output.status.success()) {
        return true;
    }
    let probe = probe.join(" ");
    let required = env::var_os("GUARINI_REQUIRE_TOOLS").is_some();
    assert!(!required, "`{probe}` fails, and the tool is required");
    // The test harness captures `eprintln!`, but not this.
    let test = thread::current().name().unwrap_or("a test").to_owned();
    let _ = writeln!(io::stderr(), "skipped {test}: `{probe}` fails");
    false
}

/// Stockfish, if it is installed. Debian puts it outside the usual path.
pub(crate) fn stockfish() -> Option<&'static str> {
    let debian = Some("/usr/games/stockfish").filter(|path| std::path::Path::new(path).exists());
    let program = debian.unwrap_or("stockfish");
    has_tool(&[program, "quit"]).then_some(program)
}
