//! Games against an engine. A script stands in for it, so that it can be made to fail.

use std::fs;
use std::os::unix::fs::symlink;
use std::time::Duration;

use serde_json::json;

use crate::host::Host;
use crate::http::Seat;

/// A server whose engine does one of `deeds` each time that it is asked for a move.
fn host(deeds: &str) -> Host {
    Host::with(|options| {
        let engine = options.data.join("engine");
        symlink(
            concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine.sh"),
            &engine,
        )
        .unwrap();
        fs::write(options.data.join("deeds"), deeds.replace(' ', "\n") + "\n").unwrap();
        options.engine = Some(engine);
    })
}

#[test]
fn the_computer_moves_declines_draws_and_takes_a_rematch() {
    let host = host("e7e5 d2d4");
    assert_eq!(
        host.client.get("/api/server").json()["computer"]["name"],
        "Script"
    );
    host.client
        .post("/api/games", json!({ "computer": 6 }))
        .refusal(400, "1 to 5");
    let white = host
        .client
        .create(json!({ "computer": 1, "color": "white" }));
    host.client
        .post(&white.path("/join"), json!({}))
        .refusal(409, "taken");
    white.act("e4").json();
    white.await_state(|state| state["n"] == 4);
    white.act("offer").json();
    assert_eq!(
        white.await_state(|state| state["n"] == 6)["offers"],
        json!([])
    );
    white.act("claim-win").refusal(422, "has not left");

    white.act("resign").json();
    white.act("rematch").json();
    white.await_state(|state| state["rematch"]["game"].is_string());
    let black = Seat::new(
        host.client,
        &white.try_send("GET", "/rematch", "").unwrap().json(),
    );
    black.await_state(|state| state["history"][0]["san"] == "d4");
}

#[test]
fn an_engine_that_dies_hangs_or_cheats_is_replaced() {
    let host = host("die e2e5 hang e2e4");
    let black = host
        .client
        .create(json!({ "computer": 1, "color": "black", "clock": "5" }));
    let troubled = black.await_state(|state| state["trouble"].is_string());
    assert_eq!(troubled["phase"], "playing");
    let until_retry = Duration::from_secs(2);
    host.clock.skip(until_retry);
    black.await_state(|state| state["n"] == 3 && state["trouble"].is_null());
    assert_eq!(black.moves(), ["e4"]);
}

#[test]
fn no_game_is_begun_while_too_many_wait_for_an_engine() {
    let host = host(&["stall"; 50].join(" "));
    let create = |_| {
        host.client
            .post("/api/games", json!({ "computer": 1, "color": "black" }))
    };
    let refused = (0..40).map(create).find(|reply| reply.status != 200);
    refused.unwrap().refusal(503, "too many games");
    // The server would otherwise wait for its engines before it stops.
    fs::remove_file(host.folder.path().join("deeds")).unwrap();
}

#[test]
fn material_that_no_game_leads_to_is_refused_against_the_computer_alone() {
    let host = host("hang");
    let create = |fen: &str| {
        let settings = json!({ "computer": 1, "color": "white", "fen": fen });
        host.client.post("/api/games", settings)
    };
    for (fen, words) in [
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "White has more"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1", "White has more"),
        (
            "nnnbbb1k/ppppppp1/8/8/8/8/8/4K3 w - - 0 1",
            "Black has more",
        ),
    ] {
        assert_eq!(create(fen).refusal(400, words)["field"], "fen");
        host.client.create(json!({ "fen": fen }));
    }
    create("nnnbbb1k/pppppp2/8/8/8/8/PPPPPPP1/QQ2K3 w - - 0 1").json();
}
