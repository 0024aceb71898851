//! Long work, kept off the games' threads. So many jobs run at once, and so many more wait their turn.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use thread_priority::{ThreadPriority, set_current_thread_priority};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::timeout;

use super::client::{Client, Holding, Ticket};
use crate::failure::{Failure, Result};
use crate::limits::JOBS;

/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Out of 99, where other threads have about 50. The lowest would starve on a busy machine.
const PRIORITY: u8 = 25;

#[derive(Clone, Debug)]
pub(super) struct Pool {
    berths: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

/// Room for one job in a pool. It is held from before a body is read until the reply has been sent, and so
/// bounds the memory of both.
#[derive(Debug)]
pub(super) struct Berth {
    turns: Arc<Semaphore>,
    patience: Duration,
    _held: (OwnedSemaphorePermit, Ticket),
}

impl Pool {
    pub(super) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            berths: Arc::new(Semaphore::new(JOBS)),
            turns: Arc::new(Semaphore::new(cores.clamp(2, 4))),
        }
    }

    pub(super) fn reserve(&self, client: Client) -> Result<Berth> {
        let (patience, ticket) = (client.limits().patience, client.hold(Holding::Job)?);
        let permit = Arc::clone(&self.berths).try_acquire_owned();
        Ok(Berth {
            turns: Arc::clone(&self.turns),
            patience,
            _held: (permit.map_err(busy)?, ticket),
        })
    }
}

impl Berth {
    /// Waits for a turn, and starts `job` on a thread of its own, which its parallel parts keep to.
    /// The turn ends with the job, whether or not anyone still waits for the outcome.
    pub(super) async fn start<T, F>(
        &self,
        job: F,
    ) -> Result<impl Future<Output = Result<T>> + use<T, F>>
    where
        T: Send + 'static,
        F: FnOnce() -> Result<T> + Send + 'static,
    {
        let turn = timeout(self.patience, Arc::clone(&self.turns).acquire_owned());
        let turn = turn.await.map_err(busy)?;
        let thread = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .stack_size(STACK_BYTES)
            .start_handler(|_| yield_to_games())
            // A panic has been printed by now, and drops `done`.
            .panic_handler(drop)
            .build();
        let (done, outcome) = oneshot::channel();
        thread.map_err(busy)?.spawn(move || {
            let _turn = turn;
            let _ = done.send(job());
        });
        let lost = |_| Failure::internal("the work failed; the server's log says why");
        Ok(async move { outcome.await.map_err(lost)? })
    }

    pub(super) fn reply(self, content_type: &'static str, body: Vec<u8>) -> Response {
        let body = Bytes::from_owner(Parcel { body, _berth: self });
        ([(header::CONTENT_TYPE, content_type)], body).into_response()
    }
}

struct Parcel {
    body: Vec<u8>,
    _berth: Berth,
}

impl AsRef<[u8]> for Parcel {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

fn busy<E>(_: E) -> Failure {
    Failure::busy("the server has too many questions; try again in a moment")
}

/// Lowers this thread's priority. Should the system refuse, the thread works as any other does.
fn yield_to_games() {
    let low = PRIORITY.try_into().map(ThreadPriority::Crossplatform);
    let _ = low.map(set_current_thread_priority);
}
