//! `POST /api/COMMAND`. The command's tests hold its lines equal to those of `--json`.

use std::io::Write;
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use crate::host::Host;
use crate::http::{Reply, eventually, play};

/// No limit stops it at once, and it would outlast any test.
const ENDLESS: &str = r#"{"depth": 10}"#;

fn lines(reply: &Reply) -> Vec<Value> {
    assert_eq!(reply.status, 200, "{}", reply.body);
    let read = |line| serde_json::from_str(line).unwrap();
    reply.body.lines().map(read).collect()
}

/// Asks, and leaves the reply unread for as long as the result is kept.
fn begin_endless(host: &Host) -> TcpStream {
    let mut stream = TcpStream::connect(host.client.0).unwrap();
    let length = ENDLESS.len();
    write!(
        stream,
        "POST /api/perft HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{ENDLESS}"
    )
    .unwrap();
    stream
}

#[test]
fn an_answer_comes_with_its_text_picture_and_notes_if_asked() {
    let host = Host::start();
    let request = json!({ "piece": "queens", "board": "Q.../..../...Q/...." });
    let plain = lines(&host.client.post("/api/safe", request.clone()));
    let whole = lines(&host.client.post("/api/safe?with=text,svg", request.clone()));
    assert_eq!(plain[0]["count"], "1");
    assert_eq!(whole[0]["answer"], plain[0]);
    assert_eq!(whole[0]["text"], "1");
    assert!(whole[0]["svg"].as_str().unwrap().contains("<svg"));
    let unknown = host.client.post("/api/safe?with=png", request);
    unknown.refusal(400, "`text` or `svg`");

    let request = json!({ "fen": "4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1", "depth": 1 });
    let warned = lines(&host.client.post("/api/perft?with=svg", request));
    assert_eq!(warned[0]["notes"][0]["kind"], "warning");
    assert_eq!(warned[0].get("svg"), Some(&Value::Null));
}

#[test]
fn an_answer_of_no_lines_keeps_its_notes() {
    let host = Host::start();
    let request = json!({ "number": "100003" });
    let found = lines(&host.client.post("/api/identify?with=", request));
    assert_eq!((found.len(), &found[0]["answer"]), (1, &Value::Null));
    let note = found[0]["notes"][0]["text"].as_str().unwrap();
    assert!(note.starts_with("searched"), "{note}");
}

#[test]
fn a_fault_has_its_field_place_and_remedy() {
    let host = Host::start();
    let ask = |command: &str, request| host.client.post(&format!("/api/{command}"), request);
    let ragged = "...\n..\n...";
    for (command, field, request) in [
        (
            "safe",
            "board",
            json!({ "piece": "rooks", "board": ragged }),
        ),
        (
            "moves",
            "squares",
            json!({ "piece": "rooks", "squares": "a1\nz9", "size": 3 }),
        ),
        (
            "place",
            "board",
            json!({ "army": "2 rooks", "board": ragged }),
        ),
        (
            "dominate",
            "board",
            json!({ "army": "2 rooks", "board": ragged }),
        ),
        ("tour", "board", json!({ "board": ragged })),
        (
            "exchange",
            "goal",
            json!({ "board": "W.B", "goal": ragged }),
        ),
    ] {
        let fault = ask(command, request).refusal(400, "");
        assert_eq!(fault["field"], field, "{fault}");
        assert_eq!(fault["place"]["line"], 2, "{fault}");
    }
    let fault = ask("exchange", json!({ "board": "WW./.../..B" })).refusal(400, "");
    assert!(fault["remedy"].as_str().unwrap().contains("as many W as B"));
    assert!(fault["kind"] == "bad_input" && fault.get("command").is_none());
    let fault = ask("place", json!({ "army": "2 rooks", "size": "wide" })).refusal(400, "");
    assert_eq!(fault["field"], "size");
    ask("place", json!([])).refusal(400, "not a JSON object");
    ask("position", json!({ "moves": "e5" })).refusal(422, "e5");
}

#[test]
fn no_file_is_read_no_code_is_run_and_no_request_lifts_a_limit() {
    let host = Host::start();
    let file = host.folder.path().join("board.txt");
    std::fs::write(&file, "R.\n..\n").unwrap();
    let named = json!({ "piece": "rooks", "board": file });
    host.client.post("/api/safe", named).refusal(400, "");
    for command in ["grade", "play", "serve"] {
        let reply = host.client.post(&format!("/api/{command}"), json!({}));
        reply.refusal(404, "nothing");
    }
    host.client.get("/api/place").refusal(405, "POST");
    for key in ["force", "max_memory", "svg"] {
        let request = json!({ "army": "2 rooks", "size": 3, key: true });
        host.client.post("/api/place", request).refusal(400, key);
    }
}

#[test]
fn a_question_past_a_limit_is_refused_with_its_command_and_the_lines_that_fit() {
    let host = Host::start();
    let request = json!({ "army": "n queens", "size": 26 });
    let refusal = host.client.post("/api/place", request).refusal(422, "");
    assert_eq!(refusal["command"], "guarini place n queens --size 26");
    assert!(refusal["remedy"].as_str().unwrap().contains("--max-time"));

    let host = Host::with(|options| options.limits.question_memory = 1 << 20);
    let request = json!({ "army": "any kings", "size": "1..40" });
    let refusal = host.client.post("/api/place", request).refusal(422, "");
    assert_eq!(refusal["lines"][2]["count"], "35");
    assert!(refusal["remedy"].as_str().unwrap().contains("--max-memory"));
}

#[test]
fn a_few_digits_cannot_stand_for_a_board_past_the_memory_limit() {
    let host = Host::with(|options| options.limits.question_memory = 1 << 20);
    let board = vec!["60000"; 60_000].join("/");
    for (command, mut request) in [
        ("safe", json!({ "piece": "queens" })),
        ("exercise", json!({ "piece": "queens" })),
        ("place", json!({ "army": "2 rooks" })),
        ("draw", json!({})),
        ("tour", json!({})),
        ("puzzle", json!({})),
    ] {
        request["board"] = board.as_str().into();
        let refusal = host.client.post(&format!("/api/{command}"), request);
        refusal.refusal(422, "squares that the memory limit allows");
    }
}

#[test]
fn work_that_no_estimate_foresaw_is_stopped() {
    let host = Host::with(|options| options.limits.question_time = Duration::from_millis(100));
    for (command, request) in [
        (
            "place",
            json!({ "army": "2 rooks", "size": "1..1000000000" }),
        ),
        (
            "dominate",
            json!({ "army": "1 rook", "size": "1x1..40000" }),
        ),
        ("tour", json!({ "size": "1x2..1000000000" })),
    ] {
        let refusal = host.client.post(&format!("/api/{command}"), request);
        refusal.refusal(422, "the time limit of 0.1 seconds has passed");
    }
}

#[test]
fn a_saturated_pool_holds_up_no_game_and_abandoned_questions_are_cancelled() {
    let host = Host::with(|options| options.limits.question_time = Duration::from_secs(1 << 30));
    let abandoned = [(); 65].map(|()| begin_endless(&host));
    let is_refused = |stream: &TcpStream| {
        let mut head = [0; 12];
        stream.set_nonblocking(true).unwrap();
        stream.peek(&mut head).is_ok() && head == *b"HTTP/1.1 503"
    };
    eventually(|| abandoned.iter().any(is_refused).then_some(()));
    play(&host.client.pair(json!({})), "e4 e5");

    drop(abandoned);
    let ask = || host.client.post("/api/perft", json!({ "depth": 2 }));
    let reply = eventually(|| Some(ask()).filter(|reply| reply.status == 200));
    assert_eq!(lines(&reply)[0]["count"], "400");
}
