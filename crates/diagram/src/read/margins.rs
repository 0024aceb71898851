//! What surrounds the cells of every row: a frame, labels, a stray separator.

use super::Cell;
use super::cell::SEPARATORS;
use super::labels::split_left;
use crate::notation::{file_index, whole_number};
use Margin::*;

/// One thing that comes off a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Margin {
    Frame(char, char),
    LeftNumber,
    LeftLetter,
    RightNumber,
    /// A character before the first cell.
    Lead(char),
    /// A character after the last cell, which a row may lack.
    Tail(char),
}

/// The rest of a row, and the value of its label if it has one.
type Stripped<'a> = (&'a str, Option<usize>);

impl Margin {
    fn strip(self, row: &str) -> Option<Stripped<'_>> {
        let labelled = |(label, rest), value: fn(_) -> Option<_>| Some((rest, Some(value(label)?)));
        match self {
            Frame(open, close) => {
                let row = row.trim().trim_end_matches([',', ';']).trim();
                let inside = row.strip_prefix(open)?.strip_suffix(close)?;
                (open == '|' || !inside.contains([open, close])).then_some((inside, None))
            }
            LeftNumber => labelled(split_left(row, char::is_ascii_digit)?, whole_number),
            LeftLetter => labelled(split_left(row, char::is_ascii_alphabetic)?, file_index),
            RightNumber => {
                let rest = row.trim_end().trim_end_matches(char::is_numeric);
                let label = whole_number(row[rest.len()..].trim_end())?;
                let framed = rest.ends_with('|').then_some(rest);
                let rest = framed.or(rest.strip_suffix([' ', '\t', ',', ';']))?;
                Some((rest, Some(label)))
            }
            Lead(lead) => Some((row.trim_start_matches(' ').strip_prefix(lead)?, None)),
            Tail(tail) => {
                let bare = row.trim_end_matches(|c: char| c != tail && c.is_whitespace());
                Some((bare.strip_suffix(tail).unwrap_or(row), None))
            }
        }
    }

    pub(super) fn is_frame(&self) -> bool {
        matches!(self, Frame(..))
    }

    pub(super) fn is_label(&self) -> bool {
        matches!(self, LeftNumber | LeftLetter | RightNumber)
    }
}

/// The cells of `row` and its label, or `None` if it lacks one of the `margins`.
pub(super) fn strip<'a>(margins: &[Margin], row: &'a str) -> Option<Stripped<'a>> {
    let mut margins = margins.iter();
    margins.try_fold((row, None), |(row, label), margin| {
        let (rest, found) = margin.strip(row)?;
        Some((rest, label.or(found)))
    })
}

/// Takes off the margins that all `rows` share, which are, from the outside in:
/// `bullet? frame? label? (frame | separator)? cells (frame | separator)? label? frame?`.
pub(super) fn peel(rows: &mut Vec<&str>, has_column_labels: bool) -> Vec<Margin> {
    let frames = "|[{(\"'".chars().zip("|]})\"'".chars());
    let frames = frames.map(|(open, close)| Frame(open, close));
    let labels = [LeftNumber, LeftLetter, RightNumber, Lead('.')];
    let outer = [Lead('>'), Lead('-')].into_iter().chain(frames.clone());
    let separators = SEPARATORS.into_iter().flat_map(|c| [Lead(c), Tail(c)]);
    let mut taken = Vec::new();
    for margin in outer.chain(labels).chain(frames).chain(separators) {
        let stripped: Option<Vec<_>> = rows.iter().map(|row| margin.strip(row)).collect();
        let (rests, labels): (Vec<_>, Vec<_>) = stripped.unwrap_or_default().into_iter().unzip();
        let all = |holds: &dyn Fn(&str) -> bool| rests.iter().all(|rest| holds(rest));
        let is_several = |text: &str| Cell::of(text) == Cell::Invalid;
        let is_whole = |rest: &str| rest.split(' ').any(is_several) && !rest.contains('|');
        let is_stray = |c: char| all(&|rest| !rest.contains(c)) && !all(&|rest| !is_several(rest));
        let is_labelled = taken.contains(&LeftNumber) || taken.contains(&LeftLetter);
        let is_margin = match margin {
            _ if rests.is_empty() => false,
            Frame(..) => !taken.iter().any(Margin::is_frame),
            LeftNumber if rows.len() == 1 => has_column_labels && rows[0].starts_with("1  "),
            // Numbers 0 and 1 alone are squares.
            LeftNumber | RightNumber => labels.iter().max() > Some(&Some(1)) && do_count(&labels),
            LeftLetter => !is_labelled && labels[0] == Some(0) && do_count(&labels),
            Lead('>') => all(&|rest| rest.starts_with(' ') && !rest.contains('>')),
            Lead('-') => all(&|rest| rest.starts_with(' ') && is_whole(rest)),
            // The full stop of a numbered list: `1. N..`.
            Lead('.') => is_labelled && rows.iter().all(|row| row.starts_with(". ")),
            Lead(_) if is_labelled && !taken.last().is_some_and(Margin::is_frame) => true,
            // A separator is stray if it stands only at the edge of squares that are run together.
            Lead(c) | Tail(c) => rests != *rows && is_stray(c),
        };
        if is_margin {
            *rows = rests;
            taken.push(margin);
        }
    }
    taken
}

/// Whether labels count up or down, though some may be lost.
fn do_count(labels: &[Option<usize>]) -> bool {
    let pairs = labels.windows(2).filter_map(|two| two[0].zip(two[1]));
    2 * pairs.filter(|&(a, b)| a.abs_diff(b) == 1).count() >= (labels.len() - 1).max(1)
        && (labels.is_sorted_by(|a, b| a < b) || labels.is_sorted_by(|a, b| a > b))
}
