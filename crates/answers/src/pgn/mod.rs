//! What is wrong with the games of a PGN file, and the games as clean PGN.
//!
//! Games are read a batch at a time, and each batch is replayed on every core while the next is read.

mod game;
mod summary;
mod unpack;

use std::io::{self, Read};
use std::sync::Arc;
use std::{fmt, mem, vec};

use guarini_game::pgn::{GameText, Letters, Reader};
use guarini_text::Encoding;
use rayon::prelude::*;
use serde::Deserialize;

pub use self::game::Game;
pub use self::summary::Summary;
use self::unpack::unpack;
use crate::given::Given;
use crate::{Control, Error, Input, Note, Result, Spelt, budget, phrase};

/// A batch is large enough to share among threads, and small enough to stay in their caches.
const BATCH_BYTES: usize = 128 << 10;
const BATCH_GAMES: usize = 1024;

/// Games, and what to do besides checking them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The PGN. A stream may be compressed.
    pub games: Input,
    /// The encoding of a stream.
    pub encoding: Option<Encoding>,
    /// The letters of the pieces, if they are not English.
    pub letters: Option<Spelt<Letters>>,
    /// Whether to write each legal game as clean PGN.
    #[serde(default)]
    pub export: bool,
    /// Whether the export keeps a game with a bad move, with the rest of that line as a comment.
    #[serde(default)]
    pub keep_broken: bool,
    /// Whether to look for impossible wins and for play in dead positions.
    #[serde(default)]
    pub audit: bool,
    /// The positions that each search of the audit may visit.
    pub budget: Option<u32>,
}

/// Each game in turn. An error ends them.
pub struct Games<'a> {
    request: Request,
    control: Control<'a>,
    most_at_once: usize,
    /// How many bytes the reader will take, if that is known.
    length: Option<u64>,
    reader: Reader<Box<dyn Read + Send>>,
    /// The batch that is being handed out, and the one after it.
    checked: vec::IntoIter<Result<Game>>,
    unchecked: Vec<GameText>,
    failure: Option<Error>,
}

/// Opens the input. The games are checked as they are asked for.
pub fn run<'a>(request: &Request, control: &Control<'a>) -> Result<Games<'a>> {
    Given("keep_broken", request.keep_broken).needs(Given("export", request.export))?;
    Given("budget", request.budget.is_some()).needs(Given("audit", request.audit))?;
    let most_at_once = match request.audit {
        true => budget::searches_at_once(budget::nodes(request.budget), control)?,
        false => usize::MAX,
    };
    let name = &request.games.name;
    let (opened, encoding) = match request.games.as_inline() {
        Some(_) => (Ok((request.games.reader(), false)), None),
        None => (unpack(request.games.reader()), request.encoding),
    };
    let (bytes, is_packed, unopened) = match opened {
        Ok((bytes, is_packed)) => (bytes, is_packed, None),
        Err(cause) => (Box::new(io::empty()) as _, false, Some(cause)),
    };
    let mut reader = Reader::decoding(bytes, encoding);
    let (unchecked, failure) = read_batch(&mut reader);
    let failure = unopened
        .or(failure)
        .map(|cause| unreadable(name, cause))
        .or_else(|| {
            let help =
                "a game starts with a tag such as [Event \"?\"], or with moves such as 1. e4";
            let is_prose = unchecked.is_empty() && reader.first_skipped_text().is_some();
            is_prose.then(|| {
                Error::new(format!("there is no game in {name}"))
                    .help(help)
                    .in_field("games")
            })
        });
    Ok(Games {
        request: request.clone(),
        control: *control,
        most_at_once,
        length: request.games.length.filter(|_| !is_packed),
        reader,
        checked: Vec::new().into_iter(),
        unchecked,
        failure,
    })
}

impl Games<'_> {
    /// What there is to say about the input as a whole, once it has been read.
    pub fn notes(&self) -> Vec<Note> {
        let name = &self.request.games.name;
        let skipped = self
            .reader
            .first_skipped_text()
            .map(|first| format!("{name}:{first}: text outside the games is skipped, first here"));
        let escaped = self
            .reader
            .first_escaped_line()
            .filter(|_| self.request.export);
        let escaped = escaped.map(|first| {
            format!("{name}:{first}: lines that start with % are left out, first here")
        });
        let notes = [skipped, escaped].into_iter().flatten();
        notes
            .map(|text| Note::Remark(phrase!["note: ", text]))
            .collect()
    }

    fn check_batch(&mut self) -> Result<Vec<Result<Game>>> {
        let (request, control) = (&self.request, &self.control);
        let games = mem::take(&mut self.unchecked);
        match self.length {
            Some(length) => {
                control.report(self.reader.bytes_read() as f64 / length.max(1) as f64)?
            }
            None => control.say(format_args!("{} games", games[0].number() - 1))?,
        }
        let file = Arc::from(request.games.name.as_str());
        let share = games.len().div_ceil(self.most_at_once);
        let check = |text| Game::check(text, &file, request, control);
        let ((next, failure), mut checked): (_, Vec<_>) = rayon::join(
            || read_batch(&mut self.reader),
            || {
                games
                    .into_par_iter()
                    .with_min_len(share)
                    .map(check)
                    .collect()
            },
        );
        if let Some(last) = checked.iter().position(Result::is_err) {
            checked.truncate(last + 1);
            return Ok(checked);
        }
        self.unchecked = next;
        if let Some(cause) = failure {
            self.failure = Some(unreadable(&file, cause));
        }
        Ok(checked)
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Game>;

    fn next(&mut self) -> Option<Result<Game>> {
        if self.checked.len() == 0 && !self.unchecked.is_empty() {
            match self.check_batch() {
                Ok(games) => self.checked = games.into_iter(),
                Err(error) => self.failure = Some(error),
            }
        }
        self.checked.next().or_else(|| self.failure.take().map(Err))
    }
}

impl fmt::Debug for Games<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Games").field(&self.request).finish()
    }
}

/// The next games, and why there are no more if reading failed.
fn read_batch(reader: &mut Reader<impl Read>) -> (Vec<GameText>, Option<io::Error>) {
    let (mut games, mut size) = (Vec::new(), 0);
    while size < BATCH_BYTES && games.len() < BATCH_GAMES {
        match reader.next() {
            Some(Ok(game)) => {
                size += game.size();
                games.push(game);
            }
            end => return (games, end.and_then(Result::err)),
        }
    }
    (games, None)
}

fn unreadable(name: &str, cause: io::Error) -> Error {
    Error::new(format!("cannot read {name}: {cause}")).in_field("games")
}
