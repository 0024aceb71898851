//! Reads a tour: a board whose squares are numbered, or else a list of them.

use std::collections::HashSet;
use std::io::Read;

use super::aside::{Asides, TITLE};
use super::cell::{QUOTES, SEPARATORS, tokens};
use super::list::{SquareList, is_header};
use super::role::stated_size;
use super::words::{Field, digits, is_name, words};
use super::{Cell, Choice, Form, Line, Malformed, Ragged, ReadError, Reader, Result};
use super::{Role, Size, Span, WrongSize, labels, nested, rows};
use crate::notation::{file_index, whole_number};
use crate::source::Lines;

/// What a text claims to be a tour. Each square is `(row, column)`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tour {
    /// The rows and columns as they are drawn. For a list they are those asked for, or else the
    /// fewest that hold it.
    pub size: (usize, usize),
    /// Each square after its number, in order. A board's numbers may repeat or have gaps, and a
    /// list's squares may repeat or be off the board.
    pub visits: Vec<(usize, (usize, usize))>,
    /// The holes of a numbered board.
    pub holes: Vec<(usize, usize)>,
    /// Whether the board's labels name its squares otherwise than a [`Notation`](crate::Notation).
    pub has_own_names: bool,
    /// What was not read, none of which could change the tour.
    pub notes: Vec<String>,
}

impl Reader {
    /// Reads a numbered board, on which each character of `holes` marks a hole; or what
    /// [`read_list`](Self::read_list) reads, or moves such as `1. a1-c2 2. c2-a3`. The text is held
    /// whole.
    ///
    /// ```
    /// # use guarini_diagram::Reader;
    /// let read = |text: &str| Reader::new().read_tour(text.as_bytes(), "#", false);
    /// assert_eq!(read("3 2 1\n4 # #")?.visits, read("c2-b2 b2-a2 a2-a1")?.visits);
    /// # Ok::<(), guarini_diagram::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// Unless the input is exactly one such board or list.
    pub fn read_tour(&self, input: impl Read, holes: &str, is_zero_based: bool) -> Result<Tour> {
        let mut input = Lines::new(input, self.encoding);
        let mut head = input.head(self.skip_lines)?;
        input.read_to_end(&mut head)?;
        let (container, start) = rows::find(&head.text, self.form);
        let lines = rows::cut(head.span(), container, start);
        let tour = match (self.form, lines) {
            (None, Ok(lines)) if is_numbered(&lines) => self.read_numbered(&lines, holes),
            (None | Some(Form::Squares), _) => self.read_route(&head, is_zero_based).map(from_list),
            (_, lines) => self.read_numbered(&lines?, holes),
        };
        tour.map_err(ReadError::or_not_text)
    }

    fn read_numbered(&self, lines: &[Line<'_>], holes: &str) -> Result<Tour> {
        let mut table = Table {
            asides: Asides::new(0, self.skips_extras),
            ..Table::default()
        };
        for line in lines {
            table.push(*line, self.form)?;
        }
        let (has_own_names, mut tour) = (table.trim(self.form)?, Tour::default());
        let width = table.rows[0].len();
        for (row, cells) in table.rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let is_hole = holes.contains(' ') || !cell.text.is_empty();
                let is_hole = is_hole && cell.text.chars().all(|c| holes.contains(c));
                match number(cell.text) {
                    Some(0) | None if is_hole => tour.holes.push((row, column)),
                    Some(number) => tour.visits.push((number, (row, column))),
                    None if is_unvisited(cell.text) => {}
                    None => {
                        return cell
                            .refuse(Malformed, format!("{cell} is neither a number nor a hole"));
                    }
                }
            }
            if cells.len() != width {
                let cause = format!(
                    "row {} has {} cells, the first {width}",
                    row + 1,
                    cells.len()
                );
                return cells[0].refuse(Ragged, cause);
            }
        }
        tour.visits.sort_unstable();
        (tour.size, tour.has_own_names) = ((table.rows.len(), width), has_own_names);
        tour.notes = table.asides.finish(tour.size, false)?;
        Ok(tour)
    }
}

fn from_list((size, list): (Size, SquareList)) -> Tour {
    Tour {
        size,
        visits: (1..).zip(list.squares).collect(),
        notes: list.notes,
        ..Tour::default()
    }
}

/// Whether most of a text's figures stand in plain rows, and those are no pairs. A list of pairs
/// repeats its numbers, as a board of two columns does not.
fn is_numbered(lines: &[Line<'_>]) -> bool {
    let (mut numbers, mut listed, mut widest) = (Vec::new(), 0, 0);
    for line in lines {
        let text = labels::without_row_word(line.span.text.trim());
        if is_header(line.span) {
            return false;
        }
        let has_two = |field: &str| tokens(field).nth(1).is_some();
        let is_listed = text.contains(',') && !text.contains('|') && text.split(',').any(has_two)
            || text.contains(nested::OPENERS) && !text.starts_with('[')
            || words(text)
                .any(|word| is_name(word) || word.len() > 1 && Field::axis(word).is_some());
        if is_listed || line.role == Role::Prose && !is_row(text) {
            let figures = text
                .split(|c: char| !c.is_numeric())
                .filter(|figure| !figure.is_empty());
            listed += if is_listed { figures.count() } else { 0 };
        } else if !matches!(line.role, Role::Aside(_))
            && tokens(text).any(|word| number(word).is_some())
        {
            numbers.extend(tokens(text).filter_map(number));
            widest = widest.max(tokens(text).count());
        }
    }
    numbers.sort_unstable();
    numbers.len() > listed && (widest != 2 || numbers.windows(2).all(|two| two[0] != two[1]))
}

/// The rows of a numbered board, with their margins.
#[derive(Default)]
struct Table<'a> {
    rows: Vec<Vec<Span<'a>>>,
    files: Option<(usize, Span<'a>)>,
    asides: Asides,
    has_title: bool,
    /// A first row of blank cells between bars, which only a Markdown table's rule explains.
    blank_header: Option<Span<'a>>,
    has_remark: bool,
    is_after_gap: bool,
    /// The first row after a gap, which starts a second board if numbers repeat and rows touch.
    after_gap: Option<Span<'a>>,
    has_adjacent_rows: bool,
}

impl<'a> Table<'a> {
    fn push(&mut self, Line { span, role }: Line<'a>, form: Option<Form>) -> Result<()> {
        let (text, is_above) = (span.text, self.rows.is_empty());
        let cells = cells(span);
        let is_blank = cells.iter().all(|cell| cell.text.is_empty());
        let is_dashes = cells.len() > 1 && !text.contains('|') && tokens(text).all(is_unvisited);
        match role {
            Role::Blank => self.is_after_gap = !is_above,
            Role::Markup | Role::Border => {}
            Role::Strokes(_) if !is_dashes => self.blank_header = None,
            Role::Labels(count) if text.contains(char::is_alphabetic) => {
                self.files = Some((count, span))
            }
            Role::Aside(what) => self.asides.weigh(span, what),
            Role::Row
                if is_above
                    && text.contains(char::is_alphabetic)
                    && stated_size(text).is_some() =>
            {
                self.asides
                    .expect_sizes(span, Choice::SkipLines(span.line()));
            }
            Role::Prose if !is_row(text) => {
                self.asides
                    .weigh(span, if is_above { TITLE } else { "a remark" });
                (self.has_title, self.has_remark) = (true, !is_above);
            }
            // A spreadsheet leaves a gap under a title, and a Markdown table must have a header.
            _ if is_blank && form.is_none() => {
                if is_above && text.contains('|') {
                    self.blank_header = Some(span);
                } else if !is_above || !self.has_title {
                    return Err(missed_or_frame(span));
                }
            }
            _ if is_blank && form != Some(Form::Delimited) => {}
            _ => return self.add_row(span, cells),
        }
        Ok(())
    }

    fn add_row(&mut self, line: Span<'a>, cells: Vec<Span<'a>>) -> Result<()> {
        if let Some(blank) = self.blank_header {
            return Err(missed_or_frame(blank));
        }
        if let [first] = &self.rows[..]
            && let Some(size) = size_above(first, &cells)
        {
            self.asides.expect_size(
                size,
                first[0].line_around(),
                Choice::SkipLines(first[0].line()),
            );
            (self.rows, self.is_after_gap) = (Vec::new(), false);
        }
        if std::mem::take(&mut self.is_after_gap) || self.has_remark {
            self.after_gap.get_or_insert(line);
        } else {
            self.has_adjacent_rows |= !self.rows.is_empty();
        }
        self.rows.push(cells);
        match self.after_gap {
            Some(start) if self.has_remark => Err(ReadError::second_board(start)),
            _ => Ok(()),
        }
    }

    /// Takes off blank columns and labels, and says whether those give the squares other names.
    fn trim(&mut self, form: Option<Form>) -> Result<bool> {
        let rows = &mut self.rows;
        if numbers(rows).next().is_none() {
            return Err(ReadError::no_tour());
        }
        let is_blank = |cell: &&Span<'_>| cell.text.is_empty();
        if form != Some(Form::Delimited) {
            let leading = |row: &Vec<Span<'_>>| row.iter().take_while(is_blank).count();
            let trailing = |row: &Vec<Span<'_>>| row.iter().rev().take_while(is_blank).count();
            let left = rows.iter().map(leading).min();
            let right = rows.iter().map(trailing).min();
            // A spreadsheet pads its rows, but nobody draws a bar for nothing.
            let line = rows[0][0].line_around();
            if form.is_none() && line.text.contains('|') && left.max(right) > Some(1) {
                return Err(missed_or_frame(line));
            }
            for row in rows.iter_mut() {
                row.truncate(row.len() - right.unwrap_or(0));
                row.drain(..left.unwrap_or(0));
            }
        }
        if are_labels(rows[0].iter().filter(|cell| !is_blank(cell)), rows) {
            rows.remove(0);
        }
        let is_wide = |rows: &[Vec<Span<'_>>]| rows.iter().all(|row| row.len() > 1);
        let has_letters = (0..)
            .zip(rows.iter())
            .all(|(index, row)| file_index(row[0].text) == Some(index));
        let mut is_rising = false;
        if is_wide(rows) && (has_letters || are_labels(rows.iter().map(|row| &row[0]), rows)) {
            is_rising = number(rows[0][0].text).is_none_or(|first| first <= 1);
            for row in rows.iter_mut() {
                row.remove(0);
            }
            if rows[0].len() == 2 && form.is_none() && repeats_a_number(rows) {
                let cause =
                    "three columns are either a board, or lack the header `step,row,column`";
                return Err(rows[0][0].doubt(cause, &[Choice::Form(Form::Grid)]));
            }
        }
        if is_wide(rows) && are_labels(rows.iter().filter_map(|row| row.last()), rows) {
            for row in rows.iter_mut() {
                row.pop();
            }
        }
        if let Some(start) = self.after_gap
            && self.has_adjacent_rows
            && repeats_a_number(rows)
        {
            return Err(ReadError::second_board(start));
        }
        match self.files {
            Some((count, line)) if count != rows[0].len() => line.refuse(
                WrongSize,
                format!("there are {count} labels, but a row has {}", rows[0].len()),
            ),
            files => Ok(has_letters || is_rising && files.is_some()),
        }
    }
}

fn numbers(rows: &[Vec<Span<'_>>]) -> impl Iterator<Item = usize> {
    rows.iter().flatten().filter_map(|cell| number(cell.text))
}

fn repeats_a_number(rows: &[Vec<Span<'_>>]) -> bool {
    let mut seen = HashSet::new();
    numbers(rows).any(|number| !seen.insert(number))
}

fn missed_or_frame(line: Span<'_>) -> ReadError {
    let cause = "blank cells are either squares that were missed, or a frame";
    let choices = [Form::Delimited, Form::Framed].map(Choice::Form);
    line.doubt(cause, &choices)
}

/// What lies between separators or white space. Nothing between two separators is a cell too.
fn cells(line: Span<'_>) -> Vec<Span<'_>> {
    let mut cells = Vec::new();
    for field in labels::without_row_word(line.text.trim_matches(' ')).split(SEPARATORS) {
        let words = field
            .split_ascii_whitespace()
            .map(|word| word.trim_matches(|c| QUOTES.contains(&c) || "[]:".contains(c)));
        let before = cells.len();
        cells.extend(
            words
                .filter(|word| !word.is_empty())
                .map(|word| line.with(word)),
        );
        if cells.len() == before {
            cells.push(line.with(&field[..0]));
        }
    }
    cells
}

fn number(cell: &str) -> Option<usize> {
    whole_number(&digits(cell.trim_matches(['[', ']', ':']), false))
}

fn is_unvisited(cell: &str) -> bool {
    cell == "-1" || matches!(Cell::of(cell), Cell::Blank | Cell::Empty) && number(cell).is_none()
}

/// Whether a line with words is a row all the same: it is mostly numbers, or one word repeated.
fn is_row(line: &str) -> bool {
    let mut cells = tokens(line);
    let numbers = cells
        .clone()
        .filter(|cell| number(cell).is_some() || is_unvisited(cell));
    2 * numbers.count() > cells.clone().count()
        || cells
            .next()
            .is_some_and(|first| cells.next() == Some(first))
}

/// The size that a `first` row of one or two numbers states, if the `next` is longer still.
fn size_above(first: &[Span<'_>], next: &[Span<'_>]) -> Option<Size> {
    let written = |row: &[Span<'_>]| row.iter().filter(|cell| !cell.text.is_empty()).count();
    let is_whole_line = first[0].is_line() && first.len() < next.len();
    stated_size(first[0].line_around().text)
        .filter(|_| is_whole_line && written(first) < written(next))
}

/// Whether a `margin` counts from or to 0 or 1, and so repeats numbers that a tour has only once.
fn are_labels<'a>(margin: impl Iterator<Item = &'a Span<'a>>, rows: &[Vec<Span<'_>>]) -> bool {
    let Some(mut labels) = margin
        .map(|cell| number(cell.text))
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    if labels.first() > labels.last() {
        labels.reverse();
    }
    let [first @ (0 | 1), _, _, ..] = labels[..] else {
        return false;
    };
    let is_repeated = |label| numbers(rows).filter(|&used| used == label).count() > 1;
    rows.len() > 1
        && labels.iter().copied().eq(first..first + labels.len())
        && is_repeated(1)
        && is_repeated(2)
}
