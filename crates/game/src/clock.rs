//! A chess clock that is told the time.
//!
//! It stores each side's time as of the start of the turn, and how long the turn has lasted apart
//! from pauses. Any reading follows from those, so nothing has to tick and no error builds up.

use std::time::Duration;

use guarini_rules::Color;

use crate::{Both, TimeControl};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    control: TimeControl,
    at_turn_start: Both<Duration>,
    moves_made: Both<u32>,
    turn: Color,
    /// What this turn took before `running_since`.
    spent: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    /// A clock that runs for `turn` from time zero.
    pub(crate) fn new(control: TimeControl, turn: Color) -> Self {
        Self {
            at_turn_start: Both::from_fn(|_| control.base_time()),
            moves_made: Both::default(),
            turn,
            spent: Duration::ZERO,
            running_since: Some(Duration::ZERO),
            control,
        }
    }

    pub(crate) fn time_left(&self, player: Color, now: Duration) -> Duration {
        if player == self.turn {
            self.left_after(self.spent_by(now))
        } else {
            self.at_turn_start[player]
        }
    }

    /// When the running side will have been at zero for `grace`.
    pub(crate) fn deadline(&self, grace: Duration) -> Option<Duration> {
        let allowed = self.at_turn_start[self.turn].saturating_add(self.delay());
        self.running_since?
            .checked_add(allowed.saturating_add(grace).saturating_sub(self.spent))
    }

    /// What the running side would have after a move that arrives at `now`, `lag` after it was made.
    pub(crate) fn time_after_move(&self, now: Duration, lag: Duration) -> Duration {
        let gain = self.control.gain(self.moves_made[self.turn]);
        self.left_after(self.spent_by(now).saturating_sub(lag))
            .saturating_add(gain)
    }

    /// Ends the turn, leaving its player with `time_left`, and starts the opponent's.
    pub(crate) fn press(&mut self, time_left: Duration, now: Duration) {
        self.at_turn_start[self.turn] = time_left;
        self.moves_made[self.turn] += 1;
        self.turn = !self.turn;
        self.spent = Duration::ZERO;
        self.running_since = self.running_since.and(Some(now));
    }

    pub(crate) fn add(&mut self, player: Color, time: Duration) {
        self.at_turn_start[player] = self.at_turn_start[player].saturating_add(time);
    }

    pub(crate) fn stop(&mut self, now: Duration) {
        self.spent = self.spent_by(now);
        self.running_since = None;
    }

    pub(crate) fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    fn left_after(&self, spent: Duration) -> Duration {
        self.at_turn_start[self.turn].saturating_sub(spent.saturating_sub(self.delay()))
    }

    fn delay(&self) -> Duration {
        self.control.delay(self.moves_made[self.turn])
    }

    fn spent_by(&self, now: Duration) -> Duration {
        let running = self
            .running_since
            .map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.spent.saturating_add(running)
    }
}
