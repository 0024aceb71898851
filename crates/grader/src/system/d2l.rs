//! `3001-777 - Ann Ash - Sep 9, 2026 1105 AM`, as a folder or before ` - ` and the file: the user's
//! number, the assignment's, the name and the date.

use chrono::Month;

use super::tag::{Tag, is_number};
use crate::student::Student;

pub(super) fn read(name: &str) -> Option<Tag> {
    // The space before a dash is missing in some versions.
    let parts: Vec<&str> = name.split("- ").collect();
    let (user, assignment) = parts[0].trim_end().split_once('-')?;
    if !is_number(user) || !is_number(assignment) {
        return None;
    }
    let has_year = |part: &str| numbers(part).any(|number| number.len() == 4);
    let date = (2..parts.len()).find(|&place| has_year(parts[place]))?;
    // Some institutions put their own number for the student first.
    let is_code = |part: &str| part.trim_end().ends_with(|c: char| c.is_ascii_digit());
    let person = if date > 2 && is_code(parts[1]) { 2 } else { 1 };
    let label = parts[..=date].join("- ").trim_end().to_owned();
    let before_file = if label == name { "/" } else { " - " };
    let student = Student {
        name: parts[person..date].join("- ").trim().to_owned(),
        id: Some(user.to_owned()),
        return_as: Some(format!("{label}{before_file}feedback.txt")),
        label,
        ..Student::default()
    };
    Some(Tag {
        student,
        order: moment(parts[date]),
    })
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|number| !number.is_empty())
}

/// Reads `Sep 9, 2026 105 PM`, `9 September 2026 13_05` and `2026-09-09 1305` as 202609091305.
fn moment(text: &str) -> Option<u64> {
    let text = text.to_lowercase().replace('.', "");
    let (mut named_month, mut half_day) = (None, None);
    for word in text.split(|c: char| !c.is_alphabetic()) {
        match word {
            "" => {}
            "am" => half_day = Some(0),
            "pm" => half_day = Some(1200),
            "sept" => named_month = Some(9),
            _ => named_month = Some(word.parse::<Month>().ok()? as u16 + 1),
        }
    }
    let mut numbers = numbers(&text);
    let mut next = || numbers.next()?.parse::<u16>().ok();
    let (year, month, day) = match (next()?, next()?, named_month) {
        (day, year @ 1000.., Some(month)) => (year, month, day),
        (year @ 1000.., month, None) => (year, month, next()?),
        _ => return None,
    };
    let clock: u16 = numbers.collect::<String>().parse().ok()?;
    let time = half_day.map_or(clock, |start| start + clock % 1200);
    format!("{year}{month:02}{day:02}{time:04}").parse().ok()
}
