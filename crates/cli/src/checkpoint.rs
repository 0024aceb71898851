//! The file in which long work is kept.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use guarini_answers::split::{Past, Resumed};
use guarini_answers::{Input, Question};

use crate::{Error, Result, file};

/// `--checkpoint`, for a command to flatten into its arguments.
#[derive(Debug, clap::Args)]
pub(crate) struct Checkpoint {
    /// Keep finished work in FILE, and go on from what it has
    #[arg(long, value_name = "FILE", value_parser = file::destination())]
    checkpoint: Option<PathBuf>,
}

impl Checkpoint {
    /// The question, which goes on from the file if there is one.
    pub(crate) fn resume(&self, question: impl Question + 'static) -> Result<Box<dyn Question>> {
        let question = Box::new(question);
        let Some(path) = &self.checkpoint else {
            return Ok(question);
        };
        let past = open(path)?;
        Ok(Box::new(Resumed { question, past }))
    }
}

fn open(path: &Path) -> Result<Past> {
    let name = path.display().to_string();
    let failure = {
        let name = name.clone();
        move |cause: io::Error| Error::new(format!("cannot write {name}: {cause}"))
    };
    if path.exists() && !path.is_file() {
        return Err(Error::new(format!("{name} is not an ordinary file")));
    }
    let mut options = File::options();
    let options = options.read(true).write(true).create(true).truncate(false);
    let file = options.open(path).map_err(&failure)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            let error = Error::new(format!("another run is writing {name}"));
            return Err(error.help("wait for it to end, or give each run a file of its own"));
        }
        // Some clusters' file systems have no locks.
        Err(TryLockError::Error(cause)) if cause.kind() != io::ErrorKind::Unsupported => {
            return Err(failure(cause));
        }
        _ => {}
    }

    let input = Input::stream(name, None, file.try_clone().map_err(&failure)?);
    Past::of_checkpoint(&input, |whole_lines| {
        let cut_at = Mutex::new(Some(whole_lines));
        let append = move |lines: &str| {
            let mut cut_at = cut_at.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(length) = cut_at.take() {
                file.set_len(length)?;
                (&file).seek(SeekFrom::Start(length))?;
            }
            (&file).write_all(lines.as_bytes())
        };
        Box::new(move |lines| append(lines).map_err(&failure))
    })
}
