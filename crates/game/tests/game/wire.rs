//! The wire format.

use std::fs;

use guarini_game::{Action, Game, SavedGame, wire};
use guarini_rules::{Color, Position};

use crate::table::Table;

#[test]
fn every_saved_game_crosses_the_wire_whole() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/format-1");
    let load = |file| SavedGame::read(fs::File::open(file).unwrap()).unwrap();
    let files = fs::read_dir(folder).unwrap();
    let mut games: Vec<_> = files
        .map(|file| load(file.unwrap().path()).game().clone())
        .collect();
    games.push(Table::start().act(Color::Black, Action::Abort).game.clone());
    for game in games {
        let mut copy = Game::replay(game.setup().clone(), &[]).unwrap();
        for entry in game.record() {
            let sent = serde_json::to_value(entry).unwrap();
            assert_eq!(sent["event"], entry.event().name());
            let received: wire::Entry = serde_json::from_value(sent).unwrap();
            copy.append(received.resolve(copy.position()).unwrap())
                .unwrap();
        }
        assert_eq!(copy, game);
    }
}

#[test]
fn each_action_has_its_text() {
    let start = Position::start();
    let e4 = start.parse_move("e4").unwrap();
    for (action, text) in [
        (Action::Move(e4), r#"{"action":"move","move":"e2e4"}"#),
        (
            Action::Claim(Some(e4)),
            r#"{"action":"claim","move":"e2e4"}"#,
        ),
        (Action::Claim(None), r#"{"action":"claim"}"#),
        (Action::Offer, r#"{"action":"offer"}"#),
        (Action::Accept, r#"{"action":"accept"}"#),
        (Action::Decline, r#"{"action":"decline"}"#),
        (Action::Resign, r#"{"action":"resign"}"#),
        (Action::Forfeit, r#"{"action":"forfeit"}"#),
        (Action::Abort, r#"{"action":"abort"}"#),
    ] {
        assert_eq!(serde_json::to_string(&action).unwrap(), text);
        let received: wire::Action = serde_json::from_str(text).unwrap();
        assert_eq!(received.resolve(&start), Ok(action));
    }
}

#[test]
fn what_does_not_fit_is_refused() {
    for (text, cause) in [
        (
            r#"{"time_ms":0,"event":"move","player":"white","move":"e5"}"#,
            "e5 does not fit",
        ),
        (
            r#"{"time_ms":0,"event":"end","result":"1-0","reason":"aborted"}"#,
            "unknown",
        ),
        (r#"{"time_ms":0,"event":"undo"}"#, "unknown"),
        (r#"{"time_ms":0,"event":"resign"}"#, "incomplete"),
    ] {
        let entry: wire::Entry = serde_json::from_str(text).unwrap();
        let refusal = entry.resolve(&Position::start()).unwrap_err();
        assert!(refusal.to_string().contains(cause));
    }
}
