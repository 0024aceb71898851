//! What a line is, as far as the line alone can tell.

use super::cell::{SEPARATORS, is_box_drawing, is_keyword, is_one_of, tokens};
use super::labels::{count, without_row_word};
use super::{Cell, Span, aside};
use crate::notation::whole_number;

/// A line or a row, and what it looks like.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) span: Span<'a>,
    pub(super) role: Role,
}

impl<'a> Span<'a> {
    pub(super) fn taken_for(self, role: Role) -> Line<'a> {
        Line { span: self, role }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Blank,
    /// What holds no square and needs no note, such as the fence of a Markdown block.
    Markup,
    /// What is not read, and what it is taken for.
    Aside(&'static str),
    /// The fields of a FEN after its board.
    FenFields,
    /// A line that is drawn with corners.
    Border,
    /// A line of one character, as `-----` or `|-|-|`. Only the rows tell if it is a rule.
    Strokes(char),
    /// The labels of so many columns.
    Labels(usize),
    /// File letters that run from right to left.
    ReversedLabels,
    /// Words: a title, or a row whose marks are words.
    Prose,
    Row,
}

impl Role {
    pub(super) const TITLE: Self = Self::Aside(aside::TITLE);

    pub(super) fn of(whole: &str) -> Self {
        let line = whole.trim_ascii();
        let is_corner = |c| c == '+' || is_box_drawing(c);
        let is_drawn = line.chars().all(|c| is_corner(c) || "-=|: \t".contains(c));
        let is_stroked = |&stroke: &char| {
            let is_barred = is_drawn && line.contains('|') && line.contains(stroke);
            is_barred || line.len() > 2 && line.chars().all(|c| c == stroke || c == ' ')
        };
        if line.is_empty() {
            Self::Blank
        } else if line.starts_with("```") || ["\"\"\"", "'''"].contains(&line) {
            Self::Markup
        } else if is_drawn && line.contains(is_corner) && line.contains(|c| !"+|: \t".contains(c)) {
            Self::Border
        } else if let Some(stroke) = ['-', '=', '_', '~'].into_iter().find(is_stroked) {
            Self::Strokes(stroke)
        } else if let Some(labels) = of_labels(whole) {
            labels
        } else if is_prose(without_row_word(line)) {
            Self::Prose
        } else {
            Self::Row
        }
    }
}

/// The role of a line that names the columns.
fn of_labels(line: &str) -> Option<Role> {
    // R writes `[,1]`, and Markdown `**a**`.
    let labels = tokens(line).map(|token| token.trim_matches(['[', ']']));
    let labels = labels.map(|label| label.trim_start_matches("**").trim_end_matches("**"));
    let labels = labels.filter(|label| !label.is_empty());
    let first = labels.clone().next()?;
    if labels.clone().nth(1).is_none() {
        // In `12,,,` the number is the label of an empty row.
        let is_row = first != line.trim_matches(' ') && ["12", "123"].contains(&first);
        return run_together(first).filter(|_| !is_row && first.len() > 1 && first != "01");
    }
    // A table may have something in its corner.
    let has_corner = first.len() > 1 || !first.starts_with(char::is_alphanumeric);
    let after_corner = || count(labels.clone().skip(1)).filter(|&count| has_corner && count > 2);
    match count(labels.clone()).or_else(after_corner) {
        // `0 1` is a row.
        Some(2) if first == "0" => None,
        Some(count) => Some(Role::Labels(count)),
        None if labels.clone().next_back()?.len() > 1 || first.ends_with(char::is_numeric) => None,
        None => count(labels.rev()).map(|_| Role::ReversedLabels),
    }
}

fn run_together(line: &str) -> Option<Role> {
    let follows = |cycle: &str| {
        let mut pairs = line.bytes().zip(cycle.bytes().cycle());
        pairs.all(|(byte, label)| byte.eq_ignore_ascii_case(&label))
    };
    let is_reversed = "zyxwvutsrqponmlkjihgfedcba".ends_with(line);
    if follows("abcdefghijklmnopqrstuvwxyz") || follows("1234567890") || follows("0123456789") {
        Some(Role::Labels(line.len()))
    } else {
        is_reversed.then_some(Role::ReversedLabels)
    }
}

/// Prose has a word that is no run of pieces and holes, and three different letters or digits.
fn is_prose(line: &str) -> bool {
    let is_foreign = |c: char| !"kqrbnpwx".contains(c.to_ascii_lowercase());
    let is_word = |word: &str| word.chars().nth(1).is_some() && word.contains(is_foreign);
    let mut words = line.split(|c: char| !c.is_alphabetic());
    let mut seen = Vec::new();
    let mut letters = line.chars().filter(|c| c.is_alphanumeric());
    let is_third = |c| {
        seen.extend((!seen.contains(&c)).then_some(c));
        seen.len() == 3
    };
    // What a program prints above its board: `A =`.
    let is_name = line.len() < 5 && line.starts_with(char::is_alphabetic);
    is_name && line.ends_with([':', '='])
        || words.any(|word| is_word(word) && !is_keyword(word)) && letters.any(is_third)
}

/// Whether prose is plainly a remark, such as `White to move`, and not a damaged row.
pub(super) fn is_remark(line: &str) -> bool {
    let mut words = line.split_ascii_whitespace();
    let is_word = |word: &str| word.trim_end_matches(':').chars().all(char::is_alphabetic);
    let opening = words.next().zip(words.next());
    opening.is_some_and(|(first, second)| first != second && is_word(first))
        && !line.contains(SEPARATORS)
        && tokens(line).all(|token| Cell::of(token) != Cell::Empty)
}

/// The size in a line such as `6`, `3 4`, `3x4`, `n = 6` or `Size: 6`.
pub(super) fn stated_size(line: &str) -> Option<(usize, usize)> {
    let sides = match line.split_once(['=', ':']) {
        Some((name, sides)) if is_one_of(name.trim(), "n size") => sides,
        _ => line,
    };
    let sides = tokens(sides).flat_map(|token| token.split(['x', 'X', '×']));
    let mut sides = sides.filter(|side| !side.is_empty());
    let side = |text: &str| whole_number(text).filter(|_| !text.starts_with('0'));
    let rows = side(sides.next()?)?;
    let columns = sides.next().map_or(Some(rows), side)?;
    sides.next().is_none().then_some((rows, columns))
}
