//! Which row of a gradebook is whose.
//!
//! Canvas's gradebook and Moodle's worksheet have the number that is in the download, and
//! Blackboard's has the username. The others have other numbers, so there the name decides.

use std::collections::HashMap;

use super::columns::{Columns, points_possible};
use super::spelling::{id_key, is_same_name, number_in, words};
use crate::sheet::{Row, Sheet};
use crate::student::{Student, System};

/// So many rows are enough to show that a name is ambiguous.
const MOST_NAMESAKES: usize = 8;

#[derive(Debug, Default)]
pub(super) struct People {
    /// One for each row.
    pub(super) all: Vec<Person>,
    by_number: Index,
    by_username: Index,
    /// Every id of any kind.
    by_id: Index,
    by_group: Index,
    /// With the first name first, and then with the last.
    by_name: [Index; 2],
    /// The last name and the first, run together.
    by_canvas_name: Index,
}

#[derive(Debug, Default)]
pub(super) struct Person {
    name: String,
    /// The one that messages give.
    id: String,
    has_number: bool,
    /// `Participant`: what Moodle calls everyone under blind marking.
    title: String,
    group: Option<String>,
}

/// Which name comes first in the download.
#[derive(Clone, Copy)]
pub(super) enum Order {
    FirstLast,
    LastFirst,
    /// The class does not show it. It is taken for the first, where the other is nobody's name.
    Unknown,
}

pub(super) enum Match {
    /// The rows that may be the student's: one, if all is well.
    Rows(Vec<usize>),
    Group(Vec<usize>),
    /// The row has the student's number, but another name.
    OtherName(usize),
}

/// The rows that have each key.
#[derive(Debug, Default)]
struct Index(HashMap<String, Vec<usize>>);

impl Index {
    fn add(&mut self, key: String, row: usize) {
        if !key.is_empty() {
            let rows = self.0.entry(key).or_default();
            rows.extend((rows.last() != Some(&row)).then_some(row));
        }
    }

    fn get(&self, key: &str) -> &[usize] {
        self.0.get(key).map_or(&[], |rows| rows)
    }

    fn some(&self, key: &str) -> Vec<usize> {
        self.get(key).iter().take(MOST_NAMESAKES).copied().collect()
    }
}

impl People {
    pub(super) fn of(sheet: &Sheet, columns: &Columns) -> Self {
        let mut people = Self::default();
        let totals = points_possible(sheet);
        for (place, row) in sheet.rows.iter().enumerate() {
            if Some(place) == totals {
                people.all.push(Person::default());
            } else {
                people.add(row, columns);
            }
        }
        people
    }

    fn add(&mut self, row: &Row, columns: &Columns) {
        let place = self.all.len();
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let number = number_in(cell(columns.number)).unwrap_or_default();
        let other_ids = columns
            .other_ids
            .iter()
            .map(|&column| id_key(row.cell(column)));
        let ids: Vec<String> = [number.clone()].into_iter().chain(other_ids).collect();
        let parts: Vec<&str> = columns
            .names
            .iter()
            .map(|&column| row.cell(column))
            .collect();
        let (first, last) = match parts[..] {
            [first, last] => (first, last),
            [whole] => match whole.split_once(',') {
                Some((last, first)) => (first, last),
                None => whole
                    .rsplit_once(char::is_whitespace)
                    .unwrap_or((whole, "")),
            },
            _ => ("", ""),
        };
        let (first, last) = (words(first), words(last));
        self.by_name[0].add([&first[..], &last].concat().join(" "), place);
        self.by_name[1].add([&last[..], &first].concat().join(" "), place);
        self.by_canvas_name
            .add(last.concat() + &first.concat(), place);
        self.by_username.add(id_key(cell(columns.username)), place);
        self.by_group
            .add(words(cell(columns.group)).join(" "), place);
        self.all.push(Person {
            name: parts.join(" ").trim().to_owned(),
            id: ids
                .iter()
                .find(|id| !id.is_empty())
                .cloned()
                .unwrap_or_default(),
            has_number: !number.is_empty(),
            title: cell(columns.number).replace(|c: char| !c.is_alphabetic(), ""),
            group: columns.group.map(|column| row.cell(column).to_owned()),
        });
        self.by_number.add(number, place);
        for id in ids {
            self.by_id.add(id, place);
        }
    }

    pub(super) fn with_id(&self, id: &str) -> Vec<usize> {
        self.by_id.some(&id_key(id))
    }

    /// The one that more of the class fit. One name shows nothing: `Wei Li` and `Li Wei` may be two.
    pub(super) fn order_of(&self, students: &[&Student]) -> Order {
        let fits = |order: Order| {
            let is_there = |student: &&&Student| {
                let name = student.name.rsplit('/').next().unwrap_or_default();
                !self.with_name(name, order).is_empty()
            };
            students.iter().filter(is_there).count()
        };
        match (fits(Order::FirstLast), fits(Order::LastFirst)) {
            (usual, other) if usual > other => Order::FirstLast,
            (usual, other) if other > usual.max(1) => Order::LastFirst,
            _ => Order::Unknown,
        }
    }

    fn with_name(&self, name: &str, order: Order) -> Vec<usize> {
        let key = words(name).join(" ");
        let [usual, other] = self.by_name.each_ref().map(|index| index.some(&key));
        match order {
            Order::LastFirst => other,
            Order::Unknown if !usual.is_empty() => [usual, other].concat(),
            _ => usual,
        }
    }

    pub(super) fn find(&self, student: &Student, order: Order) -> Match {
        // Any folder on the way may be named after a student, or their login or number.
        let called = |name: &str| [self.with_id(name), self.with_name(name, order)].concat();
        let mut rows: Vec<usize> = student
            .aliases
            .iter()
            .flat_map(|name| called(name))
            .collect();
        match student.system {
            None => rows.extend(student.name.split('/').flat_map(called)),
            Some(System::Blackboard) => rows.extend(self.by_username.some(&id_key(&student.name))),
            Some(_) => match self.find_numbered(student, order) {
                Match::Rows(own) | Match::Group(own) if !own.is_empty() && !rows.is_empty() => {
                    rows.extend(own)
                }
                Match::Rows(own) => rows = own,
                other => return other,
            },
        }
        rows.sort_unstable();
        rows.dedup();
        Match::Rows(rows)
    }

    fn find_numbered(&self, student: &Student, order: Order) -> Match {
        let id = id_key(student.id.as_deref().unwrap_or_default());
        let numbered = self.by_number.some(&id);
        let members = self.by_group.get(&words(&student.name).join(" "));
        match (&numbered[..], members) {
            (&[row], _) if self.all[row].agrees_with(&student.name) => Match::Rows(numbered),
            // Moodle numbers groups as it does participants, so a group's number means nothing.
            (_, &[first, ..]) if student.system == Some(System::Moodle) => {
                if members
                    .iter()
                    .all(|&row| self.all[row].group == self.all[first].group)
                {
                    Match::Group(members.to_vec())
                } else {
                    Match::Rows(members.to_vec())
                }
            }
            (&[row], _) if self.all[row].group.is_some() => Match::Rows(Vec::new()),
            (&[row], _) => Match::OtherName(row),
            ([_, _, ..], _) => Match::Rows(numbered),
            ([], _) => {
                let mut rows = match student.system {
                    Some(System::Canvas) => {
                        self.by_canvas_name.some(&words(&student.name).concat())
                    }
                    _ => self.with_name(&student.name, order),
                };
                rows.retain(|&row| !self.all[row].has_number);
                Match::Rows(rows)
            }
        }
    }
}

impl Person {
    /// `Ash, Ann (1001)`, or nothing if the row is nobody's.
    pub(super) fn in_full(&self) -> String {
        match (&*self.name, &*self.id) {
            (only, "") | ("", only) => only.to_owned(),
            (name, id) => format!("{name} ({id})"),
        }
    }

    /// Whether a name in the download leaves this row's number standing.
    fn agrees_with(&self, in_download: &str) -> bool {
        let is_unnamed =
            words(in_download).is_empty() || self.name.is_empty() && self.group.is_none();
        // Before 4.1, Moodle gave each member of a group a folder such as `Lions-Ann Ash`.
        let group = self.group.as_deref().unwrap_or_default();
        let fits = |name: &&String| {
            !name.is_empty()
                && (is_same_name(name, in_download)
                    || is_same_name(&format!("{group} {name}"), in_download))
        };
        is_unnamed || [&self.name, &self.title].iter().any(fits)
    }
}
