//! What goes back to each student: a file, and a line for the gradebook.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::Full;
use super::table::one_line;
use super::text::mark_in_words;
use crate::exercise::method_name;
use crate::report::Status;
use crate::student::Student;
use crate::{Report, Request};

/// The characters of a student's name that a file's name keeps.
const LONGEST_NAME: usize = 50;

/// A file name and a text for each report. No two names differ only in letter case.
pub fn feedback<'a>(
    reports: &'a [Report],
    request: &'a Request,
) -> impl Iterator<Item = (String, String)> {
    let mut taken = HashSet::new();
    reports.iter().map(move |report| {
        let stem = stem(&report.student);
        let mut name = format!("{stem}.txt");
        for copy in 2.. {
            if taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{stem}-{copy}.txt");
        }
        let late = if report.student.is_late { ", late" } else { "" };
        let student = one_line(&report.student.in_full());
        let text = format!("{student}{late}\n\n{}\n", Full(report, request));
        (name, text)
    })
}

/// The reports in a zip, under the names that the system's bulk upload takes if it has one.
pub fn feedback_zip(reports: &[Report], request: &Request) -> io::Result<Vec<u8>> {
    let (mut archive, mut taken) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
    for (report, (plain_name, text)) in reports.iter().zip(feedback(reports, request)) {
        let name = report.student.return_as.as_ref();
        let name = name.filter(|&name| !name.contains('\\') && taken.insert(name));
        archive.start_file(name.unwrap_or(&plain_name), SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}

/// The mark and the reason for it. It quotes nothing that the student wrote.
pub(crate) fn summary(report: &Report) -> Option<String> {
    report.mark()?;
    let failed = report.methods().iter().filter(|method| !method.passed());
    let failed: Vec<&str> = failed.map(|method| method_name(method.problem)).collect();
    let reason = match (&report.status, report.adjustment.mark) {
        (_, Some(_)) => String::new(),
        (Status::CompileError(_), _) => " It does not compile.".to_owned(),
        _ if failed.is_empty() => " Every method passed.".to_owned(),
        _ => format!(" Failed: {}.", failed.join(", ")),
    };
    let remark = report.adjustment.remark.as_ref();
    let remark = remark.map_or(String::new(), |remark| format!(" {remark}"));
    Some(mark_in_words(report) + &reason + &remark)
}

/// Only letters, digits, `-` and `_`, so that it stays in its folder on every system.
fn stem(student: &Student) -> String {
    let plain = |text: &str| text.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
    let name = plain(&format!("{:.LONGEST_NAME$}", student.name));
    let name = Some(name.trim_start_matches(['-', '_'])).filter(|name| !name.is_empty());
    let name = name.unwrap_or("student");
    match &student.id {
        Some(id) if *id != student.name => format!("{name}_{:.20}", plain(id)),
        _ => name.to_owned(),
    }
}
