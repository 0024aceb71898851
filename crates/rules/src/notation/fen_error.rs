//! What can be wrong with a FEN.

use std::ops::Range;

/// A FEN that cannot be read, or whose position cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct FenError {
    pub(super) span: Range<usize>,
    pub(super) message: String,
}

/// A fault that was mended: a part of a FEN that was dropped or filled in.
pub type FenWarning = FenError;

impl FenError {
    /// The bytes of the text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}
