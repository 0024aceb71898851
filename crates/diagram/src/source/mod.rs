//! Text as lines, whose every piece knows where it came from.

mod lines;
mod span;

pub(crate) use lines::{Head, Lines};
pub use span::Place;
pub(crate) use span::{Span, offset};
