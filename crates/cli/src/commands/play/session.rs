//! A game joined to the real clock and to the file where it is kept.

use std::time::{Duration, Instant};

use guarini_game::{Entry, Game, SavedGame};
use guarini_play::{Order, Pgn, Reply, Report, Stopwatch};

use super::save_file::SaveFile;

const SAVE_INTERVAL: Duration = Duration::from_secs(2);

/// A game in progress.
#[derive(Debug)]
pub(super) struct Session {
    game: Game,
    saved: SavedGame,
    pub(super) file: Option<SaveFile>,
    stopwatch: Stopwatch,
    last_save: Instant,
}

impl Session {
    /// Carries on a game from the moment at which it was saved. Time is held until
    /// [`release`](Self::release) or the first order; unlike a pause, that is no part of the record.
    pub(super) fn new(saved: SavedGame, file: Option<SaveFile>) -> Self {
        Self {
            game: saved.game().clone(),
            stopwatch: Stopwatch::at(saved.time()),
            last_save: Instant::now(),
            saved,
            file,
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// Why the last save failed, if it did.
    pub(super) fn save_failure(&self) -> Option<String> {
        self.file.as_ref()?.failure()
    }

    /// Holds time still again.
    pub(super) fn hold(&mut self) {
        self.stopwatch.stop(Instant::now());
    }

    /// Lets time run.
    pub(super) fn release(&mut self) {
        self.stopwatch.start(Instant::now());
    }

    /// Whether time is being held.
    pub(super) fn is_held(&self) -> bool {
        !self.stopwatch.is_running()
    }

    /// Carries out an order and saves the game. Only then is it acknowledged, by the new entries.
    pub(super) fn obey(&mut self, order: Order) -> Result<Vec<Entry>, String> {
        let now = self.now();
        let entries = order.carry_out(&mut self.game, now)?;
        self.release();
        self.save();
        Ok(entries)
    }

    /// Lets a flag fall, and saves the running clocks when that is due. Gives any new entries.
    pub(super) fn pass_time(&mut self) -> Vec<Entry> {
        let is_due = self.last_save.elapsed() >= SAVE_INTERVAL && self.is_stale();
        let fallen = self.game.tick(self.now()).to_vec();
        if !fallen.is_empty() || is_due {
            self.save();
        }
        fallen
    }

    /// Saves for the last time, also if what was kept has been deleted or changed since.
    pub(super) fn close(&mut self) {
        if self.is_stale() || self.file.as_ref().is_some_and(|file| !file.is_intact()) {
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
        if let Some(file) = &mut self.file {
            self.saved.update(&self.game, now);
            file.write(&self.saved.to_string());
        }
        self.last_save = Instant::now();
    }

    /// A reply, with the game as it stands.
    pub(super) fn report(&self, reply: Reply) -> Report {
        let is_saved = self.file.is_some() && self.save_failure().is_none();
        Report::new(reply, &self.game, self.now(), is_saved)
    }

    /// The game as it would be saved.
    pub(super) fn pgn(&self) -> Pgn {
        let mut saved = self.saved.clone();
        saved.update(&self.game, self.now());
        let pgn = saved.to_string();
        Pgn { pgn }
    }

    /// The game's time. Without a clock it stands still, which keeps the saved moves bare.
    pub(super) fn now(&self) -> Duration {
        match self.game.setup().time_control() {
            Some(_) => self.stopwatch.time(Instant::now()),
            None => self.saved.time(),
        }
    }
}
