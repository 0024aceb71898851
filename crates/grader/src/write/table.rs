//! One row a student, for the terminal or a spreadsheet.

use guarini_harness::Problem;
use guarini_harness::grading::Suite;
use guarini_text::printable;

use crate::Request;
use crate::exercise::suite_title;
use crate::report::{Method, Report, Verdict};

/// A header and a row for each report, filled a column at a time.
struct Table<'a> {
    reports: &'a [Report],
    rows: Vec<Vec<String>>,
}

impl<'a> Table<'a> {
    fn new(reports: &'a [Report]) -> Self {
        let rows = vec![Vec::new(); reports.len() + 1];
        Self { reports, rows }
    }

    fn add<T: ToString>(&mut self, heading: &str, cell: impl Fn(&'a Report) -> T) {
        self.rows[0].push(heading.to_owned());
        for (row, report) in self.rows[1..].iter_mut().zip(self.reports) {
            row.push(one_line(&cell(report).to_string()));
        }
    }

    fn add_unless_empty<T: ToString>(&mut self, heading: &str, cell: impl Fn(&'a Report) -> T) {
        let is_filled = |report| !cell(report).to_string().is_empty();
        if self.reports.iter().any(is_filled) {
            self.add(heading, cell);
        }
    }

    fn add_method(
        &mut self,
        problem: Problem,
        suffix: &str,
        cell: impl Fn(&Method) -> Option<String>,
    ) {
        let cell = |report: &Report| report.method(problem).and_then(&cell).unwrap_or_default();
        self.add(&format!("{problem}{suffix}"), cell);
    }
}

fn growth(method: &Method) -> Option<String> {
    let growth = method.growth.as_ref()?.as_ref().ok()?;
    Some(format!("n^{}", growth.degree()))
}

fn id(report: &Report) -> &str {
    report.student.id.as_deref().unwrap_or_default()
}

/// Empty if it has none.
pub(super) fn mark(report: &Report) -> String {
    report.mark().map_or(String::new(), |mark| mark.to_string())
}

/// A name from the file system, as one harmless line.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

pub(super) fn how_to_repeat(fresh_seed: i64) -> String {
    format!("--fresh-seed {fresh_seed} repeats the fresh boards.")
}

/// The first few files by name, and how many more there are.
pub(super) fn some_of(paths: &[String]) -> String {
    let (named, more) = paths.split_at(paths.len().min(3));
    let names = named
        .iter()
        .filter_map(|path| path.rsplit(['/', '\\']).next());
    let names = names.collect::<Vec<_>>().join(", ");
    match more.len() {
        0 => names,
        more => format!("{names} and {more} more"),
    }
}

/// The class as a table for the terminal.
pub fn aligned(reports: &[Report], request: &Request) -> String {
    let mut table = Table::new(reports);
    table.add("student", |report| &report.student.name);
    table.add_unless_empty("id", id);
    table.add_unless_empty(
        "late",
        |report| if report.student.is_late { "late" } else { "" },
    );
    table.add("result", Report::word);
    table.add("points", |report| match report.points() {
        Some(points) => format!("{points}/{}", report.max_points),
        None => mark(report),
    });
    for &problem in &request.problems {
        table.add_method(problem, "", |method| {
            let words: Vec<&str> = method.verdicts.iter().map(Verdict::word).collect();
            Some(words.join("/"))
        });
        if request.growth {
            table.add_method(problem, " growth", growth);
        }
    }
    table.add_unless_empty("same as", |report| {
        let names: Vec<String> = report.same_as().map(|other| other.name.clone()).collect();
        some_of(&names)
    });
    table.add("source", |report| match &report.not_graded[..] {
        others if others.iter().all(|other| *other == report.source) => report.source.clone(),
        others => format!("{} (not graded: {})", report.source, some_of(others)),
    });
    let passed = reports.iter().filter(|report| report.passed()).count();
    let suites: Vec<_> = request.all_suites().map(suite_title).collect();
    format!(
        "{}\n{passed} of {} passed. The verdicts are {}. {}",
        align(&table.rows),
        reports.len(),
        suites.join("/"),
        how_to_repeat(request.fresh_seed),
    )
}

fn align(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();
    let mut text = String::new();
    for row in rows {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(&widths) {
            line.extend([cell, &*" ".repeat(width + 2 - cell.chars().count())]);
        }
        text.extend([line.trim_end(), "\n"]);
    }
    text
}

/// The class as CSV, with no final line break. The columns do not depend on what counts.
pub fn csv(reports: &[Report], request: &Request) -> String {
    let verdict = |suite| move |method: &Method| Some(method.verdict(suite)?.word().to_owned());
    let mut table = Table::new(reports);
    table.add("student", |report| &report.student.label);
    table.add("result", Report::word);
    for problem in Problem::ALL {
        table.add_method(problem, "_tester", verdict(Suite::Tester));
        table.add_method(problem, "_second", verdict(Suite::Second));
        if request.growth {
            table.add_method(problem, "_growth", growth);
        }
    }
    table.add("source", |report| &report.source);
    table.add("message", |report| report.obstacle_in_short().unwrap_or(""));
    table.add("name", |report| &report.student.name);
    table.add("id", id);
    table.add("late", |report| report.student.is_late);
    table.add("points", mark);
    table.add("max_points", |report| report.max_points);
    table.add("not_graded", |report| report.not_graded.join(" | "));
    for problem in Problem::ALL {
        table.add_method(problem, "_fresh", verdict(Suite::Fresh));
    }
    table.add("fresh_seed", |report| report.fresh_seed);
    table.add("same_as", |report| {
        let labels: Vec<&str> = report.same_as().map(|other| &*other.label).collect();
        labels.join(" | ")
    });
    table.add("late_penalty", |report| report.penalty);
    table.add("adjusted", |report| report.adjustment.mark.is_some());
    table.add("remark", |report| {
        report.adjustment.remark.as_deref().unwrap_or("")
    });

    let mut bytes = Vec::new();
    let mut builder = csv::WriterBuilder::new();
    // A spreadsheet may split lines at semicolons. Calling `;` the comment sign gets it quoted.
    let mut writer = builder.comment(Some(b';')).from_writer(&mut bytes);
    let in_pieces = |cell: &String| cell.split(';').map(as_text).collect::<Vec<_>>().join(";");
    for row in &table.rows {
        let written = writer.write_record(row.iter().map(in_pieces));
        written.expect("memory takes every write");
    }
    drop(writer);
    bytes.pop();
    String::from_utf8(bytes).expect("it was given text")
}

/// A cell that no spreadsheet takes for a formula.
pub(crate) fn as_text(cell: &str) -> String {
    let start = cell.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    let is_formula = start.starts_with(['=', '+', '-', '@']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Status;
    use crate::student::Student;

    #[test]
    fn cells_stay_text() {
        for (name, wanted) in [
            ("smith", "smith"),
            ("Smith, \"J\"", "\"Smith, \"\"J\"\"\""),
            ("=1+1", "'=1+1"),
            (" @a", "' @a"),
            ("a;-1", "\"a;'-1\""),
            ("\t=1\r\n", "\\t=1\\r\\n"),
        ] {
            let report = Report::of(
                Student::called(name.to_owned()),
                Status::CompileError(String::new()),
            );
            let table = csv(&[report], &Request::default());
            let row = table.split_once('\n').unwrap().1;
            assert_eq!(
                row,
                format!("{wanted},compile-error,,,,,,,,,,,{wanted},,false,0,100,,,,,,7,,0,false,")
            );
        }
    }
}
