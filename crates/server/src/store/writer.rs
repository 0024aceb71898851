//! Commits in groups: one flush to disk serves every write that has come since the last.

use std::error::Error;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::Row;
use super::uptime::Uptime;

/// The least time from one commit to the next. A fast disk would otherwise make the groups so small
/// that commits took most of the processor.
const PACE: Duration = Duration::from_millis(5);

#[derive(Debug)]
pub(super) struct Write {
    pub(super) rows: Vec<Row>,
    /// Is told whether the rows are on disk.
    pub(super) done: oneshot::Sender<bool>,
}

pub(super) struct Writer {
    pub(super) connection: Connection,
    pub(super) uptime: Arc<Uptime>,
    pub(super) warn: fn(&str),
}

impl Writer {
    pub(super) fn run(mut self, queue: &mpsc::Receiver<Write>) {
        while let Ok(first) = queue.recv() {
            let began = Instant::now();
            let group: Vec<_> = [first].into_iter().chain(queue.try_iter()).collect();
            let outcome = self.commit(&group);
            self.follow(&outcome);
            for write in group {
                // Whoever asked may have gone.
                let _ = write.done.send(outcome.is_ok());
            }
            thread::sleep(PACE.saturating_sub(began.elapsed()));
        }
        if let Err(why) = self.empty_log() {
            (self.warn)(&format!(
                "keep games.sqlite-wal with games.sqlite, which lacks the latest moves: {why}"
            ));
        }
    }

    /// Moves the log into the database. Closing does that only if no other program has it open.
    fn empty_log(&self) -> Result<(), Box<dyn Error>> {
        let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
        let is_blocked: bool = self
            .connection
            .query_one(checkpoint, [], |row| row.get(0))?;
        if is_blocked {
            return Err("another program is reading it".into());
        }
        Ok(())
    }

    fn commit(&mut self, group: &[Write]) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction()?;
        let mut insert = transaction.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?;
        for row in group.iter().flat_map(|write| &write.rows) {
            insert.execute((row.game.0, row.number as i64, &row.body))?;
        }
        drop(insert);
        let now = self.uptime.now().as_millis() as i64;
        transaction
            .prepare_cached("UPDATE uptime SET milliseconds = ?")?
            .execute([now])?;
        transaction.commit()
    }

    /// Stops the clocks when commits begin to fail, and starts them when one succeeds.
    fn follow(&self, outcome: &rusqlite::Result<()>) {
        match (outcome, self.uptime.is_stopped()) {
            (Err(why), false) => {
                self.uptime.stop();
                (self.warn)(&format!(
                    "cannot write to the database, so moves are refused and clocks stand still: {why}"
                ));
            }
            (Ok(()), true) => {
                self.uptime.start();
                (self.warn)("the database can be written again");
            }
            _ => {}
        }
    }
}
