//! The totals at the end.

use std::fmt;

use guarini_game::pgn::{Fault, FindingKind, Warning};
use guarini_text::counted;

use super::Game;

/// How many games there were of each kind.
#[derive(Debug, Default)]
pub struct Summary {
    /// Games with no fault.
    pub legal: u64,
    /// Games with a fault.
    pub illegal: u64,
    /// Games of another variant.
    pub skipped: u64,
    /// Games that could not be checked.
    pub past_limit: u64,
    /// Games that an export was asked to write, and could not.
    pub left_out: u64,
    /// Exported games whose text gives two results, or two values of a tag.
    pub two_values: u64,
    plies: u64,
    warnings: u64,
    audit: Option<Audit>,
}

#[derive(Debug, Default)]
struct Audit {
    impossible_wins: u64,
    played_on_dead: u64,
    undecided: u64,
}

impl Summary {
    /// No games yet.
    pub fn new(has_audit: bool) -> Self {
        Self {
            audit: has_audit.then(Audit::default),
            ..Self::default()
        }
    }

    /// Counts one more game.
    pub fn add(&mut self, game: &Game) {
        let report = &game.report;
        self.left_out += u64::from(game.pgn == Some(None));
        let has_two_values = report.warnings().iter().any(Warning::is_second_value);
        self.two_values += u64::from(has_two_values && game.exported().is_some());
        self.plies += report.plies() as u64;
        self.warnings += report.warnings().len() as u64;
        *match report.faults() {
            [] if report.other_variant().is_some() => &mut self.skipped,
            [] => &mut self.legal,
            faults if faults.iter().all(Fault::is_limit) => &mut self.past_limit,
            _ => &mut self.illegal,
        } += 1;
        let Some(audit) = &mut self.audit else { return };
        for finding in game.findings() {
            match finding.kind() {
                FindingKind::ImpossibleWin { .. } => audit.impossible_wins += 1,
                FindingKind::PlayedOnDead { .. } => audit.played_on_dead += 1,
                _ => audit.undecided += 1,
            }
        }
    }

    /// All the games.
    pub fn games(&self) -> u64 {
        self.legal + self.illegal + self.skipped + self.past_limit
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = counted(self.games(), "game");
        let plies = counted(self.plies, "ply");
        write!(f, "{games}, {plies}: {} legal", self.legal)?;
        for (count, kind) in [
            (self.illegal, "illegal"),
            (self.skipped, "skipped"),
            (self.past_limit, "past a limit"),
        ] {
            if count > 0 {
                write!(f, ", {count} {kind}")?;
            }
        }
        if self.warnings > 0 {
            write!(f, "; {}", counted(self.warnings, "warning"))?;
        }
        if let Some(audit) = &self.audit {
            let wins = counted(audit.impossible_wins, "impossible win");
            let dead = counted(audit.played_on_dead, "game");
            write!(f, "\naudit: {wins}, {dead} played on in a dead position")?;
            write!(f, ", {} undecided", audit.undecided)?;
        }
        Ok(())
    }
}
