//! The labels of columns and rows.

use super::cell::{QUOTES, after_word};
use crate::notation::{file_index, whole_number};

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
