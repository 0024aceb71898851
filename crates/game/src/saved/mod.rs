//! A game as a PGN document that any program can open and this crate can carry on.
//!
//! Each entry of the record is one comment command, so saving only ever appends to the movetext, and
//! whatever else the document holds is kept. Every later release must open what is written here.

mod command;
mod error;
mod load;

use std::fmt;
use std::time::Duration;

use guarini_rules::Color;

pub use error::LoadError;

use crate::pgn::{self, Comment, GameResult, Tags};
use crate::seconds::{Seconds, whole_milliseconds};
use crate::{Entry, Event, Game, Outcome, Reason, Setup, TimeControl};

const FORMAT: &str = "1";
const FORMAT_TAG: &str = "GuariniFormat";
const CLOCK_TAG: &str = "GuariniClock";
const DRAWS_TAG: &str = "GuariniDraws";
const GRACE_TAG: &str = "GuariniGrace";
const TIME_TAG: &str = "GuariniTime";

/// A game holds every position, so its length is bounded. The 75-move rule ends one far sooner.
const MAX_PLIES: usize = 100_000;

/// A [`Game`] at one moment, as PGN. Print it to save it.
///
/// ```
/// # use std::time::Duration;
/// # use guarini_game::{Action, Game, SavedGame, Setup};
/// # use guarini_rules::Color::White;
/// let mut game = Game::new(Setup::new("Vera", "Sonja").with_time_control("5d3".parse()?));
/// game.act(White, Action::Offer, Duration::from_millis(1500))?;
/// let text = SavedGame::new(&game, Duration::from_secs(2)).to_string();
///
/// let saved = SavedGame::read(text.as_bytes())?;
/// assert_eq!(saved.game(), &game);
/// assert_eq!(saved.time(), Duration::from_secs(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    game: Game,
    time: Duration,
    document: pgn::Record,
    /// The lines that start with `%`, which are written above the tags.
    escapes: Vec<String>,
}

impl SavedGame {
    /// The game as it stands at `now`.
    pub fn new(game: &Game, now: Duration) -> Self {
        let mut saved = Self {
            game: Game::unjudged(game.setup().clone()),
            time: Duration::ZERO,
            document: pgn::Record::new(*game.setup().start()),
            escapes: Vec::new(),
        };
        saved.update(game, now);
        saved
    }

    /// Catches up with `game` at `now`, keeping the document's other tags, comments and variations.
    ///
    /// A game that does not continue the saved one replaces it, and then nothing is kept.
    pub fn update(&mut self, game: &Game, now: Duration) {
        let is_same_game = game.setup() == self.game.setup();
        let news = game.record().strip_prefix(self.game.record());
        let Some(news) = news.filter(|_| is_same_game) else {
            *self = Self::new(game, now);
            return;
        };
        self.write_entries(news);
        self.time = match game.outcome() {
            Some(_) => game.last_time(),
            None => game.last_time().max(whole_milliseconds(now)),
        };
        write_setup(self.document.tags_mut(), game.setup());
        self.write_progress();
    }

    /// The game. Clone it to play on.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game's time when it was saved. To carry on with the same clocks, count on from here.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The tags, for adding such as `Event` or `Date`. Those that describe the game are rewritten
    /// by each [`update`](Self::update).
    pub fn tags_mut(&mut self) -> &mut Tags {
        self.document.tags_mut()
    }

    /// A move and the entries after it share one comment.
    fn write_entries(&mut self, entries: &[Entry]) {
        for turn in entries.chunk_by(|_, next| !matches!(next.event, Event::Moved(_))) {
            let comments: Vec<_> = turn
                .iter()
                .filter_map(|entry| self.take_in(entry))
                .collect();
            if !comments.is_empty() {
                let texts: Vec<_> = comments.iter().map(Comment::as_str).collect();
                self.write_comment(Comment::new(&texts.join(" ")));
            }
        }
    }

    /// Adds `entry` to the game and any move to the document, and gives the comment that it needs.
    fn take_in(&mut self, entry: &Entry) -> Option<Comment> {
        let comment = match entry.event {
            Event::Moved(played) => {
                self.document
                    .push(played.chess_move())
                    .expect("the document follows the game");
                match played.clock() {
                    Some(clock) => Some(Comment::default().with_command("clk", &clk(clock))),
                    // A bare move is read as made at the time of the entry before it.
                    None => (entry.time != self.game.last_time()).then(Comment::default),
                }
            }
            _ => Some(Comment::new(&format!("{entry}."))),
        };
        self.game
            .append(*entry)
            .expect("the entry follows the same record elsewhere");
        Some(comment?.with_command(command::NAME, &command::write(entry)))
    }

    /// Some programs read only one comment a move, so ours are joined.
    fn write_comment(&mut self, comment: Comment) {
        match self.document.final_comment() {
            Some(last) if last.command(command::NAME).is_some() => {
                *last = Comment::new(&format!("{} {}", last.as_str(), comment.as_str()));
            }
            _ => self.document.push_comment(comment),
        }
    }

    fn write_progress(&mut self) {
        let outcome = self.game.outcome();
        let decided = outcome.filter(|outcome| outcome.reason() != Reason::Aborted);
        let result = decided.map(|outcome| GameResult::finished(outcome.winner()));
        self.document.set_result(result.unwrap_or_default());
        let tags = self.document.tags_mut();
        tags.set(TIME_TAG, &Seconds(self.time).to_string());
        let termination = match outcome.map(Outcome::reason) {
            None => "unterminated",
            Some(Reason::FlagFall) => "time forfeit",
            Some(Reason::Forfeit | Reason::Aborted) => "abandoned",
            Some(Reason::Unrecorded) => return,
            Some(_) => "normal",
        };
        // Another program's words are kept.
        let says_less = |old: &str| old == "unterminated" || old.eq_ignore_ascii_case(termination);
        if tags.get("Termination").is_none_or(says_less) {
            tags.set("Termination", termination);
        } else {
            tags.supersede("Termination", termination);
        }
    }
}

fn write_setup(tags: &mut Tags, setup: &Setup) {
    tags.set("White", setup.name(Color::White));
    tags.set("Black", setup.name(Color::Black));
    if tags.get("TimeControl").is_none() {
        let standard = setup.time_control().map(TimeControl::to_standard_tag);
        tags.set("TimeControl", standard.as_deref().unwrap_or("-"));
    }
    tags.set(FORMAT_TAG, FORMAT);
    if let Some(control) = setup.time_control() {
        tags.set(CLOCK_TAG, &control.to_string());
    }
    if !setup.grace().is_zero() {
        tags.set(GRACE_TAG, &Seconds(setup.grace()).to_string());
    }
    if setup.has_automatic_draws() {
        tags.set(DRAWS_TAG, "automatic");
    }
}

/// The usual form of `[%clk]`, in whole seconds.
fn clk(time: Duration) -> String {
    let seconds = time.as_secs();
    format!(
        "{}:{:02}:{:02}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60
    )
}

impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.escapes {
            writeln!(f, "{line}")?;
        }
        self.document.fmt(f)
    }
}
