//! Holds each line to one layout, and builds the grid from those that are rows.

use guarini_core::Board;
use guarini_text::counted;

use super::aside::{Asides, is_either_way};
use super::error::dimensions;
use super::margins::Margin;
use super::role::is_remark;
use super::{Ambiguous, Malformed, Ragged, WrongSize};
use super::{Cell, Cut, Layout, ReadError, Reader, Result, Role, Size, Span, margins};
use crate::Place;
use crate::grid::{Grid, Layers};

/// What a text gives in one layout.
pub(super) struct Reading {
    pub(super) layout: Layout,
    pub(super) grid: Grid,
    pub(super) asides: Asides,
}

#[derive(Default)]
pub(super) struct Assembler {
    layout: Layout,
    reader: Reader,
    /// The size that stands above the board.
    stated: Option<Size>,
    /// The rows that the size, or else a square, would have.
    wanted_rows: Option<usize>,
    layers: Layers,
    asides: Asides,
    previous: Option<Role>,
    /// The blank lines just above the first row, and those since the last.
    blanks_above: usize,
    blanks_below: usize,
    has_remark: bool,
    has_adjacent_rows: bool,
    /// The first row after a gap, which is harmless only if every row has a gap.
    after_gap: Option<ReadError>,
    /// The first row that was too short, where spaces are squares and the size is not known.
    trimmed: Option<ReadError>,
    /// The first row label, and the latest.
    labels: Option<(usize, usize)>,
    first_label: Option<Place>,
    has_file_letters: bool,
}

impl Assembler {
    pub(super) fn new(layout: &Layout, reader: Reader, stated: Option<Size>) -> Result<Self> {
        let (mut layout, (rows, columns)) = (layout.clone(), reader.size.or(stated).unzip());
        let width_found = layout.width;
        if layout.fills_rows {
            layout.width = columns.unwrap_or(width_found);
        }
        Ok(Self {
            wanted_rows: rows.or(reader.is_square.then_some(width_found)),
            layers: Layers::new(
                layout.width,
                rows.unwrap_or(width_found),
                reader.max_squares,
            )?,
            asides: Asides::new(layout.width, reader.skips_extras),
            layout,
            reader,
            stated,
            ..Self::default()
        })
    }

    /// Takes the next line, whose `role` may be known already.
    pub(super) fn push(&mut self, line: Span<'_>, role: Option<Role>) -> Result<()> {
        if self.previous == Some(Role::Row) && self.try_plain_row(line.text)? {
            return self.check_gap(line, 0);
        }
        let role = self.in_context(line, role.unwrap_or_else(|| Role::of(line.text)));
        match role {
            Role::Row => self.add_row(line)?,
            Role::Blank if self.layers.rows == 0 => self.blanks_above += 1,
            Role::Blank => self.blanks_below += 1,
            Role::Labels(count) if count != self.layout.width => {
                let (labels, width) = (counted(count, "column"), self.layout.width);
                let cause = format!("there are labels for {labels}, but a row has {width}");
                return line.refuse(WrongSize, cause);
            }
            Role::ReversedLabels => {
                let cause = "the files run backwards; draw the board from White's side";
                return line.refuse(Malformed, cause);
            }
            Role::Aside(what) => self.asides.weigh(line, what),
            Role::FenFields => self
                .asides
                .name(line, "the other fields of a FEN, which are not read"),
            Role::Prose => self.asides.weigh(line, "a remark"),
            Role::Labels(_) => self.has_file_letters |= !line.text.contains(char::is_numeric),
            Role::Markup => {}
            Role::Border | Role::Strokes(_) if self.layout.has_bars => {}
            Role::Border | Role::Strokes(_) => self.asides.name(line, "a rule"),
        }
        self.has_remark |= role == Role::Prose;
        if self.layers.rows == 0 && role != Role::Blank {
            self.blanks_above = 0;
        }
        self.previous = Some(role);
        Ok(())
    }

    /// The fast way with a row of one-byte cells, run together or one separator apart.
    fn try_plain_row(&mut self, line: &str) -> Result<bool> {
        let (layout, layers) = (&self.layout, &mut self.layers);
        // With few columns, a row of known bytes could also be a line of labels or a border.
        let is_plain = layout.margins.is_empty()
            && layout.width >= 16
            && memchr::memchr(b'+', line.as_bytes()).is_none();
        match Some(layout.cut).filter(|_| is_plain && !layout.skips_blanks) {
            Some(Cut::Characters) => layers.try_add(line.trim_ascii().as_bytes()),
            Some(Cut::Columns) => layers.try_add(line.as_bytes()),
            Some(Cut::Spaces) => layers.try_add_separated(line.trim_ascii(), b' '),
            Some(Cut::Separator(c @ (',' | ';'))) => layers.try_add_separated(line, c as u8),
            _ => Ok(false),
        }
    }

    /// What a line is in this layout, and at this point of the board.
    fn in_context(&self, line: Span<'_>, role: Role) -> Role {
        let (layout, text, rows) = (&self.layout, line.text, self.layers.rows);
        let is_delimited = matches!(layout.cut, Cut::Separator(_));
        let has_empty = || layout.squares(text).any(|cell| cell == Cell::Empty);
        let is_skipped = rows == 0 && layout.skipped > 0 && line.line() <= layout.skipped;
        let is_padding = layout.skips_blanks && layout.squares(text).next().is_none();
        // Markdown has a rule under its labels.
        let is_under_labels = layout.has_bars && matches!(self.previous, Some(Role::Labels(_)));
        let is_row = match role {
            Role::Aside(_) | Role::FenFields => false,
            _ if is_skipped => return Role::Markup,
            _ if is_padding => return Role::Blank,
            Role::Blank => layout.fits(text) && layout.width > usize::from(is_delimited),
            Role::Strokes(stroke) => !is_under_labels && !layout.is_rule(text, stroke),
            // The titles are behind us, and only a plain remark may touch the last row.
            Role::Prose if rows == 0 => true,
            Role::Prose if self.previous == Some(Role::Row) && !is_remark(text) => true,
            Role::Prose => layout.fits(text) && (is_delimited || has_empty()),
            role => role == Role::Row,
        };
        if is_row { Role::Row } else { role }
    }

    fn add_row(&mut self, line: Span<'_>) -> Result<()> {
        let Some((row, label)) = margins::strip(&self.layout.margins, line.text) else {
            let cause = "this row lacks the label or frame that the others have";
            return line.refuse(Malformed, cause);
        };
        let mut gap = std::mem::take(&mut self.blanks_below);
        while gap > 0 && self.layout.cut == Cut::Columns {
            self.layers.add_row()?;
            self.add_squares(line.with(&line.text[..0]))?;
            gap -= 1;
        }
        self.layers.add_row()?;
        self.check_gap(line, gap)?;
        self.add_squares(line.with(row))?;
        let Some(label) = label else { return Ok(()) };
        let (first, latest) = self.labels.unwrap_or((label, label));
        self.labels = Some((first, label));
        self.first_label
            .get_or_insert_with(|| line.trimmed().place());
        if label.abs_diff(first) + 1 != self.layers.rows || label.abs_diff(latest) > 1 {
            let cause = "this row's label does not follow on; a row is lost or out of place";
            return line.refuse(WrongSize, cause);
        }
        Ok(())
    }

    /// A gap starts a second board, unless the first needs the row or all are double-spaced.
    fn check_gap(&mut self, line: Span<'_>, gap: usize) -> Result<()> {
        let is_spare = self.wanted_rows.is_none_or(|rows| self.layers.rows > rows);
        if self.after_gap.is_none() && (self.has_remark || gap > 0 && is_spare) {
            self.after_gap = Some(ReadError::second_board(line));
        }
        self.has_adjacent_rows |= gap == 0 && self.layers.rows > 1;
        let is_fault = self.has_adjacent_rows || self.has_remark;
        self.after_gap.take_if(|_| is_fault).map_or(Ok(()), Err)
    }

    /// Fills the last row from its cells.
    fn add_squares(&mut self, row: Span<'_>) -> Result<()> {
        let (layout, width) = (&self.layout, self.layout.width);
        let (mut count, mut surplus) = (0, None);
        for (text, times) in layout.runs(row.text) {
            let at = row.with(text);
            match Cell::of(text) {
                Cell::Blank if layout.cut == Cut::Characters => {
                    return at.refuse(Malformed, "a space among squares that are run together");
                }
                Cell::Invalid => {
                    return at
                        .trimmed()
                        .refuse(Malformed, format!("{at} is not one square"));
                }
                Cell::Mark(mark) if count < width => self.layers.put(count, row.with(mark))?,
                Cell::Mark(_) => {}
                Cell::Blank | Cell::Empty => match self.reader.empty_signs.mark_of(text) {
                    Some(mark) => (count..width.min(count + times))
                        .try_for_each(|column| self.layers.put(column, row.with(mark)))?,
                    None => self.layers.learn(text, None),
                },
            }
            let is_spare = layout.fills_rows && text == " " && !layout.may_be_indented;
            // The empty squares of a run have no place of their own.
            let at = if layout.cut == Cut::Runs { row } else { at };
            count += times;
            surplus = surplus.or((count > width && !is_spare).then_some(at));
        }
        let is_short = count < width;
        if is_short && layout.fills_rows && self.size().is_none() && self.trimmed.is_none() {
            let cause = "the rows have different lengths, as if trailing spaces were lost";
            self.trimmed = Some(ReadError::new(Ragged, cause).at(row.end()));
        }
        let Some(place) = surplus.or((is_short && !layout.fills_rows).then(|| row.end())) else {
            return Ok(());
        };
        let name = if row.is_line() {
            format!("line {}", row.line())
        } else {
            format!("row {}", self.layers.rows)
        };
        let over = if count > Board::MAX_SIDE { "over " } else { "" };
        let squares = counted(count.min(Board::MAX_SIDE), "square");
        let others = if layout.fills_rows { "board" } else { "others" };
        let cause = format!("{name} has {over}{squares}, the {others} {width}");
        place.refuse(Ragged, cause)
    }

    fn size(&self) -> Option<Size> {
        self.reader.size.or(self.stated)
    }

    pub(super) fn finish(self) -> Result<Reading> {
        let (rows, side) = (self.layers.rows, self.layers.rows.max(self.layout.width));
        let (first, last) = self.labels.unwrap_or_default();
        // Blank lines round the board may be rows that have lost all their spaces.
        let size = self.size().filter(|_| self.layout.fills_rows);
        let missing = size.map_or(0, |size| size.0.saturating_sub(rows));
        let (above, below) = (
            self.blanks_above.min(missing),
            self.blanks_below.min(missing),
        );
        if let Some(trimmed) = self.trimmed {
            Err(trimmed.suggesting((side, side)))
        } else if rows == 0 || self.layout.width == 0 {
            Err(ReadError::no_board())
        } else if first.min(last) > 1 {
            let cause = format!("the rows are labelled {first} to {last}, so row 1 is lost");
            Err(ReadError::new(WrongSize, cause))
        } else if above + below > missing {
            let cause = "either the blank lines above or those below could be rows of this board";
            Err(ReadError::new(Ambiguous, cause))
        } else {
            let mut grid = self.layers.finish(above, below)?;
            check_size(grid.size(), self.reader.size, self.stated)?;
            // Numbers on both edges are an array's indices, and name no square.
            let has_letters =
                self.has_file_letters || self.layout.margins.contains(&Margin::LeftLetter);
            let runs_down = first < last && has_letters && !self.reader.skips_extras;
            grid.downward_ranks = self.first_label.filter(|_| runs_down);
            let (layout, asides) = (self.layout, self.asides);
            Ok(Reading {
                layout,
                grid,
                asides,
            })
        }
    }
}

fn check_size(found: Size, asked: Option<Size>, stated: Option<Size>) -> Result<()> {
    let (whose, size) = match (asked, stated) {
        (Some(asked), _) if asked != found => ("asked for", asked),
        (_, Some(stated)) if !is_either_way(stated, found) => ("above it", stated),
        _ => return Ok(()),
    };
    let (found, size) = (dimensions(found), dimensions(size));
    let cause = format!("the board has {found}, but the size {whose} is {size}");
    Err(ReadError::new(WrongSize, cause))
}
