//! What is settled before a game.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use guarini_answers::{Error, Input, Note, Result, Setting, fen, phrase};
use guarini_game::{Game, SavedGame, Setup};
use guarini_rules::Position;

/// A new game.
#[derive(Debug, Default)]
pub struct Request {
    /// White's name.
    pub white: Option<String>,
    /// Black's name.
    pub black: Option<String>,
    /// The time control, or `none`.
    pub clock: Option<String>,
    /// The position to start from.
    pub fen: Option<Position>,
    /// Chess960: from the position with this number, or else from `fen` or a random one.
    pub chess960: Option<Option<u32>>,
    /// Whether threefold repetition and the 50-move rule need no claim.
    pub auto_draw: bool,
}

impl Request {
    /// The game before its first move.
    pub fn begin(&self) -> Result<SavedGame> {
        let mut saved = SavedGame::new(&Game::new(self.setup()?), Duration::ZERO);
        if self.chess960.is_some() {
            saved.tags_mut().set("Variant", "Chess960");
        }
        Ok(saved)
    }

    fn setup(&self) -> Result<Setup> {
        let [white, black] = [&self.white, &self.black].map(|name| name.as_deref().unwrap_or("?"));
        let setup = Setup::new(white, black)
            .with_start(self.start()?)
            .with_automatic_draws(self.auto_draw);
        let clock = Setting::new("clock");
        match &self.clock {
            Some(text) if !text.eq_ignore_ascii_case("none") => match text.parse() {
                Ok(control) => Ok(setup.with_time_control(control)),
                Err(why) => Err(Error::new(phrase![clock, ": ", why]).in_field("clock")),
            },
            _ => Ok(setup),
        }
    }

    fn start(&self) -> Result<Position> {
        let start = match (self.fen, self.chess960) {
            (Some(_), Some(Some(_))) => {
                let [fen, chess960] = ["fen", "chess960"].map(Setting::new);
                let both = phrase![fen, " and the number after ", chess960];
                let cause = both.then(" both give the start");
                Err(Error::new(cause).help("leave one of them out"))
            }
            (None, Some(number)) => {
                let random = || (RandomState::new().hash_one(()) % 960) as u32;
                Position::chess960(number.unwrap_or_else(random))
                    .ok_or_else(|| Error::new("the Chess960 positions are numbered from 0 to 959"))
            }
            (fen, _) => Ok(fen.unwrap_or_else(Position::start)),
        };
        start.map_err(|error| error.in_field("chess960"))
    }
}

/// The position in a request's `fen`, and warnings about what was dropped from it.
pub fn read_fen(text: &str) -> Result<(Position, Vec<String>)> {
    let (position, notes) = fen::read(Some(&Input::inline("FEN", text)), None)?;
    let words = |(Note::Remark(words) | Note::Warning(words))| words.spell(Setting::as_key);
    Ok((position, notes.into_iter().map(words).collect()))
}
