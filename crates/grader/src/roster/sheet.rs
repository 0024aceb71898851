//! A gradebook as cells, and back.

use std::cmp::Reverse;
use std::iter::once;

use guarini_text::{Encoding, Flaw};

use super::people::People;
use crate::error::{Error, Result};
use crate::points::Points;
use crate::write::table::{as_text, to_csv};

const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The rows that may stand above the header.
const MOST_TITLES: usize = 10;
/// Short rows are filled out, so the file's size does not bound its cells.
const MOST_CELLS: usize = 8_000_000;

#[derive(Debug)]
pub(super) struct Sheet {
    pub(super) header: Vec<String>,
    /// Each as long as the header.
    pub(super) rows: Vec<Vec<String>>,
    delimiter: u8,
    has_byte_order_mark: bool,
}

/// A heading without its case, spaces and signs.
pub(super) fn heading_key(heading: &str) -> String {
    heading
        .to_lowercase()
        .replace(|c: char| !c.is_alphanumeric(), "")
}

impl Sheet {
    pub(super) fn read(
        name: &str,
        bytes: &[u8],
        encoding: Option<Encoding>,
        warn: fn(&str),
    ) -> Result<Self> {
        let refusal = |cause: String, remedy: &str| Error::WrongFile {
            cause,
            remedy: remedy.to_owned(),
        };
        let (text, flaw) = guarini_text::decode(bytes, encoding);
        let Some((delimiter, titles)) = find_header(&text) else {
            return Err(refusal(
                format!(
                    "{name} is no gradebook: no row of it has a heading such as Student, Identifier or OrgDefinedId"
                ),
                "export it as CSV, in English: Canvas's gradebook, Moodle's grading worksheet, or D2L's grades",
            ));
        };
        match flaw {
            Some(Flaw::NotUtf8) => warn(&format!(
                "{name} was read as Windows-1252; --encoding names another code page"
            )),
            Some(Flaw::Broken(encoding)) => {
                return Err(refusal(
                    format!("{name} is not valid {encoding}"),
                    "--encoding names its code page",
                ));
            }
            None => {}
        }
        if titles > 0 {
            warn(&format!(
                "left out what stands above the header of {name}, which would stop the import"
            ));
        }
        let mut records = records(&text, delimiter).skip(titles);
        let (_, header) = records.next().unwrap_or_default();
        let mut rows = Vec::new();
        for (line, mut row) in records {
            if row
                .iter()
                .skip(header.len())
                .any(|cell| !cell.trim().is_empty())
            {
                let cause = format!(
                    "line {line} of {name} has {} cells, but its header has {}",
                    row.len(),
                    header.len()
                );
                return Err(refusal(cause, "put quotes round a name that holds a comma"));
            }
            if (rows.len() + 1) * header.len() > MOST_CELLS {
                let cause = format!("{name} is past the limit of {MOST_CELLS} cells");
                return Err(refusal(cause, "export one assignment"));
            }
            row.resize(header.len(), String::new());
            rows.push(row);
        }
        let has_byte_order_mark = bytes.starts_with(BYTE_ORDER_MARK.as_bytes());
        Ok(Self {
            header,
            rows,
            delimiter,
            has_byte_order_mark,
        })
    }

    /// The first column whose [`heading_key`] is one of these.
    pub(super) fn column(&self, keys: &[&str]) -> Option<usize> {
        self.header
            .iter()
            .position(|it| keys.contains(&&*heading_key(it)))
    }

    /// Canvas's row of what each assignment is out of.
    pub(super) fn points_possible(&self) -> Option<usize> {
        let is_label = |cell: &String| heading_key(cell) == "pointspossible";
        self.rows.iter().position(|row| row.iter().any(is_label))
    }

    /// Adds a column that the import will take for a new assignment, and gives its place.
    pub(super) fn add_assignment(&mut self, name: &str, max_points: Points) -> usize {
        let (place, heading) = match self.column(&["endoflineindicator"]) {
            Some(end) => (end, format!("{name} Points Grade")),
            None => (self.header.len(), name.to_owned()),
        };
        self.header.insert(place, heading);
        for row in &mut self.rows {
            row.insert(place, String::new());
        }
        if let Some(row) = self.points_possible() {
            self.rows[row][place] = self.number(max_points);
        }
        place
    }

    /// Semicolons stand between the cells where a comma is the decimal point.
    pub(super) fn number(&self, points: Points) -> String {
        match self.delimiter {
            b';' => points.to_string().replace('.', ","),
            _ => points.to_string(),
        }
    }

    pub(super) fn into_csv(self) -> String {
        // A negative mark, and the dash that Moodle writes for none, must come back as they were.
        let is_number = |cell: &str| {
            cell.trim_start_matches('-')
                .chars()
                .all(|c| c.is_ascii_digit() || matches!(c, '.' | ','))
        };
        let cell = |cell: &String| {
            if is_number(cell) {
                cell.clone()
            } else {
                as_text(cell)
            }
        };
        let rows = once(&self.header)
            .chain(&self.rows)
            .map(|row| row.iter().map(cell).collect());
        let mark = if self.has_byte_order_mark {
            BYTE_ORDER_MARK
        } else {
            ""
        };
        mark.to_owned() + &to_csv(&Vec::from_iter(rows), self.delimiter)
    }
}

/// The delimiter and the row with the most headings that say who a student is.
///
/// One is not enough to go by: Canvas lists a `Student, Test`.
fn find_header(text: &str) -> Option<(u8, usize)> {
    let readings = b",;\t".iter().flat_map(|&delimiter| {
        let first_rows = records(text, delimiter).take(MOST_TITLES + 1).enumerate();
        (first_rows.filter(|(_, (_, row))| row.len() > 1))
            .map(move |(titles, (_, row))| (People::headings_in(&row), titles, delimiter))
    });
    let best = readings.min_by_key(|&(headings, titles, _)| (Reverse(headings), titles));
    best.and_then(|(headings, titles, delimiter)| (headings > 0).then_some((delimiter, titles)))
}

/// Each row that is not blank, with its line.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (u64, Vec<String>)> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    // Text in memory with rows of any length has no errors.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records
        .filter(|it| !it.as_slice().trim().is_empty())
        .map(|record| {
            let line = record.position().map_or(0, csv::Position::line);
            (line, record.iter().map(str::to_owned).collect())
        })
}
