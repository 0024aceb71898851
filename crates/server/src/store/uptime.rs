//! The one clock that all games are played by.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use guarini_play::Stopwatch;

/// How long the server has been able to take moves, over all its runs.
///
/// Every commit records it, and a restart goes on from the last record. It also stands still while
/// commits fail. So no player is charged for a time in which no move could be made, and a game need
/// not be in memory for its clock to be right.
#[derive(Debug)]
pub(super) struct Uptime(Mutex<Stopwatch>);

impl Uptime {
    pub(super) fn running_from(time: Duration) -> Self {
        let mut stopwatch = Stopwatch::at(time);
        stopwatch.start();
        Self(Mutex::new(stopwatch))
    }

    /// In whole milliseconds, as it is recorded.
    pub(super) fn now(&self) -> Duration {
        Duration::from_millis(self.stopwatch().time().as_millis() as u64)
    }

    pub(super) fn is_stopped(&self) -> bool {
        !self.stopwatch().is_running()
    }

    pub(super) fn stopwatch(&self) -> MutexGuard<'_, Stopwatch> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
