//! A game's log, as it is stored. Every later release must read what is written here.

use std::time::Duration;

use guarini_game::wire::{self, Player};
use guarini_game::{Game, Setup};
use guarini_rules::Position;
use serde::{Deserialize, Serialize};

use crate::secret::Digest;

/// One event. Its number is its place in the log.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Line {
    /// The server's uptime.
    pub(super) at_ms: u64,
    /// The command that led to it, if that had an id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) command: Option<Digest>,
    #[serde(flatten)]
    pub(super) fact: Fact,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Fact {
    /// Event 0, and no other.
    Opened(Box<Terms>),
    Joined(Player, Seat),
    Played(wire::Entry),
    /// With the seat that the player would take.
    RematchOffered(Player, Seat),
    RematchDeclined(Player),
    RematchAgreed(Player),
}

/// When a fact comes about, and by which command if that has an id.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Occasion {
    pub(crate) uptime: Duration,
    pub(crate) command: Option<Digest>,
}

impl Occasion {
    pub(super) fn at(uptime: Duration) -> Self {
        let command = None;
        Self { uptime, command }
    }

    pub(super) fn line(self, fact: Fact) -> Line {
        Line {
            at_ms: self.uptime.as_millis() as u64,
            command: self.command,
            fact,
        }
    }
}

/// What is settled before anyone sits down.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) fen: String,
    pub(crate) chess960: bool,
    pub(crate) clock: Option<String>,
    pub(crate) grace_ms: u64,
    /// As PGN writes it.
    pub(crate) date: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) name: String,
    #[serde(flatten)]
    pub(crate) holder: Holder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Holder {
    /// Whoever has the token with this digest.
    Token(Digest),
    /// The engine, at this level.
    Computer(u8),
}

impl Terms {
    pub(crate) fn today() -> String {
        chrono::Utc::now().format("%Y.%m.%d").to_string()
    }

    /// The game between these two, before anything has happened.
    pub(super) fn game(&self, white: &str, black: &str) -> Result<Game, Damage> {
        let mut setup = Setup::new(white, black).with_start(self.fen.parse::<Position>()?);
        if let Some(clock) = &self.clock {
            setup = setup
                .with_time_control(clock.parse()?)
                .with_grace(Duration::from_millis(self.grace_ms));
        }
        Ok(Game::replay(setup, &[])?)
    }
}

/// Why a log cannot be followed.
pub(crate) type Damage = Box<dyn std::error::Error + Send + Sync>;
