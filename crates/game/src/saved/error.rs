//! Why a saved game cannot be loaded.

use std::io;

use super::MAX_PLIES;
use crate::pgn::{self, GameResult, Place};
use crate::{Outcome, ReplayError};

/// Why [`SavedGame::read`](crate::SavedGame::read) failed.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct LoadError(#[from] Cause);

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0}")]
    Unreadable(io::Error),
    #[error("it holds no game")]
    NoGame,
    #[error("it must hold one game and nothing else")]
    MoreThanOneGame(Place),
    #[error("{0}")]
    Pgn(pgn::Fault),
    #[error("{0}, so one of the two would be lost")]
    TwoValues(pgn::Warning),
    #[error("a line that starts with % is not UTF-8")]
    NotText,
    #[error("it was saved in format {:?}, which needs a later release", excerpt(.0))]
    OtherFormat(String),
    #[error("it is over the limit of {MAX_PLIES} plies")]
    TooLong,
    #[error("the tag [{} {:?}] is not understood", .0, excerpt(.1))]
    Tag(&'static str, String),
    #[error("move {0} is a null move")]
    NullMove(u32),
    #[error("the command {} is not understood", excerpt(.0))]
    Command(String),
    #[error("at {}, {}", excerpt(.0), .1)]
    Misplaced(String, ReplayError),
    #[error("its result is {}, but its record ends {}", .0, .1.result())]
    TwoResults(GameResult, Outcome),
}

impl LoadError {
    /// Where the fault is. Without a place, the message quotes the tag, move or command at fault.
    pub fn place(&self) -> Option<Place> {
        match &self.0 {
            Cause::MoreThanOneGame(place) => Some(*place),
            Cause::Pgn(fault) => Some(fault.site().place()),
            Cause::TwoValues(warning) => Some(warning.site().place()),
            _ => None,
        }
    }
}

/// Enough of `text` to find it in the file.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}
