//! Where one game ends and the next begins.
//!
//! Blank lines cannot be relied on. A game starts at a tag, or at a line that reads as moves. It
//! ends at its result, at a tag that follows its moves, at the return of its first tag, or where
//! the numbering starts again at 1.

use super::lexer::Lexer;
use super::prose::{numbered_move, reads_as_moves};
use super::tag::{leading_tag, starts_with_tag};
use super::{Kind, Token, count_line_breaks, is_line_break};
use crate::pgn::GameResult;

/// How many `{` a comment outside the moves may have.
const MOST_OPENINGS: usize = 32;

/// What the input starts with, and how many bytes of it.
pub(in crate::pgn) enum Scanned {
    Game(usize),
    /// Text that belongs to no game.
    Prose(usize),
    Gap(usize),
}

/// Scans the start of `bytes`, as if they were the whole input, though they may be `mid_line`. A
/// game leaves its `tokens`. Also gives whether a line was skipped for starting with `%`.
pub(in crate::pgn) fn scan(
    bytes: &[u8],
    mid_line: bool,
    tokens: &mut Vec<Token>,
) -> (Scanned, bool) {
    tokens.clear();
    let first_mark = bytes.iter().position(|byte| !b" \t".contains(byte));
    if let Some(percent) = first_mark.filter(|&at| mid_line && bytes[at] == b'%') {
        return (scan_prose(bytes, percent, tokens), false);
    }
    let mut lexer = Lexer::new(bytes);
    (scan_part(&mut lexer, tokens), lexer.has_escape)
}

fn scan_part(lexer: &mut Lexer, tokens: &mut Vec<Token>) -> Scanned {
    lexer.skip_gap();
    if lexer.at > 0 {
        return Scanned::Gap(lexer.at);
    }
    let header = scan_header(lexer, tokens);
    if header == Header::Missing && !reads_as_moves(lexer.rest()) {
        return scan_prose(lexer.bytes, lexer.at, tokens);
    }
    if header != Header::WholeGame {
        scan_movetext(lexer, tokens);
    }
    Scanned::Game(lexer.at)
}

/// Passes over the line from `start`. If it holds a numbered move, it is a game with that fault.
fn scan_prose(bytes: &[u8], start: usize, tokens: &mut Vec<Token>) -> Scanned {
    // A game may follow on the same line, where files were joined.
    let mut stops = memchr::memchr3_iter(b'[', b'\n', b'\r', &bytes[start..]).map(|at| start + at);
    let end = stops.find(|&at| is_line_break(bytes[at]) || starts_with_tag(&bytes[at..]));
    let end = end.unwrap_or(bytes.len());
    let Some(word) = numbered_move(&bytes[start..end]) else {
        return Scanned::Prose(end);
    };
    tokens.clear();
    tokens.push(Token::new(
        Kind::MoveInText,
        start + word.start..start + word.end,
    ));
    Scanned::Game(end)
}

/// The offset of the first tag that opens a line and does not follow another tag's line.
pub(in crate::pgn) fn skip_to_tags(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'[', bytes).find(|&at| {
        let before = &bytes[..at];
        before.last().is_some_and(|&byte| is_line_break(byte))
            && !before.trim_ascii_end().ends_with(b"\"]")
            && starts_with_tag(&bytes[at..])
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Header {
    Missing,
    Present,
    /// The next game's tags follow directly.
    WholeGame,
}

/// Reads the tags, and any comments above or among them.
fn scan_header(lexer: &mut Lexer, tokens: &mut Vec<Token>) -> Header {
    let mut first_name = None;
    let mut has_event = false;
    let mut count = 0;
    loop {
        let gap_start = lexer.at;
        lexer.skip_gap();
        let (rest, at) = (lexer.rest(), lexer.at);
        if let Some(tag) = leading_tag(rest, first_name.is_some()) {
            let name = &rest[tag.name.clone()];
            let is_event = name == b"Event";
            // The first tag twice in a row is a slip, unless a blank line parts the two.
            if (first_name == Some(name) || (is_event && has_event))
                && (count > 1 || count_line_breaks(&lexer.bytes[gap_start..at]) > 1)
            {
                return Header::WholeGame;
            }
            first_name.get_or_insert(name);
            has_event |= is_event;
            count += 1;
            let value = Kind::TagValue {
                well_formed: tag.well_formed,
            };
            tokens.push(Token::new(
                Kind::TagName,
                at + tag.name.start..at + tag.name.end,
            ));
            tokens.push(Token::new(value, at + tag.value.start..at + tag.value.end));
            lexer.at += tag.length;
        } else if let Some(comment) = next_comment(lexer) {
            tokens.push(comment);
        } else {
            return if count == 0 {
                Header::Missing
            } else {
                Header::Present
            };
        }
    }
}

/// Reads a comment if a whole one comes next.
fn next_comment(lexer: &mut Lexer) -> Option<Token> {
    match lexer.rest() {
        [b';', ..] => {}
        rest @ [b'{', ..] if closes_first(rest) => {}
        _ => return None,
    }
    let mut ahead = lexer.clone();
    let comment = ahead.next().filter(|token| token.kind == Kind::Comment)?;
    *lexer = ahead;
    Some(comment)
}

/// Whether a `}` comes before any `{` on a later line, or many on this one. Stopping there keeps
/// many games that each open a comment from each being followed to the end of the input.
fn closes_first(comment: &[u8]) -> bool {
    let brace = |from: usize| memchr::memchr2(b'{', b'}', &comment[from..]).map(|at| from + at);
    let mut at = 0;
    for _ in 0..MOST_OPENINGS {
        let Some(next) = brace(at + 1) else { break };
        if comment[next] == b'}' {
            return true;
        }
        if count_line_breaks(&comment[at..next]) > 0 {
            break;
        }
        at = next;
    }
    false
}

fn scan_movetext(lexer: &mut Lexer, tokens: &mut Vec<Token>) {
    let header_length = tokens.len();
    let mut depth = 0_usize;
    loop {
        lexer.plain_moves(tokens);
        lexer.skip_gap();
        let start = lexer.at;
        if lexer.rest().starts_with(b"[") && leading_tag(lexer.rest(), false).is_some() {
            return;
        }
        let Some(mut token) = lexer.next() else {
            return;
        };
        match token.kind {
            Kind::Number if depth == 0 && starts_again(lexer, token, &tokens[header_length..]) => {
                lexer.at = start;
                return;
            }
            Kind::Number => continue,
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            Kind::Result(result) if depth > 0 && variation_closes(lexer.clone()) => match result {
                GameResult::Unknown => continue,
                _ => token.kind = Kind::Comment,
            },
            Kind::Result(_) if moves_go_on(lexer.rest()) => token.kind = Kind::Word,
            Kind::Result(_) => {
                tokens.push(token);
                return scan_closing_comments(lexer, tokens);
            }
            _ => {}
        }
        tokens.push(token);
    }
}

/// Whether `number` is White's first move, opening a line, in a game that is already past it.
fn starts_again(lexer: &Lexer, number: Token, movetext: &[Token]) -> bool {
    let is_whites = matches!(lexer.rest(), [b'.', rest @ ..]
        if rest.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic));
    if &lexer.bytes[number.range()] != b"1" || !is_whites {
        return false;
    }
    let before = &lexer.bytes[..number.range().start];
    let moves = movetext
        .iter()
        .filter(|token| token.kind == Kind::Word)
        .take(2)
        .count();
    // After a single move it takes a blank line, since some people number Black's reply `1.` too.
    moves > 0 && moves + count_line_breaks(&before[before.trim_ascii_end().len()..]) >= 3
}

/// Whether what follows a result is more of the same game, which makes that result a fault.
fn moves_go_on(rest: &[u8]) -> bool {
    let rest = rest.trim_ascii_start();
    matches!(rest, [b'2'..=b'9', ..] | [b'1', b'0'..=b'9', ..]) && reads_as_moves(rest)
}

fn variation_closes(mut lexer: Lexer) -> bool {
    let token = lexer
        .next()
        .filter(|token| token.kind != Kind::Comment)
        .or_else(|| lexer.next());
    token.is_some_and(|token| token.kind == Kind::Close)
}

/// Reads the comments after a result, up to a blank line.
fn scan_closing_comments(lexer: &mut Lexer, tokens: &mut Vec<Token>) {
    loop {
        let mut ahead = lexer.clone();
        ahead.at = lexer.bytes.len() - lexer.rest().trim_ascii_start().len();
        let gap = &lexer.bytes[lexer.at..ahead.at];
        match next_comment(&mut ahead) {
            Some(comment) if count_line_breaks(gap) < 2 => tokens.push(comment),
            _ => return,
        }
        *lexer = ahead;
    }
}
