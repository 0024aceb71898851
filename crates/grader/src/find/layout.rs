//! Tells students apart by folders and file names alone.
//!
//! A folder with one solution below it is a student's, whatever its layout. In a folder with several,
//! each entry is looked at in the same way, so that a class may come in sections or wrapped in the
//! folders that unpacking left.

use std::io;

use super::entry::{Entry, Role};
use super::finder::Finder;
use super::names;
use super::submission::{Rival, Submission, helpers_of};
use crate::report::Status;
use crate::student::Student;

impl Finder<'_> {
    /// The submissions in a folder or an archive that the marker named: at least one.
    pub(super) fn in_plain_folder(&self, named: &Entry) -> io::Result<Vec<Submission>> {
        let class = self.unwrapped(named);
        let mut found =
            if class.solutions() > 1 || attempts(class).len() > 1 && !self.is_project(class) {
                for file in named.files() {
                    if !file.path.starts_with(&class.path) {
                        self.pass_over(file, "it is outside the class's folder");
                    }
                }
                self.in_group(class, &[])?
            } else {
                vec![self.in_own_folder(named)?]
            };
        // It may be one student's after all, with spare copies or with a classmate's name on a file.
        let owner = names::owner(&named.path);
        for submission in &mut found {
            submission.student.aliases.push(owner.clone());
        }
        Ok(found)
    }

    fn in_own_folder(&self, named: &Entry) -> io::Result<Submission> {
        let solution = named.files().into_iter().find(|file| file.solutions() > 0);
        let label = solution.and_then(|file| names::student_in(&file.path, &self.request.class));
        let student = Student::called(label.unwrap_or_else(|| names::owner(&named.path)));
        if solution.is_some() {
            return self.submission(student, &[named], &[]);
        }
        let lack = Rival::unfit(named.shown(), Status::Unreadable(self.lack_in(named)));
        Ok(Submission::new(student, vec![lack], &[named]))
    }

    fn lack_in(&self, folder: &Entry) -> String {
        let lack = format!("it holds no {}.java", self.request.class);
        for file in folder.files() {
            if let Some(Role::Misnamed(class)) = file.java().map(|java| &java.role) {
                let path = file.shown();
                return format!("{lack}; {path} has the methods, so try --class {class}");
            }
        }
        lack
    }

    /// A class's folder may be all that its parent holds.
    fn unwrapped<'e>(&self, folder: &'e Entry) -> &'e Entry {
        let folders = folder.entries().iter().filter(|entry| entry.is_folder());
        let is_alone = folders.count() == 1;
        match attempts(folder)[..] {
            [only] if self.is_group(only) || is_alone && only.solutions() > 1 => {
                self.unwrapped(only)
            }
            _ => folder,
        }
    }

    /// Whether a folder holds several students, and not one student's spare copies.
    fn is_group(&self, folder: &Entry) -> bool {
        let attempts = attempts(folder);
        let named_folders = attempts
            .iter()
            .filter(|entry| entry.is_folder() && self.label(entry).is_some());
        match attempts[..] {
            [only] => self.is_group(only),
            _ => folder.solutions() > 1 && (!self.is_project(folder) || named_folders.count() > 1),
        }
    }

    /// Whether a solution is where a project keeps its own: at the top, or in `src`.
    fn is_project(&self, folder: &Entry) -> bool {
        let is_own = |entry: &Entry| entry.solutions() > 0 && self.label(entry).is_none();
        folder.entries().iter().any(is_own)
    }

    /// The students in a folder of several, which `trail` leads to from the class's.
    pub(super) fn in_group(&self, folder: &Entry, trail: &[String]) -> io::Result<Vec<Submission>> {
        let trail_to =
            |entry| -> Vec<String> { trail.iter().cloned().chain(self.label(entry)).collect() };
        let loose: Vec<&Entry> = folder
            .entries()
            .iter()
            .filter(|entry| entry.may_help())
            .collect();
        let submission = |entry| {
            let student = Student::called(match trail_to(entry).join("/") {
                label if label.is_empty() => names::owner(&folder.path),
                label => label,
            });
            self.submission(student, &[entry], &self.helpers_beside(entry, &loose))
        };
        let (mut found, mut rest) = (Vec::new(), Vec::new());
        for entry in folder.entries() {
            if self.is_group(entry) {
                found.extend(self.in_group(entry, &trail_to(entry))?);
            } else if entry.is_folder() || entry.solutions() > 0 {
                found.push(submission(entry)?);
            } else {
                rest.push(entry);
            }
        }
        // Only now is it known which of the loose files are some solution's helpers.
        let used = helpers_of(found.iter().flat_map(|one| &one.rivals));
        for entry in rest.into_iter().filter(|entry| !used.contains(&entry.path)) {
            if entry.has_attempt() {
                found.push(submission(entry)?);
            } else {
                self.pass_over_stray(entry);
            }
        }
        Ok(found)
    }

    /// The loose files that a loose solution may use: `Util.java`, or `smith_Util.java` if it is smith's.
    pub(super) fn helpers_beside<'e>(&self, file: &Entry, loose: &[&'e Entry]) -> Vec<&'e Entry> {
        let label = self.label(file);
        let may_help = |other: &&Entry| {
            let stem = names::stem(&other.path);
            let mut types = other.java().into_iter().flat_map(|java| &java.types);
            // `jones.java` is jones's, whatever it declares.
            let (before, after) = types
                .find_map(|name| stem.split_once(name))
                .unwrap_or((&stem, ""));
            let owner = format!("{before}{after}");
            let owner = owner.trim_matches(['_', '-', ' ']);
            !owner.contains(char::is_alphabetic)
                || label.as_deref().is_none_or(|label| label == owner)
        };
        if file.is_folder() {
            return Vec::new();
        }
        loose.iter().copied().filter(may_help).collect()
    }

    /// What its name says about whose it is.
    fn label(&self, entry: &Entry) -> Option<String> {
        if entry.is_folder() && !names::is_zip(&entry.path) {
            return Some(entry.name()).filter(|name| !names::is_layout(name));
        }
        names::student_in(&entry.path, &self.request.class)
    }
}

/// The entries that hold a solution, or an attempt at one.
fn attempts(folder: &Entry) -> Vec<&Entry> {
    folder
        .entries()
        .iter()
        .filter(|entry| entry.has_attempt())
        .collect()
}
