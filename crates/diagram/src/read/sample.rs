//! The first rows of a board, from which its layout is found.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cell::{SEPARATORS, is_keyword, tokens};
use super::{Cell, Cut, Layout, Line, Role, margins};

/// The bytes of rows that a sample takes.
const SAMPLE_BYTES: usize = 1 << 18;

#[derive(Default)]
pub(super) struct Sample<'a> {
    /// The rows as they are written, and without their margins.
    pub(super) written: Vec<&'a str>,
    pub(super) rows: Vec<&'a str>,
    /// The layout that the rows show at first sight.
    pub(super) plain: Layout,
}

impl<'a> Sample<'a> {
    pub(super) fn of(lines: &[Line<'a>]) -> Option<Self> {
        let (written, mut plain) = (surest_rows(lines)?, Layout::default());
        let has_labels = lines
            .iter()
            .any(|line| matches!(line.role, Role::Labels(_)));
        let mut rows = written.clone();
        plain.margins = margins::peel(&mut rows, has_labels);
        plain.cut = find_cut(&rows);
        plain.has_bars = written.iter().all(|row| row.contains('|'));
        plain.may_be_indented = rows.iter().all(|row| row.starts_with(' '));
        // Rows that show no empty square may yet write one as a dash.
        let shows = |cell| has(&rows, plain.cut, cell);
        let is_full = !(shows(Cell::Empty) || plain.has_bars && shows(Cell::Blank));
        let is_used = |c: char| is_full && "-_".contains(c) || rows.iter().any(|r| r.contains(c));
        plain.strokes = "-=_~".matches(is_used).collect();
        plain.width = width(&written, &plain);
        Some(Self {
            written,
            rows,
            plain,
        })
    }

    /// Whether the rows, cut so, have such a cell.
    pub(super) fn has(&self, cut: Cut, cell: Cell<'_>) -> bool {
        has(&self.rows, cut, cell)
    }

    pub(super) fn all(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.rows.iter().all(|row| holds(row))
    }
}

/// The first lines of the kind that leaves the least doubt that they are rows.
fn surest_rows<'a>(lines: &[Line<'a>]) -> Option<Vec<&'a str>> {
    let is_table =
        |line: &Line<'_>| line.role == Role::Prose && line.span.text.contains(SEPARATORS);
    let tables = lines.iter().filter(|line| is_table(line)).count();
    let doubt = |line: &Line<'_>| match (line.role, tokens(line.span.text).nth(1)) {
        (Role::Row, _) => Some(0),
        (Role::Strokes(_), _) => Some(if line.span.text.contains('|') { 1 } else { 3 }),
        // A board full of words names one piece again and again; a title does not.
        (Role::Prose, second @ Some(_)) if second == tokens(line.span.text).next() => Some(2),
        (_, second) if is_table(line) && (tables > 1 || second.is_none()) => Some(2),
        (Role::Blank, _) if !line.span.text.is_empty() => Some(4),
        _ => None,
    };
    let least = Some(lines.iter().filter_map(doubt).min()?);
    let rows = lines.iter().filter(|line| doubt(line) == least);
    let count = SAMPLE_BYTES / (1 + rows.clone().map(|row| row.span.text.len()).max()?);
    Some(rows.take(count.max(4)).map(|row| row.span.text).collect())
}

fn has(rows: &[&str], cut: Cut, cell: Cell<'_>) -> bool {
    let mut cells = rows.iter().flat_map(|row| cut.cells(row));
    cells.any(|text| Cell::of(text) == cell)
}

/// Whether all the `rows` have the same `feature`.
pub(super) fn agree<T: PartialEq>(rows: &[&str], feature: impl Fn(&str) -> T) -> bool {
    rows.is_sorted_by(|a, b| feature(a) == feature(b))
}

/// The width of most rows, so that the odd one out gets the blame. Where spaces are squares and
/// may have been trimmed, it is that of the widest.
pub(super) fn width(rows: &[&str], layout: &Layout) -> usize {
    let mut votes = BTreeMap::new();
    let widths = rows.iter().map(|row| layout.width_of(row));
    for (index, width) in widths.filter(|&width| width > 0).enumerate() {
        votes.entry(width).or_insert((0, Reverse(index))).0 += 1;
    }
    let weight = |width: &&usize| (layout.cut != Cut::Columns).then(|| votes[*width]);
    votes.keys().max_by_key(weight).copied().unwrap_or(0)
}

fn find_cut(rows: &[&str]) -> Cut {
    let is_most = |count: usize| 2 * count >= rows.len();
    let is_even = |cut: Cut| agree(rows, |row| cut.cells(row).count());
    let separates = |&c: &char| {
        let cut = Cut::Separator(c);
        // Tabs are mere white space, unless they are all that shows where some empty square is.
        let is_needed = || !has(rows, cut, Cell::Empty) || is_even(cut) && !is_even(Cut::Spaces);
        is_most(rows.iter().filter(|row| row.contains(c)).count())
            && (c != '\t' || !has(rows, cut, Cell::Invalid) && is_needed())
    };
    let is_spaced = |row: &str| Cut::Spaces.cells(row).nth(1).is_some() || is_keyword(row.trim());
    match SEPARATORS.into_iter().find(separates) {
        Some(separator) => Cut::Separator(separator),
        None if is_most(rows.iter().filter(|row| is_spaced(row)).count()) => Cut::Spaces,
        None => Cut::Characters,
    }
}
