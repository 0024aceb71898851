//! A game joined to the real clock and to the place where it is kept.

use std::time::{Duration, Instant};

use guarini_game::{Entry, Game, SavedGame};

use crate::command::Order;
use crate::reply::{Pgn, Reply, Report};
use crate::stopwatch::Stopwatch;

const SAVE_INTERVAL: Duration = Duration::from_secs(2);

/// Where a game is kept, such as a file.
pub trait Keeper {
    /// Replaces what is kept.
    fn write(&mut self, pgn: &str);

    /// What to tell the players, if the last write failed.
    fn failure(&self) -> Option<String>;

    /// Whether it still holds what was last read or written.
    fn is_intact(&self) -> bool;
}

/// A game in progress.
#[derive(Debug)]
pub struct Session<K> {
    game: Game,
    saved: SavedGame,
    keeper: Option<K>,
    stopwatch: Stopwatch,
    last_save: Instant,
}

impl<K: Keeper> Session<K> {
    /// Carries on a game from the moment at which it was saved. Time is held until
    /// [`release`](Self::release) or the first order; unlike a pause, that is no part of the record.
    pub fn new(saved: SavedGame, keeper: Option<K>) -> Self {
        Self {
            game: saved.game().clone(),
            stopwatch: Stopwatch::at(saved.time()),
            last_save: Instant::now(),
            saved,
            keeper,
        }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where it is kept, if anywhere.
    pub fn keeper(&self) -> Option<&K> {
        self.keeper.as_ref()
    }

    /// Why the last save failed, if it did.
    pub fn save_failure(&self) -> Option<String> {
        self.keeper()?.failure()
    }

    /// Holds time still again.
    pub fn hold(&mut self) {
        self.stopwatch.stop();
    }

    /// Lets time run.
    pub fn release(&mut self) {
        self.stopwatch.start();
    }

    /// Whether time is being held.
    pub fn is_held(&self) -> bool {
        !self.stopwatch.is_running()
    }

    /// Carries out an order and saves the game. Only then is it acknowledged, by the new entries.
    pub fn obey(&mut self, order: Order) -> Result<Vec<Entry>, String> {
        let now = self.now();
        let entries = order.carry_out(&mut self.game, now)?;
        self.release();
        self.save();
        Ok(entries)
    }

    /// Lets a flag fall, and saves the running clocks when that is due. Gives any new entries.
    pub fn pass_time(&mut self) -> Vec<Entry> {
        let is_due = self.last_save.elapsed() >= SAVE_INTERVAL && self.is_stale();
        let fallen = self.game.tick(self.now()).to_vec();
        if !fallen.is_empty() || is_due {
            self.save();
        }
        fallen
    }

    /// Saves for the last time, also if what was kept has been deleted or changed since.
    pub fn close(&mut self) {
        if self.is_stale() || self.keeper().is_some_and(|keeper| !keeper.is_intact()) {
            self.save();
        }
    }

    fn is_stale(&self) -> bool {
        self.game.record().len() > self.saved.game().record().len()
            || self.game.deadline().is_some()
            || self.save_failure().is_some()
    }

    fn save(&mut self) {
        let now = self.now();
        if let Some(keeper) = &mut self.keeper {
            self.saved.update(&self.game, now);
            keeper.write(&self.saved.to_string());
        }
        self.last_save = Instant::now();
    }

    /// A reply, with the game as it stands.
    pub fn report(&self, reply: Reply) -> Report {
        let is_saved = self.keeper.is_some() && self.save_failure().is_none();
        Report::new(reply, &self.game, self.now(), is_saved)
    }

    /// The game as it would be saved.
    pub fn pgn(&self) -> Pgn {
        let mut saved = self.saved.clone();
        saved.update(&self.game, self.now());
        let pgn = saved.to_string();
        Pgn { pgn }
    }

    /// The game's time. Without a clock it stands still, which keeps the saved moves bare.
    pub fn now(&self) -> Duration {
        match self.game.setup().time_control() {
            Some(_) => self.stopwatch.time(),
            None => self.saved.time(),
        }
    }
}
