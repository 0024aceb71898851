//! Pieces of the input that know where they came from.

use std::fmt;

use crate::notation::excerpt;

/// A spot in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    text: String,
}

impl Place {
    /// The characters of a line that are kept after the spot.
    const CONTEXT: usize = 200;
    /// The furthest column that is worth quoting a line for.
    const MAX_QUOTED: usize = 1 << 20;

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character within the line, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line from its start to some way past the spot; empty if that is over a million
    /// characters. It may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// A slice of the input, with the whole lines around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    pub(crate) text: &'a str,
    lines: &'a str,
    first_line: usize,
}

impl<'a> Span<'a> {
    pub(crate) fn new(lines: &'a str, first_line: usize) -> Self {
        Self {
            text: lines,
            lines,
            first_line,
        }
    }

    /// The span of `text`, which is a slice of the same lines.
    pub(crate) fn with(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    pub(crate) fn trimmed(self) -> Self {
        self.with(self.text.trim_ascii())
    }

    /// The whole line of a span that [is in one](Self::is_line).
    pub(crate) fn line_around(self) -> Self {
        self.with(self.lines)
    }

    /// The empty span just after this one.
    pub(crate) fn end(self) -> Self {
        self.with(&self.text[self.text.len()..])
    }

    /// Each line of a span that starts the text.
    pub(crate) fn lines(self) -> impl Iterator<Item = Self> + Clone {
        let lines = self.text.lines().enumerate();
        lines.map(move |(index, line)| Self::new(line, self.first_line + index))
    }

    /// The number of the line that it starts on.
    pub(crate) fn line(self) -> usize {
        self.first_line + self.before().matches('\n').count()
    }

    /// Whether it lies in a line of its own, and not in some longer text.
    pub(crate) fn is_line(self) -> bool {
        !self.lines.ends_with('\n')
    }

    fn before(self) -> &'a str {
        self.lines
            .get(..offset(self.lines, self.text))
            .unwrap_or("")
    }

    pub(crate) fn place(self) -> Place {
        let start = self.before().rfind('\n').map_or(0, |end| end + 1);
        let (line, column) = (self.line(), self.before()[start..].chars().count() + 1);
        let quoted = (column <= Place::MAX_QUOTED).then_some(column + Place::CONTEXT);
        let text = self.lines[start..].chars().take_while(|&c| c != '\n');
        let text = text.take(quoted.unwrap_or(0)).collect();
        Place { line, column, text }
    }
}

/// Quotes the start of the text, for a message.
impl fmt::Display for Span<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", excerpt(self.trimmed().text))
    }
}

/// Where `part` starts in `whole`, which it is a slice of.
pub(crate) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr())
}
