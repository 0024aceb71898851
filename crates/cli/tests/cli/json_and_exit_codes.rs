//! Holds every command to its documented JSON and exit codes.
//!
//! `tests/json_and_exit_codes/*.txt` are transcripts, run in a copy of the `files` beside them.
//! A case is a command line, its stdin after `<`, what it printed under `--json`, and its exit
//! code. An object may gain keys. `"<text>"`, `"<number>"` and `"<list of text>"` stand for what may
//! change within its type: wording, timings, and which failing board is shown. A value that changes
//! is a break, and needs its upgrade step in `docs/changelog.md`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{command, has_tool, run};

macro_rules! transcripts {
    ($($test:ident: $file:literal $(needs $tool:expr)?,)*) => {$(
        #[test]
        fn $test() {
            if true $(&& has_tool(&$tool))? {
                replay($file);
            }
        }
    )*};
}

transcripts! {
    safe_and_moves: "counting.txt",
    capture: "capture.txt",
    place: "place.txt",
    formula: "formula.txt",
    exchange: "exchange.txt",
    position_and_perft: "position.txt",
    pgn: "pgn.txt",
    play: "play.txt",
    usage: "command.txt",
    grade_java: "grade-java.txt" needs ["javac", "-version"],
    grade_a_program: "grade-python.txt" needs ["python3", "--version"],
}

fn replay(transcript: &str) {
    let pinned = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/json_and_exit_codes");
    let scratch = tempfile::tempdir().unwrap();
    copy_folder(&pinned.join("files"), scratch.path());
    let transcript = fs::read_to_string(pinned.join(transcript)).unwrap();
    let cases = transcript.split("\n\n");
    let breaks: Vec<_> = cases
        .filter_map(|case| check(case, scratch.path()).err())
        .collect();
    assert!(breaks.is_empty(), "{}", breaks.join("\n\n"));
}

fn check(case: &str, folder: &Path) -> Result<(), String> {
    let marked = |mark| case.lines().filter_map(move |line| line.strip_prefix(mark));
    let line = marked("$ guarini ").next().unwrap();
    let stdin: String = marked("< ").flat_map(|line| [line, "\n"]).collect();
    let code: i32 = marked("exit ").next().unwrap().parse().unwrap();
    let objects = case.lines().filter(|line| line.starts_with('{'));
    let objects = objects.map(|line| serde_json::from_str::<Value>(line).unwrap());

    let arguments = words(line);
    let today = run(command(&arguments).current_dir(folder), stdin);
    let verdict = if today.code != code {
        Err(format!("exit {code} became {}", today.code))
    } else if arguments.contains(&"--json") {
        keeps(&objects.collect(), &today.json().into(), "stdout")
    } else {
        Ok(())
    };
    verdict.map_err(|cause| format!("guarini {line}\n{cause}\n{}", today.stderr))
}

/// Splits at spaces, except between single quotes.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').zip([false, true].into_iter().cycle());
    let words = parts.flat_map(|(part, is_quoted)| {
        if is_quoted {
            vec![part]
        } else {
            part.split_whitespace().collect()
        }
    });
    words.collect()
}

/// Checks that a program which read `pinned` finds the same in `today`.
fn keeps(pinned: &Value, today: &Value, path: &str) -> Result<(), String> {
    match (pinned, today) {
        (Value::Object(pinned), Value::Object(today)) => {
            pinned.iter().try_for_each(|(key, pinned)| {
                let path = format!("{path}.{key}");
                let today = today.get(key).ok_or(format!("{path} is lost"))?;
                keeps(pinned, today, &path)
            })
        }
        (Value::Array(pinned), Value::Array(today)) if pinned.len() == today.len() => {
            let mut pairs = pinned.iter().zip(today).enumerate();
            pairs.try_for_each(|(i, (old, new))| keeps(old, new, &format!("{path}[{i}]")))
        }
        (_, Value::String(_)) if pinned == "<text>" => Ok(()),
        (_, Value::Number(_)) if pinned == "<number>" => Ok(()),
        (_, Value::Array(items))
            if pinned == "<list of text>" && items.iter().all(Value::is_string) =>
        {
            Ok(())
        }
        _ if pinned == today => Ok(()),
        _ => Err(format!("{path} was {pinned}\nand is {today}")),
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

#[test]
fn a_key_may_be_added_but_not_lost_or_retyped() {
    let pinned = json!([{"count": "2", "why": "<text>", "clock": null}]);
    let is_kept = |today| keeps(&pinned, &today, "").is_ok();
    assert!(is_kept(
        json!([{"count": "2", "why": "So.", "clock": null, "new": 1}])
    ));
    for broken in [
        json!([{"count": "2", "why": "So."}]),
        json!([{"count": 2, "why": "So.", "clock": null}]),
        json!([{"count": "3", "why": "So.", "clock": null}]),
        json!([{"count": "2", "why": ["So."], "clock": null}]),
        json!([]),
    ] {
        assert!(!is_kept(broken));
    }
}
