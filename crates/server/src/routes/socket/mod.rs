//! A game's WebSocket. Each keeps only the number of the last event that it sent, so one that reads
//! slowly queues nothing and holds nobody up.

mod pulse;

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::{self, Utf8Bytes, WebSocket};
use axum::extract::{Query, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use guarini_game::wire::Player;
use guarini_rules::Color;
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::{interval, timeout};

use self::pulse::Pulse;
use super::body::parse;
use super::client::{Client, Holding};
use super::extract::{Bearer, Game};
use crate::failure::{Failure, Result};
use crate::limits::MESSAGE_BYTES;
use crate::room::{Bulletin, Heading, Instruction, Message, Room};
use crate::secret::Secret;
use crate::table::Caller;

/// The library's buffers would be 128 KiB each, for each of ten thousand sockets.
const WRITE_BUFFER: usize = 16 << 10;

#[derive(Debug, Deserialize)]
pub(super) struct Resumption {
    #[serde(default)]
    after: usize,
}

/// What a client sends: a token, a command, both, or a ping.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Incoming {
    token: Option<Secret>,
    command: Option<String>,
    id: Option<String>,
    #[serde(default)]
    ping: bool,
}

pub(super) async fn open(
    Game(room): Game,
    Bearer(token): Bearer,
    Extension(client): Extension<Client>,
    Query(Resumption { after }): Query<Resumption>,
    upgrade: WebSocketUpgrade,
) -> Result<Response> {
    if let Some(token) = &token {
        room.visit().await.table.seat_of(token)?;
    }
    let limits = client.limits();
    let ticket = client.hold(Holding::Socket, 1)?;
    let upgrade = upgrade
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .read_buffer_size(MESSAGE_BYTES)
        .write_buffer_size(WRITE_BUFFER);
    Ok(upgrade.on_upgrade(move |wire| async move {
        let mut socket = Socket {
            wire,
            bulletins: room.subscribe(),
            pulse: Pulse::new(limits.patience / 4, room.services.clock.clone()),
            room,
            seat: None,
            sent: after,
            allowance: limits
                .is_rate_limited
                .then(|| RateLimiter::direct(limits.messages)),
            patience: limits.patience,
        };
        socket.room.visit().await.presence.enter(None);
        socket.run(token).await;
        let mut visit = socket.room.visit().await;
        visit.presence.leave(socket.player());
        if socket.seat.is_some() {
            visit.announce();
        }
        drop(ticket);
    }))
}

/// Its methods give `None` when the connection is over.
struct Socket {
    wire: WebSocket,
    room: Arc<Room>,
    bulletins: watch::Receiver<Bulletin>,
    seat: Option<(Color, Secret)>,
    /// The number of the last event that the client has.
    sent: usize,
    pulse: Pulse,
    allowance: Option<DefaultDirectRateLimiter>,
    patience: Duration,
}

impl Socket {
    async fn run(&mut self, token: Option<Secret>) -> Option<()> {
        let heading = Heading::of(&self.room.visit().await.table);
        self.send(Message::Game(&heading)).await?;
        if let Some(token) = token {
            let color = self.sit(token).await.ok()?;
            self.send(Message::Seat { color }).await?;
        }
        self.catch_up().await?;
        let mut checks = interval(self.patience / 4);
        loop {
            self.flush().await?;
            loop {
                tokio::select! {
                    frame = self.wire.recv() => match frame?.ok()? {
                        ws::Message::Pong(_) => self.pulse.pong(),
                        ws::Message::Ping(_) | ws::Message::Close(_) => {}
                        frame => break self.answer(&frame.into_data()).await?,
                    },
                    _ = self.bulletins.changed() => break self.forward().await?,
                    _ = checks.tick() => if self.pulse.is_unanswered_for(self.patience) {
                        return None;
                    } else if self.pulse.is_overdue() {
                        break;
                    },
                }
            }
        }
    }

    async fn answer(&mut self, json: &[u8]) -> Option<()> {
        let arrived = self.room.services.store.now();
        let is_too_soon = self
            .allowance
            .as_ref()
            .is_some_and(|allowance| allowance.check().is_err());
        let incoming = match parse::<Incoming>(json) {
            Ok(incoming) => incoming,
            Err(failure) => return self.reply(None, Err(failure)).await,
        };
        let id = incoming.id;
        if is_too_soon {
            let failure = Failure::too_many("too many messages; wait a moment");
            return self.reply(id.as_deref(), Err(failure)).await;
        }
        if incoming.ping {
            self.send(Message::Pong).await?;
        }
        if let Some(token) = incoming.token {
            match self.sit(token).await {
                Ok(color) => self.send(Message::Seat { color }).await?,
                Err(failure) => return self.reply(id.as_deref(), Err(failure)).await,
            }
        }
        if let Some(command) = incoming.command {
            let instruction = Instruction { command, id };
            let outcome = self.obey(&instruction, arrived).await;
            if self.bulletins.has_changed().ok()? {
                self.forward().await?;
            }
            self.reply(instruction.id.as_deref(), outcome).await?;
        }
        Some(())
    }

    async fn sit(&mut self, token: Secret) -> Result<Player> {
        let mut visit = self.room.visit().await;
        let player = visit.table.seat_of(&token)?;
        visit.presence.leave(self.player());
        visit.presence.enter(Some(player));
        visit.announce();
        self.seat = Some((player, token));
        Ok(Player(player))
    }

    async fn obey(&mut self, instruction: &Instruction, arrived: Duration) -> Result<String> {
        let watcher = || {
            Failure::new(
                StatusCode::UNAUTHORIZED,
                "a watcher cannot act; send a seat's token first",
            )
        };
        let (player, token) = self.seat.clone().ok_or_else(watcher)?;
        let caller = Caller {
            player,
            token: Some(token),
            lag: self.pulse.lag,
        };
        let receipt = self
            .room
            .visit()
            .await
            .obey(&caller, instruction, arrived)
            .await?;
        Ok(receipt.text)
    }

    async fn reply(&mut self, id: Option<&str>, outcome: Result<String>) -> Option<()> {
        let (status, text, error) = match &outcome {
            Ok(text) => (StatusCode::OK, Some(text.as_str()), None),
            Err(failure) => (failure.status, None, Some(failure.error.as_str())),
        };
        let status = status.as_u16();
        let reply = Message::Reply {
            id,
            status,
            text,
            error,
        };
        self.send(reply).await
    }

    /// Passes the room's latest bulletin on, if it follows what the client has.
    async fn forward(&mut self) -> Option<()> {
        let latest = self.bulletins.borrow_and_update().clone();
        if latest.after == self.sent && latest.is_complete {
            return self.deliver(&latest).await;
        }
        self.catch_up().await
    }

    async fn catch_up(&mut self) -> Option<()> {
        loop {
            let mut visit = self.room.visit().await;
            self.bulletins.mark_unchanged();
            let bulletin = visit.brief(self.sent);
            drop(visit);
            self.deliver(&bulletin).await?;
            if bulletin.is_complete {
                return Some(());
            }
        }
    }

    async fn deliver(&mut self, bulletin: &Bulletin) -> Option<()> {
        for message in bulletin.messages.iter() {
            self.feed(message.clone()).await?;
        }
        self.sent = bulletin.last;
        Some(())
    }

    async fn send(&mut self, message: Message<'_>) -> Option<()> {
        self.feed(message.to_text()).await
    }

    async fn feed(&mut self, text: Utf8Bytes) -> Option<()> {
        timeout(self.patience, self.wire.feed(ws::Message::Text(text)))
            .await
            .ok()?
            .ok()
    }

    async fn flush(&mut self) -> Option<()> {
        let flushing = async {
            if self.pulse.ping() {
                self.wire
                    .feed(ws::Message::Ping(Default::default()))
                    .await?;
            }
            self.wire.flush().await
        };
        timeout(self.patience, flushing).await.ok()?.ok()
    }

    fn player(&self) -> Option<Color> {
        self.seat.as_ref().map(|(player, _)| *player)
    }
}
