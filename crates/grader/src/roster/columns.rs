//! What the columns of a gradebook hold.

use guarini_text::counted;
use unicode_normalization::UnicodeNormalization;

use super::spelling::{number_in, words};
use crate::error::{Error, Result};
use crate::sheet::{Sheet, heading_key};

const NUMBER: [&str; 2] = ["id", "identifier"];
const OTHER_IDS: [&str; 6] = [
    "username",
    "orgdefinedid",
    "idnumber",
    "studentid",
    "sisuserid",
    "sisloginid",
];
const FULL_NAME: [&str; 4] = ["student", "studentname", "fullname", "name"];
const FIRST_NAME: [&str; 1] = ["firstname"];
const LAST_NAME: [&str; 2] = ["lastname", "surname"];
/// Other headings over text that is nobody's name.
const DETAILS: [&str; 5] = ["section", "group", "status", "email", "emailaddress"];

/// The columns that say whose a row is.
#[derive(Debug)]
pub(super) struct Columns {
    /// The number that is also in the download.
    pub(super) number: Option<usize>,
    pub(super) username: Option<usize>,
    pub(super) other_ids: Vec<usize>,
    /// The whole name, or the first and then the last.
    pub(super) names: Vec<usize>,
    pub(super) group: Option<usize>,
    /// Whether it is Moodle's grading worksheet, which in any language opens with a word and a number.
    pub(super) is_worksheet: bool,
}

impl Columns {
    pub(super) fn of(sheet: &Sheet, marks: usize) -> Self {
        let is_participant = |cell: &str| {
            let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
            (word.chars().filter(|c| c.is_alphabetic()).count() > 2 && number_in(word).is_none())
                .then(|| word.to_owned())
                .filter(|word| word != cell)
        };
        let firsts = || sheet.filled_cells(0);
        let word = firsts().next().and_then(is_participant);
        let is_worksheet = word.is_some()
            && !OTHER_IDS.contains(&&*heading_key(sheet.header.cell(0)))
            && firsts().all(|cell| is_participant(cell) == word);
        let number = sheet.column(&NUMBER).or(is_worksheet.then_some(0));

        // Blackboard's headings may be in another language, but its columns keep their order.
        let is_blackboard = sheet.header.cell(marks).contains("] |") && marks > 2;
        let username = sheet.column(&["username"]).or(is_blackboard.then_some(2));
        let other_ids = OTHER_IDS.iter().filter_map(|key| sheet.column(&[key]));

        let mut names: Vec<usize> = match sheet.column(&FULL_NAME) {
            Some(full) => vec![full],
            None => [&FIRST_NAME[..], &LAST_NAME]
                .iter()
                .filter_map(|keys| sheet.column(keys))
                .collect(),
        };
        if names.is_empty() {
            // In every language they are the first text that is nothing else.
            let is_name = |&column: &usize| {
                let heading = sheet.header.cell(column);
                Some(column) != number
                    && !is_about_student(heading)
                    && !DETAILS.contains(&&*heading_key(heading))
                    && sheet
                        .filled_cells(column)
                        .any(|cell| cell.starts_with(char::is_alphabetic))
            };
            let parts = if number.is_some() { 1 } else { 2 };
            names.extend((0..marks).filter(is_name).take(parts));
        }
        Self {
            number,
            username,
            other_ids: other_ids.chain(username).collect(),
            names,
            group: sheet.column(&["group"]).filter(|_| number.is_some()),
            is_worksheet,
        }
    }
}

/// Whether it heads a column of names or ids.
pub(super) fn is_about_student(heading: &str) -> bool {
    let key = heading_key(heading);
    let kinds = [&NUMBER[..], &OTHER_IDS, &FULL_NAME, &FIRST_NAME, &LAST_NAME];
    kinds.iter().any(|keys| keys.contains(&&*key))
}

/// `Lab 1` means `Lab 1 (501)`, and not `Lab 10 (510)`.
pub(super) fn is_called(heading: &str, wanted: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", words(text).join(" "));
    spaced(heading).contains(&spaced(wanted))
}

/// Canvas's row of what each assignment is out of.
pub(super) fn points_possible(sheet: &Sheet) -> Option<usize> {
    let is_label = |cell: &String| heading_key(cell) == "pointspossible";
    sheet
        .rows
        .iter()
        .position(|row| row.cells.iter().any(is_label))
}

/// The column for the marks. `None` if there is no assignment yet, and `can_add` one.
pub(super) fn for_marks(
    sheet: &Sheet,
    wanted: Option<&str>,
    can_add: bool,
) -> Result<Option<usize>> {
    let heading = |column: usize| sheet.header.cell(column);
    let is_free =
        |&column: &usize| !is_about_student(heading(column)) && !heading(column).is_empty();
    let free: Vec<usize> = sheet.columns().filter(is_free).collect();
    let totals = points_possible(sheet).map(|row| &sheet.rows[row]);
    let has_total = |column| totals.is_some_and(|row| number_in(row.cell(column)).is_some());
    let mut assignments = free.clone();
    assignments.retain(|&column| is_assignment(heading(column)) || has_total(column));
    let offered = if assignments.is_empty() {
        &free
    } else {
        &assignments
    };

    let mut fitting = assignments.clone();
    if let Some(wanted) = wanted {
        fitting.clone_from(&free);
        fitting.retain(|&column| heading_key(heading(column)) == heading_key(wanted));
        if fitting.is_empty() {
            fitting.extend(
                offered
                    .iter()
                    .filter(|&&column| is_called(heading(column), wanted)),
            );
        }
    }
    let name = &sheet.name;
    let cause = match (&fitting[..], wanted) {
        (&[column], _) => return Ok(Some(column)),
        ([], _) if assignments.is_empty() && can_add => return Ok(None),
        ([], None) => format!("no heading in {name} is known to be an assignment's"),
        (_, None) => format!("{name} has {} assignments", assignments.len()),
        (_, Some(wanted)) => format!(
            "{name} has {} like {wanted:?}",
            counted(fitting.len(), "assignment")
        ),
    };
    let headings: Vec<String> = offered
        .iter()
        .map(|&column| format!("{:?}", heading(column)))
        .collect();
    let remedy = match &headings[..] {
        [] => "export it with the assignment's column, which --column NAME picks".to_owned(),
        _ => format!("--column NAME picks one of {}", headings.join(", ")),
    };
    Err(Error::wrong_file(cause, remedy))
}

/// Canvas's `Lab (501)`, Moodle's `Grade` and `Assignment: Lab (Real)`, D2L's `Lab Points Grade`,
/// and Blackboard's `Lab [Total Pts: 25 Score] |501`.
fn is_assignment(heading: &str) -> bool {
    let heading: String = heading.nfkc().collect();
    let key = heading_key(&heading);
    if let Some((_, total)) = heading.split_once("[Total Pts:") {
        // Its sums are `up to` a total, and other columns hold text or percentages.
        let total = total.split(']').next().unwrap_or_default();
        return !total
            .trim_end_matches("Score")
            .contains(char::is_alphabetic);
    }
    let in_brackets = heading
        .strip_suffix(')')
        .and_then(|open| open.rsplit_once('('));
    let in_brackets = in_brackets.map_or("", |(_, inside)| inside);
    let is_real = in_brackets.eq_ignore_ascii_case("real") && !key.ends_with("totalreal");
    in_brackets.parse::<u64>().is_ok() || is_real || key == "grade" || key.contains("pointsgrade")
}
