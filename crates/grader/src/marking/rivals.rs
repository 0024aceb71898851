//! One result from all that may be a student's solution, and who else has the same solution.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use crate::Request;
use crate::error::Result;
use crate::find::{Build, Rival, Stored, Submission};
use crate::report::{Report, Status};
use crate::student::Student;

/// A class of copies would otherwise fill the output with the square of its size.
const MOST_SAME: usize = 100;

/// Compiles and runs some files, the solution first.
pub(crate) type Grade<'a> = dyn Fn(&[(String, Stored)]) -> Result<Status> + Sync + 'a;

struct Tried<'a> {
    source: &'a str,
    files: Vec<&'a str>,
    status: Status,
}

/// A report for each submission.
pub(crate) fn settle_all(
    submissions: &[Submission],
    grade: &Grade<'_>,
    request: &Request,
) -> Result<Vec<Report>> {
    let settle = |submission| settle(submission, grade, request);
    let mut reports: Vec<Report> = if request.growth {
        // Another student's work would disturb the caches.
        submissions.iter().map(settle).collect::<Result<_>>()?
    } else {
        let submissions = submissions.par_iter().with_max_len(1);
        submissions.map(settle).collect::<Result<_>>()?
    };
    compare(submissions, &mut reports);
    Ok(reports)
}

/// The rivals' mark if they all earn the same. Otherwise the student is held.
fn settle(submission: &Submission, grade: &Grade<'_>, request: &Request) -> Result<Report> {
    let mut tried = Vec::new();
    for rival in &submission.rivals {
        tried.push(try_rival(rival, grade)?);
    }
    let used: HashSet<&str> = tried.iter().flat_map(|one| one.files.clone()).collect();
    let mut not_graded = submission.files.clone();
    not_graded.retain(|path| !used.contains(path.as_str()));

    let points = tried[0].status.points();
    let agree = tried.iter().all(|one| one.status.points() == points);
    let held = (!agree).then(|| Status::Held(disagreement(&tried)));
    let has_run = |one: &Tried<'_>| matches!(one.status, Status::Graded(_));
    let shown = tried.swap_remove(tried.iter().position(has_run).unwrap_or(0));
    let (student, source) = (submission.student.clone(), shown.source.to_owned());
    let mut report = Report::new(student, source, held.unwrap_or(shown.status), request);
    report.not_graded = not_graded;
    Ok(report)
}

/// Files from other folders count only where the solution does worse without them.
fn try_rival<'a>(rival: &'a Rival, grade: &Grade<'_>) -> Result<Tried<'a>> {
    let try_build = |build: &'a Build| -> Result<Tried<'a>> {
        let (files, status) = match build {
            Ok(files) => (
                files.iter().map(|(path, _)| path.as_str()).collect(),
                grade(files)?,
            ),
            Err(status @ Status::NoSubmission(_)) => (Vec::new(), status.clone()),
            Err(status) => (vec![rival.source.as_str()], status.clone()),
        };
        let source = &rival.source;
        Ok(Tried {
            source,
            files,
            status,
        })
    };
    let near = try_build(&rival.builds[0])?;
    let Some(far) = rival.builds.get(1).filter(|_| !near.status.passed()) else {
        return Ok(near);
    };
    let far = try_build(far)?;
    let is_better = match (&near.status, &far.status) {
        (Status::CompileError(_), _) => true,
        (near, far @ Status::Graded(_)) => far.points() > near.points(),
        _ => false,
    };
    Ok(if is_better { far } else { near })
}

fn disagreement(tried: &[Tried<'_>]) -> String {
    let paths = || tried.iter().flat_map(|one| &one.files).map(Path::new);
    let mut folders = Path::new(tried[0].source).ancestors().skip(1);
    let shared = folders.find(|folder| paths().all(|path| path.starts_with(folder)));
    let short = |&path: &&str| {
        let path = Path::new(path);
        let below = shared.and_then(|folder| path.strip_prefix(folder).ok());
        below.unwrap_or(path).display().to_string()
    };
    let result = |one: &Tried<'_>| {
        let files: Vec<String> = one.files.iter().map(short).collect();
        match one.status.points() {
            Some(points) => format!("{} earns {points}", files.join(" with ")),
            None => format!("{} is {}", files.join(" with "), one.status.word()),
        }
    };
    let results: Vec<String> = tried.iter().map(result).collect();
    let results = results.join(", ");
    format!("nothing says which file is the solution: {results}")
}

/// Tells each report whose graded files are the same as its own, but for white space and comments.
fn compare(submissions: &[Submission], reports: &mut [Report]) {
    let mut alike: HashMap<u64, Vec<usize>> = HashMap::new();
    for (place, submission) in submissions.iter().enumerate() {
        let mut rivals = submission.rivals.iter();
        let graded = rivals.find(|rival| rival.source == reports[place].source);
        if let Some(fingerprint) = graded.and_then(|rival| rival.fingerprint) {
            alike.entry(fingerprint).or_default().push(place);
        }
    }
    for places in alike.into_values().filter(|places| places.len() > 1) {
        let named = places.iter().take(MOST_SAME);
        let students: Arc<[Student]> = named.map(|&place| reports[place].student.clone()).collect();
        for place in places {
            reports[place].alike = Arc::clone(&students);
        }
    }
}
