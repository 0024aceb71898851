//! Lines and columns.

use super::scan::count_line_breaks;

/// A line and a column of the input, both counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{line}:{column}")]
pub struct Place {
    line: u64,
    column: u64,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    /// The line.
    pub fn line(self) -> u64 {
        self.line
    }

    /// The column.
    pub fn column(self) -> u64 {
        self.column
    }

    /// Where `bytes` end if they start here.
    pub(super) fn after(self, bytes: &[u8]) -> Self {
        let last_line = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |at| at + 1);
        let width = match &bytes[last_line..] {
            ascii if ascii.is_ascii() => ascii.len(),
            text => String::from_utf8_lossy(text)
                .chars()
                .filter(|&c| c != '\u{feff}')
                .count(),
        } as u64;
        match last_line {
            0 => Self {
                line: self.line,
                column: self.column + width,
            },
            _ => Self {
                line: self.line + count_line_breaks(bytes) as u64,
                column: 1 + width,
            },
        }
    }
}
