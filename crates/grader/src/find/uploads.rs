//! Gathers each student's uploads from all the downloads, and keeps the latest attempt.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use super::entry::Entry;
use super::finder::Finder;
use super::submission::Submission;
use crate::student::{Student, System};
use crate::system::{Tag, blackboard};

/// A file or folder that a course system named.
pub(super) struct Upload {
    pub(super) tag: Tag,
    pub(super) entry: Entry,
    /// Whether it only lies beside a file that the marker named, and so can only be a helper.
    pub(super) is_aside: bool,
}

impl Upload {
    pub(super) fn new(tag: Tag, entry: Entry) -> Self {
        Self {
            tag,
            entry,
            is_aside: false,
        }
    }

    /// Canvas downloads one attempt a student, which is late or not as a whole.
    fn canvas_attempt(&self) -> (Option<&Path>, bool) {
        (self.entry.path.parent(), self.tag.student.is_late)
    }
}

impl Finder<'_> {
    /// One submission for each student. A number alone may be two people's, or part of a name.
    pub(super) fn by_student(&self, mut uploads: Vec<Upload>) -> io::Result<Vec<Submission>> {
        let mut on_blackboard: Vec<&mut Student> = uploads
            .iter_mut()
            .map(|upload| &mut upload.tag.student)
            .filter(|student| student.system == Some(System::Blackboard))
            .collect();
        blackboard::find_usernames(&mut on_blackboard);

        let mut places = HashMap::new();
        let mut students: Vec<Vec<&Upload>> = Vec::new();
        for upload in &uploads {
            let student = &upload.tag.student;
            let key = (student.system, &student.name, &student.id);
            let place = *places.entry(key).or_insert(students.len());
            if place == students.len() {
                students.push(Vec::new());
            }
            students[place].push(upload);
        }
        students.retain(|own| own.iter().any(|upload| !upload.is_aside));
        students.iter().map(|own| self.in_uploads(own)).collect()
    }

    fn in_uploads(&self, uploads: &[&Upload]) -> io::Result<Submission> {
        let attempts = attempts(uploads);
        let named = uploads
            .iter()
            .zip(&attempts)
            .filter(|(upload, _)| !upload.is_aside);
        let last = named.map(|(_, attempt)| attempt).max();
        let (mut latest, mut nearby, mut earlier) = (Vec::new(), Vec::new(), Vec::new());
        for (upload, attempt) in uploads.iter().zip(&attempts) {
            match (Some(attempt) == last, upload.is_aside) {
                (true, false) => latest.push(upload),
                (true, true) => nearby.push(&upload.entry),
                (false, false) => earlier.extend(upload.entry.files()),
                (false, true) => {}
            }
        }
        let own: Vec<&Entry> = latest.iter().map(|upload| &upload.entry).collect();
        let mut submission = self.submission(latest[0].tag.student.clone(), &own, &nearby)?;
        let source = Path::new(&submission.rivals[0].source);
        if let Some(graded) = latest
            .iter()
            .find(|upload| source.starts_with(&upload.entry.path))
        {
            submission.student = graded.tag.student.clone();
        }
        // An extension may have been granted between two downloads of one attempt.
        submission.student.is_late = latest.iter().all(|upload| upload.tag.student.is_late);
        submission
            .files
            .extend(earlier.into_iter().map(Entry::shown));
        Ok(submission)
    }
}

/// For each of one student's uploads, a number that is higher for a later attempt. They are all the
/// same unless the order of every attempt is known.
fn attempts(uploads: &[&Upload]) -> Vec<u64> {
    let mut newest_file = HashMap::new();
    for upload in uploads {
        let newest = newest_file.entry(upload.canvas_attempt()).or_insert(None);
        *newest = upload.tag.order.max(*newest);
    }
    let attempt = |upload: &&Upload| match upload.tag.student.system {
        Some(System::Canvas) => newest_file[&upload.canvas_attempt()],
        _ => upload.tag.order,
    };
    let known: Option<Vec<u64>> = uploads.iter().map(attempt).collect();
    known.unwrap_or_else(|| vec![0; uploads.len()])
}
