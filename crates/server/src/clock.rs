//! The time by which games are played, and players come and go.

use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::timeout;

/// Real time, plus whatever has been skipped. All clones show the same time.
///
/// Other processes and the transfer of bytes cannot be hurried, so their limits are in real time.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    skipped: watch::Sender<Duration>,
}

impl Clock {
    /// Lets `time` pass at once.
    pub fn skip(&self, time: Duration) {
        self.skipped.send_modify(|skipped| *skipped += time);
    }

    pub(crate) fn now(&self) -> Instant {
        Instant::now() + *self.skipped.borrow()
    }

    pub(crate) fn since(&self, earlier: Instant) -> Duration {
        self.now().saturating_duration_since(earlier)
    }

    pub(crate) async fn sleep(&self, time: Duration) {
        let end = self.now() + time;
        let mut skips = self.skipped.subscribe();
        loop {
            let left = end.saturating_duration_since(self.now());
            if timeout(left, skips.changed()).await.is_err() {
                return;
            }
        }
    }
}
