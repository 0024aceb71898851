//! `Lab 5_aash_attempt_2026-09-09-13-05-20`, before `_` and the file, or before `.txt` for the
//! receipt: the assignment, the username and the date.

use super::tag::{Tag, is_number};
use crate::student::Student;

const MARK: &str = "_attempt_";
const DATE: &str = "2026-09-09-13-05-20";

/// The student's name still has the assignment's before it: see [`find_usernames`].
pub(super) fn read(name: &str) -> Option<Tag> {
    name.match_indices(MARK).find_map(|(end, _)| {
        let date = name[end + MARK.len()..].get(..DATE.len())?;
        let fields: Vec<&str> = date.split('-').collect();
        let is_date = fields.len() == 6 && fields.iter().all(|field| is_number(field));
        (is_date && name[..end].contains('_')).then(|| Tag {
            student: Student::called(name[..end].to_owned()),
            order: fields.concat().parse().ok(),
        })
    })
}

/// An assignment and a username may both hold `_`. What all the labels begin with is taken for the
/// assignment, but the end of that may be the start of every username.
pub(crate) fn find_usernames(students: &mut [&mut Student]) {
    let Some(first) = students.first().map(|student| student.label.clone()) else {
        return;
    };
    let mut starts: Vec<usize> = first.match_indices('_').map(|(at, _)| at + 1).collect();
    for student in students.iter() {
        starts.retain(|&start| student.label.starts_with(&first[..start]));
    }
    for student in students {
        let mut usernames = starts
            .iter()
            .rev()
            .map(|&start| student.label[start..].to_owned());
        student.name = usernames.next().unwrap_or(student.label.clone());
        student.aliases.extend(usernames);
        student.id = Some(student.name.clone());
    }
}
