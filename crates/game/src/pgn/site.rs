//! Where in a game something was found, and what.

use std::fmt;
use std::ops::Range;

use guarini_rules::{MoveNumber, Position};

use super::scan::is_line_break;
use super::{GameText, Place};

/// How many characters an excerpt shows on each side of what it marks, and of the mark itself.
const CONTEXT: usize = 32;

/// A fault, a warning or a finding: something of the kind `K`, at its site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark<K>(Box<(K, Site)>);

impl<K> Remark<K> {
    pub(super) fn new(kind: K, site: Site) -> Self {
        Self(Box::new((kind, site)))
    }

    /// What was found.
    pub fn kind(&self) -> &K {
        &self.0.0
    }

    /// Where it is.
    pub fn site(&self) -> &Site {
        &self.0.1
    }
}

/// The part of a game that a fault or a warning is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    place: Place,
    before: String,
    text: String,
    after: String,
    number: Option<MoveNumber>,
}

impl Site {
    pub(super) fn new(game: &GameText, range: Range<usize>) -> Self {
        let bytes = &game.bytes;
        // No character takes more than four bytes.
        let reach = 4 * (CONTEXT + 1);
        let head = |bytes: &[u8]| -> String {
            let line = bytes[..bytes.len().min(reach)]
                .split(|&byte| is_line_break(byte))
                .next();
            String::from_utf8_lossy(line.unwrap_or_default())
                .chars()
                .take(CONTEXT)
                .collect()
        };
        let before = &bytes[range.start.saturating_sub(reach)..range.start];
        let before = String::from_utf8_lossy(
            before
                .rsplit(|&byte| is_line_break(byte))
                .next()
                .unwrap_or_default(),
        );
        let surplus = before.chars().count().saturating_sub(CONTEXT);
        let text = head(&bytes[range.clone()]);
        let is_whole =
            range.len() <= reach && String::from_utf8_lossy(&bytes[range.clone()]) == text;
        Self {
            place: game.place().after(&bytes[..range.start]),
            before: before.chars().skip(surplus).collect(),
            after: if is_whole {
                head(&bytes[range.end..])
            } else {
                String::new()
            },
            text,
            number: None,
        }
    }

    /// Says that the text stands for the move to be played in `position`.
    pub(super) fn played_in(self, position: &Position) -> Self {
        Self {
            number: Some(position.move_number()),
            ..self
        }
    }

    /// The line and column.
    pub fn place(&self) -> Place {
        self.place
    }

    /// A little of the line before the text at issue, that text, and a little after it.
    pub fn excerpt(&self) -> [&str; 3] {
        [&self.before, &self.text, &self.after]
    }

    /// The move with its number, such as `46... Kg2`, if the text stands for a move.
    pub fn numbered_move(&self) -> Option<String> {
        Some(format!("{} {}", self.number?, self.text))
    }

    /// The numbered move, or else the text.
    pub(super) fn subject(&self) -> impl fmt::Display {
        self.numbered_move().unwrap_or_else(|| self.text.clone())
    }
}
