//! What a command is answered with.

use std::time::Duration;

use guarini_game::{Entry, Game, Outcome};
use guarini_rules::Color;
use serde::Serialize;

use crate::view::{Both, seconds};
use crate::words;

/// What came of one command.
#[derive(Debug)]
pub enum Reply {
    /// The record grew by these entries.
    Happened(Vec<Entry>),
    /// The answer to a question.
    Answer(String),
    /// Why nothing was done.
    Refusal(String),
}

/// A reply, and the game as it then stands.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{}", text.as_deref().or(error.as_deref()).unwrap_or_default())]
pub struct Report {
    text: Option<String>,
    error: Option<String>,
    /// The names of the events that the command led to.
    pub events: Vec<&'static str>,
    fen: String,
    legal: Vec<String>,
    result: &'static str,
    reason: Option<&'static str>,
    claims: Vec<&'static str>,
    offers: Vec<&'static str>,
    clock: Option<Both<f64>>,
    paused: bool,
    saved: bool,
}

impl Report {
    /// The report on `game` at `now`. `saved` says whether the game is safely kept.
    pub fn new(reply: Reply, game: &Game, now: Duration, saved: bool) -> Self {
        let (text, error, entries) = match reply {
            Reply::Happened(entries) => (Some(words::sentences(&entries)), None, entries),
            Reply::Answer(answer) => (Some(answer), None, Vec::new()),
            Reply::Refusal(why) => (None, Some(why), Vec::new()),
        };
        let [white, black] = Color::ALL.map(|player| game.time_left(player, now).map(seconds));
        Self {
            text,
            error,
            events: entries.iter().map(|entry| entry.event().name()).collect(),
            fen: game.position().to_string(),
            legal: words::legal_moves(game),
            result: game.outcome().map_or("*", Outcome::result),
            reason: game.outcome().map(|outcome| outcome.reason().name()),
            claims: game.claims().iter().map(|ground| ground.name()).collect(),
            offers: words::offerers(game).map(words::color).collect(),
            clock: white.zip(black).map(|(white, black)| Both { white, black }),
            paused: game.is_paused(),
            saved,
        }
    }
}

/// A whole game as PGN.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{}", pgn.trim_end())]
pub struct Pgn {
    /// The text, which ends in a line break.
    pub pgn: String,
}
