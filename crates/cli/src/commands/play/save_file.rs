//! The file that a game is kept in.
//!
//! Every write takes the lock if it is not held, checks that the file holds nothing but what this
//! process last put there, and replaces it atomically. So a folder that goes away and comes back, or
//! another game moved into the file's place, needs no handling of its own.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use guarini_game::pgn::MAX_GAME_BYTES;

use super::lock::Lock;
use crate::file::staged;

#[derive(Debug)]
pub(super) struct SaveFile {
    /// The path as it was given, and with symbolic links followed.
    name: PathBuf,
    path: PathBuf,
    lock: Option<Lock>,
    contents: Vec<u8>,
    last_failure: Option<Failure>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("the file is in use by another `guarini play`")]
    InUse,
    #[error("the file already exists, and holds something else")]
    Occupied,
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is over the limit of {} MiB a game", MAX_GAME_BYTES >> 20)]
    TooLong,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl SaveFile {
    /// Writes a new game. A name that is taken is an error; a write that fails is only remembered.
    pub(super) fn create(name: &Path, text: &str) -> Result<Self, Failure> {
        let mut file = Self::new(name);
        file.write(text);
        match file
            .last_failure
            .take_if(|failure| !matches!(failure, Failure::Io(_)))
        {
            Some(taken) => Err(taken),
            None => Ok(file),
        }
    }

    /// Writes a new game to the first free name of `STEM.pgn`, `STEM-2.pgn`, …
    pub(super) fn create_numbered(stem: &str, text: &str) -> Self {
        let numbered = (2_u64..).map(|number| format!("{stem}-{number}.pgn"));
        let mut names = [format!("{stem}.pgn")].into_iter().chain(numbered);
        let file = names.find_map(|name| Self::create(name.as_ref(), text).ok());
        file.expect("the names have no end")
    }

    pub(super) fn open(name: &Path) -> Result<Self, Failure> {
        let mut file = Self::new(name);
        file.read()?;
        // A folder that cannot be written to can hold no lock, and is reported by the first write.
        if let Err(Failure::InUse) = file.hold_lock() {
            return Err(Failure::InUse);
        }
        file.contents = file.read()?;
        Ok(file)
    }

    fn new(name: &Path) -> Self {
        let dangling_link = |_| fs::read_link(name).map(|target| name.with_file_name(target));
        Self {
            name: name.to_owned(),
            path: fs::canonicalize(name)
                .or_else(dangling_link)
                .unwrap_or_else(|_| name.to_owned()),
            lock: None,
            contents: Vec::new(),
            last_failure: None,
        }
    }

    pub(super) fn name(&self) -> &Path {
        &self.name
    }

    /// What was last read or written.
    pub(super) fn contents(&self) -> &[u8] {
        &self.contents
    }

    fn replace(&mut self, contents: &[u8]) -> Result<(), Failure> {
        if contents.len() > MAX_GAME_BYTES {
            return Err(Failure::TooLong);
        }
        let metadata = fs::metadata(&self.path).ok();
        if metadata.as_ref().is_some_and(|found| !found.is_file()) {
            return Err(Failure::NotAFile);
        }
        let locked = self.hold_lock();
        let existing = match self.read() {
            _ if matches!(locked, Err(Failure::InUse)) => return locked,
            Ok(found) if found.is_empty() || found == self.contents => true,
            Ok(_) | Err(Failure::TooLong) => return Err(Failure::Occupied),
            Err(Failure::Io(why)) if why.kind() == ErrorKind::NotFound => false,
            Err(failure) => return Err(failure),
        };
        locked?;
        if metadata.is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::Error::from(ErrorKind::PermissionDenied).into());
        }
        let staged = staged(&self.path, contents)?;
        let renamed = if existing {
            staged.persist(&self.path)
        } else {
            staged.persist_noclobber(&self.path)
        };
        renamed.map_err(io::Error::from)?;
        self.contents = contents.to_vec();
        // This makes the new name outlast a power cut, on the systems that allow it.
        let _ = File::open(self.path.with_file_name(".")).and_then(|folder| folder.sync_all());
        Ok(())
    }

    fn hold_lock(&mut self) -> Result<(), Failure> {
        if !self.lock.as_ref().is_some_and(Lock::holds) {
            self.lock = Some(Lock::acquire(&self.path).map_err(|why| match why {
                TryLockError::WouldBlock => Failure::InUse,
                TryLockError::Error(why) => Failure::Io(why),
            })?);
        }
        Ok(())
    }

    fn read(&self) -> Result<Vec<u8>, Failure> {
        if !fs::metadata(&self.path)?.is_file() {
            return Err(Failure::NotAFile);
        }
        let mut contents = Vec::new();
        File::open(&self.path)?
            .take(MAX_GAME_BYTES as u64 + 1)
            .read_to_end(&mut contents)?;
        if contents.len() > MAX_GAME_BYTES {
            Err(Failure::TooLong)
        } else {
            Ok(contents)
        }
    }

    pub(super) fn write(&mut self, pgn: &str) {
        self.last_failure = self.replace(pgn.as_bytes()).err();
    }

    /// What to tell the players, if the last write failed.
    pub(super) fn failure(&self) -> Option<String> {
        let failure = self.last_failure.as_ref()?;
        Some(format!("cannot save to {}: {failure}", self.name.display()))
    }

    /// Whether the file still holds what was last read or written.
    pub(super) fn is_intact(&self) -> bool {
        self.read().is_ok_and(|found| found == self.contents)
    }
}
