//! One way to read the rows of a board.

use super::margins::{self, Margin};
use super::{Cell, Cut, Form, Role};

/// How likely it is that a text is meant in some way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Odds {
    #[default]
    Likely,
    /// It is enough to refuse the likeliest.
    Fair,
    /// It takes the board's size to show it.
    Remote,
    /// It takes a caller who states the form.
    Nil,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub(super) form: Form,
    pub(super) odds: Odds,
    /// The lines of the text above which there is no row.
    pub(super) skipped: usize,
    pub(super) margins: Vec<Margin>,
    pub(super) cut: Cut,
    /// The number of cells in a row.
    pub(super) width: usize,
    /// Blank cells are padding round the board, not squares.
    pub(super) skips_blanks: bool,
    /// Rows may have lost their trailing spaces, so short ones are filled up.
    pub(super) fills_rows: bool,
    /// Every row starts with a space, so spaces to spare could be at either end.
    pub(super) may_be_indented: bool,
    /// The rows have bars, so rules belong to the drawing.
    pub(super) has_bars: bool,
    /// The strokes that these rows may write a square with.
    pub(super) strokes: String,
}

impl Layout {
    /// The [runs](Cut::runs) of a row that has lost its margins.
    pub(super) fn runs<'a>(&self, row: &'a str) -> impl Iterator<Item = (&'a str, usize)> {
        let is_padding = |cell: &str| self.skips_blanks && cell.trim_ascii().is_empty();
        self.cut
            .runs(row)
            .filter(move |(cell, _)| !is_padding(cell))
    }

    /// What the cells of a line would hold, if it were a row.
    pub(super) fn squares<'a>(&self, line: &'a str) -> impl Iterator<Item = Cell<'a>> {
        self.runs(self.row_of(line)).map(|(cell, _)| Cell::of(cell))
    }

    /// How many squares a line would have, if it were a row.
    pub(super) fn width_of(&self, line: &str) -> usize {
        self.runs(self.row_of(line)).map(|(_, times)| times).sum()
    }

    fn row_of<'a>(&self, line: &'a str) -> &'a str {
        margins::strip(&self.margins, line).map_or(line, |(row, _)| row)
    }

    /// Whether a line has the form of a row.
    pub(super) fn fits(&self, line: &str) -> bool {
        margins::strip(&self.margins, line).is_some()
            && self.width_of(line) == self.width
            && self.squares(line).all(|cell| cell != Cell::Invalid)
    }

    /// Whether a line of one `stroke` is a rule, and neither a row nor a damaged one.
    pub(super) fn is_rule(&self, line: &str, stroke: char) -> bool {
        if self.fills_rows && "-_".contains(stroke) {
            true
        } else if self.strokes.contains(stroke) {
            self.has_bars && !self.fits(line)
        } else {
            self.has_bars || self.form == Form::Framed || !self.fits(line)
        }
    }

    /// Whether a line is a row in this layout, but of a stroke that the other rows do not use.
    pub(super) fn may_be_rule(&self, line: &str) -> bool {
        // The first test is quick, and nearly every row of a large board fails it.
        line.trim_ascii_start()
            .starts_with(|c| "-=_~".contains(c) && !self.strokes.contains(c))
            && matches!(Role::of(line), Role::Strokes(stroke) if !self.is_rule(line, stroke))
    }

    /// Whether both layouts could give a square, or a board of one given size.
    pub(super) fn may_share_a_size(&self, other: &Self) -> bool {
        let is_elastic = |layout: &Self| layout.skips_blanks || layout.fills_rows;
        self.width == other.width || is_elastic(self) || is_elastic(other)
    }
}
