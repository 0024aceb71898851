//! Changes to a game: decided at the table, committed to the store, and only then announced.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use guarini_answers::Control;
use guarini_game::Action;
use guarini_play::words;
use guarini_rules::{Color, Position};
use serde::Deserialize;
use tokio::sync::MutexGuard;
use tokio::task::block_in_place;

use super::{Inside, Room};
use crate::failure::{Failure, Result};
use crate::limits;
use crate::secret::Digest;
use crate::store::{Row, Store};
use crate::table::{Caller, Occasion, Seat, Table, Wish};

/// In an ordinary position, the search for a mate ends within so many positions.
const SHORT_SEARCH: u32 = 30_000;

/// A command as a client sends it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Instruction {
    pub(crate) command: String,
    /// The client's name for it. With one, sending it again does nothing more.
    pub(crate) id: Option<String>,
}

/// What came of a command.
#[derive(Debug)]
pub(crate) struct Receipt {
    pub(crate) text: String,
    pub(crate) events: Vec<&'static str>,
}

/// Sole use of a room. Its futures must be run to their end, since they may be waiting on a commit.
#[derive(Debug)]
pub(crate) struct Visit<'a> {
    pub(super) room: &'a Room,
    pub(super) inside: MutexGuard<'a, Inside>,
}

impl<'a> Visit<'a> {
    pub(crate) fn store(&self) -> &'a Store {
        &self.room.services.store
    }

    pub(crate) async fn join(&mut self, seat: Seat) -> Result<Color> {
        let (known, uptime) = (self.table.last_number(), self.store().now());
        let player = self.table.join(seat, uptime)?;
        self.presence.knock(Some(player));
        self.commit(known, Vec::new()).await.map(|()| player)
    }

    /// Lets a flag fall, and announces any other change that time has brought.
    pub(crate) async fn pass_time(&mut self) -> Result<()> {
        let (known, uptime) = (self.table.last_number(), self.store().now());
        if self
            .table
            .deadline()
            .is_some_and(|deadline| deadline <= uptime)
        {
            let loser = self.table.game.position().turn();
            self.judge(Some(loser), |table| table.tick(uptime)).await?;
        }
        self.commit(known, Vec::new()).await
    }

    /// Carries out a command that arrived at this uptime.
    pub(crate) async fn obey(
        &mut self,
        caller: &Caller,
        instruction: &Instruction,
        arrived: Duration,
    ) -> Result<Receipt> {
        let (player, known) = (caller.player, self.table.last_number());
        let command = instruction.digest(player)?;
        let occasion = Occasion {
            uptime: arrived,
            command,
        };
        if let Some((first, last)) = command.and_then(|command| self.table.events_of(command)) {
            return Ok(self.receipt(first - 1, last));
        }
        let mut other_rows = Vec::new();
        match self.table.read(player, &instruction.command)? {
            Wish::Ask(question) => {
                let (text, events) = (self.table.answer(question, arrived), Vec::new());
                return Ok(Receipt { text, events });
            }
            Wish::Act(action) => self.act(player, action, caller.lag, occasion).await?,
            Wish::ClaimWin => {
                self.check_abandoned(!player)?;
                // The absent player may be the one to move, and is then given the benefit of any lag.
                self.act(!player, Action::Forfeit, limits::LAG, occasion)
                    .await?;
            }
            Wish::Rematch => other_rows = self.table.rematch(caller, occasion)?,
            Wish::DeclineRematch => self.table.decline_rematch(player, occasion)?,
        }
        self.commit(known, other_rows).await?;
        Ok(self.receipt(known, self.table.last_number()))
    }

    async fn act(
        &mut self,
        player: Color,
        action: Action,
        lag: Duration,
        occasion: Occasion,
    ) -> Result<()> {
        let game = &self.table.game;
        let (turn, now) = (game.position().turn(), self.table.time(occasion.uptime));
        let is_out_of_time = game.time_left(turn, now) == Some(Duration::ZERO);
        let loser = match action {
            _ if !self.table.is_in_play() => None,
            _ if is_out_of_time => Some(turn),
            Action::Resign => Some(player),
            _ => None,
        };
        self.judge(loser, |table| table.act(player, action, lag, occasion))
            .await
    }

    /// Makes a ruling that may end the game against `loser`.
    ///
    /// The arbiter then searches for a way in which the opponent could still mate, which can take a
    /// second. So this thread first hands its other work away, and a long search waits for its turn.
    async fn judge(
        &mut self,
        loser: Option<Color>,
        rule: impl FnOnce(&mut Table) -> Result<()>,
    ) -> Result<()> {
        let Some(loser) = loser else {
            return rule(&mut self.table);
        };
        let position = *self.table.game.position();
        let _turn = if block_in_place(|| is_long_search(&position, !loser)) {
            self.room.services.searches.acquire().await.ok()
        } else {
            None
        };
        block_in_place(|| rule(&mut self.table))
    }

    fn check_abandoned(&self, player: Color) -> Result<()> {
        Err(Failure::refused(match self.abandons_in(player) {
            Some(Duration::ZERO) => return Ok(()),
            Some(left) => format!("{player} still has {} to come back", words::clock(left)),
            None if self.table.game.outcome().is_some() => "the game is over".to_owned(),
            None if !self.limits_absence() => {
                "without a clock, a player may stay away for any time".to_owned()
            }
            None if self.table.game.is_abortable() => {
                "until each side has moved, the game can only be aborted".to_owned()
            }
            None => format!("{player} has not left"),
        }))
    }

    /// Stores the events after `known`, or else takes them back.
    async fn commit(&mut self, known: usize, other_rows: Vec<Row>) -> Result<()> {
        let mut rows = self.table.rows(known + 1);
        rows.extend(other_rows);
        let outcome = if rows.is_empty() {
            Ok(())
        } else {
            self.store().write(rows).await
        };
        if outcome.is_err() {
            self.table.rewind(known);
        }
        self.announce();
        outcome
    }

    fn receipt(&self, after: usize, last: usize) -> Receipt {
        let events = self.table.events_after(after).take(last - after);
        let (events, sentences): (_, Vec<_>) =
            events.map(|event| (event.event, event.text)).unzip();
        Receipt {
            text: sentences.join(" "),
            events,
        }
    }
}

impl Instruction {
    /// What tells this command from all others in its game, if it has an id.
    fn digest(&self, player: Color) -> Result<Option<Digest>> {
        let id = self.id.as_deref();
        for (key, text, limit) in [
            ("command", self.command.as_str(), limits::COMMAND_BYTES),
            ("id", id.unwrap_or_default(), limits::COMMAND_ID_BYTES),
        ] {
            if text.len() > limit {
                return Err(
                    Failure::bad(format!("the {key} is past the limit of {limit} bytes"))
                        .in_field(key),
                );
            }
        }
        Ok(id.map(|id| Digest::of(&[words::color(player), id, &self.command])))
    }
}

impl Deref for Visit<'_> {
    type Target = Inside;

    fn deref(&self) -> &Inside {
        &self.inside
    }
}

impl DerefMut for Visit<'_> {
    fn deref_mut(&mut self) -> &mut Inside {
        &mut self.inside
    }
}

/// Whether the search for a mate by `color` goes on past [`SHORT_SEARCH`] positions.
fn is_long_search(position: &Position, color: Color) -> bool {
    let stop = AtomicBool::new(false);
    let short_share = f64::from(SHORT_SEARCH) / f64::from(Position::MATE_BUDGET);
    let stop_if_long = |share| stop.store(share >= short_share, Relaxed);
    let control = Control::new()
        .with_progress(&stop_if_long)
        .with_cancel(&stop);
    position
        .can_mate_with(color, Position::MATE_BUDGET, &control)
        .is_err()
}
