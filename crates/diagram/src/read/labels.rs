//! The labels of columns and rows.

use super::Role;
use super::cell::{QUOTES, after_word, tokens};
use crate::notation::{file_index, whole_number};

/// The role of a line that names the columns.
pub(super) fn of_columns(line: &str) -> Option<Role> {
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

/// The number of labels, if they are `a b c`, or `1 2 3` from 0 or 1, or `V1 V2 V3`.
pub(super) fn count<'a>(mut labels: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let first = labels.clone().next()?;
    let is_stem = |stem: &&str| stem.chars().all(|c| c.is_alphabetic() || c == '_');
    let start = usize::from(first.ends_with('1'));
    let index = |label: &str| match first.strip_suffix(['0', '1']).filter(is_stem) {
        Some(stem) => whole_number(label.strip_prefix(stem)?)?.checked_sub(start),
        None => file_index(label),
    };
    labels.try_fold(0, |n, label| (index(label)? == n).then_some(n + 1))
}

/// A row without the word in `Row 3: N . .`.
pub(super) fn without_row_word(line: &str) -> &str {
    let rest = after_word(line, "row").or(after_word(line, "rank"));
    let rest = rest.map_or("", str::trim_start);
    let cells = rest.trim_start_matches(char::is_numeric);
    let is_row = cells.len() < rest.len() && !cells.trim_matches(':').is_empty();
    if is_row { rest } else { line }
}

/// The label of a row, which is made of `is_label`, and the rest.
pub(super) fn split_left(row: &str, is_label: fn(&char) -> bool) -> Option<(&str, &str)> {
    let row = row.trim_start().trim_start_matches(QUOTES);
    let (row, endings): (_, &[&str]) = match (row.strip_prefix('['), row.strip_prefix("**")) {
        (Some(row), _) => (row, &["]", ",]"]),
        (_, Some(row)) => (row, &["**"]),
        _ => (without_row_word(row), &["\"", "'", ":", ")", ""]),
    };
    let (label, rest) = row.split_at(row.find(|c| !is_label(&c))?);
    let rest = endings.iter().find_map(|end| rest.strip_prefix(end))?;
    (!rest.is_empty()).then_some((label, rest))
}
