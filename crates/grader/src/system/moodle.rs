//! `Ann Ash_2001_assignsubmission_file`, as a folder or before `_` and the file.
//!
//! A group's has the group's name and number instead, and `Default group` has no number.

use super::tag::{Tag, is_number};
use crate::student::Student;

const MARK: &str = "_assignsubmission_";

pub(super) fn read(name: &str) -> Option<Tag> {
    let (owner, rest) = name.split_once(MARK)?;
    let (person, id) = match owner.rsplit_once('_') {
        Some((person, id)) if is_number(id) => (person, Some(id)),
        Some(_) => return None,
        None => (owner, None),
    };
    let kind = rest.split(|c: char| !c.is_ascii_lowercase()).next()?;
    let label = match &rest[kind.len()..] {
        "_" => name,
        _ => &name[..owner.len() + MARK.len() + kind.len()],
    };
    // The upload takes what follows the first `_` for the number.
    let spaced = person.replace('_', " ");
    let student = Student {
        label: label.to_owned(),
        name: person.trim().to_owned(),
        id: id.map(str::to_owned),
        return_as: id.map(|id| format!("{spaced}_{id}{MARK}file/feedback.txt")),
        ..Student::default()
    };
    Some(Tag {
        student,
        order: None,
    })
}
