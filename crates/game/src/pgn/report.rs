//! What replaying a game shows.

use guarini_rules::Position;

use super::{Fault, FaultKind, GameResult, Site, Warning, WarningKind};

/// A game's faults are counted up to here, and likewise its warnings.
const MAX_REMARKS: usize = 100;

/// What came of [replaying](super::GameText::check) a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(super) plies: usize,
    pub(super) end: Option<Position>,
    pub(super) result: GameResult,
    pub(super) other_variant: Option<String>,
    faults: Vec<Fault>,
    warnings: Vec<Warning>,
}

impl Report {
    /// How many moves of the main line were played, up to its first fault.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The position after those moves, or `None` if the game has no position to start from.
    pub fn end(&self) -> Option<&Position> {
        self.end.as_ref()
    }

    /// The `Result` tag, or the result after the moves if that tag is missing or `*`.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// The name of the game's variant, if it was skipped for being neither chess nor Chess960.
    pub fn other_variant(&self) -> Option<&str> {
        self.other_variant.as_deref()
    }

    /// The faults, up to 100. A bad move ends the line that it is in; the other lines go on.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The warnings, up to 100.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    #[cold]
    pub(super) fn fault(&mut self, kind: FaultKind, site: impl FnOnce() -> Site) {
        if self.faults.len() < MAX_REMARKS {
            self.faults.push(Fault::new(kind, site()));
        }
    }

    #[cold]
    pub(super) fn warn(&mut self, kind: WarningKind, site: impl FnOnce() -> Site) {
        if self.warnings.len() < MAX_REMARKS {
            self.warnings.push(Warning::new(kind, site()));
        }
    }
}
