//! Whole games through the API.

use std::thread;
use std::time::Duration;

use guarini_game::SavedGame;
use serde_json::json;

use crate::host::{Host, Socket};
use crate::http::{Seat, play};

#[test]
fn a_game_runs_from_a_link_to_a_pgn() {
    let host = Host::start();
    let white = host
        .client
        .create(json!({ "name": "A \"B\"\n<i>", "color": "white", "clock": "5+3" }));
    assert_eq!(white.state()["phase"], "waiting");
    white.act("f3").refusal(409, "both seats");

    let ticket = host
        .client
        .post(&white.path("/join"), json!({ "name": "Bo" }))
        .json();
    assert_eq!(ticket["color"], "black");
    host.client
        .post(&white.path("/join"), json!({}))
        .refusal(409, "taken");

    let seats = [white, Seat::new(host.client, &ticket)];
    play(&seats, "f3 e7e5 g4");
    seats[1]
        .act("Ke6")
        .refusal(422, "the king on e8 cannot move to e6");
    let end = seats[1].act("Qh4").json();
    assert_eq!(
        end["text"],
        "Black plays 2... Qh4#. Black wins by checkmate: 0-1."
    );
    assert_eq!(
        (&end["events"], &end["saved"]),
        (&json!(["move", "end"]), &json!(true))
    );

    let state = seats[0].state();
    assert_eq!(state["players"]["white"]["name"], "A \"B\" <i>");
    assert_eq!(
        [&state["winner"], &state["position"]["check"]],
        ["black", "e1"]
    );
    assert_eq!(
        state["history"][3]["spoken"],
        "queen from d8 to h4, checkmate"
    );
    let pgn = host.client.get(&seats[0].path("/pgn")).body;
    let saved = SavedGame::read(pgn.as_bytes()).unwrap();
    assert_eq!(saved.game().position().to_string(), state["fen"]);
    assert!(pgn.contains(r#"[White "A \"B\" <i>"]"#) && pgn.ends_with("0-1\n"));
}

#[test]
fn of_many_who_accept_at_once_one_gets_the_seat() {
    let host = Host::start();
    let (client, path) = (host.client, host.client.create(json!({})).path("/join"));
    assert_eq!(client.get(&path).status, 405);
    let mut statuses = thread::scope(|scope| {
        let guests = [(); 8].map(|()| scope.spawn(|| client.post(&path, json!({})).status));
        guests.map(|guest| guest.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
}

#[test]
fn bad_settings_are_refused_by_field() {
    let host = Host::start();
    for (settings, field, words) in [
        (json!({ "clock": "soon" }), "clock", "5+3"),
        (json!({ "clock": 5 }), "clock", "a string"),
        (json!({ "fen": "8/8" }), "fen", "rank"),
        (json!({ "fen": "Cargo.toml" }), "fen", ""),
        (json!({ "fen": "k7/8/8/8/8/8/8/K7 w - -" }), "fen", "over"),
        (json!({ "chess960": 960 }), "chess960", "959"),
        (json!({ "color": "red" }), "color", "white"),
        (json!({ "colour": "white" }), "colour", "unknown"),
        (json!({ "name": "n".repeat(41) }), "name", "40"),
        (json!({ "computer": 1 }), "computer", "no engine"),
    ] {
        assert_eq!(
            host.client.post("/api/games", settings).refusal(400, words)["field"],
            field
        );
    }
    host.client.send("POST /api/games", &[], "").json();
    let ticket = host.client.post(
        "/api/games",
        json!({ "fen": "4k3/8/8/8/8/8/8/4K2R w KQ -" }),
    );
    assert_eq!(ticket.json()["warnings"].as_array().unwrap().len(), 1);
}

#[test]
fn the_state_has_all_that_a_page_cannot_work_out() {
    let host = Host::start();
    let [white, _] = host
        .client
        .pair(json!({ "fen": "4k2r/1P4p1/8/8/8/8/8/R3K3 w Qk - 0 9" }));
    let state = white.state();
    let moves = state["moves"].as_array().unwrap();
    assert!(moves.contains(
        &json!({ "from": "e1", "to": "c1", "uci": "e1c1", "san": "O-O-O", "rook": "a1" })
    ));
    assert!(moves.contains(
        &json!({ "from": "b7", "to": "b8", "uci": "b7b8n", "san": "b8=N", "promotion": "n" })
    ));
    assert_eq!(state["premoves"]["g7"], json!(["g5", "f6", "g6", "h6"]));
    assert_eq!(
        state["premoves"]["e8"],
        json!(["d7", "e7", "f7", "d8", "f8", "h8", "g8"])
    );
    white.act("b8=Q").json();
    let position = &white.state()["position"];
    assert_eq!(position["captured"], json!({ "white": "q", "black": "P" }));
    assert_eq!(position["lead"], 8);
    assert!(
        position["pieces"]
            .as_str()
            .unwrap()
            .starts_with(".Q..k..r......p.")
    );
}

#[test]
fn chess960_castles_onto_the_rook() {
    let host = Host::start();
    let [white, _] = host.client.pair(json!({ "chess960": 3 }));
    let castling = json!({ "from": "f1", "to": "g1", "uci": "f1g1", "san": "O-O", "rook": "g1" });
    assert!(
        white.state()["moves"]
            .as_array()
            .unwrap()
            .contains(&castling)
    );
    white.act("f1g1").json();
    assert!(
        host.client
            .get(&white.path("/pgn"))
            .body
            .contains("[Variant \"Chess960\"]")
    );
}

#[test]
fn a_claim_is_offered_when_it_would_be_right() {
    let host = Host::start();
    let seats = host.client.pair(json!({}));
    play(&seats, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
    assert_eq!(seats[0].state()["claim_with"], json!([]));
    seats[0].act("Ng1").json();
    assert_eq!(seats[0].state()["claim_with"][0]["san"], "Ng8");
    seats[1].act("Ng8").json();
    assert_eq!(seats[0].state()["claims"], json!(["threefold-repetition"]));
    assert_eq!(
        seats[0].act("draw").json()["reason"],
        "threefold-repetition"
    );
}

#[test]
fn a_game_is_aborted_only_before_each_side_has_moved() {
    let host = Host::start();
    let alone = host.client.create(json!({}));
    let end = alone.act("abort").json();
    assert_eq!([&end["result"], &end["reason"]], ["*", "aborted"]);
    host.client
        .post(&alone.path("/join"), json!({}))
        .refusal(409, "called off");

    let seats = host.client.pair(json!({}));
    play(&seats, "e4 e5");
    seats[0]
        .act("abort")
        .refusal(422, "before each side has moved");
}

#[test]
fn a_player_who_stays_away_can_be_beaten() {
    let absence = Duration::from_secs(60);
    let host = Host::with(|options| options.limits.absence = Some(absence));
    let seats = host.client.pair(json!({}));
    let black = Socket::seated(&seats[1]);
    play(&seats, "e4 e5");
    host.clock.skip(3 * absence);
    seats[0].act("claim-win").refusal(422, "Black has not left");

    let mut white = Socket::seated(&seats[0]);
    drop(black);
    while white.next_of("state")["players"]["black"]["present"] == true {}
    host.clock.skip(absence);
    while white.next_of("state")["players"]["black"]["abandons_in"] != 0.0 {}
    let end = seats[0].act("claim-win").json();
    assert_eq!([&end["result"], &end["reason"]], ["1-0", "forfeit"]);
}

#[test]
fn by_default_only_a_game_with_a_clock_can_be_won_by_absence() {
    let host = Host::with(|options| options.limits.absence = None);
    for (settings, is_counted, words) in [
        (json!({ "clock": "60" }), true, "to come back"),
        (json!({}), false, "without a clock"),
    ] {
        let seats = host.client.pair(settings);
        play(&seats, "e4 e5");
        drop(Socket::seated(&seats[1]));
        let state = seats[0].await_state(|state| state["players"]["black"]["present"] == false);
        let time_left = &state["players"]["black"]["abandons_in"];
        assert_eq!(time_left.is_number(), is_counted);
        seats[0].act("claim-win").refusal(422, words);
    }
}

#[test]
fn a_rematch_swaps_colours_and_has_tokens_of_its_own() {
    let host = Host::start();
    let [white, black] = host.client.pair(json!({ "name": "Ann", "clock": "3+2" }));
    white.act("rematch").refusal(422, "finished");
    white.act("resign").json();
    white.act("rematch").json();
    black.act("decline-rematch").json();
    black.act("rematch").json();
    let ticket = |seat: &Seat| seat.try_send("GET", "/rematch", "").unwrap();
    ticket(&black).refusal(409, "no rematch");
    assert_eq!(white.act("rematch").json()["events"], json!(["rematch"]));

    let next = [&black, &white].map(|old| Seat::new(host.client, &ticket(old).json()));
    assert_eq!(white.state()["rematch"]["game"], next[0].id);
    let stale = Seat {
        id: next[0].id.clone(),
        ..black
    };
    stale.act("e4").refusal(401, "token");
    play(&next, "e4 e5");
    let state = next[0].state();
    assert_eq!(
        [&state["players"]["black"]["name"], &state["control"]],
        ["Ann", "3+2"]
    );
}
