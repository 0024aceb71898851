//! Tokens, origins and limits.

use std::io::Read;
use std::net::TcpStream;
use std::time::Duration;

use governor::Quota;
use guarini_server::Limits;
use serde_json::json;

use crate::host::{Host, Socket};
use crate::http::{Seat, eventually, play};

/// The usual bursts, which do not refill while a test runs.
fn limit_rates(limits: &mut Limits) {
    limits.is_rate_limited = true;
    for quota in [
        &mut limits.requests,
        &mut limits.new_games,
        &mut limits.messages,
    ] {
        let daily = Quota::with_period(Duration::from_hours(24)).unwrap();
        *quota = daily.allow_burst(quota.burst_size());
    }
}

#[test]
fn a_token_acts_for_its_own_colour_in_its_own_game() {
    let host = Host::start();
    let [white, black] = host.client.pair(json!({ "clock": "5" }));
    for command in [
        "white resign",
        " WHITE e4",
        "white forfeit",
        "white\u{a0}abort",
        "pause",
        "black resume",
    ] {
        black.act(command).refusal(403, "cannot");
    }
    black.act("e4").refusal(422, "it is White's turn");
    let [other, _] = host.client.pair(json!({}));
    Seat {
        id: white.id.clone(),
        ..other
    }
    .act("e4")
    .refusal(401, "not one of this game's");
    host.client
        .post(&white.path("/actions"), json!({ "command": "e4" }))
        .refusal(401, "Bearer");
    assert_eq!(white.state()["n"], 2);
    assert_eq!(black.act("resign").json()["result"], "1-0");
}

#[test]
fn other_origins_and_hosts_are_refused() {
    let host = Host::start();
    let create = |headers: &[&str]| host.client.send("POST /api/games", headers, "");
    create(&[&format!("Origin: http://{}", host.client.0)]).json();
    create(&["Host: localhost:9", "Origin: http://localhost:9"]).json();
    for origin in ["http://example.org", "null", "http://127.0.0.1:1"] {
        create(&[&format!("Origin: {origin}")]).refusal(403, "Origin");
    }
    for name in [
        "example.org",
        "localhost.example.org",
        "127.0.0.1.example.org",
        "",
    ] {
        create(&[&format!("Host: {name}")]).refusal(403, "Host");
    }
    let socket = format!("GET {}", host.client.create(json!({})).path("/socket"));
    host.client
        .send(&socket, &["Origin: http://example.org"], "")
        .refusal(403, "Origin");
}

#[test]
fn behind_a_proxy_the_public_name_passes_and_each_client_has_its_own_rate() {
    let host = Host::with(|options| {
        options.public_url = Some("https://Chess.example.org/".parse().unwrap());
        limit_rates(&mut options.limits);
    });
    let create = |chain: &str| {
        let chain = format!("X-Forwarded-For: {chain}");
        let headers = [
            "Host: chess.example.org",
            "Origin: https://chess.example.org",
            &chain,
        ];
        host.client.send("POST /api/games", &headers, "")
    };
    let allowed = (0..100)
        .position(|claimed| create(&format!("198.51.100.{claimed}, 192.0.2.1")).status == 429);
    assert_eq!(allowed, Some(30));
    create("192.0.2.2").json();
}

#[test]
fn every_reply_has_the_policy_and_every_error_is_json() {
    let host = Host::start();
    let socket = host.client.create(json!({})).path("/socket");
    for (line, status) in [
        ("GET /api/games/none", 404),
        ("GET /api/games/%ff", 400),
        ("GET /api/other", 404),
        ("GET /../Cargo.toml", 404),
        ("DELETE /api/games", 405),
        (&format!("GET {socket}?after=x"), 400),
        (&format!("GET {socket}"), 400),
    ] {
        let reply = host.client.send(line, &[], "");
        reply.refusal(status, " ");
        assert!(
            reply
                .head
                .contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
    }
}

#[test]
fn a_mistyped_link_gets_the_page() {
    let host = Host::start();
    let follow = |path| {
        let accept = "Accept: text/html,*/*;q=0.8";
        host.client.send(&format!("GET {path}"), &[accept], "")
    };
    for path in ["/play.html", "/game/0123.", "/game/0123..."] {
        let reply = follow(path);
        assert_eq!(reply.status, 404);
        assert!(reply.head.contains("content-type: text/html"));
        assert_eq!(reply.body, follow("/").body);
        host.client.get(path).refusal(404, "nothing");
    }
    follow("/api/other").refusal(404, "nothing");
}

#[test]
fn bodies_commands_and_messages_are_bounded() {
    let host = Host::start();
    let seats = host.client.pair(json!({}));
    host.client
        .send("POST /api/games", &[], &" ".repeat(4097))
        .refusal(413, "4 KiB");
    for body in ["{", "[]", "{} x"] {
        host.client
            .send("POST /api/games", &[], body)
            .refusal(400, "the request");
    }
    seats[0].act(&"e".repeat(201)).refusal(400, "200 bytes");
    seats[0]
        .submit(json!({ "command": "e4", "id": "i".repeat(65) }))
        .refusal(400, "64 bytes");
    let mut socket = Socket::seated(&seats[0]);
    socket.send(json!({ "command": " ".repeat(1024) }));
    while let Some(message) = socket.next() {
        assert_eq!(message["type"], "state");
    }
}

#[test]
fn offers_are_bounded_and_the_game_can_still_end() {
    let host = Host::start();
    let seats = host.client.pair(json!({}));
    play(&seats, "e4 e5");
    for _ in 0..199 {
        seats[0].act("claim").json();
    }
    seats[0].act("claim").refusal(422, "limit of 200");
    assert_eq!(seats[1].act("draw").json()["reason"], "agreement");
}

#[test]
fn requests_messages_and_sockets_of_one_address_are_limited() {
    let host = Host::with(|options| {
        limit_rates(&mut options.limits);
        options.limits.sockets_per_address = 2;
    });
    let seat = host.client.create(json!({}));
    let [first, mut second] = [(); 2].map(|()| Socket::seated(&seat));
    assert_eq!(Socket::open(&seat, 0).err(), Some(429));
    drop(first);
    eventually(|| Socket::open(&seat, 0).ok());

    // The token was the first of the 40 messages.
    let moves = json!({ "command": "moves" });
    let allowed = (0..50).position(|_| second.ask(moves.clone())["status"] == 429);
    assert_eq!(allowed, Some(39));
    let allowed = (0..500).position(|_| host.client.get("/api/server").status == 429);
    assert!(allowed.unwrap() > 400);
}

#[test]
fn games_in_memory_are_limited() {
    let host = Host::with(|options| options.limits.games = 1);
    let seat = host.client.create(json!({}));
    host.client
        .post("/api/games", json!({}))
        .refusal(503, "limit of 1 games");
    seat.act("abort").json();
}

#[test]
fn a_silent_connection_is_closed_and_makes_room_for_the_next() {
    let host = Host::with(|options| {
        options.limits.connections = 1;
        options.limits.patience = Duration::from_secs(1);
    });
    let mut silent = TcpStream::connect(host.client.0).unwrap();
    host.client.get("/api/server").json();
    silent
        .set_read_timeout(Some(Duration::from_millis(100)))
        .unwrap();
    silent.read_to_end(&mut Vec::new()).unwrap();
}
