//! One grammar a form. Each turns the plain layout into its own and gives the odds that the rows
//! are meant so, or gives none if they cannot be in that form.

use super::cell::{is_keyword, tokens};
use super::layout::Odds::{self, *};
use super::margins::{self, Margin, Margin::*};
use super::rows::Container::{self, *};
use super::sample::{self, Sample, agree};
use super::{Cell, Cut, Form, Layout, Line, Malformed, ReadError, Reader, Result, Role};
use super::{heading, labels};

/// The ways to read the rows that the `reader` allows, the likeliest first. It sets titles aside.
pub(super) fn layouts(
    lines: &mut [Line<'_>],
    container: Container,
    reader: &Reader,
) -> Result<Vec<Layout>> {
    let sample = Sample::of(lines).ok_or_else(ReadError::no_board)?;
    heading::take_titles(lines, &sample.plain, reader.skip_lines.is_some());
    let text = Text {
        sample,
        lines,
        container,
        spaces_are_squares: reader.spaces_are_squares,
    };
    let mut layouts = text.layouts(reader.form);
    if let Some(form) = reader.form.filter(|_| layouts.is_empty()) {
        let cause = format!("this is not a board in the form `{form}`");
        return Err(ReadError::new(Malformed, cause));
    }
    if reader.skip_lines.is_none() && container == Lines {
        heading::vary_start(lines, &mut layouts);
    }
    Ok(layouts)
}

/// What the grammars go by.
struct Text<'a> {
    sample: Sample<'a>,
    lines: &'a [Line<'a>],
    container: Container,
    spaces_are_squares: bool,
}

impl Text<'_> {
    /// The layout of the stated form, or else those with any odds, the likeliest first.
    fn layouts(&self, stated: Option<Form>) -> Vec<Layout> {
        use Form::*;
        let stated = stated.filter(|&form| (form, self.container) != (Nested, List));
        // A board whose empty squares may be spaces writes none as a dash.
        let may_use_spaces = self.odds_of_spaces() == Likely;
        let layout = |form| {
            let mut layout = self.sample.plain.clone();
            layout.strokes.retain(|_| !may_use_spaces);
            layout.odds = match form {
                Grid => self.grid(),
                Fixed => self.fixed(&mut layout),
                Spaced => self.spaced(&mut layout),
                Delimited => self.delimited(&mut layout),
                Framed => self.framed(&mut layout),
                _ => self.fen(&mut layout),
            }?;
            layout.form = form;
            layout.width = sample::width(&self.sample.written, &layout);
            let is_wanted = stated.map_or(layout.odds != Nil, |stated| stated == form);
            is_wanted.then_some(layout)
        };
        let layouts = [Fen, Spaced, Framed, Delimited, Grid, Fixed].map(layout);
        let mut layouts: Vec<_> = layouts.into_iter().flatten().collect();
        layouts.sort_by_key(|layout| layout.odds);
        layouts
    }

    fn grid(&self) -> Option<Odds> {
        // Spaces that only separate stand in the same places in every row.
        let spaces = |row: &str| {
            row.trim_end()
                .chars()
                .map(char::is_whitespace)
                .collect::<Vec<_>>()
        };
        let is_uneven = || self.container == Lines && !agree(&self.sample.rows, spaces);
        let is_spaced = || self.spaced(&mut self.sample.plain.clone()) == Some(Likely);
        match (self.separator(), self.odds_of_runs(), self.odds_of_spaces()) {
            (Some(_), ..) => None,
            (_, Likely, _) => Some(Nil),
            (.., Likely) if self.spaces_are_squares || is_uneven() || is_spaced() => Some(Remote),
            _ => Some(Likely),
        }
    }

    fn fixed(&self, layout: &mut Layout) -> Option<Odds> {
        layout.cut = Cut::Columns;
        layout.fills_rows = layout.margins.is_empty() && !self.has_empty_sign();
        Some(self.odds_of_spaces())
    }

    /// Only a square makes this form likely, and two rows could be three that have lost one.
    fn spaced(&self, layout: &mut Layout) -> Option<Odds> {
        let (Sample { rows, .. }, length) = (&self.sample, |row: &str| row.chars().count());
        (layout.cut, layout.width) = (Cut::EvenColumns, length(rows[0]).div_ceil(2));
        let is_spaced = |row: &str| row.chars().skip(1).step_by(2).all(|c| c == ' ');
        self.sample.all(is_spaced).then_some(())?;
        let fitting = self.lines.iter().filter(|line| layout.fits(line.span.text));
        let is_even = agree(rows, length) && self.odds_of_spaces() == Likely;
        Some(
            if is_even && layout.width > 2 && fitting.count() == layout.width {
                Likely
            } else if is_even && self.sample.has(layout.cut, Cell::Blank) {
                Fair
            } else {
                Nil
            },
        )
    }

    fn fen(&self, layout: &mut Layout) -> Option<Odds> {
        layout.cut = Cut::Runs;
        layout.margins.retain(|margin| !margin.is_label());
        (self.container == Slashes).then(|| self.odds_of_runs())
    }

    fn delimited(&self, layout: &mut Layout) -> Option<Odds> {
        if self.has_bare_bars() {
            (layout.cut, _) = (Cut::Separator('|'), layout.margins.pop());
            // Beyond a frame there is nothing, or at least nothing that looks like a cell.
            let (row, _) = margins::strip(&layout.margins, self.sample.written[0])?;
            let is_cell = |cell| row.split('|').next() == Some(cell);
            let mut cells = self.sample.rows.iter().flat_map(|row| row.split('|'));
            let is_fair = !row.ends_with('|') || cells.any(is_cell);
            // A bar after a label only ends the label.
            layout
                .margins
                .extend(layout.margins.first().map(|_| Lead('|')));
            return Some(if is_fair { Fair } else { Remote });
        }
        let Some(separator) = self.separator() else {
            layout.cut = Cut::Separator('\t');
            return self.sample.all(|row| row.contains('\t')).then_some(Nil);
        };
        // In code that spells its empty squares, a comma at the end is spare.
        if self.container == List && self.sample.has(layout.cut, Cell::Empty) {
            layout.margins.push(Tail(separator));
        }
        Some(Likely)
    }

    fn framed(&self, layout: &mut Layout) -> Option<Odds> {
        if let Some((separator, header)) = self.separator().zip(self.binary_labels()) {
            (layout.margins, layout.skipped) = (vec![LeftNumber, Lead(separator)], header);
            return Some(Likely);
        }
        let ends_with = |row: &str, c: char| row.trim_end_matches(' ').ends_with(c);
        let ends_rows = |&c: &char| self.sample.all(|row| ends_with(row, c));
        let tail = self.separator().filter(ends_rows);
        let tail = tail.filter(|_| !layout.margins.iter().any(Margin::is_frame));
        layout.margins.extend(tail.map(Tail));
        layout.skips_blanks = self.is_padded();
        let may_be_rule = |line: &Line<'_>| layout.may_be_rule(line.span.text);
        Some(match tail {
            _ if layout.skips_blanks || self.has_bare_bars() && self.separator().is_some() => {
                Likely
            }
            Some(_) => Remote,
            None if self.lines.iter().any(may_be_rule) => Fair,
            None => Nil,
        })
    }

    /// The line of the first row, if it may be a blank corner and the labels of two columns. Those
    /// are 0 and 1, and so look like squares.
    fn binary_labels(&self) -> Option<usize> {
        let first = self.lines.iter().find(|line| line.role == Role::Row)?.span;
        let has_corner = first.is_line() && first.text.starts_with(self.separator()?);
        (has_corner && labels::count(tokens(first.text)) == Some(2) && self.sample.plain.width == 3)
            .then(|| first.line())
    }

    fn separator(&self) -> Option<char> {
        match self.sample.plain.cut {
            Cut::Separator(separator) => Some(separator),
            _ => None,
        }
    }

    /// Whether bars stand between and round the cells, and nothing else shows the board's edge.
    fn has_bare_bars(&self) -> bool {
        let is_edge = |role| matches!(role, Role::Border | Role::Strokes(_));
        let margins = &self.sample.plain.margins[..];
        matches!(
            margins,
            [Frame('|', _)] | [LeftNumber | LeftLetter, Frame('|', _)]
        ) && !self.sample.has(Cut::Separator('|'), Cell::Invalid)
            && !self.lines.iter().any(|line| is_edge(line.role))
            && !self.is_padded()
    }

    /// Whether the written cells, empty squares among them, are a solid rectangle in blank ones.
    fn is_padded(&self) -> bool {
        let (sample, cut) = (&self.sample, self.sample.plain.cut);
        let ink = |cell: &str| if cell.trim().is_empty() { ' ' } else { '#' };
        let outline = |row: &&str| cut.cells(row).map(ink).collect::<String>();
        let outlines = sample.rows.iter().map(outline);
        let outlines = outlines.filter(|outline| outline.contains('#'));
        (self.separator().is_some() && self.container != List)
            && (sample.has(cut, Cell::Blank) && sample.has(cut, Cell::Empty))
            && !outlines.clone().any(|outline| outline.trim().contains(' '))
            && outlines.is_sorted_by(|a, b| a.trim_end() == b.trim_end())
    }

    /// The odds that digits between slashes are runs of empty squares.
    fn odds_of_runs(&self) -> Odds {
        let has = |set: &str| !self.sample.all(|row| !row.contains(|c| set.contains(c)));
        let has_no_zero = |row: &str| Cut::Runs.cells(row).all(|cell| cell != "0");
        let is_binary = |row: &str| row.trim().chars().all(|c| "01".contains(c));
        let is_compact = (self.container, self.sample.plain.cut) == (Slashes, Cut::Characters);
        let may_be_runs = has("1") && !has(".·-_⭘") && self.sample.all(has_no_zero);
        if is_compact && may_be_runs && self.sample.all(is_binary) {
            Fair
        } else if is_compact && (may_be_runs || has("23456789")) {
            Likely
        } else {
            Nil
        }
    }

    /// The odds that spaces are squares. That takes rows of single characters with a fixed start.
    fn odds_of_spaces(&self) -> Odds {
        let Layout { margins, cut, .. } = &self.sample.plain;
        let is_long = |cell: &str| is_keyword(cell) || cell.starts_with(['"', '\'', '[']);
        let is_possible = (self.separator().is_none() && self.odds_of_runs() == Nil)
            && (margins.is_empty() || margins.iter().any(Margin::is_frame))
            && self.sample.all(|row| !cut.cells(row).any(is_long));
        let is_row = |line: &&Line<'_>| matches!(line.role, Role::Row | Role::Blank);
        let mut rows = self.lines.iter().filter(is_row);
        let has_spaces = rows.any(|row| row.span.text.contains(' '));
        match is_possible.then(|| self.has_empty_sign()) {
            Some(false) if has_spaces || self.spaces_are_squares => Likely,
            Some(true) if has_spaces && self.spaces_are_squares => Fair,
            _ => Nil,
        }
    }

    /// Whether the board has some other way to write an empty square than a space.
    fn has_empty_sign(&self) -> bool {
        let is_dashed = |line: &&Line<'_>| matches!(line.role, Role::Strokes('-' | '_'));
        let mut dashed = self.lines.iter().filter(is_dashed);
        self.sample.has(Cut::Characters, Cell::Empty)
            || dashed.any(|line| self.sample.plain.fits(line.span.text))
    }
}
