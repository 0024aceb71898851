//! A table of squares, whose header says which fields to read.

use super::List;
use super::fields::{INDEX, UNREAD};
use crate::notation::{file_name, whole_number};
use crate::read::cell::{SEPARATORS, is_one_of};
use crate::read::words::Field::{self, *};
use crate::read::words::{is_name, is_number, ungrouped, words};
use crate::read::{Choice, Form, Malformed, ReadError, Result, Span};

/// More fields than this are a list on one line, not a table.
const MAX_WIDTH: usize = 1000;

pub(super) struct Header<'a> {
    headings: Vec<Span<'a>>,
    /// `None` for white space.
    separator: Option<char>,
    /// The first field of a square, and the places of that one and the second.
    pub(super) places: (Field, [usize; 2]),
    /// Other lines may be read as entries: it names nothing else, or may be a mere title.
    pub(super) is_loose: bool,
    /// Whether there is room before the first heading, for a data frame's index.
    has_corner: bool,
}

impl<'a> Header<'a> {
    pub(super) fn of(line: Span<'a>) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&c| line.text.contains(c));
        // Numerical programs write their header as a comment.
        let headings = split(line.with(line.text.trim_start_matches("# ")), separator, 0);
        let (width, name) = (headings.len(), |at: usize| headings[at].text);
        // Beside `row`, a field called `i` or `x` is something else.
        let find = |field| {
            let places = (0..width).filter(|&at| Field::under(name(at)) == Some(field));
            places.min_by_key(|&at| (name(at).len() == 1, name(at).len()))
        };
        let pair = |first, second| Some((first, [find(first)?, find(second)?]));
        let is_table = separator.is_some() || width == 1;
        let square = || pair(Square, Square).filter(|_| is_table);
        let places = pair(Row, Column).or(pair(File, Rank)).or_else(square)?;
        let is_loose = width == 1 || places.0 == Row && (width == 2 || separator.is_none());
        (width <= MAX_WIDTH && !words(line.text).any(is_number)).then_some(Self {
            headings,
            separator,
            places,
            is_loose,
            has_corner: !line.text.starts_with(char::is_alphanumeric),
        })
    }

    /// The order of a bare pair. A title such as `One in each column and row` leaves it open.
    pub(super) fn puts_column_first(&self) -> Result<bool> {
        let (field, [row, column]) = self.places;
        if field != Row || row < column {
            return Ok(false);
        }
        let between = &self.headings[column + 1..row];
        if between.iter().all(|word| word.text == "then") {
            return Ok(true);
        }
        let line = self.headings[column].line_around();
        let cause = format!("{line} is either a title, or puts the column first");
        Err(line.doubt(cause, &[Choice::SkipLines(line.line())]))
    }
}

impl List<'_> {
    /// The fields of a row of the table. Under `row col`, `1,2 3,4` and `a1 b2` are none.
    pub(super) fn fields<'b>(&self, line: Span<'b>) -> Option<Vec<Span<'b>>> {
        let header = self.header.as_ref()?;
        let (width, is_spaced) = (header.headings.len(), header.separator.is_none());
        let fields = split(line, header.separator, width);
        let texts = || fields.iter().map(|field| field.text);
        let is_cell = |text: &str| !(text.is_empty() || is_spaced && words(text).count() > 1);
        let is_row = width > 1 && texts().all(is_cell) && !texts().all(is_name);
        // A data frame prints its index under no heading.
        let has_width = fields.len() == width || is_spaced && (width, fields.len()) == (2, 3);
        (has_width && (is_row || !header.is_loose)).then_some(fields)
    }

    pub(super) fn read_row(&mut self, line: Span<'_>) -> Result<()> {
        let (Some(fields), Some(header)) = (self.fields(line), &self.header) else {
            return line.refuse(Malformed, "this line's fields do not match the header's");
        };
        if fields.iter().any(|cell| is_one_of(cell.text, "total sum")) {
            return line.refuse(Malformed, "this line is a total, not a square");
        }
        let (index, cells) = fields.split_at(fields.len() - header.headings.len());
        let (field, places) = header.places;
        let unread = (0..cells.len()).filter(|at| !places.contains(at));
        let unread = unread.map(|at| (Some(header.headings[at]), cells[at]));
        let unread: Vec<_> = index
            .iter()
            .map(|&value| (None, value))
            .chain(unread)
            .collect();
        let unnamed = if header.has_corner { INDEX } else { "" };
        for (position, (heading, value)) in unread.into_iter().enumerate() {
            let heading = heading.filter(|heading| !heading.text.is_empty());
            if self.found.squares.is_empty() {
                self.asides.name(heading.unwrap_or(value), UNREAD);
            }
            let name = heading.map_or(if position == 0 { unnamed } else { "" }, |heading| {
                heading.text
            });
            self.pass_field(name, value.text, value)?;
        }
        let [first, second] = places.map(|at| cells[at].text);
        self.names += usize::from(field == File || field == Square && is_name(first));
        // A file is a letter, or its number from 1.
        let number = whole_number(first).filter(|&number| field == File && number > 0);
        let file = number.map(|number| file_name(number - 1));
        let name = || format!("{}{second}", file.as_deref().unwrap_or(first));
        let square = match field {
            Row => self.pair(first, second),
            File => self.notation.parse_name(&name()),
            _ => self.notation.parse(first),
        };
        let grouped = [first, second].into_iter().find(|n| ungrouped(n).is_some());
        if let (Some(number), Row, None) = (grouped, field, self.reader.form) {
            let cause = format!("`{number}` is a whole number only if its thousands are grouped");
            let fault = ReadError::new(Malformed, cause).at(line.with(number));
            return Err(fault.choosing(&[Choice::Form(Form::Delimited)]));
        }
        self.add(line.with(first), square)
    }
}

/// The fields of a line without quotes and brackets, less any blank ones after the first `kept`.
fn split(line: Span<'_>, separator: Option<char>, kept: usize) -> Vec<Span<'_>> {
    let mut is_quoted = false;
    let fields = line.text.split(|c: char| {
        is_quoted ^= c == '"';
        separator.map_or(c.is_whitespace(), |separator| c == separator && !is_quoted)
    });
    let fields = fields.filter(|field| separator.is_some() || !field.is_empty());
    let fields = fields.map(|field| line.with(field.trim_matches(|c| " \t\"'()[]".contains(c))));
    let mut fields: Vec<_> = fields.take(MAX_WIDTH + 1).collect();
    while fields.len() > kept && fields.pop_if(|field| field.text.is_empty()).is_some() {}
    fields
}
