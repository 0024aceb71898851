//! `guarini serve` as a process: its first line, its death and its disk. The server's own tests
//! cover the API.

#[allow(dead_code, reason = "the server's tests use the rest")]
#[path = "../../../server/tests/server/http.rs"]
pub(crate) mod http;

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use guarini_rules::Position;
use serde_json::{Value, json};

use self::http::{Client, Seat, eventually, play};
use crate::support::{command, guarini, stockfish};

pub(crate) const SERVE: [&str; 6] = [
    "serve",
    "--json",
    "--no-rate-limit",
    "--listen",
    "127.0.0.1:0",
    "--data",
];

pub(crate) struct Running {
    pub(crate) child: Child,
    pub(crate) client: Client,
}

impl Running {
    fn start(data: &Path) -> Self {
        Self::spawn(command(&SERVE).arg(data))
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let first: Value = serde_json::from_str(&line).unwrap();
        let address = first["url"]
            .as_str()
            .unwrap()
            .strip_prefix("http://")
            .unwrap();
        Self {
            child,
            client: Client(address.parse().unwrap()),
        }
    }

    /// Ends it as `kill -9` does, and gives what it logged, once its workers have gone too.
    pub(crate) fn kill(mut self) -> String {
        let (mut stderr, mut log) = (self.child.stderr.take().unwrap(), String::new());
        drop(self);
        stderr.read_to_string(&mut log).unwrap();
        log
    }

    fn reseat(&self, seats: &[Seat; 2]) -> [Seat; 2] {
        seats.clone().map(|seat| Seat {
            client: self.client,
            ..seat
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// A legal move that leaves the game far from over, and the action that makes it.
fn action(position: &mut Position, ply: usize) -> (String, Value) {
    let mut choices: Vec<_> = position
        .successors()
        .filter(|(_, next)| next.has_legal_move())
        .collect();
    let (made, next) = choices.swap_remove(ply * ply % choices.len());
    let san = std::mem::replace(position, next)
        .san(made)
        .unwrap()
        .to_string();
    let action = json!({ "command": san, "id": ply.to_string() });
    (san, action)
}

/// Plays until a move is not acknowledged. Gives those that were, and the action that was not.
fn play_until_failure(seats: &[Seat; 2], count: &AtomicUsize) -> (Vec<String>, Value) {
    let (mut position, mut acknowledged) = (Position::start(), Vec::new());
    loop {
        let (san, action) = action(&mut position, acknowledged.len());
        match seats[acknowledged.len() % 2].try_send("POST", "/actions", &action.to_string()) {
            Ok(reply) if reply.status == 200 => acknowledged.push(san),
            _ => return (acknowledged, action),
        }
        count.fetch_add(1, Relaxed);
    }
}

#[test]
fn every_acknowledged_move_outlasts_a_kill_under_load() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::start(data.path());
    let games = [(); 16].map(|()| server.client.pair(json!({ "clock": "60" })));
    let count = &AtomicUsize::new(0);
    let (played, log) = thread::scope(|scope| {
        let playing = games
            .each_ref()
            .map(|seats| scope.spawn(move || play_until_failure(seats, count)));
        eventually(|| (count.load(Relaxed) > 100).then_some(()));
        let log = server.kill();
        (playing.map(|game| game.join().unwrap()), log)
    });

    let server = Running::start(data.path());
    for (seats, (mut acknowledged, in_doubt)) in games.iter().zip(played) {
        let seats = server.reseat(seats);
        assert!(seats[0].moves().starts_with(&acknowledged));
        // The move in flight may or may not have been stored. Sent again, it is there once.
        seats[acknowledged.len() % 2]
            .submit(in_doubt.clone())
            .json();
        acknowledged.push(in_doubt["command"].as_str().unwrap().to_owned());
        assert_eq!(seats[0].moves(), acknowledged);
        assert!(!log.contains(&seats[0].id) && !log.contains(&seats[0].token));
    }
}

/// A server on a copy of this file alone.
fn restore(file: &Path) -> (Running, tempfile::TempDir) {
    let data = tempfile::tempdir().unwrap();
    std::fs::copy(file, data.path().join("games.sqlite")).unwrap();
    (Running::start(data.path()), data)
}

#[test]
fn the_manuals_backup_ends_under_load_and_can_be_restored() {
    let manual = include_str!("../../../../docs/serve.md");
    let recipe = manual.lines().find(|line| line.starts_with("sqlite3 "));
    let statement = recipe.unwrap().split('"').nth(1).unwrap();
    let data = tempfile::tempdir().unwrap();
    let backup = data.path().join("games-backup.sqlite");
    let statement = statement.replace("games-backup.sqlite", backup.to_str().unwrap());

    let server = Running::start(data.path());
    let games = [(); 16].map(|()| server.client.pair(json!({})));
    let count = &AtomicUsize::new(0);
    let (played, before) = thread::scope(|scope| {
        let playing = games
            .each_ref()
            .map(|seats| scope.spawn(move || play_until_failure(seats, count)));
        let before = eventually(|| Some(count.load(Relaxed)).filter(|&moves| moves > 100));
        let database = rusqlite::Connection::open(data.path().join("games.sqlite")).unwrap();
        database.execute_batch(&statement).unwrap();
        server.kill();
        (playing.map(|game| game.join().unwrap().0), before)
    });

    let (server, _data) = restore(&backup);
    let mut restored = 0;
    for (seats, acknowledged) in games.iter().zip(played) {
        let moves = server.reseat(seats)[0].moves();
        assert!(acknowledged.starts_with(&moves) || moves.starts_with(&acknowledged));
        restored += moves.len();
    }
    assert!(restored >= before);
}

#[cfg(unix)]
#[test]
fn a_clean_stop_leaves_one_whole_file() {
    for (signal, is_open_elsewhere) in [("-INT", false), ("-TERM", true)] {
        let data = tempfile::tempdir().unwrap();
        let file = data.path().join("games.sqlite");
        let mut server = Running::start(data.path());
        let seats = server.client.pair(json!({ "clock": "60" }));
        let _onlooker = is_open_elsewhere.then(|| {
            let database = rusqlite::Connection::open(&file).unwrap();
            database.execute_batch("SELECT 1 FROM events").unwrap();
            database
        });
        play(&seats, "e4 e5");
        let process = server.child.id().to_string();
        let signalling = Command::new("kill").args([signal, &process]).status();
        assert!(signalling.unwrap().success());
        server.child.wait().unwrap();

        assert!(is_open_elsewhere || !file.with_extension("sqlite-wal").exists());
        let (server, _data) = restore(&file);
        assert_eq!(server.reseat(&seats)[0].moves(), ["e4", "e5"]);
    }
}

fn recorded_uptime(data: &Path) -> Duration {
    let database = rusqlite::Connection::open(data.join("games.sqlite")).unwrap();
    let query = "SELECT milliseconds FROM uptime";
    let milliseconds: u32 = database.query_one(query, [], |row| row.get(0)).unwrap();
    Duration::from_millis(milliseconds.into())
}

#[test]
fn downtime_costs_no_time_and_thinking_is_not_forgotten() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::start(data.path());
    let seats = server.client.pair(json!({ "clock": "5" }));
    let clock = |seat: &Seat, color: &str| seat.state()["clock"][color].as_f64().unwrap();
    play(&seats, "e4 e5");
    let moved_at = recorded_uptime(data.path());
    let thinking = Duration::from_millis(600);
    eventually(|| (recorded_uptime(data.path()) > moved_at + thinking).then_some(()));
    let last_look = Instant::now();
    let before = clock(&seats[0], "white");
    server.kill();

    let downtime = Duration::from_millis(500);
    thread::sleep(downtime);
    let server = Running::start(data.path());
    let seats = server.reseat(&seats);
    let after = clock(&seats[0], "white");
    let uptime = (last_look.elapsed() - downtime).as_secs_f64();
    assert!(
        before - uptime <= after && after < 299.5,
        "{before} {after}"
    );
    assert_eq!(clock(&seats[0], "black"), 300.0);
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_says_so() {
    let data = tempfile::tempdir().unwrap();
    let mut cramped = Command::new("sh");
    cramped.args([
        "-c",
        r#"ulimit -f 400; exec "$@""#,
        "sh",
        env!("CARGO_BIN_EXE_guarini"),
    ]);
    let server = Running::spawn(cramped.args(SERVE).arg(data.path()));
    let seats = server.client.pair(json!({}));
    let (acknowledged, refused) = play_until_failure(&seats, &AtomicUsize::new(0));
    let mover = acknowledged.len() % 2;
    seats[mover].submit(refused.clone()).refusal(507, "full");
    assert_eq!(seats[0].moves(), acknowledged);
    assert!(server.kill().contains("cannot write to the database"));

    let server = Running::start(data.path());
    let seats = server.reseat(&seats);
    assert_eq!(seats[0].moves(), acknowledged);
    seats[mover].submit(refused).json();
}

#[test]
fn stockfish_plays_chess960_at_every_level() {
    let Some(engine) = stockfish() else { return };
    let data = tempfile::tempdir().unwrap();
    let server = Running::spawn(command(&SERVE).arg(data.path()).args(["--engine", engine]));
    for level in 1..=5 {
        let white = server
            .client
            .create(json!({ "computer": level, "color": "white", "chess960": 3 }));
        white.act("O-O").json();
        let state = white.await_state(|state| state["n"] == 4);
        assert!(
            state["players"]["black"]["name"]
                .as_str()
                .unwrap()
                .starts_with("Stockfish")
        );
    }
}

#[test]
fn what_cannot_be_served_is_refused_at_once() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::start(data.path());
    let (taken, folder) = (server.client.0.to_string(), data.path().to_str().unwrap());
    for (arguments, cause) in [
        (&["--listen", &taken][..], "cannot listen"),
        (&["--listen", "8064"], "127.0.0.1:8064"),
        (&["--listen", "localhost:0"], "another `guarini serve`"),
        (&["--engine", "no-such-engine"], "cannot be started"),
        (&["--public-url", "example.org/chess"], "no path"),
    ] {
        let run = guarini(&[&["serve", "--data", folder], arguments].concat());
        assert!(run.refusal().contains(cause), "{}", run.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn open_hands_the_address_to_the_desktop() {
    use std::os::unix::fs::PermissionsExt;
    let data = tempfile::tempdir().unwrap();
    let opener = data.path().join("xdg-open");
    std::fs::write(&opener, "#!/bin/sh\necho \"$1\" > \"$0.asked\"\n").unwrap();
    std::fs::set_permissions(&opener, PermissionsExt::from_mode(0o755)).unwrap();
    let mut opening = command(&SERVE);
    let server = Running::spawn(
        opening
            .arg(data.path())
            .arg("--open")
            .env("PATH", data.path()),
    );
    let asked = || std::fs::read_to_string(opener.with_extension("asked")).ok();
    let url = eventually(|| asked().filter(|url| !url.is_empty()));
    assert_eq!(url, format!("http://{}\n", server.client.0));
}
