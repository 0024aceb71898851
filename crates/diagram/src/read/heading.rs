//! What stands above a board: the size, titles and their underlines.
//!
//! A line is set aside only on evidence that it is no row. Any other line is a row, and is refused
//! if it is a bad one.

use std::collections::BTreeSet;

use super::cell::{SEPARATORS, tokens};
use super::layout::Odds::{Fair, Likely};
use super::margins::Margin;
use super::role::stated_size;
use super::sample::Sample;
use super::{Cell, Cut, Layout, Line, Role, Size};

/// More lines than this are no heading.
pub(super) const MAX_HEADING_LINES: usize = 100;

/// Takes the line that gives the size, if there is one.
pub(super) fn take_size(lines: &mut [Line<'_>]) -> Option<Size> {
    // Only a line of its own can give the size.
    let own_lines = lines.partition_point(|line| line.span.is_line());
    let lines = &mut lines[..own_lines];
    let is_first =
        |line: &Line<'_>| line.role == Role::Row || stated_size(line.span.text).is_some();
    let index = lines.iter().position(is_first)?;
    let size = stated_size(lines[index].span.text).filter(|&size| is_size(lines, index, size))?;
    lines[index].role = Role::Markup;
    Some(size)
}

/// Whether a line that reads as `size` is meant so. One such as `10`, `1 2` or `8,,,` could also be
/// a row, or the labels of the columns.
fn is_size(lines: &[Line<'_>], index: usize, size: Size) -> bool {
    let (text, below) = (lines[index].span.text, &lines[index + 1..]);
    let sample = Sample::of(below).unwrap_or_default();
    let width = sample.plain.width;
    let is_labelled = |all: Sample<'_>| all.plain.margins.iter().any(Margin::is_label);
    let is_label = text.contains(SEPARATORS) && Sample::of(lines).is_some_and(is_labelled);
    let is_binary = !text.contains(|c| matches!(c, '2'..='9' | '=' | ':'));
    let may_be_wider = below.len() >= size.0 && size.0 > 1 && may_have_spaces_for_squares(&sample);
    match lines[index].role {
        Role::Labels(count) => may_be_wider || count != width,
        Role::Row if is_label => false,
        Role::Row if is_binary && !may_be_wider && sample.plain.fits(text) => {
            size == (1, width) && sample.rows.len() == 1
        }
        Role::Row if is_binary && !may_be_wider => width == size.0 || width == size.1,
        _ => true,
    }
}

/// If so, the width of a row is not known yet.
fn may_have_spaces_for_squares(sample: &Sample<'_>) -> bool {
    let cut = sample.plain.cut;
    !matches!(cut, Cut::Separator(_))
        && !sample.has(cut, Cell::Empty)
        && !sample.has(cut, Cell::Mark("1"))
}

/// Sets titles aside. If the caller `has_skipped` lines, the first that can be a row is one.
pub(super) fn take_titles(lines: &mut [Line<'_>], layout: &Layout, has_skipped: bool) {
    for index in 0..lines.len().min(MAX_HEADING_LINES) {
        let (text, role) = (lines[index].span.text, lines[index].role);
        // Strokes that the board does not use underline a title, whatever their length.
        let is_under = index > 0 && lines[index - 1].role == Role::TITLE && !text.contains("- ");
        lines[index].role = match role {
            Role::Blank | Role::Border | Role::Markup => role,
            _ if has_skipped && layout.fits(text) => break,
            Role::Prose if is_title(text, &lines[index + 1..], layout) => Role::TITLE,
            Role::Strokes(c) if is_under && !layout.strokes.contains(c) => Role::Border,
            Role::Strokes(stroke) if layout.is_rule(text, stroke) => role,
            _ => break,
        };
    }
}

/// Prose is a title, unless it has too much in common with the rows below.
fn is_title(line: &str, below: &[Line<'_>], layout: &Layout) -> bool {
    let squares: Vec<_> = layout.squares(line).collect();
    let empties = squares.iter().filter(|&&cell| cell == Cell::Empty).count();
    let marks: BTreeSet<_> = squares
        .iter()
        .filter_map(|cell| cell.mark())
        .take(16)
        .collect();
    let words = below.iter().flat_map(|line| tokens(line.span.text));
    let others = words.take(1 << 17).filter_map(|word| Cell::of(word).mark());
    let is_new = |mark: &str| others.clone().all(|used| !used.eq_ignore_ascii_case(mark));
    let new = || marks.iter().filter(|mark| is_new(mark)).count();
    match (layout.cut, empties) {
        (cut, _) if squares.len() != layout.width => cut == Cut::Characters || empties < 2,
        // One full stop or dash among several new words or letters is punctuation.
        (Cut::Spaces, 1) => new() >= 2,
        (Cut::Characters, 1) => new() >= 4,
        (Cut::Characters, 0) => true,
        (_, 1..) => false,
        // On a board with no other mark, one word is a piece.
        _ if others.clone().next().is_none() => marks.len() > 1 || !layout.fits(line),
        _ => new() == marks.len(),
    }
}

/// Adds the other lines at which the likeliest layout may start. Rows of blank cells may be the
/// gap under a title, or the header that a Markdown table must have.
pub(super) fn vary_start(lines: &[Line<'_>], layouts: &mut Vec<Layout>) {
    let layout = layouts[0].clone();
    let is_blank =
        |row: &&Line<'_>| layout.fits(row.span.text) && tokens(row.span.text).count() == 0;
    let is_rule =
        |row: &Line<'_>| matches!(row.role, Role::Strokes(_)) && row.span.text.contains('|');
    let is_open = |line: &Line<'_>| ![Role::TITLE, Role::Markup].contains(&line.role);
    let top = lines
        .iter()
        .position(|line| is_open(line) && layout.fits(line.span.text));
    let (above, rows) = lines.split_at(top.unwrap_or(0));
    let blanks: Vec<_> = rows.iter().take(4).take_while(is_blank).collect();
    let Some(top) = blanks.first().map(|row| row.span.line() - 1) else {
        return;
    };
    let (start, others, odds) = if rows.iter().rposition(is_rule) == Some(1) {
        let is_square = rows.iter().filter(|row| row.role == Role::Row).count() == layout.width + 1;
        (top + 2, top..=top, if is_square { Fair } else { Likely })
    } else {
        let has_title = above.iter().any(|line| line.role == Role::TITLE);
        (
            top,
            top + 1..=top + blanks.len() * usize::from(has_title),
            Fair,
        )
    };
    layouts[0].skipped = start;
    layouts.extend(others.map(|skipped| Layout {
        skipped,
        odds,
        ..layout.clone()
    }));
}
