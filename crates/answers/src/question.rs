//! What every request can do, and how every front asks.

use std::fmt::Debug;

use crate::part::Take;
use crate::{Control, Json, Result, Sink, command_line};

/// A request. Its fields are its keys in JSON, its command's flags and Python's keywords. It
/// serialises as JSON that reads back the same, unless it holds a stream.
pub trait Question: Json + Debug + Send + Sync {
    /// Works out the answer. A front calls [`ask`].
    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()>;

    /// The name of its command, and then the keys that are operands there. It is empty for a
    /// question that only the page asks.
    fn usage(&self) -> &'static [&'static str] {
        &[]
    }

    /// The line for a shell that asks the same, if there is one. `FILE` stands for a long text.
    fn command_line(&self) -> Option<String> {
        command_line::write(self.usage(), self.to_value().ok()?)
    }

    /// The same, for someone whom a tighter limit has refused: no time limit applies to it, and it
    /// writes its answer for a terminal.
    fn forced_command_line(&self) -> Option<String> {
        command_line::write_forced(self.usage(), self.to_value().ok()?)
    }
}

/// Answers `question`, and hands each part to `take` as soon as it is known. An error from `take`
/// ends the work.
pub fn ask(question: &dyn Question, control: &Control<'_>, take: Take<'_>) -> Result<()> {
    question.answer(control, &Sink::new(take))
}
