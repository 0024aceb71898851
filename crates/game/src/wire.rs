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

use crate::{Event, Outcome, PlayedMove, Reason};

/// A [`Color`], as `white` or `black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player(#[serde(with = "Side")] pub Color);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "lowercase")]
enum Side {
    White,
    Black,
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    time_ms: u64,
    event: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    added_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl From<crate::Entry> for Entry {
    fn from(crate::Entry { time, event }: crate::Entry) -> Self {
        let ms = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        let mut entry = Self {
            time_ms: ms(time),
            event: event.name().to_owned(),
            player: event.player().map(Player),
            ..Self::default()
        };
        match event {
            Event::Moved(played) | Event::Claimed(_, Some(played)) => {
                entry.r#move = Some(played.san().to_string());
                entry.clock_ms = played.clock().map(ms);
            }
            Event::TimeAdded(_, added) => entry.added_ms = Some(ms(added)),
            Event::Ended(end) => {
                entry.result = Some(end.result().to_owned());
                entry.reason = Some(end.reason().name().to_owned());
            }
            _ => {}
        }
        entry
    }
}

impl Entry {
    /// The entry, given the position on the board just before it.
    ///
    /// # Errors
    /// If its move is not one of that position, or its event or ending is unknown.
    pub fn resolve(&self, position: &Position) -> Result<crate::Entry, ResolveError> {
        let read = |text: &str| {
            let played = PlayedMove::parse(position, text);
            played.map_err(|why| ResolveError(format!("the move {text} does not fit: {why}")))
        };
        let played = self.r#move.as_deref().map(read).transpose()?;
        let unknown = || ResolveError(format!("this `{}` is incomplete or unknown", self.event));
        let event = self.event(played).ok_or_else(unknown)?;
        let time = Duration::from_millis(self.time_ms);
        Ok(crate::Entry { time, event })
    }

    fn event(&self, played: Option<PlayedMove>) -> Option<Event> {
        let (player, ms) = (self.player.map(|player| player.0), Duration::from_millis);
        Some(match self.event.as_str() {
            "move" => Event::Moved(played?.with_clock(self.clock_ms.map(ms))),
            "claim" => Event::Claimed(player?, played),
            "add-time" => Event::TimeAdded(player?, ms(self.added_ms?)),
            "end" => {
                let reason = Reason::from_name(self.reason.as_ref()?)?;
                Event::Ended(Outcome::from_result(self.result.as_ref()?, reason)?)
            }
            name => Event::named(name, player)?,
        })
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
