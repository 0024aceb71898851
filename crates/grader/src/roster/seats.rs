//! Gives each submission its own rows of the gradebook, or the reason why it has none.

use guarini_text::counted;

use super::people::{Match, People};
use crate::error::{Error, Result};
use crate::student::Student;

#[derive(Clone, Debug, Default)]
pub(crate) struct Seat {
    /// Those that the submission has to do with, even if it is in doubt.
    pub(crate) rows: Vec<usize>,
    pub(crate) is_group: bool,
    /// Why its mark goes nowhere.
    pub(crate) doubt: Option<String>,
}

impl Seat {
    /// The rows that get its mark.
    pub(crate) fn own_rows(&self) -> &[usize] {
        if self.doubt.is_some() {
            &[]
        } else {
            &self.rows
        }
    }
}

impl People {
    /// A seat for each student in the gradebook called `name`. No row is two seats' own.
    pub(super) fn seats(&self, students: &[&Student], name: &str) -> Result<Vec<Seat>> {
        let order = self.order_of(students);
        let who = |row: usize| self.all[row].in_full();
        let (mut seats, mut strangers) = (Vec::new(), Vec::new());
        let mut claims = vec![0; self.all.len()];
        for student in students {
            let found = self.find(student, order);
            let is_group = matches!(found, Match::Group(_));
            let (rows, doubt) = match found {
                Match::Group(rows) => (rows, None),
                Match::Rows(rows) if rows.len() == 1 => (rows, None),
                Match::Rows(rows) if rows.is_empty() => (rows, Some(format!("not in {name}"))),
                Match::Rows(rows) => {
                    let both = format!("{} and {}", who(rows[0]), who(rows[1]));
                    (rows, Some(format!("fits both {both} in {name}")))
                }
                Match::OtherName(row) => {
                    strangers.push(format!("{} is {}", student.in_full(), who(row)));
                    let doubt = format!("in {name} that number is {}", who(row));
                    (vec![row], Some(doubt))
                }
            };
            for &row in &rows {
                claims[row] += 1;
            }
            seats.push(Seat {
                rows,
                is_group,
                doubt,
            });
        }

        let matched = seats.iter().filter(|seat| seat.doubt.is_none()).count();
        if strangers.len() > matched {
            let (most, first) = (counted(strangers.len(), "submission"), &strangers[0]);
            let cause = format!("in {name}, the numbers of {most} belong to other names: {first}");
            let remedy = "export the gradebook of this assignment";
            return Err(Error::wrong_file(cause, remedy));
        }
        for seat in &mut seats {
            if let Some(&row) = seat.own_rows().iter().find(|&&row| claims[row] > 1) {
                let (count, who) = (claims[row], who(row));
                seat.doubt = Some(format!("{count} submissions fit {who} in {name}"));
            }
        }
        Ok(seats)
    }
}
