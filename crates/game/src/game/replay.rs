//! What each event does to a game. Nothing here asks whether the Laws called for it.

use super::Game;
use crate::{Both, Entry, Event, PlayedMove, Setup};

impl Game {
    /// Rebuilds a game from its setup and its record, or any beginning of its record.
    ///
    /// The recorded clocks and ending are trusted, not judged again.
    ///
    /// # Errors
    /// If an entry cannot follow those before it, as when the record is of another game.
    pub fn replay(setup: Setup, record: &[Entry]) -> Result<Self, ReplayError> {
        let mut game = Self::unjudged(setup);
        record.iter().try_for_each(|&entry| game.append(entry))?;
        Ok(game)
    }

    /// Adds an entry from outside, such as one that a server has sent. It is trusted, not judged.
    ///
    /// # Errors
    /// If it cannot follow the record.
    pub fn append(&mut self, entry: Entry) -> Result<(), ReplayError> {
        match entry.event {
            _ if self.outcome().is_some() => return Err(ReplayError::AfterEnd),
            _ if entry.time < self.last_time() => return Err(ReplayError::OutOfOrder),
            Event::Moved(played) if !self.fits(played) => return Err(ReplayError::ForeignMove),
            _ => self.apply(entry),
        }
        Ok(())
    }

    fn fits(&self, played: PlayedMove) -> bool {
        PlayedMove::new(self.position(), played.chess_move()) == Ok(played.with_clock(None))
            && played.clock().is_some() == self.clock.is_some()
    }

    pub(super) fn apply(&mut self, entry: Entry) {
        match entry.event {
            Event::Moved(played) => {
                let mut next = *self.position();
                next.play(played.chess_move())
                    .expect("the move was checked in this position");
                self.arbiter.observe(&next);
                self.positions.push(next);
                self.offers[!played.player()] = false;
            }
            Event::Offered(player) => self.offers[player] = true,
            Event::Declined(player) => self.offers[!player] = false,
            Event::Paused => self.is_paused = true,
            Event::Resumed => self.is_paused = false,
            Event::Ended(_) => (self.offers, self.is_paused) = (Both::default(), false),
            _ => {}
        }
        if let Some(clock) = &mut self.clock {
            match entry.event {
                Event::Moved(played) => clock.press(played.clock().unwrap_or_default(), entry.time),
                Event::TimeAdded(player, time) => clock.add(player, time),
                Event::Paused | Event::Ended(_) => clock.stop(entry.time),
                Event::Resumed => clock.start(entry.time),
                _ => {}
            }
        }
        self.record.push(entry);
    }
}

/// Why an entry cannot follow those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The game has ended.
    #[error("the record goes on after its end")]
    AfterEnd,
    /// It is earlier than the last.
    #[error("the record's times run backwards")]
    OutOfOrder,
    /// Its move is of another game.
    #[error("the move does not fit the position or the time control")]
    ForeignMove,
}
