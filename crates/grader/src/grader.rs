//! Grades a command or a class. Once that is cancelled, the reports mean nothing.

use std::ffi::OsString;

use crate::error::Result;
use crate::find::{Class, Stored};
use crate::marking::rivals;
use crate::report::Report;
use crate::run::{Runner, Source};
use crate::student::Student;
use crate::{Request, Watch};

/// Grades a program, given with its arguments, that speaks the line protocol.
pub fn grade_command(command: &[OsString], request: &Request, watch: Watch<'_>) -> Result<Report> {
    let source = command.join(" ".as_ref()).display().to_string();
    let status = Runner::new(request, watch, 1).grade_command(command)?;
    let mut report = Report::new(Student::called(source.clone()), source, status, request);
    report.is_java = false;
    Ok(report)
}

/// Compiles and grades each submission.
pub fn grade_class(class: &Class, request: &Request, watch: Watch<'_>) -> Result<Vec<Report>> {
    let rivals = class.submissions.iter().flat_map(|one| &one.rivals);
    let solutions = rivals.flat_map(|rival| &rival.builds).flatten().count();
    let runner = Runner::new(request, watch, solutions);
    let grade = |files: &[(String, Stored)]| {
        let source = |(path, stored)| class.store.get(stored).map(|text| Source { path, text });
        let sources: Result<Vec<_>, _> = files.iter().cloned().map(source).collect();
        runner.grade_sources(&sources?)
    };
    let grade_all = || rivals::settle_all(&class.submissions, &grade, request);
    rayon::join(grade_all, || (solutions > 0).then(|| runner.prepare())).0
}
