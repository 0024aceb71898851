//! A table that the marker brings. Cells can be changed, and all else keeps its bytes.

use std::cmp::Reverse;
use std::ops::Range;

use guarini_text::{Encoding, NotText};

use crate::error::{Error, Result};

const BYTE_ORDER_MARK: &str = "\u{feff}";
const LINE_ENDS: [char; 2] = ['\r', '\n'];
/// The rows that may stand above the header.
const MOST_TITLES: usize = 10;
/// Short rows are filled out, so the file's size does not bound its cells.
const MOST_CELLS: usize = 8_000_000;

#[derive(Debug)]
pub(crate) struct Sheet {
    /// The file's, for messages.
    pub(crate) name: String,
    pub(crate) header: Row,
    pub(crate) rows: Vec<Row>,
    /// Whether anything stood above the header, and was left out.
    pub(crate) had_titles: bool,
    has_byte_order_mark: bool,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
    pub(crate) delimiter: char,
    /// As the file has it, and the line ends after it.
    written: String,
    ending: String,
}

/// A heading without its case, spaces and signs.
pub(crate) fn heading_key(heading: &str) -> String {
    heading
        .to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}

impl Sheet {
    /// The header is the row with the most cells that pass `is_heading`. `None` if none does.
    pub(crate) fn read(
        name: &str,
        bytes: &[u8],
        encoding: Option<Encoding>,
        is_heading: impl Fn(&str) -> bool,
    ) -> Result<Option<Self>> {
        let text = guarini_text::text(bytes, encoding).map_err(|flaw| {
            let remedy = format!("name it, as in --encoding {}", NotText::EXAMPLE);
            Error::wrong_file(format!("{name}, {flaw}"), remedy)
        })?;
        let Some((delimiter, titles)) = find_header(&text, is_heading) else {
            return Ok(None);
        };
        let mut rows = rows(&text, delimiter).skip(titles);
        let mut sheet = Self {
            name: name.to_owned(),
            header: rows.next().expect("it was found"),
            rows: Vec::new(),
            had_titles: titles > 0,
            has_byte_order_mark: bytes.starts_with(BYTE_ORDER_MARK.as_bytes()),
        };
        for row in rows {
            sheet.check(&row)?;
            sheet.rows.push(row);
        }
        Ok(Some(sheet))
    }

    fn check(&self, row: &Row) -> Result<()> {
        let (name, line) = (&self.name, row.line);
        let (cells, width) = (row.cells.len(), self.header.cells.len());
        let runs_on = |column: &usize| row.cells[*column].contains(LINE_ENDS);
        let is_open = |column| !row.written[row.span(column)].ends_with('"');
        let (cause, remedy) = if (width..cells).any(|column| !row.cell(column).is_empty()) {
            let cause =
                format!("line {line} of {name} has {cells} cells, but its header has {width}");
            (cause, "put quotes round a cell that holds a comma")
        } else if (0..cells).rfind(runs_on).is_some_and(is_open) {
            let cause = format!("line {line} of {name} has a quote that is not closed");
            (cause, "close it, or export the file again")
        } else if (self.rows.len() + 1) * width > MOST_CELLS {
            let cause = format!("{name} is past the limit of {MOST_CELLS} cells");
            (cause, "export one assignment")
        } else {
            return Ok(());
        };
        Err(Error::wrong_file(cause, remedy))
    }

    /// The first column whose [`heading_key`] is one of these.
    pub(crate) fn column(&self, keys: &[&str]) -> Option<usize> {
        let is_wanted = |heading: &String| keys.contains(&&*heading_key(heading));
        self.header.cells.iter().position(is_wanted)
    }

    pub(crate) fn columns(&self) -> Range<usize> {
        0..self.header.cells.len()
    }

    /// Those below a heading that are not empty.
    pub(crate) fn filled_cells(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.rows.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty())
    }

    pub(crate) fn insert_column(&mut self, column: usize, heading: &str) {
        self.header.insert(column, heading);
        for row in &mut self.rows {
            row.insert(column, "");
        }
    }

    /// In UTF-8, and with no final line feed.
    pub(crate) fn into_text(self) -> String {
        let mut text = String::new();
        text.extend(self.has_byte_order_mark.then_some(BYTE_ORDER_MARK));
        for row in [self.header].into_iter().chain(self.rows) {
            text.extend([row.written, row.ending]);
        }
        text.strip_suffix('\n').unwrap_or(&text).to_owned()
    }
}

impl Row {
    /// Without the space round it, and empty past the end of a short row.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub(crate) fn set(&mut self, column: usize, text: &str) {
        self.fill_out(column + 1);
        let span = self.span(column);
        let was_quoted = self.written[span.clone()].starts_with('"');
        if was_quoted || text.contains([self.delimiter, '"', '\r', '\n']) {
            let quoted = format!("\"{}\"", text.replace('"', "\"\""));
            self.written.replace_range(span, &quoted);
        } else {
            self.written.replace_range(span, text);
        }
        self.cells[column] = text.to_owned();
    }

    /// `column` is not the first.
    fn insert(&mut self, column: usize, text: &str) {
        self.fill_out(column);
        self.written
            .insert(self.span(column - 1).end, self.delimiter);
        self.cells.insert(column, String::new());
        self.set(column, text);
    }

    fn fill_out(&mut self, width: usize) {
        while self.cells.len() < width {
            self.written.push(self.delimiter);
            self.cells.push(String::new());
        }
    }

    /// Each delimiter that is written either ends a cell or is in one's text.
    fn span(&self, column: usize) -> Range<usize> {
        let mut pieces = self.written.split(self.delimiter);
        let (mut start, mut next) = (0, 0);
        for cell in &self.cells[..=column] {
            let own = pieces.by_ref().take(cell.split(self.delimiter).count());
            start = next;
            next += own.map(|piece| piece.len() + 1).sum::<usize>();
        }
        start..next - 1
    }
}

/// The delimiter, and the rows above the header. One heading is not enough to go by: Canvas lists
/// a `Student, Test`.
fn find_header(text: &str, is_heading: impl Fn(&str) -> bool) -> Option<(u8, usize)> {
    let mut readings = Vec::new();
    for &delimiter in b",;\t" {
        for (titles, row) in rows(text, delimiter).take(MOST_TITLES + 1).enumerate() {
            let headings = row.cells.iter().filter(|cell| is_heading(cell)).count();
            let filled = row
                .cells
                .iter()
                .filter(|cell| !cell.trim().is_empty())
                .count();
            if headings > 0 && filled > 1 {
                readings.push((Reverse(headings), titles, Reverse(filled), delimiter));
            }
        }
    }
    let (_, titles, _, delimiter) = readings.into_iter().min()?;
    Some((delimiter, titles))
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let past_line_ends = |at: usize| text.len() - text[at..].trim_start_matches(LINE_ENDS).len();
    let lines_in = |part: &str| part.matches('\n').count().max(part.matches('\r').count());
    let mut start = past_line_ends(0);
    let mut line = 1 + lines_in(&text[..start]);
    std::iter::from_fn(move || {
        // Text in memory with rows of any length has no errors.
        let record = reader.records().next()?.ok()?;
        let whole = &text[start..past_line_ends(reader.position().byte() as usize)];
        let (written, ending) = whole.split_at(whole.trim_end_matches(LINE_ENDS).len());
        let row = Row {
            line,
            cells: record.iter().map(str::to_owned).collect(),
            delimiter: delimiter.into(),
            written: written.to_owned(),
            ending: ending.to_owned(),
        };
        start += whole.len();
        line += lines_in(whole);
        Some(row)
    })
}
