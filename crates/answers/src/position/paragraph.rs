//! A list of moves in lines.

use std::fmt;

/// A space at which [`wrap`] does not break a line.
pub(super) const GLUE: char = '\u{a0}';

/// `heading` followed by `words`, in lines that fit a terminal.
pub(super) fn wrap(heading: &str, words: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let words: String = words.into_iter().map(|word| format!(" {word}")).collect();
    let options = textwrap::Options::new(80)
        .subsequent_indent("  ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&format!("{heading}{words}"), options).replace(GLUE, " ")
}
