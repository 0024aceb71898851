//! The tokens of movetext.
//!
//! Nearly every token is a short run of letters and digits. Those are found a block at a time,
//! with no branch on their length; everything else is read a character at a time.

use super::block::{Block, Marks, first};
use super::score::leading_result;
use super::tag::starts_with_tag;
use super::{Kind, LOOKAHEAD, Token, first_char, is_line_break, line_end, starts_line};
use crate::pgn::{GameResult, Nag};

/// A number this long with no dot after it is no move number: `0000` is a null move.
const DIGITS_OF_A_MOVE: usize = 4;

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) at: usize,
    /// Whether a line that starts with `%` has been skipped.
    pub(super) has_escape: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            at: 0,
            has_escape: false,
        }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    /// Skips white space, the dots of move numbers, and lines that start with `%`.
    #[inline(always)]
    pub(super) fn skip_gap(&mut self) {
        loop {
            match self.bytes.get(self.at) {
                Some(0..=b' ' | b'.' | b',') => self.at += 1,
                Some(b'%' | 0x80..) if self.skip_rare_gap() => {}
                _ => return,
            }
        }
    }

    /// Skips an escaped line or a wide space, if one comes next.
    #[cold]
    fn skip_rare_gap(&mut self) -> bool {
        match first_char(self.rest()) {
            Some(('%', _)) if starts_line(self.bytes, self.at) => {
                self.has_escape = true;
                self.at = line_end(self.bytes, self.at);
            }
            Some((character, length)) if is_gap(character) => self.at += length,
            _ => return false,
        }
        true
    }

    /// Reads plain moves, and the move numbers above 1 between them, for as long as they last.
    /// It agrees with [`Self::next`] as far as it goes.
    pub(super) fn plain_moves(&mut self, tokens: &mut Vec<Token>) {
        let mut at = self.at;
        while let Some(block) = Block::at(self.bytes, at) {
            let (mut starts, gaps, length) = plain_part(block);
            tokens.extend((0..starts.count_ones()).map(|_| {
                let start = first(starts);
                starts &= starts - 1;
                Token::new(Kind::Word, at + start..at + start + first(gaps >> start))
            }));
            at += length;
            // Words are short, so a plain part that ends this early has met something else.
            if length < Block::LENGTH / 2 {
                break;
            }
        }
        self.at = at;
    }

    fn take(&mut self, kind: Kind, length: usize) -> Token {
        self.at += length;
        Token::new(kind, self.at - length..self.at)
    }

    fn brace_comment(&mut self) -> Token {
        let rest = self.rest();
        match comment_length(rest) {
            Ok(length) => {
                self.at += length + 1;
                Token::new(Kind::Comment, self.at - length..self.at - 1)
            }
            Err(length) => self.take(Kind::UnclosedComment, length),
        }
    }

    fn number_or_result(&mut self) -> Token {
        let rest = self.rest();
        if let Some((result, length)) = leading_result(rest) {
            return self.take(Kind::Result(result), length);
        }
        match (count_digits(rest), rest.get(count_digits(rest))) {
            (digits @ 1.., Some(b'.')) => self.take(Kind::Number, digits),
            (0 | DIGITS_OF_A_MOVE.., _) => self.word(),
            // Castling with zeros, or a result that is none.
            (_, after) if rest[0] == b'0' || matches!(after, Some(b'-' | b'/')) => self.word(),
            (digits, _) => self.take(Kind::Number, digits),
        }
    }

    fn numbered_nag(&mut self) -> Token {
        let rest = self.rest();
        let length = 1 + count_digits(&rest[1..]);
        let number = str::from_utf8(&rest[1..length])
            .ok()
            .and_then(|text| text.parse().ok());
        self.take(
            number.map_or(Kind::Word, |number| Kind::Nag(Nag::new(number))),
            length,
        )
    }

    fn word(&mut self) -> Token {
        let rest = self.rest();
        let mut length = first_char(rest).map_or(0, |(_, length)| length);
        while let Some((character, width)) = first_char(&rest[length..]) {
            length += match rest[length..] {
                [b'.', b'p', b'.', ..] => 3,
                [b'.', b'p', ..] => 2,
                [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] => 3,
                [
                    b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$' | b'!' | b'?' | b'*',
                    ..,
                ] => break,
                _ if is_gap(character) => break,
                _ => width,
            };
        }
        self.take(Kind::Word, length)
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.skip_gap();
        Some(match *self.rest() {
            [] => return None,
            [b'{', ..] => self.brace_comment(),
            [b';', ..] => {
                self.at += 1;
                self.take(Kind::Comment, line_end(self.rest(), 0))
            }
            // The Laws' sign for a draw offer.
            [b'(', b'=', b')', ..] => self.take(Kind::Comment, 3),
            [b'(', ..] => self.take(Kind::Open, 1),
            [b')', ..] => self.take(Kind::Close, 1),
            [b'}', ..] => self.take(Kind::Word, 1),
            [b'*', ..] => self.take(Kind::Result(GameResult::Unknown), 1),
            [b'$', ..] => self.numbered_nag(),
            [b'!' | b'?', ..] => {
                let length = 1 + usize::from(matches!(self.rest(), [_, b'!' | b'?', ..]));
                let marks = str::from_utf8(&self.rest()[..length]).ok();
                self.take(
                    marks
                        .and_then(Nag::from_glyph)
                        .map_or(Kind::Word, Kind::Nag),
                    length,
                )
            }
            [b'0'..=b'9' | 0xc2, ..] => self.number_or_result(),
            _ => self.word(),
        })
    }
}

/// Where the plain moves at the head of `block` start, where its gaps are, and the length of that
/// part, which ends with a gap.
#[inline(always)]
fn plain_part(block: Block) -> (Marks, Marks, usize) {
    let (letters, digits) = (block.letters(), block.between(b'0', b'9'));
    let (dots, signs) = (block.any_of(b"."), block.any_of(b"+-=#"));
    let gaps = block.between(0, b' ') | dots;
    let starts = !gaps & (gaps << 1 | 1);
    // The carry runs through each number, and stops on the byte after it.
    let numbers = starts & !letters;
    let after_numbers = digits.wrapping_add(numbers) & !digits;
    let below_two = numbers & block.any_of(b"0") | numbers & block.any_of(b"1") & dots >> 1;
    let odd = !(letters | digits | signs | gaps) | (after_numbers ^ dots) | below_two;

    let before_odd = odd.wrapping_sub(1) & !odd;
    let unread = (gaps & before_odd).leading_zeros();
    let read = Marks::MAX.unbounded_shr(unread);
    (
        starts & letters & read,
        gaps,
        Block::LENGTH - unread as usize,
    )
}

/// The offset of the `}` that closes the comment at the start of `bytes`, or else of where an
/// unclosed comment stops.
///
/// A comment may quote a tag at the start of a line. That tag is taken for the next game only if
/// the `}` is missing, is far off, or comes after another `{`.
fn comment_length(bytes: &[u8]) -> Result<usize, usize> {
    let mut searched = 1;
    loop {
        let brace = memchr::memchr2(b'}', b'{', &bytes[searched..]).map(|at| searched + at);
        let closing = brace.filter(|&at| bytes[at] == b'}');
        if let Some(closing @ ..LOOKAHEAD) = closing {
            return Ok(closing);
        }
        let end = brace.unwrap_or(bytes.len());
        let tag = memchr::memchr_iter(b'[', &bytes[searched..end])
            .map(|at| searched + at)
            .find(|&at| is_line_break(bytes[at - 1]) && starts_with_tag(&bytes[at..]));
        match (tag, closing, brace) {
            (Some(tag), ..) => return Err(tag),
            (None, Some(closing), _) => return Ok(closing),
            (None, None, None) => return Err(end),
            (None, None, Some(opening)) => searched = opening + 1,
        }
    }
}

fn is_gap(character: char) -> bool {
    matches!(
        character,
        '\0'..=' ' | '.' | ',' | '…' | '\u{200b}' | '\u{feff}'
    ) || character.is_whitespace()
}

fn count_digits(bytes: &[u8]) -> usize {
    bytes
        .iter()
        .take_while(|byte| byte.is_ascii_digit())
        .count()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_shortcut_agrees_with_the_general_lexer(
            text in "(([0-9]{1,8}[. ]{0,3})?(e4|Nf3|O-O|[a-hNOp0-8+=#é{./-]{0,9})[ \n!]{1,2}){9}"
        ) {
            let (mut lexer, mut quick) = (Lexer::new(text.as_bytes()), Vec::new());
            lexer.plain_moves(&mut quick);
            quick.extend(lexer);
            let plain: Vec<_> = Lexer::new(text.as_bytes()).collect();
            let without_numbers = |tokens: Vec<Token>| -> Vec<_> {
                let kept = tokens.iter().filter(|token| token.kind != Kind::Number);
                kept.map(|token| (token.kind, token.range())).collect()
            };
            prop_assert_eq!(without_numbers(quick), without_numbers(plain));
        }
    }
}
