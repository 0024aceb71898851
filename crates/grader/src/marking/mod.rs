//! From what the solutions earn to the students' marks, and to the list of who needs the marker.

mod adjust;
pub(crate) mod rivals;
#[cfg(test)]
mod tests;

use guarini_text::counted;

pub use self::adjust::Adjustments;
use self::adjust::{Assigned, Target};
use crate::error::Result;
use crate::points::Penalty;
use crate::roster::{Roster, Seat};
use crate::student::Student;
use crate::write::summary;
use crate::write::table::one_line;
use crate::{Class, Report};

/// What the marker brings besides the submissions.
#[derive(Debug, Default)]
pub struct Marking {
    /// The gradebook to fill in.
    pub roster: Option<Roster>,
    /// Their own marks and remarks.
    pub adjustments: Adjustments,
    /// What lateness costs.
    pub late_penalty: Option<Penalty>,
    /// Whether to replace the numbers that the gradebook already has.
    pub overwrite: bool,
    /// Whether feedback goes back to the students, and so into the gradebook's cell for it.
    pub has_feedback: bool,
}

/// What is left to print.
#[derive(Debug)]
pub struct Marked {
    /// With no final line feed.
    pub gradebook: Option<String>,
    /// A line for each thing that the marker must see to.
    pub attention: Vec<String>,
}

impl Marking {
    /// Refuses now what [`Self::apply`] would refuse after the class is graded.
    pub fn check(&self, class: &Class) -> Result<()> {
        let students: Vec<&Student> = class.submissions.iter().map(|one| &one.student).collect();
        self.arrange(&students).map(drop)
    }

    fn arrange(&self, students: &[&Student]) -> Result<(Vec<Seat>, Assigned)> {
        let seats = match &self.roster {
            Some(roster) => roster.seats(students)?,
            None => vec![Seat::default(); students.len()],
        };
        let assigned = self
            .adjustments
            .assign(students, &seats, self.roster.as_ref())?;
        Ok((seats, assigned))
    }

    /// Gives each report its final mark, and enters those in the gradebook.
    pub fn apply(mut self, reports: &mut [Report]) -> Result<Marked> {
        let students: Vec<&Student> = reports.iter().map(|report| &report.student).collect();
        let (seats, assigned) = self.arrange(&students)?;
        let mut attention = Vec::new();
        for (place, (report, seat)) in reports.iter_mut().zip(&seats).enumerate() {
            if let Some(roster) = &self.roster {
                report.student.is_late |= seat.own_rows().iter().any(|&row| roster.is_late(row));
            }
            report.adjustment = assigned.of(Target::Submission(place));
            if let (Some(penalty), Some(earned)) = (self.late_penalty, report.status.points())
                && report.student.is_late
                && report.adjustment.mark.is_none()
            {
                report.penalty = penalty.of(earned);
            }
            let reasons = [report.lack_of_mark(), seat.doubt.clone()];
            let reasons: Vec<String> = reasons.into_iter().flatten().collect();
            if !reasons.is_empty() {
                let student = report.student.in_full();
                attention.push(format!("{student}: {}", reasons.join("; ")));
            }
        }
        if !assigned.unknown_ids.is_empty() && reports.len() > 1 {
            attention.push(format!(
                "in --adjust, but with no submission: {}",
                assigned.unknown_ids.join(", ")
            ));
        }
        if self.late_penalty.is_some()
            && reports.len() > 1
            && !reports.iter().any(|report| report.student.is_late)
        {
            attention.push("nobody is known to be late: only Canvas's names say so, and Moodle's worksheet in English".to_owned());
        }

        let gradebook = self.roster.take().map(|mut roster| {
            attention.extend(self.enter(&mut roster, reports, &seats, &assigned));
            attention.extend(missing(&roster, &seats, &assigned));
            attention.extend(reports.iter().filter_map(same_solution));
            roster.into_text()
        });
        Ok(Marked {
            gradebook,
            attention: attention.iter().map(|line| one_line(line)).collect(),
        })
    }

    /// Gives a line for each mark that could not be entered.
    fn enter(
        &self,
        roster: &mut Roster,
        reports: &[Report],
        seats: &[Seat],
        assigned: &Assigned,
    ) -> Vec<String> {
        let mut report_of = vec![None; roster.rows()];
        for (report, seat) in reports.iter().zip(seats) {
            for &row in seat.own_rows() {
                report_of[row] = Some(report);
            }
        }
        let mut refused = Vec::new();
        for (row, report) in report_of.into_iter().enumerate() {
            let own = assigned.of(Target::Row(row));
            let mark = own.mark.or_else(|| report?.mark());
            if let Some(Err(why)) = mark.map(|mark| roster.enter(row, mark, self.overwrite)) {
                refused.push(format!("{}: {why}", roster.who(row)));
            } else if self.has_feedback {
                let summary = report.filter(|_| own.mark.is_none()).and_then(summary);
                let parts: Vec<String> = summary.into_iter().chain(own.remark).collect();
                if !parts.is_empty() {
                    roster.comment(row, &one_line(&parts.join(" ")));
                }
            }
        }
        refused
    }
}

/// Those with one solution, named at the first of them. A gradebook has no place for `same_as`.
fn same_solution(report: &Report) -> Option<String> {
    if report.alike.first() != Some(&report.student) {
        return None;
    }
    let names: Vec<String> = report.alike.iter().map(Student::in_full).collect();
    Some(format!(
        "the same solution, but for white space and comments: {}",
        names.join("; ")
    ))
}

/// Who has neither a submission nor a mark. They are named only if most of the class was marked.
fn missing(roster: &Roster, seats: &[Seat], assigned: &Assigned) -> Option<String> {
    let mut is_claimed = vec![false; roster.rows()];
    for &row in seats.iter().flat_map(|seat| &seat.rows) {
        is_claimed[row] = true;
    }
    let has_mark = |row| roster.has_mark(row) || assigned.of(Target::Row(row)).mark.is_some();
    let is_missing = |&row: &usize| !is_claimed[row] && !has_mark(row);
    let rows = (0..roster.rows()).filter(is_missing);
    let names: Vec<String> = rows
        .map(|row| roster.who(row))
        .filter(|name| !name.is_empty())
        .collect();
    if names.is_empty() || seats.len() == 1 {
        None
    } else if names.len() > seats.len() {
        Some(format!(
            "nothing was found for {} of {}",
            counted(names.len(), "other student"),
            roster.name()
        ))
    } else {
        Some(format!("nothing was found for {}", names.join("; ")))
    }
}
