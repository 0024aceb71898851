//! Entries and actions as plain data, for a network or a database. It needs the `serde` feature.
//!
//! A move means something only in its position, so it travels as text, and what arrives is
//! *resolved* in the position of the receiver's game. Names are those of saved games, and never change.
//!
//! ```
//! # use std::time::Duration;
//! # use guarini_game::{Action, Game, Setup, wire};
//! # use guarini_rules::Color::White;
//! let mut server = Game::new(Setup::new("Vera", "Sonja"));
//! let mut client = server.clone();
//!
//! let asked: wire::Action = serde_json::from_str(r#"{"action":"move","move":"e4"}"#)?;
//! let action = asked.resolve(server.position())?;
//! let sent = serde_json::to_string(&server.act(White, action, Duration::from_secs(2))?[0])?;
//! assert_eq!(sent, r#"{"time_ms":2000,"event":"move","player":"white","move":"e4"}"#);
//!
//! let received: wire::Entry = serde_json::from_str(&sent)?;
//! client.append(received.resolve(client.position())?)?;
//! assert_eq!(client, server);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::time::Duration;

use guarini_rules::{Color, MoveError, Position};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Outcome, PlayedMove, Reason};

/// A [`Color`], as `white` or `black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Side", into = "Side")]
pub struct Player(pub Color);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    White,
    Black,
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self(Color::White),
            Side::Black => Self(Color::Black),
        }
    }
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player.0 {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }
}

/// An [`Action`](crate::Action) as it travels: `{"action": "claim", "move": "g1f3"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action(Deed);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Deed {
    Move {
        r#move: String,
    },
    Offer,
    Accept,
    Decline,
    Claim {
        #[serde(skip_serializing_if = "Option::is_none")]
        r#move: Option<String>,
    },
    Resign,
    Forfeit,
    Abort,
}

impl From<crate::Action> for Action {
    fn from(action: crate::Action) -> Self {
        use crate::Action::*;
        Self(match action {
            Move(made) => Deed::Move {
                r#move: made.to_string(),
            },
            Offer => Deed::Offer,
            Accept => Deed::Accept,
            Decline => Deed::Decline,
            Claim(announced) => Deed::Claim {
                r#move: announced.map(|made| made.to_string()),
            },
            Resign => Deed::Resign,
            Forfeit => Deed::Forfeit,
            Abort => Deed::Abort,
        })
    }
}

impl Action {
    /// The action in `position`.
    ///
    /// # Errors
    /// If its move is not one of that position.
    pub fn resolve(&self, position: &Position) -> Result<crate::Action, MoveError> {
        use crate::Action::*;
        let read = |text| position.parse_move(text);
        Ok(match &self.0 {
            Deed::Move { r#move } => Move(read(r#move)?),
            Deed::Offer => Offer,
            Deed::Accept => Accept,
            Deed::Decline => Decline,
            Deed::Claim { r#move } => Claim(r#move.as_ref().map(read).transpose()?),
            Deed::Resign => Resign,
            Deed::Forfeit => Forfeit,
            Deed::Abort => Abort,
        })
    }
}

impl Serialize for crate::Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Action::from(*self).serialize(serializer)
    }
}

/// An [`Entry`](crate::Entry) as it travels: `{"time_ms": 1500, "event": "offer", "player": "white"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    time_ms: u64,
    #[serde(flatten)]
    event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum Event {
    Move {
        player: Player,
        r#move: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        clock_ms: Option<u64>,
    },
    Offer {
        player: Player,
    },
    Accept {
        player: Player,
    },
    Decline {
        player: Player,
    },
    Claim {
        player: Player,
        #[serde(skip_serializing_if = "Option::is_none")]
        r#move: Option<String>,
    },
    WrongClaim {
        player: Player,
    },
    AddTime {
        player: Player,
        added_ms: u64,
    },
    Resign {
        player: Player,
    },
    Forfeit {
        player: Player,
    },
    Abort {
        player: Player,
    },
    Flag {
        player: Player,
    },
    Pause,
    Resume,
    End {
        result: String,
        reason: String,
    },
}

impl From<crate::Entry> for Entry {
    fn from(entry: crate::Entry) -> Self {
        use crate::Event::*;
        let ms = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        let san = |played: PlayedMove| played.san().to_string();
        // The events that name no player do not use it.
        let player = Player(entry.event.player().unwrap_or(Color::White));
        let event = match entry.event {
            Moved(played) => Event::Move {
                player,
                r#move: san(played),
                clock_ms: played.clock().map(ms),
            },
            Offered(_) => Event::Offer { player },
            Accepted(_) => Event::Accept { player },
            Declined(_) => Event::Decline { player },
            Claimed(_, announced) => Event::Claim {
                player,
                r#move: announced.map(san),
            },
            ClaimRejected(_) => Event::WrongClaim { player },
            TimeAdded(_, time) => Event::AddTime {
                player,
                added_ms: ms(time),
            },
            Resigned(_) => Event::Resign { player },
            Forfeited(_) => Event::Forfeit { player },
            Aborted(_) => Event::Abort { player },
            FlagFell(_) => Event::Flag { player },
            Paused => Event::Pause,
            Resumed => Event::Resume,
            Ended(end) => Event::End {
                result: end.result().to_owned(),
                reason: end.reason().name().to_owned(),
            },
        };
        let time_ms = ms(entry.time);
        Self { time_ms, event }
    }
}

impl Entry {
    /// The entry, given the position on the board just before it.
    ///
    /// # Errors
    /// If its move is not one of that position, or its ending is unknown.
    pub fn resolve(&self, position: &Position) -> Result<crate::Entry, ResolveError> {
        use crate::Event::*;
        let ms = Duration::from_millis;
        let read = |text: &String| {
            let played = position
                .parse_move(text)
                .and_then(|found| Ok(PlayedMove::new(position, found)?));
            played.map_err(|why| ResolveError(format!("the move {text} does not fit: {why}")))
        };
        let event = match &self.event {
            Event::Move {
                r#move, clock_ms, ..
            } => Moved(read(r#move)?.with_clock(clock_ms.map(ms))),
            Event::Offer { player } => Offered(player.0),
            Event::Accept { player } => Accepted(player.0),
            Event::Decline { player } => Declined(player.0),
            Event::Claim { player, r#move } => {
                Claimed(player.0, r#move.as_ref().map(read).transpose()?)
            }
            Event::WrongClaim { player } => ClaimRejected(player.0),
            Event::AddTime { player, added_ms } => TimeAdded(player.0, ms(*added_ms)),
            Event::Resign { player } => Resigned(player.0),
            Event::Forfeit { player } => Forfeited(player.0),
            Event::Abort { player } => Aborted(player.0),
            Event::Flag { player } => FlagFell(player.0),
            Event::Pause => Paused,
            Event::Resume => Resumed,
            Event::End { result, reason } => Reason::from_name(reason)
                .and_then(|reason| Outcome::from_result(result, reason))
                .map(Ended)
                .ok_or_else(|| ResolveError(format!("the ending {result}, {reason} is unknown")))?,
        };
        let time = ms(self.time_ms);
        Ok(crate::Entry { time, event })
    }
}

impl Serialize for crate::Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Entry::from(*self).serialize(serializer)
    }
}

/// Why an [`Entry`] means nothing in a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ResolveError(String);
