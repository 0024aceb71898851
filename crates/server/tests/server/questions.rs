//! `POST /api/COMMAND`. The command's tests hold its lines equal to those of `--json`.

use std::io::Write;
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::host::Host;
use crate::http::{Reply, eventually, play};

fn lines(reply: &Reply) -> Vec<Value> {
    assert_eq!(reply.status, 200, "{}", reply.body);
    let read = |line| serde_json::from_str(line).unwrap();
    reply.body.lines().map(read).collect()
}

/// Asks what no limit stops at once and would outlast any test, and leaves the reply unread for as
/// long as the result is kept. The `spaces` tell such questions apart.
fn begin_endless(host: &Host, spaces: usize) -> TcpStream {
    let mut stream = TcpStream::connect(host.client.0).unwrap();
    let body = format!(r#"{{"depth": 12}}{:spaces$}"#, "");
    let length = body.len();
    let head = format!("POST /api/perft HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}");
    write!(stream, "{head}\r\n\r\n{body}").unwrap();
    stream
}

fn has_status(stream: &TcpStream, status: u16) -> bool {
    let mut head = [0; 12];
    stream.set_nonblocking(true).unwrap();
    stream.peek(&mut head).is_ok() && head == format!("HTTP/1.1 {status}").as_bytes()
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
    // With so little memory the search is short.
    let host = Host::with(|options| options.limits.question_memory = 1 << 10);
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
    for key in ["force", "max_memory", "svg", "checkpoint"] {
        let request = json!({ "army": "2 rooks", "size": 3, key: true });
        host.client.post("/api/place", request).refusal(400, key);
    }
}

#[test]
fn a_question_past_a_limit_is_refused_with_its_command_and_the_lines_that_fit() {
    let host = Host::start();
    let request = json!({ "army": "n queens", "size": 22 });
    let refusal = host.client.post("/api/place", request).refusal(422, "");
    assert_eq!(
        refusal["command"],
        "guarini place n queens --force --size 22"
    );

    let host = Host::with(|options| options.limits.question_memory = 1 << 20);
    let request = json!({ "army": "any kings", "size": "1..40" });
    let refusal = host.client.post("/api/place", request).refusal(422, "");
    assert_eq!(refusal["lines"][2]["count"], "35");
    assert_eq!(
        refusal["command"],
        "guarini place any kings --force --size 1..40"
    );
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
fn memory_that_no_search_counts_ends_the_worker_and_costs_one_question() {
    let host = Host::with(|options| options.limits.question_memory = 1 << 20);
    // Each of these numbers takes dozens of bytes once it is parsed.
    let body = format!(r#"{{"depth": [{}0]}}"#, "0,".repeat(2_000_000));
    let reply = host.client.send("POST /api/perft", &[], &body);
    reply.refusal(422, "more memory than the limit of 1 MiB");
    let reply = host.client.post("/api/perft", json!({ "depth": 2 }));
    assert_eq!(lines(&reply)[0]["count"], "400");
}

#[cfg(unix)]
#[test]
fn a_worker_that_never_stops_is_ended_and_its_lines_are_kept() {
    let script = r#"echo a greeting; echo '{"Ready": {"process": '$$'}}'; read order
        echo '{"Line": {"answer": {"n": 1}}}'; exec sleep 100000"#;
    let host = Host::with(|options| {
        options.limits.question_time = Duration::from_millis(100);
        options.worker.program = "sh".into();
        options.worker.arguments = vec!["-c".into(), script.into()];
    });
    eventually(|| {
        let reply = host.client.post("/api/perft", json!({}));
        let refusal = reply.refusal(422, "the time limit of 0.1 seconds has passed");
        (refusal["lines"] == json!([{ "n": 1 }])).then_some(())
    });
}

#[test]
fn games_go_on_when_no_worker_starts() {
    let host = Host::with(|options| options.worker.program = "no-such-program".into());
    let reply = host.client.post("/api/perft", json!({ "depth": 2 }));
    reply.refusal(500, "log");
    play(&host.client.pair(json!({})), "e4 e5");
}

#[test]
fn a_class_behind_one_router_is_answered() {
    let host = Host::with(|options| options.limits.is_rate_limited = true);
    let client = host.client;
    thread::scope(|scope| {
        for student in 0..30 {
            for (size, count) in [(4, "2"), (5, "10"), (6, "4"), (8, "92")] {
                // Half of the class asks the very same.
                let spaces = student % 2 * student;
                let body = format!(r#"{{"army": "n queens", "size": {size}}}{:spaces$}"#, "");
                scope.spawn(move || {
                    let reply = client.send("POST /api/place", &[], &body);
                    assert_eq!(lines(&reply)[0]["count"], count);
                });
            }
        }
    });
}

#[test]
fn a_full_pool_holds_up_no_game_and_abandoned_questions_are_cancelled() {
    for (is_rate_limited, too_many, status) in [(true, 17, 429), (false, 65, 503)] {
        let host = Host::with(|options| {
            options.limits.question_time = Duration::from_secs(1 << 40);
            options.limits.is_rate_limited = is_rate_limited;
        });
        let announce = |_| {
            let mut stream = TcpStream::connect(host.client.0).unwrap();
            let head = "POST /api/perft HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4194304";
            write!(stream, "{head}\r\n\r\n").unwrap();
            stream
        };
        let mut abandoned: Vec<_> = (0..4).map(|spaces| begin_endless(&host, spaces)).collect();
        abandoned.extend((0..too_many).map(announce));
        let is_refused = |stream| has_status(stream, status);
        eventually(|| abandoned.iter().any(is_refused).then_some(()));
        play(&host.client.pair(json!({})), "e4 e5");

        drop(abandoned);
        let ask = || host.client.post("/api/perft", json!({ "depth": 2 }));
        let reply = eventually(|| Some(ask()).filter(|reply| reply.status == 200));
        assert_eq!(lines(&reply)[0]["count"], "400");
    }
}

#[test]
fn equal_questions_take_one_worker_between_them() {
    let host = Host::with(|options| options.limits.question_time = Duration::from_secs(1 << 40));
    let class = [(); 30].map(|()| begin_endless(&host, 0));
    let reply = host.client.post("/api/perft", json!({ "depth": 2 }));
    assert_eq!(lines(&reply)[0]["count"], "400");
    assert!(!class.iter().any(|stream| has_status(stream, 422)));
}
