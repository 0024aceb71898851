//! The processes that answer a server's questions, as Linux shows them.

use std::fs;
use std::io::Write;
use std::net::TcpStream;
use std::process::Command;
use std::thread;

use serde_json::json;
use tempfile::TempDir;

use crate::memory::{PARENT, STATE, processor_ticks, stat};
use crate::serve::http::eventually;
use crate::serve::{Running, SERVE};
use crate::support::command;

const ENDLESS: &str = r#"{"army": "n queens", "size": 19}"#;

fn start() -> (Running, TempDir) {
    let data = tempfile::tempdir().unwrap();
    let mut serve = command(&SERVE);
    let server = Running::spawn(serve.arg(data.path()).args(["--max-time", "1000000"]));
    (server, data)
}

fn workers(server: &Running) -> Vec<u32> {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let parent = Some(server.child.id().to_string());
    processes
        .filter(|&process| stat(process, PARENT) == parent)
        .collect()
}

fn busy_worker(server: &Running) -> u32 {
    let is_busy = |&worker: &u32| processor_ticks(worker) > 15;
    eventually(|| workers(server).into_iter().find(is_busy))
}

fn await_end(process: u32) {
    let is_over = || stat(process, STATE).is_none_or(|state| state == "Z");
    eventually(|| is_over().then_some(()));
}

fn kill(process: u32) {
    let line = format!("kill -9 {process}");
    let status = Command::new("sh").args(["-c", &line]).status();
    assert!(status.unwrap().success());
}

fn begin_endless(server: &Running) -> TcpStream {
    let mut stream = TcpStream::connect(server.client.0).unwrap();
    let length = ENDLESS.len();
    let head = format!("POST /api/place HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}");
    write!(stream, "{head}\r\n\r\n{ENDLESS}").unwrap();
    stream
}

fn assert_answers(server: &Running) {
    for _ in 0..8 {
        let reply = server.client.post("/api/perft", json!({ "depth": 2 }));
        assert_eq!(reply.json()["count"], "400");
    }
}

#[test]
fn a_worker_stays_for_the_next_question_and_is_ended_by_a_hang_up() {
    let (server, _data) = start();
    let warm = eventually(|| Some(workers(&server)).filter(|found| found.len() >= 4));
    assert_answers(&server);
    assert!(warm.iter().all(|worker| workers(&server).contains(worker)));

    let stream = begin_endless(&server);
    let worker = busy_worker(&server);
    drop(stream);
    await_end(worker);
    assert_answers(&server);
}

#[test]
fn a_worker_that_dies_costs_its_own_question_and_no_other() {
    let (server, _data) = start();
    let client = server.client;
    let asking = thread::spawn(move || client.send("POST /api/place", &[], ENDLESS));
    let busy = busy_worker(&server);
    for worker in workers(&server).into_iter().filter(|&other| other != busy) {
        kill(worker);
        // The process is not over until its last thread is.
        let threads = || fs::read_dir(format!("/proc/{worker}/task")).map_or(0, Iterator::count);
        eventually(|| (threads() <= 1).then_some(()));
        await_end(worker);
    }
    kill(busy);
    asking.join().unwrap().refusal(500, "log");
    assert_answers(&server);
    assert_eq!(server.kill().matches("a worker stopped").count(), 1);
}

#[test]
fn no_worker_outlives_a_killed_server() {
    let (server, _data) = start();
    let _stream = begin_endless(&server);
    busy_worker(&server);
    let orphans = workers(&server);
    drop(server);
    orphans.into_iter().for_each(await_end);
}
