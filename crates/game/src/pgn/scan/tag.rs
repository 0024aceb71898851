//! Tag pairs, `[Name "value"]`.
//!
//! Real files leave quotes and backslashes unescaped, so a value does not always end at the first
//! quote. It ends at the first `"]` that has something plausible after it.

use std::ops::Range;

use super::block::{Block, first};
use super::{first_char, is_line_break, line_end};
use crate::pgn::tags::{ROSTER, is_name_byte};

/// How far to look for the end of a tag that is not written by the standard.
const UNTIDY_REACH: usize = 8 << 10;

/// Where a tag's parts lie, counted from its `[`.
#[derive(Debug, PartialEq)]
pub(super) struct Tag {
    pub(super) name: Range<usize>,
    pub(super) value: Range<usize>,
    pub(super) length: usize,
    /// Whether it has a proper name, both quotes and its closing bracket.
    pub(super) well_formed: bool,
}

impl Tag {
    /// A well-formed tag whose value runs from `start` to `end`.
    #[inline(always)]
    fn new(name: Range<usize>, start: usize, (end, length): (usize, usize)) -> Self {
        Self {
            name,
            value: start..end,
            length,
            well_formed: true,
        }
    }
}

/// Whether `bytes` start with `[Name "`.
pub(super) fn starts_with_tag(bytes: &[u8]) -> bool {
    name(bytes).is_some_and(|name| bytes.get(skip_blanks(bytes, name.end)) == Some(&b'"'))
        || spread_over_lines(bytes).is_some()
}

/// Reads the tag that `bytes` start with. Brackets without quotes, like `[My games]`, make a tag
/// only `among_tags` or with a standard name.
#[inline(always)]
pub(super) fn leading_tag(bytes: &[u8], among_tags: bool) -> Option<Tag> {
    if bytes.first() != Some(&b'[') {
        return None;
    }
    plain_tag(bytes)
        .or_else(|| spread_over_lines(bytes))
        .or_else(|| any_tag(bytes, among_tags))
}

/// Reads a tag that has only letters in its name, has no escapes, and ends its line.
#[inline(always)]
fn plain_tag(bytes: &[u8]) -> Option<Tag> {
    let name_end = 1 + first(!Block::at(bytes, 1)?.letters());
    let start = name_end + 2;
    // This comes before the search for the value's end, which may run to the end of a long line.
    if name_end == 1 || bytes.get(name_end..start)? != b" \"" {
        return None;
    }
    let mut end = start;
    loop {
        let length = first(Block::at(bytes, end)?.any_of(b"\"\\\n"));
        end += length;
        if length < Block::LENGTH {
            break;
        }
    }
    let is_plain = matches!(bytes[end..], [b'"', b']', b'\n' | b'\r', ..]);
    is_plain.then_some(Tag::new(1..name_end, start, (end, end + 2)))
}

/// Reads a tag with a line break before its value, which the standard allows.
#[cold]
fn spread_over_lines(bytes: &[u8]) -> Option<Tag> {
    let bytes = &bytes[..bytes.len().min(UNTIDY_REACH)];
    let offset = |rest: &[u8]| bytes.len() - rest.len();
    let named = bytes.strip_prefix(b"[")?.trim_ascii_start();
    let length = named.iter().position(|&byte| !is_name_byte(byte))?;
    let start = offset(named[length..].trim_ascii_start().strip_prefix(b"\"")?);
    if !named[0].is_ascii_alphanumeric() || !bytes[..start].iter().copied().any(is_line_break) {
        return None;
    }
    let name = offset(named)..offset(named) + length;
    Some(Tag::new(name, start, any_end(bytes, start)?))
}

#[cold]
fn any_tag(bytes: &[u8], among_tags: bool) -> Option<Tag> {
    let name = name(bytes)?;
    let opening = skip_blanks(bytes, name.end);
    if bytes.get(opening) != Some(&b'"') {
        if let Some(tag) = among_tags.then(|| oddly_named(bytes, name.start)).flatten() {
            return Some(tag);
        }
        let is_named = |known: &str| known.as_bytes() == &bytes[name.clone()];
        let is_tag = among_tags || is_named("FEN") || ROSTER.iter().any(|tag| is_named(tag.0));
        return is_tag.then(|| broken(bytes, name, opening));
    }
    Some(match any_end(bytes, opening + 1) {
        Some(end) => Tag::new(name, opening + 1, end),
        None => broken(bytes, name, opening),
    })
}

fn name(bytes: &[u8]) -> Option<Range<usize>> {
    if bytes.first() != Some(&b'[') {
        return None;
    }
    let start = skip_blanks(bytes, 1);
    let length = bytes[start..]
        .iter()
        .take_while(|&&byte| is_name_byte(byte))
        .count();
    bytes
        .get(start)?
        .is_ascii_alphanumeric()
        .then_some(start..start + length)
}

fn skip_blanks(bytes: &[u8], mut at: usize) -> usize {
    while let Some((' ' | '\t' | '\u{a0}', length)) = first_char(&bytes[at..]) {
        at += length;
    }
    at
}

fn any_end(bytes: &[u8], start: usize) -> Option<(usize, usize)> {
    standard_end(bytes, start).or_else(|| untidy_end(bytes, start))
}

/// The end of the value and of the tag, if it is escaped properly and ends its line.
fn standard_end(bytes: &[u8], start: usize) -> Option<(usize, usize)> {
    let mut at = start;
    loop {
        at += memchr::memchr3(b'"', b'\\', b'\n', bytes.get(at..)?)?;
        match bytes[at..] {
            [b'\\', escaped, ..] if !is_line_break(escaped) => at += 2,
            [b'"', b']', b'\n' | b'\r', ..] => return Some((at, at + 2)),
            _ => return None,
        }
    }
}

/// The end of the value and of the tag, allowing for stray quotes, more text on the same line,
/// and a value that a mail program has wrapped onto the next.
#[cold]
fn untidy_end(bytes: &[u8], start: usize) -> Option<(usize, usize)> {
    let bytes = &bytes[..bytes.len().min(start + UNTIDY_REACH)];
    let mut end = line_end(bytes, start);
    let next_line = bytes[end..].trim_ascii_start();
    if !bytes[start..end].contains(&b']') && !next_line.starts_with(b"[") {
        end = line_end(bytes, bytes.len() - next_line.len());
    }
    let line = bytes[..end].trim_ascii_end();
    let mut closings = (start..line.len())
        .filter(|&at| line[at] == b'"')
        .filter_map(|quote| {
            let rest = line[quote + 1..].trim_ascii_start().strip_prefix(b"]")?;
            Some((quote, line.len() - rest.len()))
        });
    let is_plausible = |&(quote, length): &(usize, usize)| {
        let rest = line[length..].trim_ascii_start();
        let starts_movetext = rest.starts_with(b"1.") || matches!(rest, [b'{' | b';' | b'*', ..]);
        starts_with_tag(rest) || (starts_movetext && line[quote - 1] != b'\\') || rest.is_empty()
    };
    closings
        .clone()
        .find(is_plausible)
        .or_else(|| closings.next())
}

/// A tag whose name has spaces or accents, like `[Black Elo "2000"]`.
#[cold]
fn oddly_named(bytes: &[u8], start: usize) -> Option<Tag> {
    let stops = |&byte: &u8| matches!(byte, b'"' | b']') || is_line_break(byte);
    let opening = bytes
        .iter()
        .take(UNTIDY_REACH)
        .position(stops)
        .filter(|&at| bytes[at] == b'"')?;
    let name = start..bytes[..opening].trim_ascii_end().len();
    let (end, length) = standard_end(bytes, opening + 1).filter(|_| name.end < opening)?;
    Some(Tag {
        name,
        value: opening + 1..end,
        length,
        well_formed: false,
    })
}

/// Takes the rest of the line as the value, less whatever it has of quotes and a bracket.
#[cold]
fn broken(bytes: &[u8], name: Range<usize>, start: usize) -> Tag {
    let line = &bytes[start..line_end(&bytes[..bytes.len().min(start + UNTIDY_REACH)], start)];
    let (mut value, length) = match line.iter().position(|&byte| byte == b']') {
        Some(bracket) => (&line[..bracket], bracket + 1),
        None => (line, line.len()),
    };
    let quotes = ["\"", "'", "“", "”"].map(str::as_bytes);
    let opening = quotes
        .iter()
        .find(|quote| value.starts_with(quote))
        .map_or(0, |q| q.len());
    value = value[opening..].trim_ascii_end();
    value = quotes
        .iter()
        .find_map(|quote| value.strip_suffix(*quote))
        .unwrap_or(value);
    let value = start + opening..start + opening + value.len();
    Tag {
        name,
        value,
        length: start + length,
        well_formed: false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_agrees_with_the_general_reader() {
        let mut agreed = 0;
        let tag = b"[WhiteTitle \"Lee, Ann of Bath\"]\n[Black \"?\"]\n[Result \"1/2-1/2\"]\n";
        for (at, byte) in (1..tag.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut bytes = *tag;
            bytes[at] = byte;
            if let Some(plain) = plain_tag(&bytes) {
                assert_eq!(Some(plain), any_tag(&bytes, false));
                agreed += 1;
            }
        }
        assert!(agreed > 1000);
    }
}
