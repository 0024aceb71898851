//! The one clock that all games are played by.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use guarini_play::Stopwatch;

use crate::Clock;

/// How long the server has been able to take moves, over all its runs.
///
/// Every commit records it, and a restart goes on from the last record. It also stands still while
/// commits fail. So no player is charged for a time in which no move could be made, and a game need
/// not be in memory for its clock to be right.
#[derive(Debug)]
pub(super) struct Uptime {
    clock: Clock,
    stopwatch: Mutex<Stopwatch>,
}

impl Uptime {
    pub(super) fn running_from(time: Duration, clock: Clock) -> Self {
        let mut stopwatch = Stopwatch::at(time);
        stopwatch.start(clock.now());
        let stopwatch = Mutex::new(stopwatch);
        Self { clock, stopwatch }
    }

    /// In whole milliseconds, as it is recorded.
    pub(super) fn now(&self) -> Duration {
        let time = self.stopwatch().time(self.clock.now());
        Duration::from_millis(time.as_millis() as u64)
    }

    pub(super) fn is_stopped(&self) -> bool {
        !self.stopwatch().is_running()
    }

    pub(super) fn start(&self) {
        self.stopwatch().start(self.clock.now());
    }

    pub(super) fn stop(&self) {
        self.stopwatch().stop(self.clock.now());
    }

    fn stopwatch(&self) -> MutexGuard<'_, Stopwatch> {
        self.stopwatch
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
