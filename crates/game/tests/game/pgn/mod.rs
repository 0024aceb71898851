//! Reading, checking and writing PGN.

mod audit;
mod endings;
mod faults;
mod letters;
mod properties;
mod streams;
mod untidy;
mod writing;

use guarini_game::pgn::{GameText, Reader};

fn games(input: impl AsRef<[u8]>) -> Vec<GameText> {
    Reader::new(input.as_ref()).map(Result::unwrap).collect()
}

#[track_caller]
fn game(input: impl AsRef<[u8]>) -> GameText {
    let mut games = games(input);
    assert_eq!(games.len(), 1);
    games.remove(0)
}

#[track_caller]
fn export(input: impl AsRef<[u8]>) -> String {
    game(input).record().unwrap().to_string()
}

/// Each game's exported movetext, on one line.
#[track_caller]
fn movetexts(input: impl AsRef<[u8]>) -> Vec<String> {
    let movetext = |game: &GameText| {
        let text = game.record().unwrap().to_string();
        text.split_once("\n\n")
            .unwrap()
            .1
            .trim_end()
            .replace('\n', " ")
    };
    games(input).iter().map(movetext).collect()
}

/// The warnings of a legal game.
#[track_caller]
fn warnings(input: &str) -> Vec<String> {
    let report = game(input).check();
    assert_eq!(report.faults(), []);
    report.warnings().iter().map(ToString::to_string).collect()
}
