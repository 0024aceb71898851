//! The one clock that all games are played by.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::Clock;

/// How long the server has been able to take moves, over all its runs.
///
/// Every commit records it, and a restart goes on from the last record. It also stands still while
/// commits fail. So no player is charged for a time in which no move could be made, and a game need
/// not be in memory for its clock to be right.
#[derive(Debug)]
pub(super) struct Uptime {
    clock: Clock,
    count: Mutex<Count>,
}

#[derive(Debug)]
struct Count {
    /// The uptime at the last start or stop.
    earlier: Duration,
    running_since: Option<Instant>,
}

impl Uptime {
    pub(super) fn running_from(time: Duration, clock: Clock) -> Self {
        let count = Mutex::new(Count {
            earlier: time,
            running_since: Some(clock.now()),
        });
        Self { clock, count }
    }

    /// In whole milliseconds, as it is recorded.
    pub(super) fn now(&self) -> Duration {
        let count = self.count();
        let running = count.running_since.map(|start| self.clock.since(start));
        let time = count.earlier.saturating_add(running.unwrap_or_default());
        Duration::from_millis(time.as_millis() as u64)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.count().running_since.is_none()
    }

    pub(super) fn start(&self) {
        self.count().running_since.get_or_insert(self.clock.now());
    }

    pub(super) fn stop(&self) {
        let mut count = self.count();
        if let Some(start) = count.running_since.take() {
            count.earlier = count.earlier.saturating_add(self.clock.since(start));
        }
    }

    fn count(&self) -> MutexGuard<'_, Count> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
