//! The database. The command's tests kill a server, and fill its disk.

use std::fs;
use std::sync::Mutex;
use std::time::Duration;

use guarini_server::Server;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::host::{Host, Socket, options};
use crate::http::{Seat, play};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/databases");

/// The fixture is never edited. Its list has each game's tokens, and what the release showed of it.
#[test]
fn a_database_of_version_1_opens_whole() {
    let host = Host::with(|options| {
        fs::copy(
            format!("{FIXTURES}/version-1.sqlite"),
            options.data.join("games.sqlite"),
        )
        .unwrap();
    });
    let list = fs::read(format!("{FIXTURES}/version-1.json")).unwrap();
    for game in serde_json::from_slice::<Vec<Value>>(&list).unwrap() {
        let seat = Seat::new(host.client, &game);
        let state = seat.try_send("GET", "", "").unwrap().json();
        for key in ["you", "fen", "status", "control", "chess960", "rematch"] {
            assert_eq!(state[key], game[key], "{key}");
        }
        let events = Socket::open(&seat, 0)
            .unwrap()
            .events_until(state["n"].as_u64().unwrap() as usize);
        assert_eq!(
            events
                .iter()
                .map(|event| event["text"].clone())
                .collect::<Value>(),
            game["events"]
        );
        if let Some(resent) = game.get("resent") {
            assert_eq!(seat.submit(resent.clone()).json()["n"], state["n"]);
            assert!(state["clock"]["white"].as_f64().unwrap() > 3000.0);
            seat.act("resign").json();
        }
    }
}

#[test]
fn a_database_that_is_not_ours_to_use_is_left_alone() {
    let refusal = |folder| Server::bind(options(folder)).unwrap_err().to_string();
    let host = Host::start();
    assert!(refusal(host.folder.path()).contains("another `guarini serve`"));
    for (making, words) in [
        (
            "PRAGMA application_id = 0x67756172; PRAGMA user_version = 2",
            "a later release",
        ),
        ("CREATE TABLE notes (text)", "not made by guarini"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.sqlite");
        Connection::open(&path)
            .unwrap()
            .execute_batch(making)
            .unwrap();
        let before = fs::read(&path).unwrap();
        assert!(
            Server::bind(options(folder.path()))
                .unwrap_err()
                .to_string()
                .contains(words)
        );
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_database_that_has_been_lost_is_not_begun_anew() {
    for (length, words) in [(Some(0), "empty"), (Some(1), "cut"), (None, "missing")] {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("games.sqlite-wal");
        fs::write(&log, "the latest moves").unwrap();
        if let Some(length) = length {
            fs::write(folder.path().join("games.sqlite"), vec![b'S'; length]).unwrap();
        }
        let refusal = Server::bind(options(folder.path())).unwrap_err();
        assert!(refusal.to_string().contains(words), "{refusal}");
        assert_eq!(fs::read_to_string(log).unwrap(), "the latest moves");
    }
}

#[test]
fn a_damaged_page_is_reported_once_for_each_game() {
    static LOG: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut bytes = fs::read(format!("{FIXTURES}/version-1.sqlite")).unwrap();
    // The second page is the root of `events`.
    let page = usize::from(u16::from_be_bytes([bytes[16], bytes[17]]));
    bytes[page..2 * page].fill(0xff);
    let host = Host::with(|options| {
        fs::write(options.data.join("games.sqlite"), bytes).unwrap();
        options.warn = |words| LOG.lock().unwrap().push(words.to_owned());
    });
    let list = fs::read(format!("{FIXTURES}/version-1.json")).unwrap();
    let games: Vec<Value> = serde_json::from_slice(&list).unwrap();
    let seat = Seat::new(host.client, &games[0]);
    for _ in 0..2 {
        host.client.get(&seat.path("")).refusal(500, "malformed");
    }
    host.client.get("/api/games/none").refusal(404, "no such");
    let log = LOG.lock().unwrap().clone();
    assert_eq!(log.len(), 1);
    assert!(log[0].contains("malformed") && !log[0].contains(&seat.id));
}

#[test]
fn no_id_or_token_is_stored() {
    let host = Host::start();
    let seats = host.client.pair(json!({ "name": "Findable" }));
    play(&seats, "e4 resign rematch rematch");
    let next = Seat::new(
        host.client,
        &seats[0].try_send("GET", "/rematch", "").unwrap().json(),
    );
    let files = fs::read_dir(host.folder.path())
        .unwrap()
        .map(|file| file.unwrap().path());
    let databases = files.filter(|path| {
        path.to_string_lossy().ends_with("sqlite") || path.to_string_lossy().ends_with("wal")
    });
    let bytes: Vec<_> = databases.flat_map(|path| fs::read(path).unwrap()).collect();
    let holds = |wanted: &[u8]| bytes.windows(wanted.len()).any(|found| found == wanted);
    assert!(holds(b"Findable"));
    for secret in seats
        .iter()
        .chain([&next])
        .flat_map(|seat| [&seat.id, &seat.token])
    {
        assert_eq!(secret.len(), 32);
        assert!(!holds(secret.as_bytes()) && !holds(&hex::decode(secret).unwrap()));
    }
}

#[test]
fn while_commits_fail_nothing_is_played_and_no_time_passes() {
    let host = Host::start();
    let seats = host.client.pair(json!({ "clock": "5" }));
    play(&seats, "e4 e5");
    let mut watcher = Socket::open(&seats[0], 4).unwrap();
    let breaking =
        "CREATE TRIGGER broken BEFORE UPDATE ON uptime BEGIN SELECT RAISE(ABORT, 'full'); END";
    host.database().execute_batch(breaking).unwrap();

    let action = json!({ "command": "Nf3", "id": "third" });
    seats[0].submit(action.clone()).refusal(507, "disk");
    host.client
        .post("/api/games", json!({}))
        .refusal(507, "disk");
    let before = seats[0].state();
    host.clock.skip(Duration::from_secs(10));
    assert_eq!(seats[0].state()["clock"], before["clock"]);
    assert!(before["trouble"].is_string() && before["n"] == 4);

    host.database()
        .execute_batch("DROP TRIGGER broken")
        .unwrap();
    seats[0].submit(action).json();
    assert_eq!(watcher.events_until(5).len(), 1);
    assert_eq!(seats[0].state()["clock"]["running"], "black");
}

#[test]
fn a_damaged_game_harms_no_other() {
    let host = Host::with(|options| options.limits.idle = Duration::ZERO);
    let [damaged, sound] = ["e4", "d4"].map(|first| {
        let seats = host.client.pair(json!({}));
        play(&seats, first);
        seats
    });
    host.database()
        .execute(
            r#"UPDATE events SET body = replace(body, '"e4"', '"e5"')"#,
            [],
        )
        .unwrap();
    let reply = crate::http::eventually(|| {
        Some(host.client.get(&damaged[0].path(""))).filter(|reply| reply.status != 200)
    });
    reply.refusal(500, "damaged");
    sound[1].act("d5").json();
}
