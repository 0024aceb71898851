//! The server's clocks.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::host::{Host, Socket};
use crate::http::{eventually, play};

/// Longer than the second that a move is credited with at most, and that a flag waits.
const MORE_THAN_LAG: Duration = Duration::from_millis(1300);

#[test]
fn clocks_wait_until_each_side_has_moved_and_then_a_flag_falls_unasked() {
    let host = Host::start();
    let seats = host.client.pair(json!({ "clock": "0:00.1" }));
    let mut watcher = Socket::open(&seats[0], 0).unwrap();
    seats[0].act("e4").json();
    host.clock.skip(MORE_THAN_LAG);
    assert_eq!(
        seats[0].state()["clock"],
        json!({ "white": 0.1, "black": 0.1, "running": null })
    );
    seats[1].act("e5").json();
    host.clock.skip(MORE_THAN_LAG);
    let events = watcher.events_until(6);
    assert_eq!(
        (&events[4]["event"], &events[4]["time"]),
        (&json!("flag"), &json!(0.1))
    );
    assert_eq!(events[5]["text"], "Black wins on time: 0-1.");
}

#[test]
fn lag_is_credited_up_to_a_second() {
    let host = Host::start();
    let seats = host.client.pair(json!({ "clock": "5" }));
    play(&seats, "e4 e5");
    let mut slow = Socket::open(&seats[0], 0).unwrap();
    slow.await_ping();
    host.clock.skip(MORE_THAN_LAG);
    slow.send(json!({ "ping": true }));
    slow.next_of("pong");
    slow.send(json!({ "token": seats[0].token, "command": "Nf3" }));
    let made = slow.next_of("event");
    let [time, left] =
        [&made["time"], &made["move"]["clock"]].map(|seconds| seconds.as_f64().unwrap());
    assert!((time + left - 301.0).abs() < 1e-6, "{made}");
}

#[test]
fn a_game_that_left_memory_keeps_its_seats_and_its_clock() {
    let idle = Duration::from_secs(10);
    let host = Host::with(|options| options.limits.idle = idle);
    let in_memory = || host.client.get("/api/server").json()["games"].clone();
    let [long, short, watched] =
        ["5", "0:30", "5"].map(|clock| host.client.pair(json!({ "clock": clock })));
    let _watcher = Socket::open(&watched[0], 0).unwrap();
    play(&long, "e4 e5");
    play(&short, "e4 e5");
    host.clock.skip(idle);
    eventually(|| (in_memory() == 1).then_some(()));
    host.clock.skip(Duration::from_secs(30));
    assert_eq!(short[0].state()["reason"], "flag-fall");
    assert!(
        long[0].act("Nf3").json()["clock"]["white"]
            .as_f64()
            .unwrap()
            <= 260.0
    );
}

#[test]
fn long_searches_for_a_mate_do_not_stall_other_games() {
    let host = Host::start();
    let workers = thread::available_parallelism().unwrap().get().min(8);
    let blocked: Vec<_> = (0..workers)
        .map(|_| {
            host.client
                .pair(json!({ "fen": "8/5ppp/8/8/ppp5/bkp4Q/qnp5/n1K5 b - -" }))
        })
        .collect();
    let quick = host.client.pair(json!({}));
    thread::scope(|scope| {
        let began = Instant::now();
        let resigning: Vec<_> = blocked
            .iter()
            .map(|seats| scope.spawn(|| seats[1].act("resign").json()))
            .collect();
        thread::sleep(Duration::from_millis(50));
        play(&quick, "e4 e5 resign");
        let meanwhile = began.elapsed();
        assert!(
            resigning.iter().all(|search| !search.is_finished()),
            "{meanwhile:?}"
        );
    });
}
