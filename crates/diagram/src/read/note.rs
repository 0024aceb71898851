use std::fmt;

use super::{Choice, Span};

/// One line on something that was not read, or that could be read in another way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    message: String,
    choices: Vec<Choice>,
}

impl Note {
    pub(crate) fn new(message: impl Into<String>, choices: &[Choice]) -> Self {
        Self {
            message: message.into(),
            choices: choices.to_vec(),
        }
    }

    /// If this is a doubt, what settles it: first for the reading taken, then for the other.
    #[doc(hidden)]
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// Names a piece of text that is taken for `what`, such as "a title". Notes never repeat or flood.
pub(super) fn set_aside(notes: &mut Vec<Note>, piece: Span<'_>, what: &str) {
    const MAX_NAMED: usize = 12;
    let words = format!("{piece} is taken for {what}");
    let message = match notes.len() {
        _ if notes.iter().any(|note| note.message.ends_with(&words)) => return,
        ..MAX_NAMED => format!("on line {}, {words}", piece.line()),
        MAX_NAMED => format!("from line {} on, still more is set aside", piece.line()),
        _ => return,
    };
    notes.push(Note::new(message, &[]));
}
