//! The command that the server offers with a refusal, run as a visitor would run it.

use std::fs;

use serde_json::{Value, json};

use crate::serve::http::eventually;
use crate::serve::{Running, SERVE};
use crate::support::{command, guarini, run};

/// Asks a server with these `limits`. Each question must be refused, in words fit for a visitor.
fn refusals(limits: &[&str], questions: &[(&str, Value)]) -> Vec<Value> {
    let data = tempfile::tempdir().unwrap();
    let server = Running::spawn(command(&SERVE).arg(data.path()).args(limits));
    let ask = |(name, request): &(&str, Value)| {
        let reply = server.client.post(&format!("/api/{name}"), request.clone());
        let refusal = reply.refusal(422, "");
        let words = format!("{} {}", refusal["error"], refusal["remedy"]);
        for jargon in ["`", "--", "_", "shard", "force"] {
            assert!(!words.contains(jargon), "{words}");
        }
        refusal
    };
    questions.iter().map(ask).collect()
}

/// Runs the command to its end, with `file` as its `FILE`.
fn assert_is_answered(refusal: &Value, file: &str) {
    let line = refusal["command"].as_str();
    let words = shlex::split(line.unwrap_or_else(|| panic!("{refusal}"))).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("FILE"), file).unwrap();
    let answered = run(command(&[]).args(&words[1..]).current_dir(&folder), "");
    assert!(!answered.answer().is_empty(), "{refusal}");
    assert!(!answered.answer().contains("<math"), "{refusal}");
}

#[test]
fn a_command_for_more_memory_gives_the_answer() {
    let wide = vec!["2000"; 2000].join("/");
    let questions = [
        ("place", json!({ "army": "any kings", "size": 18 })),
        ("dominate", json!({ "army": "any kings", "size": "8x12" })),
        ("tour", json!({ "size": 300 })),
        (
            "exchange",
            json!({ "board": "BBBBB/WBBBB/WW.BB/WWWWB/WWWWW" }),
        ),
        (
            "formula",
            json!({ "army": "any kings", "size": "8xn", "format": "mathml" }),
        ),
        ("position", json!({ "moves": "e4", "budget": 100_000 })),
        ("safe", json!({ "piece": "queens", "board": wide })),
        ("moves", json!({ "piece": "queens", "board": wide })),
    ];
    for refusal in refusals(&["--max-time", "10", "--max-memory", "4K"], &questions) {
        assert_is_answered(&refusal, &wide);
    }
}

#[test]
fn a_command_for_more_time_gives_the_answer() {
    let games = "1. e4 e5 2. Nf3 Nc6 *\n\n".repeat(3000);
    let questions = [
        ("perft", json!({ "depth": 6 })),
        ("place", json!({ "army": "n queens", "size": 13 })),
        ("tour", json!({ "size": "5x8", "count": true })),
        ("formula", json!({ "army": "4 queens", "format": "mathml" })),
        ("pgn", json!({ "games": games })),
    ];
    for question in questions.chunks(1) {
        // A worker on a very busy machine may be ended before it has begun.
        let ask = || refusals(&["--max-time", "0.001"], question).pop();
        let refusal = eventually(|| ask().filter(|refusal| refusal.get("command").is_some()));
        assert_is_answered(&refusal, &games);
    }
}

#[test]
fn a_command_for_days_of_work_is_forced() {
    let questions = [
        ("place", json!({ "army": "n queens", "size": 22 })),
        ("perft", json!({ "depth": 12 })),
    ];
    for refusal in refusals(&["--max-time", "600"], &questions) {
        let words = shlex::split(refusal["command"].as_str().unwrap()).unwrap();
        let words = words[1..].iter().map(String::as_str);
        let (force, unforced): (Vec<_>, Vec<_>) = words.partition(|&word| word == "--force");
        let unforced = guarini(&[&unforced[..], &["--threads", "1"]].concat());
        assert!(force.len() == 1 && unforced.refusal().contains("--force starts"));
    }
}

#[test]
fn no_command_is_offered_for_what_is_beyond_reach() {
    let kinds: Vec<_> = (1..=300).map(|far| format!("1 leaper:1,{far}")).collect();
    let questions = [
        ("place", json!({ "army": "n queens", "size": 40 })),
        ("place", json!({ "army": "any knights", "size": 60 })),
        ("place", json!({ "army": kinds.join(" "), "size": 200 })),
        ("dominate", json!({ "army": "min queens", "size": 1000 })),
        ("formula", json!({ "army": "20 queens" })),
        ("tour", json!({ "size": 100_000 })),
        ("perft", json!({ "depth": 30 })),
        ("draw", json!({ "board": vec!["300"; 300].join("/") })),
        ("position", json!({ "budget": 4_000_000_000_u32 })),
    ];
    for refusal in refusals(&["--max-time", "600"], &questions) {
        assert!(refusal.get("command").is_none(), "{refusal}");
    }
}
