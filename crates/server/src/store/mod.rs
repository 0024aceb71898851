//! The games' logs, in SQLite. One thread writes, and commits together whatever has been waiting.

mod schema;
mod uptime;
mod writer;

use std::fs::{self, File};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::http::StatusCode;
use rusqlite::Connection;
use tokio::sync::oneshot;

use self::schema::OpenError;
use self::uptime::Uptime;
use self::writer::{Write, Writer};
use crate::Clock;
use crate::failure::{Failure, Result};
use crate::secret::Digest;

pub(crate) const UNWRITABLE: &str = "the server cannot write to its disk, which may be full";

/// One event of one game.
#[derive(Debug)]
pub(crate) struct Row {
    pub(crate) game: Digest,
    pub(crate) number: usize,
    pub(crate) body: String,
}

#[derive(Debug)]
pub(crate) struct Store {
    reader: Arc<Mutex<Connection>>,
    writes: mpsc::Sender<Write>,
    uptime: Arc<Uptime>,
    _closing: Closing,
}

/// Waits for the writer, which ends when `writes` has been dropped, and then lets go of the lock.
#[derive(Debug)]
struct Closing {
    writer: Option<JoinHandle<()>>,
    _lock: File,
}

impl Drop for Closing {
    fn drop(&mut self) {
        self.writer.take().map(JoinHandle::join);
    }
}

impl Store {
    pub(crate) fn open(folder: &Path, clock: Clock, warn: fn(&str)) -> Result<Self, OpenError> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().map_err(|why| match why {
            fs::TryLockError::WouldBlock => OpenError::InUse,
            fs::TryLockError::Error(why) => why.into(),
        })?;
        let path = folder.join("games.sqlite");
        let (connection, time) = schema::open(&path)?;
        let reader = Arc::new(Mutex::new(Connection::open(&path)?));
        let uptime = Arc::new(Uptime::running_from(time, clock));
        let (writes, queue) = mpsc::channel();
        let writer = Writer {
            connection,
            uptime: Arc::clone(&uptime),
            warn,
        };
        let writer = Some(thread::spawn(move || writer.run(&queue)));
        Ok(Self {
            reader,
            writes,
            uptime,
            _closing: Closing {
                writer,
                _lock: lock,
            },
        })
    }

    /// The time by which all games are played. See [`Uptime`].
    pub(crate) fn now(&self) -> Duration {
        self.uptime.now()
    }

    /// Whether the last commit failed.
    pub(crate) fn is_failing(&self) -> bool {
        self.uptime.is_stopped()
    }

    /// Returns when all of `rows` are on disk, with the time; or with none of them there.
    pub(crate) async fn write(&self, rows: Vec<Row>) -> Result<()> {
        let (done, outcome) = oneshot::channel();
        // If the writer is gone, `done` is dropped, and that is reported below.
        let _ = self.writes.send(Write { rows, done });
        match outcome.await {
            Ok(true) => Ok(()),
            _ => Err(Failure::new(
                StatusCode::INSUFFICIENT_STORAGE,
                format!("nothing was done: {UNWRITABLE}"),
            )),
        }
    }

    /// The bodies of a game's events in order, or none if there is no such game.
    pub(crate) async fn read(&self, game: Digest) -> Result<Vec<String>> {
        let reader = Arc::clone(&self.reader);
        let reading = tokio::task::spawn_blocking(move || {
            let reader = reader.lock().unwrap_or_else(PoisonError::into_inner);
            let mut query =
                reader.prepare_cached("SELECT body FROM events WHERE game = ? ORDER BY number")?;
            query
                .query_map([game.0], |row| row.get(0))?
                .collect::<rusqlite::Result<_>>()
        });
        let bodies = reading.await.map_err(Failure::internal)?;
        bodies.map_err(|why| Failure::internal(format!("the game cannot be read: {why}")))
    }
}
