//! The marker's own marks, exemptions and remarks, by id.

use std::collections::HashMap;

use crate::Request;
use crate::error::{Error, Result};
use crate::points::Mark;
use crate::report::Adjustment;
use crate::roster::{Roster, Seat, id_key};
use crate::sheet::{Sheet, heading_key};
use crate::student::Student;

const ID: [&str; 3] = ["id", "identifier", "username"];
const MARK: [&str; 4] = ["points", "mark", "grade", "score"];
const REMARK: [&str; 5] = ["remark", "remarks", "comment", "comments", "feedback"];
const FORM: &str = "its columns are id, points and remark; points are a number, EX or empty";

/// The file of `--adjust`.
#[derive(Debug, Default)]
pub struct Adjustments {
    name: String,
    /// The line, the id and what it says.
    lines: Vec<(usize, String, Adjustment)>,
}

/// Whom an id stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Submission(usize),
    /// Someone in the gradebook who has no submission of their own.
    Row(usize),
}

#[derive(Default)]
pub(super) struct Assigned {
    known: HashMap<Target, Adjustment>,
    pub(super) unknown_ids: Vec<String>,
}

impl Assigned {
    pub(super) fn of(&self, target: Target) -> Adjustment {
        self.known.get(&target).cloned().unwrap_or_default()
    }
}

impl Adjustments {
    /// Reads the file called `name`.
    pub fn read(name: &str, bytes: &[u8], request: &Request) -> Result<Self> {
        let known = [&ID[..], &MARK, &REMARK].concat();
        let is_heading = |cell: &str| known.contains(&&*heading_key(cell));
        let no_header = || Error::wrong_file(format!("{name} lacks its header"), FORM);
        let sheet =
            Sheet::read(name, bytes, request.encoding, is_heading)?.ok_or_else(no_header)?;
        let (marks, remarks) = (sheet.column(&MARK), sheet.column(&REMARK));
        let ids = marks
            .or(remarks)
            .and(sheet.column(&ID))
            .ok_or_else(no_header)?;
        // A misspelt heading would otherwise drop what is under it.
        let is_strange = |heading: &&String| {
            !is_heading(heading) && !["", "name"].contains(&&*heading_key(heading))
        };
        if let Some(heading) = sheet.header.cells.iter().find(is_strange)
            && marks.and(remarks).is_none()
        {
            return Err(Error::wrong_file(
                format!("{name} has a column {heading:?}"),
                FORM,
            ));
        }

        let (mut lines, most) = (Vec::new(), request.max_points());
        for row in &sheet.rows {
            let cell =
                |column: Option<usize>| Some(row.cell(column?)).filter(|cell| !cell.is_empty());
            let refusal = |fault: String| {
                Error::wrong_file(format!("line {} of {name}: {fault}", row.line), FORM)
            };
            let mark = cell(marks).map(|text| match Mark::in_cell(text) {
                Some(Mark::Points(points)) if points > most => Err(refusal(format!(
                    "{text} is more than the {most} points that there are"
                ))),
                mark => mark.ok_or_else(|| refusal(format!("{text:?} is no mark"))),
            });
            let (mark, remark) = (mark.transpose()?, cell(remarks).map(str::to_owned));
            if mark.is_some() || remark.is_some() {
                let id = cell(Some(ids)).ok_or_else(|| refusal("it has no id".to_owned()))?;
                lines.push((row.line, id.to_owned(), Adjustment { mark, remark }));
            }
        }
        Ok(Self {
            name: name.to_owned(),
            lines,
        })
    }

    /// A gradebook has the whole class, so with one an id that is nobody's is a slip.
    pub(super) fn assign(
        &self,
        students: &[&Student],
        seats: &[Seat],
        roster: Option<&Roster>,
    ) -> Result<Assigned> {
        let (mut submissions, mut owners) = (HashMap::new(), HashMap::new());
        for (place, (student, seat)) in students.iter().zip(seats).enumerate() {
            // A group's number may be a participant's too.
            let id = student.id.as_ref().filter(|_| !seat.is_group);
            let key = id_key(id.unwrap_or(&student.name));
            submissions.entry(key).or_insert(Vec::new()).push(place);
            if let (&[row], false) = (seat.own_rows(), seat.is_group) {
                owners.insert(row, Target::Submission(place));
            }
        }

        let mut assigned = Assigned::default();
        for (line, id, adjustment) in &self.lines {
            let rows = roster
                .map(|roster| roster.rows_with_id(id))
                .unwrap_or_default();
            let of_row = |row: &usize| owners.get(row).copied().unwrap_or(Target::Row(*row));
            let mut targets: Vec<Target> = rows.iter().map(of_row).collect();
            for &place in submissions.get(&id_key(id)).into_iter().flatten() {
                if !rows.iter().any(|row| seats[place].rows.contains(row)) {
                    targets.push(Target::Submission(place));
                }
            }
            let fault = match (&targets[..], roster) {
                (&[target], _) if !assigned.known.contains_key(&target) => {
                    assigned.known.insert(target, adjustment.clone());
                    continue;
                }
                ([_], _) => "is a student who has an earlier line".to_owned(),
                ([], None) => {
                    assigned.unknown_ids.push(id.clone());
                    continue;
                }
                ([], Some(roster)) => {
                    format!("is nobody's id, in the download or in {}", roster.name())
                }
                _ => "is the id of several students".to_owned(),
            };
            let cause = format!("line {line} of {}: {id} {fault}", self.name);
            return Err(Error::wrong_file(
                cause,
                "give each student one line, under an id that is theirs alone",
            ));
        }
        Ok(assigned)
    }
}
