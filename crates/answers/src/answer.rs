//! What every answer can do.

use std::any::Any;
use std::fmt::{Debug, Display};
use std::io::Write;

use serde::Serialize;
use serde_json::Value;

use crate::Phrase;

/// An answer, or one line of a long one. It displays as text with no final line break, and
/// serialises as one JSON object.
pub trait Answer: Display + Json + Debug + Any + Send + Sync {
    /// The text, for a front to spell any settings that it names.
    fn text(&self) -> Phrase {
        self.into()
    }

    /// Whether it says that something which was checked is wrong.
    fn is_wrong(&self) -> bool {
        false
    }
}

/// [`Serialize`] for a trait object.
pub trait Json {
    /// Writes it on one line, which is never held whole.
    fn write_json(&self, writer: &mut dyn Write) -> serde_json::Result<()>;

    /// The same line.
    fn to_json(&self) -> serde_json::Result<String>;

    /// The same as a tree.
    fn to_value(&self) -> serde_json::Result<Value>;
}

impl<T: Serialize> Json for T {
    fn write_json(&self, writer: &mut dyn Write) -> serde_json::Result<()> {
        serde_json::to_writer(writer, self)
    }

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }

    fn to_value(&self) -> serde_json::Result<Value> {
        serde_json::to_value(self)
    }
}

/// Words that go beside an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Something that may be of interest.
    Remark(Phrase),
    /// Something that may make the answer other than what was meant.
    Warning(Phrase),
}
