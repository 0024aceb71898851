//! Time that can be stopped. Its owner says what time it is, by whichever clock.

use std::time::{Duration, Instant};

/// Counts the time for which it has been running.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    counted: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    /// A stopwatch that stands at `time`.
    pub fn at(time: Duration) -> Self {
        Self {
            counted: time,
            running_since: None,
        }
    }

    /// What it shows.
    pub fn time(&self, now: Instant) -> Duration {
        let running = self.running_since.map(|since| now.duration_since(since));
        self.counted.saturating_add(running.unwrap_or_default())
    }

    /// Whether it is running.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Starts it, unless it is running.
    pub fn start(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }

    /// Stops it.
    pub fn stop(&mut self, now: Instant) {
        *self = Self::at(self.time(now));
    }
}
