//! Pings, which measure a socket's lag and find out when it is dead.

use std::time::{Duration, Instant};

use crate::Clock;

/// A ping is due every so often. It rides with a bulletin if one comes, and so costs no packet.
#[derive(Debug)]
pub(super) struct Pulse {
    clock: Clock,
    period: Duration,
    last_ping: Option<Instant>,
    is_answered: bool,
    /// The time there and back of the last ping that was answered.
    pub(super) lag: Duration,
}

impl Pulse {
    pub(super) fn new(period: Duration, clock: Clock) -> Self {
        Self {
            clock,
            period,
            last_ping: None,
            is_answered: true,
            lag: Duration::ZERO,
        }
    }

    /// Whether to send a ping now. If so, it counts as sent.
    pub(super) fn ping(&mut self) -> bool {
        let is_due = self.is_answered && self.is_older_than(self.period);
        if is_due {
            (self.last_ping, self.is_answered) = (Some(self.clock.now()), false);
        }
        is_due
    }

    pub(super) fn pong(&mut self) {
        if let Some(sent) = self.last_ping.filter(|_| !self.is_answered) {
            (self.lag, self.is_answered) = (self.clock.since(sent), true);
        }
    }

    /// Whether no bulletin has carried a ping for so long that one must go alone.
    pub(super) fn is_overdue(&self) -> bool {
        self.is_older_than(self.period * 3 / 2)
    }

    pub(super) fn is_unanswered_for(&self, time: Duration) -> bool {
        !self.is_answered && self.is_older_than(time)
    }

    fn is_older_than(&self, time: Duration) -> bool {
        self.last_ping
            .is_none_or(|sent| self.clock.since(sent) >= time)
    }
}
