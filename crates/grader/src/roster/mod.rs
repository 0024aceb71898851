//! Fills in the marks in a gradebook from Canvas, Moodle, D2L or Blackboard, and changes nothing else.

mod columns;
mod people;
mod seats;
mod spelling;
#[cfg(test)]
mod tests;

use self::columns::{Columns, is_about_student, is_called, points_possible};
use self::people::People;
pub(crate) use self::seats::Seat;
pub(crate) use self::spelling::id_key;
use crate::Request;
use crate::error::{Error, Result};
use crate::points::{Mark, Points};
use crate::sheet::{Sheet, heading_key};
use crate::student::Student;
use crate::write::table::as_text;

/// What the systems write where there is no mark yet, as [`heading_key`] gives it. Moodle has `-`.
const NO_MARK: [&str; 3] = ["", "needsgrading", "inprogress"];

/// A gradebook, and the column that the marks go in.
#[derive(Debug)]
pub struct Roster {
    sheet: Sheet,
    people: People,
    marks: usize,
    decimal_sign: &'static str,
    /// Only Canvas imports an exemption.
    is_canvas: bool,
    status: Option<usize>,
    comments: Option<usize>,
}

impl Roster {
    /// Reads the file called `name`. `column` is needed unless it has one assignment, in English.
    pub fn read(
        name: &str,
        bytes: &[u8],
        column: Option<&str>,
        request: &Request,
        warn: fn(&str),
    ) -> Result<Self> {
        if bytes.is_empty() {
            return Err(Error::wrong_file(
                format!("{name} is no gradebook: it is empty"),
                "export it again, and send the output to another file, since `>` empties its file first",
            ));
        }
        let is_heading = |cell: &str| {
            is_about_student(cell) || column.is_some_and(|wanted| is_called(cell, wanted))
        };
        let Some(mut sheet) = Sheet::read(name, bytes, request.encoding, is_heading)? else {
            return Err(Error::wrong_file(
                format!(
                    "{name} is no gradebook: no row of it has a heading such as Student, Identifier or Username"
                ),
                "export it as CSV; if it is not in English, --column NAME gives the heading of the marks",
            ));
        };
        if sheet.had_titles {
            warn(&format!(
                "left out what stands above the header of {name}, which would stop the import"
            ));
        }
        let has = |keys: &[&str]| sheet.column(keys).is_some();
        let is_canvas =
            has(&["student", "studentname", "sisloginid"]) || has(&["id"]) && has(&["section"]);
        let end_of_d2l = sheet.column(&["endoflineindicator"]);
        // Moodle's worksheet would ignore a new column, and Blackboard would make one of text.
        let can_add = is_canvas || end_of_d2l.is_some() || has(&["idnumber"]);
        let existing = columns::for_marks(&sheet, column, can_add)?;
        let marks = existing.or(end_of_d2l).unwrap_or(sheet.columns().end);
        if existing.is_none() {
            let kind = end_of_d2l.map_or("", |_| " Points Grade");
            let heading = as_text(column.unwrap_or(&request.class.0)) + kind;
            sheet.insert_column(marks, &heading);
            warn(&format!(
                "{name} has no assignment, so the marks go in a new column, {heading:?}"
            ));
        }

        let columns = Columns::of(&sheet, marks);
        let total = total(&sheet, &columns, marks).to_owned();
        let mut roster = Self {
            people: People::of(&sheet, &columns),
            marks,
            decimal_sign: decimal_sign(&sheet, &total),
            is_canvas,
            status: sheet.column(&["status"]),
            comments: sheet.column(&["feedbackcomments"]),
            sheet,
        };
        let ours = request.max_points();
        if let Some(theirs) = Points::in_cell(&total).filter(|theirs| !theirs.rounds_like(ours)) {
            let heading = roster.sheet.header.cell(marks);
            return Err(Error::wrong_file(
                format!(
                    "in {name}, {heading:?} is out of {theirs}, but the marks are out of {ours}"
                ),
                format!(
                    "--points {} would fit",
                    theirs.shared_among(&request.problems)
                ),
            ));
        }
        if let (None, Some(row)) = (existing, points_possible(&roster.sheet)) {
            roster.write(row, ours);
        }
        Ok(roster)
    }

    pub(crate) fn name(&self) -> &str {
        &self.sheet.name
    }

    pub(crate) fn rows(&self) -> usize {
        self.sheet.rows.len()
    }

    /// Empty if the row is nobody's.
    pub(crate) fn who(&self, row: usize) -> String {
        self.people.all[row].in_full()
    }

    pub(crate) fn seats(&self, students: &[&Student]) -> Result<Vec<Seat>> {
        self.people.seats(students, self.name())
    }

    pub(crate) fn rows_with_id(&self, id: &str) -> Vec<usize> {
        self.people.with_id(id)
    }

    /// Moodle's worksheet has `Submitted for grading - 2 days 3 hours late`.
    pub(crate) fn is_late(&self, row: usize) -> bool {
        let status = self
            .status
            .map_or("", |column| self.sheet.rows[row].cell(column));
        status
            .to_lowercase()
            .split('-')
            .any(|part| part.trim_end().ends_with(" late"))
    }

    pub(crate) fn has_mark(&self, row: usize) -> bool {
        !NO_MARK.contains(&&*heading_key(self.sheet.rows[row].cell(self.marks)))
    }

    /// Sees to it that the row has this mark, or says why it has not.
    pub(crate) fn enter(&mut self, row: usize, mark: Mark, overwrite: bool) -> Result<(), String> {
        let old = self.sheet.rows[row].cell(self.marks);
        let is_same = match (Mark::in_cell(old), mark) {
            (Some(Mark::Points(old)), Mark::Points(new)) => old.rounds_like(new),
            (old, new) => old == Some(new),
        };
        let is_number = Points::in_cell(old.trim_start_matches('-')).is_some();
        let is_free = !self.has_mark(row) || is_number && overwrite;
        match mark {
            _ if is_same => {}
            Mark::Exempt if !self.is_canvas => {
                return Err("exempt, which only Canvas imports: enter that by hand".to_owned());
            }
            _ if !is_free => {
                let advice = if is_number {
                    "; --overwrite replaces it"
                } else {
                    ""
                };
                return Err(format!("keeps {old}, and does not get {mark}{advice}"));
            }
            Mark::Points(points) => self.write(row, points),
            Mark::Exempt => self.sheet.rows[row].set(self.marks, "EX"),
        }
        Ok(())
    }

    fn write(&mut self, row: usize, points: Points) {
        let number = points.to_string().replace('.', self.decimal_sign);
        self.sheet.rows[row].set(self.marks, &number);
    }

    /// Fills the feedback cell of Moodle's worksheet, if it is empty.
    pub(crate) fn comment(&mut self, row: usize, text: &str) {
        let row = &mut self.sheet.rows[row];
        if let Some(column) = self.comments.filter(|&column| row.cell(column).is_empty()) {
            row.set(column, &as_text(text));
        }
    }

    pub(crate) fn into_text(self) -> String {
        self.sheet.into_text()
    }
}

/// What the marks are out of, as it is written: in a row of Canvas's, in the next column of Moodle's
/// worksheet, and in the heading of D2L's and Blackboard's.
fn total<'a>(sheet: &'a Sheet, columns: &Columns, marks: usize) -> &'a str {
    if let Some(row) = points_possible(sheet) {
        return sheet.rows[row].cell(marks);
    }
    if let Some(column) = sheet
        .column(&["maximumgrade"])
        .or(columns.is_worksheet.then_some(marks + 1))
    {
        return sheet.filled_cells(column).next().unwrap_or_default();
    }
    let heading = sheet.header.cell(marks);
    let labelled = ["MaxPoints:", "Total Pts:"]
        .iter()
        .find_map(|label| heading.split_once(label));
    let total = labelled.and_then(|(_, after)| after.trim_start().split([' ', '>', ']']).next());
    total.unwrap_or_default()
}

/// That of the total, or else of most numbers. With none, semicolons go with decimal commas.
fn decimal_sign(sheet: &Sheet, total: &str) -> &'static str {
    let sign_of = |cell: &str| {
        let (_, fraction) = cell.split_once(['.', ','])?;
        // `1,001` may be an id.
        Points::in_cell(cell).filter(|_| fraction.len() != 3)?;
        Some(if cell.contains(',') { "," } else { "." })
    };
    let cells = sheet.rows.iter().flat_map(|row| &row.cells);
    let signs: Vec<&str> = cells.filter_map(|cell| sign_of(cell)).collect();
    let commas = signs.iter().filter(|&&sign| sign == ",").count();
    let is_comma = 2 * commas + usize::from(sheet.header.delimiter == ';') > signs.len();
    sign_of(total).unwrap_or(if is_comma { "," } else { "." })
}
