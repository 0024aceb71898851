//! Numbered events, and actions on a socket.

use std::time::Duration;

use serde_json::{Value, json};

use crate::host::{Host, Socket};
use crate::http::{eventually, play};

fn numbers(events: &[Value]) -> Vec<u64> {
    events
        .iter()
        .map(|event| event["n"].as_u64().unwrap())
        .collect()
}

#[test]
fn a_dropped_connection_catches_up_with_what_a_live_one_saw() {
    let host = Host::start();
    let seats = host.client.pair(json!({ "clock": "5" }));
    let mut live = Socket::open(&seats[0], 0).unwrap();
    assert_eq!(live.next().unwrap()["control"], "5");
    play(&seats, "e4 d5 exd5");
    for _ in 0..70 {
        play(&seats, "offer decline");
    }
    seats[1].act("claim Qxd5").json();
    let last = seats[0].state()["n"].as_u64().unwrap();
    let seen = live.events_until(last as usize);
    assert_eq!(numbers(&seen), (1..=last).collect::<Vec<_>>());
    for after in [0, 3, 146, last as usize] {
        let mut late = Socket::open(&seats[0], after).unwrap();
        assert_eq!(late.events_until(last as usize), seen[after..]);
    }
    assert_eq!(
        Socket::open(&seats[0], usize::MAX)
            .unwrap()
            .next_of("state")["n"],
        last
    );
}

#[test]
fn a_resent_action_is_not_played_twice() {
    let host = Host::start();
    let seats = host.client.pair(json!({}));
    let offer = json!({ "command": "offer", "id": "1" });
    let first = Socket::seated(&seats[0]).ask(offer.clone());
    assert_eq!(first["text"], "White offers a draw.");
    // An id is its sender's own.
    seats[1]
        .submit(json!({ "command": "decline", "id": "1" }))
        .json();

    assert_eq!(Socket::seated(&seats[0]).ask(offer.clone()), first);
    let again = seats[0].submit(offer).json();
    assert_eq!(
        (&again["events"], &again["offers"], &again["n"]),
        (&json!(["offer"]), &json!([]), &json!(4))
    );
}

#[test]
fn a_watcher_is_counted_cannot_act_and_sees_no_token() {
    let host = Host::start();
    let seats = host.client.pair(json!({}));
    let mut watcher = Socket::open(&seats[0], 0).unwrap();
    assert_eq!(watcher.next_of("state")["watchers"], 1);
    assert_eq!(watcher.ask(json!({ "command": "e4" }))["status"], 401);
    assert_eq!(
        watcher.ask(json!({ "token": seats[0].id, "command": "e4" }))["status"],
        401
    );
    assert_eq!(watcher.ask(json!({ "move": "e4" }))["status"], 400);

    play(&seats, "e4 resign rematch rematch");
    let events = Socket::open(&seats[0], 0).unwrap().events_until(7);
    let shown = format!(
        "{events:?}{}{}",
        seats[0].state(),
        host.client.get(&seats[0].path("/pgn")).body
    );
    assert!(seats.iter().all(|seat| !shown.contains(&seat.token)) && !shown.contains("token"));
}

#[test]
fn a_watcher_who_sits_down_is_no_longer_counted() {
    let host = Host::start();
    let seats = host.client.pair(json!({}));
    let mut socket = Socket::open(&seats[0], 0).unwrap();
    assert_eq!(socket.next_of("state")["watchers"], 1);
    socket.send(json!({ "token": seats[0].token }));
    socket.next_of("seat");
    let state = loop {
        let state = socket.next_of("state");
        if state["watchers"] == 0 {
            break state;
        }
    };
    // It is told at once, and not only with the news that Black has gone.
    assert_eq!(state["players"]["black"]["present"], true);
}

#[test]
fn a_player_is_present_while_any_tab_is_open() {
    let host = Host::start();
    let seats = host.client.pair(json!({}));
    let [first, mut second] = [(); 2].map(|()| Socket::seated(&seats[1]));
    drop(first);
    seats[0].act("e4").json();
    second.events_until(3);
    assert_eq!(seats[0].state()["players"]["black"]["present"], true);
    drop(second);
    seats[0].await_state(|state| state["players"]["black"]["present"] == false);
}

#[test]
fn a_reader_that_has_stopped_holds_up_nobody_and_misses_nothing() {
    let host = Host::start();
    let seats = host.client.pair(json!({}));
    let mut stuck = Socket::seated(&seats[1]);
    // Unread answers fill the system's buffers, until the server stops taking questions.
    stuck
        .0
        .get_ref()
        .set_write_timeout(Some(Duration::from_millis(500)))
        .unwrap();
    let question = json!({ "command": "help" }).to_string() + &" ".repeat(900);
    let asked = (0..100_000).position(|_| stuck.0.send(question.as_str().into()).is_err());
    assert!(asked.is_some());

    play(&seats, "e4 e5 Nf3 Nc6");
    assert_eq!(numbers(&stuck.events_until(6)), [3, 4, 5, 6]);
}

#[test]
fn a_socket_that_answers_no_ping_is_dropped() {
    let patience = Duration::from_secs(2);
    let host = Host::with(|options| options.limits.patience = patience);
    let seats = host.client.pair(json!({}));
    let _silent = Socket::seated(&seats[1]);
    eventually(|| {
        host.clock.skip(patience);
        (seats[0].state()["players"]["black"]["present"] == false).then_some(())
    });
}
