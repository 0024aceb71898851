//! A game: its record, and the state that follows from it.
//!
//! The work is split in two. `rulings` judges an action and turns it into events; `replay` applies
//! an event, and is the only code that changes a game. Playing and loading both go through it, so
//! the record always rebuilds the game, and a loaded game is never judged again.

mod replay;
mod rulings;

use std::time::Duration;

use guarini_rules::{Color, Move, Position};

pub use replay::ReplayError;

use crate::clock::Clock;
use crate::seconds::whole_milliseconds;
use crate::{Arbiter, Both, Entry, Event, Outcome, PlayedMove, Reason, Setup};

/// A game of chess between two players, under the FIDE Laws of 2023.
///
/// It never reads a clock. The caller passes the time since the game began, such as
/// [`Instant::elapsed`](std::time::Instant::elapsed) gives, and it counts in whole milliseconds.
///
/// ```
/// # use std::time::Duration;
/// # use guarini_game::{Action, Game, Setup};
/// # use guarini_rules::Color::{Black, White};
/// let seconds = Duration::from_secs;
/// let mut game = Game::new(Setup::new("Vera", "Sonja").with_time_control("1+2".parse()?));
///
/// let e4 = game.position().parse_move("e4")?;
/// game.act(White, Action::Move(e4), seconds(5))?;
/// assert_eq!(game.time_left(White, seconds(9)), Some(seconds(57)));
/// assert_eq!(game.time_left(Black, seconds(9)), Some(seconds(56)));
///
/// game.tick(seconds(65));
/// assert_eq!(game.outcome().unwrap().to_string(), "White wins on time");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    record: Vec<Entry>,
    /// The start, and the position after each move.
    positions: Vec<Position>,
    arbiter: Arbiter,
    clock: Option<Clock>,
    offers: Both<bool>,
    is_paused: bool,
}

impl Game {
    /// The game as it is before any ruling, even on its starting position.
    pub(crate) fn unjudged(setup: Setup) -> Self {
        let start = *setup.start();
        Self {
            record: Vec::new(),
            positions: vec![start],
            arbiter: Arbiter::new(&start),
            clock: setup
                .time_control()
                .map(|control| Clock::new(control.clone(), start.turn())),
            offers: Both::default(),
            is_paused: false,
            setup,
        }
    }

    /// What was settled before the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Everything that has happened, in order. It only grows.
    pub fn record(&self) -> &[Entry] {
        &self.record
    }

    /// The moves of the record.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &PlayedMove> {
        self.record.iter().filter_map(|entry| match entry.event() {
            Event::Moved(played) => Some(played),
            _ => None,
        })
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        self.arbiter.position()
    }

    /// Every position so far: the start, then one for each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// How many times the position on the board has occurred, this time included.
    pub fn occurrences(&self) -> usize {
        self.arbiter.occurrences()
    }

    /// The grounds on which the player to move can claim a draw without announcing a move.
    pub fn claims(&self) -> Vec<Reason> {
        match self.outcome() {
            Some(_) => Vec::new(),
            None => self.arbiter.claims(),
        }
    }

    /// The moves that the player to move can announce to claim a draw.
    pub fn moves_to_claim(&self) -> Vec<Move> {
        match self.outcome() {
            Some(_) => Vec::new(),
            None => self.arbiter.moves_to_claim(),
        }
    }

    /// Whether `player` has offered a draw that the opponent can still accept.
    pub fn has_open_offer(&self, player: Color) -> bool {
        self.offers[player]
    }

    /// What `player`'s clock shows at `now`, if there is a clock.
    pub fn time_left(&self, player: Color, now: Duration) -> Option<Duration> {
        Some(
            self.clock
                .as_ref()?
                .time_left(player, whole_milliseconds(now)),
        )
    }

    /// When the flag of the player to move will fall, if a clock is running, any grace included.
    /// That is the time to call [`tick`](Self::tick).
    pub fn deadline(&self) -> Option<Duration> {
        self.clock.as_ref()?.deadline(self.setup.grace())
    }

    /// Whether [`Action::Abort`](crate::Action::Abort) is still allowed.
    pub fn is_abortable(&self) -> bool {
        self.outcome().is_none() && self.positions.len() <= 2
    }

    /// Whether the game is paused.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.record.last()?.event {
            Event::Ended(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// What the clock of the player to move would show after a move at `now`.
    pub(crate) fn time_after_move(&self, now: Duration, lag: Duration) -> Option<Duration> {
        Some(self.clock.as_ref()?.time_after_move(now, lag))
    }

    pub(crate) fn mate_or_stalemate(&self) -> Option<Outcome> {
        self.arbiter.mate_or_stalemate()
    }

    /// The time of the record's last entry.
    pub(crate) fn last_time(&self) -> Duration {
        self.record.last().map_or(Duration::ZERO, Entry::time)
    }
}
