//! `ashann_LATE_1001_50001_Lab.zip`: the name run together, the user's number, the file's number,
//! and the file. Under anonymous grading, `anon_a1B2c` stands for the first two.

use super::tag::{Tag, is_number};
use crate::student::Student;

/// What a student typed or linked to, which has no number of its own.
const PAGES: [&str; 2] = ["text.html", "link.html"];

pub(super) fn read(name: &str) -> Option<Tag> {
    let parts: Vec<&str> = name.split('_').collect();
    let (mut student, rest) = anonymous(&parts).or_else(|| named(&parts))?;
    let (upload, file) = match rest {
        [page] if PAGES.contains(page) => (None, rest),
        [upload, file @ ..] if is_long_number(upload) && !file.is_empty() => {
            (Some(upload.parse().ok()?), file)
        }
        _ => return None,
    };
    student.label = parts[..parts.len() - file.len()].join("_");
    // The upload goes by the two numbers.
    student.return_as = Some(format!("{}_feedback.txt", student.label));
    Some(Tag {
        student,
        order: upload,
    })
}

/// The student, and the parts that follow.
fn anonymous<'a>(parts: &'a [&'a str]) -> Option<(Student, &'a [&'a str])> {
    let after_late = parts.strip_prefix(&["LATE"]);
    let ["anon", code, rest @ ..] = after_late.unwrap_or(parts) else {
        return None;
    };
    let student = Student {
        name: "anon".to_owned(),
        id: Some(format!("anon_{code}")),
        is_late: after_late.is_some(),
        ..Student::default()
    };
    (code.len() == 5).then_some((student, rest))
}

fn named<'a>(parts: &'a [&'a str]) -> Option<(Student, &'a [&'a str])> {
    let first_number = (1..parts.len()).find(|&place| is_number(parts[place]))?;
    // A group is often called `team_3`: a short number is part of the name if the rest fits.
    let after_group = (first_number..parts.len())
        .find(|&place| is_long_number(parts[place]))
        .filter(|&place| match &parts[place + 1..] {
            [next, ..] => is_long_number(next) || PAGES.contains(next),
            [] => false,
        });
    let id = after_group.unwrap_or(first_number);
    let is_late = matches!(parts[id - 1], "LATE" | "late");
    let student = Student {
        name: parts[..id - usize::from(is_late)].join("_"),
        id: Some(parts[id].to_owned()),
        is_late,
        ..Student::default()
    };
    (!parts[id].starts_with('0')).then_some((student, &parts[id + 1..]))
}

fn is_long_number(part: &str) -> bool {
    is_number(part) && part.len() > 2 && !part.starts_with('0')
}
