//! The names that Canvas, Moodle and D2L give to what students hand in.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::entry::{Content, Entry};
use super::names;
use crate::report::Student;

/// What a course system's name for a file or folder says.
#[derive(Clone, Debug)]
pub(super) struct Tag {
    pub(super) student: Student,
    /// When it was handed in, if the name says. Only a student's latest attempt counts.
    pub(super) attempt: Option<Moment>,
    /// The date as it is written, which may be in a language that `attempt` cannot be read from.
    pub(super) date: Option<String>,
    /// Canvas's number for the file, which is higher for a later one.
    pub(super) upload: Option<u64>,
    /// Whether an ordinary file could hardly have the name. Canvas's are just words and numbers.
    is_unmistakable: bool,
}

/// The year, month, day and time of day.
type Moment = [u32; 4];

static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    let moodle = r"^(?<label>(?<name>.*)_(?<id>\d+)_(?<sure>assignsubmission)_[a-z]+(?:_$)?)";
    let d2l = r"^(?<label>(?<id>\d+)-\d+ - (?:\w*\d - )?(?<name>.+?) ?- (?<date>(?:[^-]|-\d)*\d{4}(?:[^-]|-\d)*?))(?: - |$)";
    let anonymous = r"^(?<label>(?<late>LATE_)?(?<id>(?<name>anon)_[[:alnum:]]{5})(?:_(?<upload>\d+))?)_(?<file>.+)$";
    let canvas = |name: &str, id: &str| {
        let upload = r"(?:_(?<upload>[1-9]\d{2,}))?";
        format!(
            "^(?<label>(?<name>{name})(?<late>_?(?:LATE|_late))?_(?<id>{id}){upload})_(?<file>.+)$"
        )
    };
    // A group is often called `team_3`: a short number before a long one is part of the name.
    let group = canvas(r"(?:(?:[^_]*[^_\d][^_]*|\d{1,2})_)+\d{1,2}", r"[1-9]\d{2,}");
    let student = canvas(".*?", r"[1-9]\d*");
    [moodle, d2l, anonymous, &group, &student]
        .map(|it| Regex::new(it).expect("the patterns are valid"))
});

impl Tag {
    pub(super) fn of(entry: &Entry) -> Option<Self> {
        let name = names::file_name(&entry.path);
        PATTERNS
            .iter()
            .find_map(|it| Self::from_parts(&it.captures(&name)?))
    }

    fn from_parts(parts: &Captures<'_>) -> Option<Self> {
        let part = |name| parts.name(name).map(|it| it.as_str());
        let upload = part("upload").and_then(|number| number.parse().ok());
        // What a student typed into Canvas, or linked to, has no number of its own.
        if upload.is_none() && !matches!(part("file"), None | Some("text.html" | "link.html")) {
            return None;
        }
        let student = Student {
            label: part("label")?.to_owned(),
            name: part("name")?.trim().to_owned(),
            id: part("id").map(str::to_owned),
            is_late: part("late").is_some(),
        };
        Some(Self {
            student,
            attempt: part("date").and_then(moment),
            date: part("date").map(str::to_owned),
            upload,
            is_unmistakable: part("sure").or(part("date")).is_some(),
        })
    }
}

/// Reads `Sep 9, 2026 105 PM`, `9 September 2026 13_05` and `2026-09-09 1305`.
fn moment(text: &str) -> Option<Moment> {
    const MONTHS: [&str; 12] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ];
    let text = text.to_lowercase();
    let month = (1..).zip(MONTHS).find(|it| text.contains(it.1));
    let mut numbers = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|it| !it.is_empty());
    let mut next = || numbers.next()?.parse::<u32>().ok();
    let (year, month, day) = match (next()?, next()?, month) {
        (day, year, Some((month, _))) => (year, month, day),
        (year @ 1000.., month, None) => (year, month, next()?),
        _ => return None,
    };
    let time: u32 = numbers.collect::<String>().parse().ok()?;
    let time = match text.rsplit(|c: char| c.is_ascii_digit()).next()?.trim() {
        half if half.starts_with('a') => time % 1200,
        half if half.starts_with('p') => time % 1200 + 1200,
        _ => time,
    };
    Some([year, month, day, time])
}

/// Moves what a course system named out of `folder`, and drops the folders that this empties.
///
/// Names like Canvas's count only if one of them holds a solution, or with `is_anything_enough`.
pub(super) fn take_tagged(folder: &mut Entry, is_anything_enough: bool) -> Vec<(Tag, Entry)> {
    let Content::Folder(entries) = &mut folder.content else {
        return Vec::new();
    };
    let tags: Vec<_> = entries.iter().map(Tag::of).collect();
    let convinces = |(tag, entry): (&Option<Tag>, &Entry)| {
        (tag.as_ref())
            .is_some_and(|tag| tag.is_unmistakable || is_anything_enough || entry.has_attempt())
    };
    let is_download = tags.iter().zip(&*entries).any(convinces);
    let mut tagged = Vec::new();
    for (tag, mut entry) in tags.into_iter().zip(std::mem::take(entries)) {
        if let Some(tag) = tag.filter(|_| is_download) {
            tagged.push((tag, entry));
            continue;
        }
        let below = take_tagged(&mut entry, is_anything_enough);
        if below.is_empty() || !entry.entries().is_empty() {
            entries.push(entry);
        }
        tagged.extend(below);
    }
    tagged
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tag(name: &str) -> Option<Tag> {
        Tag::of(&Entry {
            path: name.into(),
            content: Content::Other,
        })
    }

    #[test]
    fn reads_each_systems_names() {
        for (name, wanted) in [
            ("ashann_1001_50001_ChessProblems-1.java", "ashann (1001)"),
            ("ashann_1001_50001_lab_200_300_b.java", "ashann (1001)"),
            ("ashann_LATE_1002_50002_Lab.zip", "ashann (1002) late"),
            (
                "de_la_ash--ann_late_7_50002_Lab.zip",
                "de_la_ash--ann (7) late",
            ),
            ("slate_1003_text.html", "slate (1003)"),
            ("team_3_1001_50001_Lab.zip", "team_3 (1001)"),
            ("team_3_LATE_1001_50001_5_Lab.zip", "team_3 (1001) late"),
            ("cs101_2_team_12_1001_text.html", "cs101_2_team_12 (1001)"),
            ("ashann_1001_50001_5_200_300_b.java", "ashann (1001)"),
            ("anon_a1B2c_50001_Util.java", "anon (anon_a1B2c)"),
            ("LATE_anon_12345_text.html", "anon (anon_12345) late"),
            (
                "3001-777 - N0123 - Ann Ash- Sep 9, 2026 905 PM",
                "Ann Ash (3001)",
            ),
            ("ashann_LATE_1003_link.html", "ashann (1003) late"),
            ("Ann Ash_2001_assignsubmission_file", "Ann Ash (2001)"),
            (
                "Ann Ash_2001_assignsubmission_onlinetext_",
                "Ann Ash (2001)",
            ),
            (
                "Ånn_Ash_2001_assignsubmission_file_Lab_1_200_a.java",
                "Ånn_Ash (2001)",
            ),
            (
                "3001-777 - Ann Ash-Oak - Sep 9, 2026 1105 AM - a - 2026.java",
                "Ann Ash-Oak (3001)",
            ),
            (
                "3001-777 - Ann Ash- Sep 9, 2026 905\u{202f}PM",
                "Ann Ash (3001)",
            ),
            (
                "3001-777 - Ann Ash - 2026-09-09 1305 - 5.zip",
                "Ann Ash (3001)",
            ),
        ] {
            let student = tag(name).expect(name).student;
            let late = if student.is_late { " late" } else { "" };
            assert_eq!(student.in_full() + late, wanted);
        }
        for name in [
            "smith_ChessProblems.java",
            "lab_5_2_final.zip",
            "a_2026_0909_b.png",
            "1-2 - a - b",
        ] {
            assert!(tag(name).is_none(), "{name}");
        }
    }

    #[test]
    fn attempts_are_ordered_by_time_and_not_by_spelling() {
        let in_order = [
            "Sep 9, 2026 1205 AM",
            "Sep 9, 2026 905 AM",
            "Sep 9, 2026 1105 AM",
            "Sep 9, 2026 1201 PM",
            "Sep 9, 2026 105\u{202f}PM",
            "9 September 2026 13_06",
            "2026-09-09 1307",
            "Sep 10, 2026 100 AM",
            "Oct 1, 2026 100 AM",
            "Jan 1, 2027 100 AM",
        ];
        let moments = in_order.map(|text| moment(text).expect(text));
        assert!(moments.is_sorted_by(|a, b| a < b), "{moments:?}");
    }
}
