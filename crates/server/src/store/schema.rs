//! The database's tables and version. Every later release must open what is made here.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::Connection;

/// Marks the file as ours: `guar`.
const APPLICATION_ID: i32 = 0x6775_6172;
const VERSION: i32 = 1;

/// The least size of SQLite's pages, of which a database has at least one.
const SMALLEST_BYTES: u64 = 512;

const TABLES: &str = "
    CREATE TABLE events (
        game BLOB NOT NULL,
        number INTEGER NOT NULL,
        body TEXT NOT NULL,
        UNIQUE (game, number)
    ) STRICT;
    CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
    INSERT INTO uptime VALUES (0);";

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("another `guarini serve` is using the folder")]
    InUse,
    #[error("its games.sqlite was not made by guarini")]
    Foreign,
    #[error("its games.sqlite is {0}; restore a backup, or remove games.sqlite* to begin anew")]
    Lost(&'static str),
    #[error("its database has version {0}, which needs a later release")]
    LaterVersion(i32),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

/// Opens or makes the database, and gives the uptime that it last recorded.
pub(super) fn open(path: &Path) -> Result<(Connection, Duration), OpenError> {
    // SQLite would take either for a new database, and throw away the log beside it.
    if !path.try_exists()? {
        if path.with_extension("sqlite-wal").try_exists()? {
            return Err(OpenError::Lost("missing, though games.sqlite-wal is there"));
        }
        create(path)?;
    } else if fs::metadata(path)?.len() < SMALLEST_BYTES {
        return Err(OpenError::Lost("empty or cut short"));
    }
    let connection = Connection::open(path)?;
    let number = |query| connection.query_one(query, [], |row| row.get::<_, i32>(0));
    match (
        number("PRAGMA application_id")?,
        number("PRAGMA user_version")?,
    ) {
        (APPLICATION_ID, VERSION) => {}
        (APPLICATION_ID, later) => return Err(OpenError::LaterVersion(later)),
        _ => return Err(OpenError::Foreign),
    }
    // FULL flushes the log at each commit, and `fullfsync` makes macOS mean it.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -65536;",
    )?;
    let time: i64 =
        connection.query_one("SELECT milliseconds FROM uptime", [], |row| row.get(0))?;
    Ok((connection, Duration::from_millis(time.unsigned_abs())))
}

/// The file gets its name only once it is whole, so an empty one is never ours.
fn create(path: &Path) -> Result<(), OpenError> {
    let draft = path.with_extension("new");
    fs::write(&draft, "")?;
    Connection::open(&draft)?.execute_batch(&format!(
        "BEGIN; {TABLES} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; COMMIT;"
    ))?;
    Ok(fs::rename(draft, path)?)
}
