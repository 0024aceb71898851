//! The command and the server's API, on the questions of `tests/questions.txt`. Python's tests ask
//! them too.

use guarini_answers::read_question;
use serde_json::{Map, Value};

use crate::serve::{Running, SERVE};
use crate::support::{Run, command, piped};

/// The command reads these from a file.
const FILES: [&str; 3] = ["check", "games", "squares"];

fn ask_the_command(words: &[&str], request: &Map<String, Value>, flags: &[&str]) -> Run {
    let (name, operands) = (words[0], &words[1..]);
    let value = |key: &str| match &request[key] {
        _ if FILES.contains(&key) => "-".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    let mut arguments: Vec<_> = operands.iter().map(|key| value(key)).collect();
    for key in request.keys().filter(|key| !operands.contains(&&***key)) {
        arguments.push(format!("--{}", key.replace('_', "-")));
        arguments.extend((request[key] != true).then(|| value(key)));
    }
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let stdin = FILES.iter().find_map(|&key| request.get(key)?.as_str());
    piped(
        &[&[name], &arguments[..], flags].concat(),
        stdin.unwrap_or_default(),
    )
}

/// Runs the command line that the request writes, once it has been through its own JSON.
fn ask_by_its_own_line(name: &str, request: &Map<String, Value>) -> Run {
    let question = read_question(name, request.clone().into()).unwrap();
    let question = read_question(name, question.to_value().unwrap()).unwrap();
    let words = shlex::split(&question.command_line().unwrap()).unwrap();
    let words = words[1..]
        .iter()
        .map(|word| if word == "FILE" { "-" } else { word });
    let stdin = FILES.iter().find_map(|&key| request.get(key)?.as_str());
    piped(
        &["--json"].into_iter().chain(words).collect::<Vec<_>>(),
        stdin.unwrap_or_default(),
    )
}

/// Whether the command said `words`, however each front spells a key.
fn has_said(run: &Run, words: &Value) -> bool {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    letters(&run.stderr).contains(&letters(words.as_str().unwrap_or_default()))
}

#[test]
fn the_server_answers_and_refuses_as_the_command_does() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::spawn(command(&SERVE).arg(data.path()).args(["--max-time", "600"]));
    let lines = include_str!("../questions.txt").lines();
    for line in lines.filter(|line| line.starts_with(char::is_alphabetic)) {
        let (question, fault) = line.split_once(" ! ").unzip();
        let (words, request) = question.unwrap_or(line).split_at(line.find('{').unwrap());
        let words: Vec<_> = words.split_whitespace().collect();
        let request: Map<_, _> = serde_json::from_str(request).unwrap();
        let path = format!("/api/{}?with=", words[0]);
        let reply = server.client.post(&path, request.clone().into());
        let parts = reply.body.replace("<text>", "<stdin>");
        let parts: Vec<_> = parts.lines().flat_map(str::parse::<Value>).collect();

        let Some(key) = fault else {
            let run = ask_the_command(&words, &request, &["--json"]);
            let answers: Vec<_> = parts.iter().map(|part| part["answer"].clone()).collect();
            assert_eq!((reply.status, answers), (200, run.json()), "{line}");
            let written = ask_by_its_own_line(words[0], &request);
            assert_eq!(written.json(), run.json(), "{line}");
            let notes = parts
                .iter()
                .flat_map(|part| part["notes"].as_array().unwrap());
            for note in notes {
                assert!(has_said(&run, &note["text"]), "{note} {run:?}");
            }
            continue;
        };
        let (run, refusal) = (ask_the_command(&words, &request, &[]), &parts[0]);
        let code = 2 - i32::from(refusal["kind"] == "found_wrong");
        assert_eq!((run.code, &refusal["field"]), (code, &key.into()), "{line}");
        for words in [&refusal["error"], &refusal["remedy"]] {
            assert!(has_said(&run, words), "{refusal} {run:?}");
        }
    }
}
