//! Cuts a stream of bytes into games, and each game into tokens. Nothing here knows chess.

mod block;
mod lexer;
mod prose;
mod score;
mod split;
mod tag;

pub(super) use score::leading_result;
pub(super) use split::{Scanned, scan, skip_to_tags};

use std::ops::Range;

use super::{GameResult, Nag};

/// No decision about a game depends on input more than this far past the game's end.
pub(super) const LOOKAHEAD: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A move, or anything else that stands where a move could.
    Word,
    Number,
    Nag(Nag),
    /// The text of a comment, without its delimiters.
    Comment,
    /// From a `{` that nothing closes up to the next game.
    UnclosedComment,
    Open,
    Close,
    Result(GameResult),
    /// A numbered move in text that is no game. It is that text's only token.
    MoveInText,
    /// Always followed by a `TagValue`.
    TagName,
    /// The text between a tag's quotes, still escaped.
    TagValue {
        well_formed: bool,
    },
}

/// A kind, and the bytes of the game that it covers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    start: u32,
    end: u32,
}

impl Token {
    /// The limit on a game's size keeps offsets far below 2³².
    fn new(kind: Kind, range: Range<usize>) -> Self {
        Self {
            kind,
            start: range.start as u32,
            end: range.end as u32,
        }
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub(super) fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The first character of UTF-8, and the number of bytes that it takes.
#[inline]
fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    match *bytes.first()? {
        ascii @ ..0x80 => Some((char::from(ascii), 1)),
        _ => Some(first_wide_char(bytes)),
    }
}

/// A sample may cut a character in two, and then each of its bytes stands alone.
#[cold]
fn first_wide_char(bytes: &[u8]) -> (char, usize) {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next();
    let character = chunk.and_then(|chunk| chunk.valid().chars().next());
    character.map_or((char::REPLACEMENT_CHARACTER, 1), |c| (c, c.len_utf8()))
}

/// Where the line that holds `bytes[from]` ends, its line break not included.
fn line_end(bytes: &[u8], from: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &bytes[from..]).map_or(bytes.len(), |length| from + length)
}

/// Whether only blanks stand between the start of the line and `at`.
fn starts_line(bytes: &[u8], at: usize) -> bool {
    let before = bytes[..at]
        .iter()
        .rfind(|byte| !b" \t\xef\xbb\xbf".contains(byte));
    before.is_none_or(|&byte| is_line_break(byte))
}

/// The lines of `bytes` that start with `%` outside all of its `tokens`.
pub(super) fn escaped_lines(bytes: &[u8], tokens: &[Token]) -> impl Iterator<Item = Range<usize>> {
    let is_in_token = |at: usize| {
        let next = tokens.get(tokens.partition_point(|token| token.range().end <= at));
        next.is_some_and(|token| token.range().contains(&at))
    };
    memchr::memchr_iter(b'%', bytes)
        .filter(move |&at| starts_line(bytes, at) && !is_in_token(at))
        .map(|at| at..line_end(bytes, at))
}

/// Counts line breaks of all three kinds: LF, CR LF and CR.
pub(super) fn count_line_breaks(bytes: &[u8]) -> usize {
    let feeds = memchr::memchr_iter(b'\n', bytes).count();
    let returns = memchr::memchr_iter(b'\r', bytes);
    feeds
        + returns
            .filter(|&at| bytes.get(at + 1) != Some(&b'\n'))
            .count()
}
