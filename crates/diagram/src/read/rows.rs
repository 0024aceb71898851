//! Cuts a text into rows and what surrounds them: by lines, by slashes, or as a nested list.

use guarini_core::Board;

use super::cell::{QUOTES, after_word, unquoted};
use super::heading::MAX_HEADING_LINES;
use super::role::stated_size;
use super::{Form, Line, Malformed, ReadError, Result, Role, Span, nested};
use crate::source::offset;

/// What holds the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Container {
    Lines,
    Slashes,
    List,
}

/// The container of `text`, and where in the text it opens.
pub(super) fn find(text: &str, form: Option<Form>) -> (Container, usize) {
    let written = text.lines().filter(|line| !line.trim().is_empty());
    let mut lines = written.take(MAX_HEADING_LINES);
    while let Some(line) = lines.next() {
        let (start, role) = (offset(text, line), Role::of(line));
        let is_last = || lines.clone().all(|line| Role::of(line) == Role::Markup);
        let has_slashes = line.contains('/') || form == Some(Form::Fen) && is_last();
        if let Some(list) = nested::start(&text[start..], line.len()) {
            return (Container::List, start + list);
        } else if has_slashes && (role == Role::Row || role == Role::Prose && is_last()) {
            return (Container::Slashes, start);
        } else if role == Role::Row && stated_size(line).is_none() && !nested::is_code(line) {
            break;
        }
    }
    (Container::Lines, text.len())
}

pub(super) fn cut(text: Span<'_>, container: Container, start: usize) -> Result<Vec<Line<'_>>> {
    let (above, board) = (&text.text[..start], text.with(&text.text[start..]));
    let (above, code) = above.split_at(above.rfind('\n').map_or(0, |end| end + 1));
    let role = |line: &str| match Role::of(line) {
        role if container == Container::Lines || role == Role::Blank => role,
        role if role == Role::Markup || line.trim() == "{" => Role::Markup,
        _ => Role::TITLE,
    };
    let above = text.with(above).lines();
    let mut lines: Vec<_> = above.map(|line| line.taken_for(role(line.text))).collect();
    // A name for a list is part of it, but another value is not.
    lines.extend(
        code.contains(',')
            .then(|| text.with(code).taken_for(nested::CODE)),
    );
    match container {
        Container::Lines => {}
        Container::Slashes => between_slashes(board, &mut lines)?,
        Container::List => nested::cut(board, &mut lines)?,
    }
    Ok(lines)
}

/// Cuts `label? rows fields?`, as in `FEN: 8/8/8/8/8/8/8/K6k w - - 0 1`.
fn between_slashes<'a>(board: Span<'a>, lines: &mut Vec<Line<'a>>) -> Result<()> {
    let (line, below) = board.text.split_once('\n').unwrap_or((board.text, ""));
    let is_written = |line: &&str| !matches!(Role::of(line), Role::Blank | Role::Markup);
    let cause = "a board with `/` between its rows takes one line, but more follows";
    match below.lines().find(is_written).map(|more| board.with(more)) {
        Some(more) if more.text.contains('/') => return Err(ReadError::second_board(more)),
        Some(more) => return more.refuse(Malformed, cause),
        None => {}
    }
    let tag = after_word(line.trim(), "[fen ").and_then(|tag| tag.strip_suffix(']'));
    let unlabelled = tag.or(after_word(line.trim(), "fen:"));
    let line = unlabelled.map_or(line, str::trim);
    let inside = unquoted(line.trim()).filter(|inside| !inside.contains(QUOTES));
    let line = inside.unwrap_or(line);
    let (rows, fields) = split_fen(line).unzip();
    let role = |row: &str| match row.trim() {
        "" => Role::Blank,
        _ => Role::Row,
    };
    let rows = rows.unwrap_or(line).split('/').take(2 * Board::MAX_SIDE);
    lines.extend(rows.map(|row| board.with(row).taken_for(role(row))));
    lines.extend(fields.map(|fields| board.with(fields).taken_for(Role::FenFields)));
    Ok(())
}

/// The board of a FEN and its other fields, from the side to move on.
fn split_fen(line: &str) -> Option<(&str, &str)> {
    let (rows, fields) = line.trim().split_once([' ', '\t'])?;
    let mut words = fields.split_ascii_whitespace();
    let has_side = matches!(words.next(), Some("w" | "b"));
    let is_fen = match words.next() {
        Some(castling) => castling.chars().all(|c| "KQkq-".contains(c)),
        None => rows.contains(|c: char| c.is_ascii_digit()),
    };
    (has_side && is_fen && rows.contains('/') && !fields.contains('/')).then_some((rows, fields))
}
