//! What is odd about a game without making it illegal.

use std::fmt;

use guarini_rules::FenWarning;

use super::{GameResult, Remark};
use crate::Outcome;

/// Something doubtful in a game that can still be replayed.
pub type Warning = Remark<WarningKind>;

/// The kinds of [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// Moves follow an ending that needs no claim.
    PlayedPastEnd {
        /// How the game ended.
        outcome: Outcome,
        /// How many moves had been played by then.
        plies: usize,
    },
    /// The result differs from this ending on the board.
    WrongResult(Outcome),
    /// The `Result` tag, which counts, differs from this result after the moves.
    ResultsDiffer(GameResult),
    /// The `Result` tag is not a result.
    UnreadableResult,
    /// Part of the `FEN` tag was dropped or filled in.
    Fen(FenWarning),
    /// A tag lacks a quote or its closing bracket, or has a name that PGN does not allow.
    MalformedTag,
    /// A tag is given again with another value, which replaces the first.
    RepeatedTag,
}

impl Warning {
    /// Whether the game's text gives two results, or two values of a tag. Only one can be written.
    pub fn is_second_value(&self) -> bool {
        matches!(
            self.kind(),
            WarningKind::ResultsDiffer(_) | WarningKind::RepeatedTag
        )
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.site().subject();
        match self.kind() {
            WarningKind::PlayedPastEnd { outcome, plies } => {
                let reason = outcome.reason();
                write!(
                    f,
                    "the game ended by {reason} at ply {plies}, but goes on with {subject}"
                )
            }
            WarningKind::WrongResult(outcome) => {
                let (result, reason) = (outcome.result(), outcome.reason());
                write!(
                    f,
                    "the result is given as {subject}, but on the board it is {result} by {reason}"
                )
            }
            WarningKind::ResultsDiffer(marker) => {
                write!(
                    f,
                    "the Result tag says {subject}, but the moves end with {marker}"
                )
            }
            WarningKind::UnreadableResult => {
                write!(
                    f,
                    "the Result tag \"{subject}\" is not 1-0, 0-1, 1/2-1/2 or *"
                )
            }
            WarningKind::Fen(why) => write!(f, "FEN tag: {why}"),
            WarningKind::MalformedTag => {
                write!(f, "the {subject} tag is not in the form [Name \"value\"]")
            }
            WarningKind::RepeatedTag => {
                write!(
                    f,
                    "the {subject} tag is given again, and this value replaces the first"
                )
            }
        }
    }
}
