//! What makes a game wrong.

use std::fmt;

use guarini_rules::{Color, FenError, MoveError};
use guarini_text::NotText;

use super::{MAX_GAME_BYTES, MAX_TAGS, MAX_VARIATION_DEPTH, Remark};

/// Why a game cannot be replayed in full. The message names the move, but not its place.
pub type Fault = Remark<FaultKind>;

impl std::error::Error for Fault {}

/// The kinds of [`Fault`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A move is unreadable, illegal or ambiguous.
    Move(MoveError),
    /// The `FEN` tag does not give a position.
    Fen(FenError),
    /// A second `FEN` or `Variant` tag differs from the first.
    TwoStarts,
    /// A line's first move has the other side's number, though this side is to move.
    WrongSide(Color),
    /// A `%` stands in the middle of a line, outside a comment.
    StrayPercent,
    /// Text between games holds a numbered move. That line counts as a game.
    MoveInText,
    /// A byte is not valid in the encoding. [`GameText::check`](super::GameText::check) passes over
    /// one in a tag or a comment.
    NotText,
    /// A `{` has no `}`.
    UnclosedComment,
    /// A `(` has no `)`.
    UnclosedVariation,
    /// A `)` has no `(`.
    UnopenedVariation,
    /// The game is of another variant. [`GameText::check`](super::GameText::check) skips such a
    /// game and finds no fault in it.
    OtherVariant,
    /// The game is longer than [`MAX_GAME_BYTES`].
    TooLong,
    /// Variations nest deeper than [`MAX_VARIATION_DEPTH`].
    TooDeep,
    /// The game has more than [`MAX_TAGS`] tags.
    TooManyTags,
}

impl Fault {
    /// Whether the game passes one of the reader's limits, and so may be legal after all.
    pub fn is_limit(&self) -> bool {
        matches!(
            self.kind(),
            FaultKind::TooLong | FaultKind::TooDeep | FaultKind::TooManyTags
        )
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.site().subject();
        match self.kind() {
            FaultKind::Move(why) => write!(f, "{} move {subject}: {why}", why.adjective()),
            FaultKind::Fen(why) => write!(f, "bad FEN tag: {why}"),
            FaultKind::TwoStarts => {
                write!(f, "the {subject} tag is given again, with another value")
            }
            FaultKind::WrongSide(turn) => {
                let [_, word, _] = self.site().excerpt();
                write!(
                    f,
                    "{word} is numbered as a move of {}'s, but {turn} is to move",
                    !*turn
                )
            }
            FaultKind::StrayPercent => {
                f.write_str("`%` is an escape only at the start of a line; put a comment in braces")
            }
            FaultKind::MoveInText => f.write_str(
                "text between games holds a numbered move; start the moves on a line of their \
                 own, or put the text in braces",
            ),
            FaultKind::NotText => f.write_str(NotText::CAUSE),
            FaultKind::UnclosedComment => f.write_str("this comment has no closing `}`"),
            FaultKind::UnclosedVariation => f.write_str("this variation has no closing `)`"),
            FaultKind::UnopenedVariation => f.write_str("this `)` closes no variation"),
            FaultKind::OtherVariant => {
                write!(f, "the variant \"{subject}\" is neither chess nor Chess960")
            }
            FaultKind::TooLong => write!(
                f,
                "the game passes the limit of {} MiB",
                MAX_GAME_BYTES >> 20
            ),
            FaultKind::TooDeep => {
                write!(f, "variations pass the limit of {MAX_VARIATION_DEPTH} deep")
            }
            FaultKind::TooManyTags => write!(f, "the game passes the limit of {MAX_TAGS} tags"),
        }
    }
}
