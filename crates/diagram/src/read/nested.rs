//! A board as a program writes it: a list of lists, a list of strings, or MATLAB's `[a b; c d]`.

use guarini_core::Board;

use super::cell::{QUOTES, is_keyword};
use super::{Line, Malformed, ReadError, Result, Role, Span};

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];
pub(super) const CODE: Role = Role::Aside("code or a comment");
const BETWEEN_ITEMS: [char; 5] = [',', ';', ' ', '\t', '\n'];

/// Whether a line is a prompt, or belongs to a JSON object round the board.
pub(super) fn is_code(line: &str) -> bool {
    line.trim() == "{" || line.contains("\":") || line.starts_with(">>>")
}

/// Where a list of rows opens in the first `length` bytes, perhaps after code such as `array(`.
pub(super) fn start(text: &str, length: usize) -> Option<usize> {
    let value = text[..length].find('=').map_or(text, |at| &text[at + 1..]);
    let matrix = value.trim().trim_end_matches(';').strip_prefix('[');
    let matrix = matrix.and_then(|inside| inside.strip_suffix(']'));
    let is_matrix = matrix.is_some_and(|inside| inside.contains(';') && !inside.contains(CLOSERS));
    let mut openers = text[..length].match_indices(OPENERS).take(16);
    openers.find_map(|(at, _)| {
        let inside = next_item(&text[at + 1..], |_| {});
        (is_matrix || inside.starts_with(OPENERS) || starts_with_row(inside)).then_some(at)
    })
}

/// Whether the first item is a string of several squares, rather than one, a remark or a key.
fn starts_with_row(items: &str) -> bool {
    let first = items.trim_start().strip_prefix(QUOTES).unwrap_or("");
    let (row, after) = first.split_once(QUOTES).unwrap_or_default();
    let is_one = row.chars().nth(1).is_none() || is_keyword(row);
    !is_one && !after.starts_with(':') && Role::of(row) != Role::Prose
}

/// The rows are the innermost lists, or else the strings or what semicolons part.
pub(super) fn cut<'a>(list: Span<'a>, lines: &mut Vec<Line<'a>>) -> Result<()> {
    let mut comment = |text| lines.push(list.with(text).taken_for(CODE));
    let refuse = |at, cause| list.with(at).refuse(Malformed, cause);
    let (mut rest, mut is_nested, mut rows) = (list.text, false, Vec::new());
    while next_item(&rest[1..], |_| {}).starts_with(OPENERS) {
        (rest, is_nested) = (next_item(&rest[1..], &mut comment), true);
    }
    while let Some(inside) = rest.strip_prefix(OPENERS) {
        let end = inside.find(|c| OPENERS.contains(&c) || CLOSERS.contains(&c));
        let (row, after) = match end.map(|end| inside.split_at(end)) {
            Some((row, after)) if after.starts_with(CLOSERS) => (row, &after[1..]),
            Some((_, after)) => return refuse(after, "a row holds another list"),
            None => return refuse(rest, "this bracket is never closed"),
        };
        rows.extend((rows.len() <= Board::MAX_SIDE).then_some(row));
        rest = next_item(after.trim_start_matches(BETWEEN_ITEMS), &mut comment);
    }
    if is_nested && rest.is_empty() {
        return refuse(list.text, "this bracket is never closed");
    } else if is_nested && !rest.starts_with(CLOSERS) {
        return refuse(rest, "expected a row in brackets, or the end of the list");
    }
    if rows.len() == 1 && (rows[0].contains(';') || starts_with_row(rows[0])) {
        let items = rows[0].split(if rows[0].contains(';') { ';' } else { ',' });
        let items = items.filter(|row| !row.trim().is_empty());
        rows = items.take(Board::MAX_SIDE + 1).collect();
    }
    lines.extend(
        rows.into_iter()
            .map(|row| list.with(row).taken_for(Role::Row)),
    );

    // Code may follow, such as `, dtype=int)`, but no more rows.
    for (index, line) in rest.lines().enumerate() {
        let opens_list = |(at, bracket): (usize, &str)| {
            let is_call = line[..at].ends_with(|c: char| c == '=' || c.is_alphanumeric());
            bracket != "(" || !is_call || starts_with_row(&line[at + 1..])
        };
        let code = line.trim_matches(|c| CLOSERS.contains(&c) || BETWEEN_ITEMS.contains(&c));
        let is_row = index > 0 && Role::of(code) == Role::Row && !is_code(line);
        if is_row || line.match_indices(OPENERS).any(opens_list) {
            return Err(ReadError::second_board(list.with(code)));
        } else if !matches!(Role::of(code), Role::Blank | Role::Markup) {
            lines.push(list.with(code).taken_for(CODE));
        }
    }
    Ok(())
}

/// Steps over white space, comments and Rust's `vec!`.
fn next_item<'a>(text: &'a str, mut on_comment: impl FnMut(&'a str)) -> &'a str {
    let mut text = text.trim_start();
    while text.starts_with("//") || text.starts_with("# ") && text.trim_end().contains('\n') {
        let (comment, below) = text.split_once('\n').unwrap_or((text, ""));
        on_comment(comment);
        text = below.trim_start();
    }
    text.strip_prefix("vec!").unwrap_or(text)
}
