//! Who is in a room.

use std::time::{Duration, Instant};

use guarini_play::view::Both;
use guarini_rules::Color;

use crate::Clock;

/// How long a request shows that a player with no socket, such as a bot, is there.
const AFTERGLOW: Duration = Duration::from_secs(10);

/// Absence counts from when the room was loaded at the earliest, so a restart is held against nobody.
#[derive(Debug)]
pub(crate) struct Presence {
    pub(super) watchers: usize,
    sockets: Both<usize>,
    /// When each player left, or will have if no more is heard. It counts only with no socket.
    gone: Both<Instant>,
    last_use: Instant,
    allowed_absence: Duration,
    clock: Clock,
}

impl Presence {
    pub(super) fn new(allowed_absence: Duration, clock: Clock) -> Self {
        let now = clock.now();
        Self {
            watchers: 0,
            sockets: Both::default(),
            gone: Both::from_fn(|_| now),
            last_use: now,
            allowed_absence,
            clock,
        }
    }

    /// A socket opens, for a player or a watcher.
    pub(crate) fn enter(&mut self, seat: Option<Color>) {
        *self.count(seat) += 1;
    }

    pub(crate) fn leave(&mut self, seat: Option<Color>) {
        *self.count(seat) -= 1;
        self.last_use = self.clock.now();
        if let Some(player) = seat {
            self.gone[player] = self.last_use;
        }
    }

    /// A request comes.
    pub(crate) fn knock(&mut self, seat: Option<Color>) {
        self.last_use = self.clock.now();
        if let Some(player) = seat {
            self.gone[player] = self.last_use + AFTERGLOW.min(self.allowed_absence);
        }
    }

    /// How much longer `player` may stay away, if they are away.
    pub(super) fn absence_left(&self, player: Color) -> Option<Duration> {
        if self.sockets[player] > 0 {
            return None;
        }
        let away = self.clock.now().checked_duration_since(self.gone[player])?;
        Some(self.allowed_absence.saturating_sub(away))
    }

    pub(crate) fn unused_for(&self) -> Duration {
        self.clock.since(self.last_use)
    }

    fn count(&mut self, seat: Option<Color>) -> &mut usize {
        seat.map_or(&mut self.watchers, |player| &mut self.sockets[player])
    }
}
