//! What is wrong with the games of a PGN file, and the games as clean PGN.
//!
//! Games are read a batch at a time, and each batch is replayed on every core while the next is read.

mod game;
mod request;
mod summary;
mod unpack;

use std::io::{self, Read};
use std::sync::Arc;

use guarini_game::pgn::{GameText, Reader};
use rayon::prelude::*;

pub use self::game::Game;
pub use self::request::Request;
pub use self::summary::Summary;
use self::unpack::unpack;
use crate::given::Given;
use crate::{Control, Error, Note, Question, Result, Sink, budget, phrase};

/// A batch is large enough to share among threads, and small enough to stay in their caches.
const BATCH_BYTES: usize = 128 << 10;
const BATCH_GAMES: usize = 1024;

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["pgn", "games"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        Given("keep_broken", self.keep_broken).needs(Given("export", self.export))?;
        Given("budget", self.budget.is_some()).needs(Given("audit", self.audit))?;
        let most_at_once = if self.audit {
            budget::searches_at_once(budget::nodes(self.budget), control)?
        } else {
            usize::MAX
        };
        let (games, name) = (&self.games, &self.games.name);
        let (mut reader, length) = if games.as_inline().is_some() {
            (Reader::decoding(games.reader(), None), games.length)
        } else {
            let (bytes, is_packed) =
                unpack(games.reader()).map_err(|cause| unreadable(name, cause))?;
            let length = games.length.filter(|_| !is_packed);
            (Reader::decoding(bytes, self.text.encoding), length)
        };
        let checked = self.check_all(&mut reader, length, most_at_once, control, sink);
        checked.and(sink.notes(self.remarks(&reader)))
    }
}

impl Request {
    /// `length` is how many bytes the reader will take, if that is known.
    fn check_all(
        &self,
        reader: &mut Reader<impl Read + Send>,
        length: Option<u64>,
        most_at_once: usize,
        control: &Control<'_>,
        sink: &Sink<'_>,
    ) -> Result<()> {
        let file: Arc<str> = self.games.name.as_str().into();
        let (mut batch, mut failure) = read_batch(reader);
        if batch.is_empty() && failure.is_none() && reader.first_skipped_text().is_some() {
            let help =
                "a game starts with a tag such as [Event \"?\"], or with moves such as 1. e4";
            let error = Error::new(format!("there is no game in {file}"));
            return Err(error.help(help).in_field("games"));
        }
        while let Some(first) = batch.first() {
            match length {
                Some(length) => {
                    control.report(reader.bytes_read() as f64 / length.max(1) as f64)?
                }
                None => control.say(format_args!("{} games", first.number() - 1))?,
            }
            let share = batch.len().div_ceil(most_at_once);
            let texts = batch.into_par_iter().with_min_len(share);
            let checks = texts.map(|text| Game::check(text, &file, self, control));
            let ((next, fault), checked): (_, Vec<_>) =
                rayon::join(|| read_batch(reader), || checks.collect());
            for game in checked {
                let (game, notes) = game?;
                sink.notes(notes)?;
                sink.plain(game)?;
            }
            (batch, failure) = (next, fault.or(failure));
        }
        failure.map_or(Ok(()), |cause| Err(unreadable(&file, cause)))
    }

    /// What there is to say about the input as a whole, once it has been read.
    fn remarks(&self, reader: &Reader<impl Read>) -> Vec<Note> {
        let (name, mut notes) = (&self.games.name, Vec::new());
        let mut remark = |text| notes.push(Note::Remark(phrase!["note: ", name, ":", text]));
        if let Some(first) = reader.first_skipped_text() {
            remark(format!(
                "{first}: text outside the games is skipped, first here"
            ));
        }
        if let Some(first) = reader.first_escaped_line().filter(|_| self.export) {
            remark(format!(
                "{first}: lines that start with % are left out, first here"
            ));
        }
        notes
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
