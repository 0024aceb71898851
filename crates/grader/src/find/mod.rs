//! Finds the submissions among files, folders and archives, and names their students.
//!
//! Every file ends up in a submission, to be graded or listed as not graded, or in a warning.

mod allowance;
mod archive;
mod download;
mod entry;
mod finder;
mod foreign;
mod helpers;
mod layout;
mod names;
mod read;
mod store;
mod submission;
#[cfg(test)]
pub(crate) mod tests;
mod uploads;

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use self::download::Download;
use self::entry::{Content, Entry, Role};
use self::finder::Finder;
pub(crate) use self::helpers::Build;
pub(crate) use self::store::{Store, Stored};
use self::submission::helpers_of;
pub(crate) use self::submission::{Rival, Submission};
use self::uploads::Upload;
use crate::error::{Error, Result};
use crate::report::Status;
use crate::student::{Student, System};
use crate::{Request, Watch};

/// The submissions to grade.
#[derive(Debug)]
pub struct Class {
    pub(crate) submissions: Vec<Submission>,
    pub(crate) store: Store,
}

/// At least one submission for each path that is not another's helper; `-` is stdin.
pub fn find(paths: &[PathBuf], request: &Request, watch: Watch<'_>) -> Result<Class> {
    let store = Store::new()?;
    let finder = Finder {
        request,
        store: &store,
        watch,
    };
    let named: Vec<_> = paths.iter().map(|path| finder.named(path)).collect();
    if let [only] = &named[..]
        && let Some((cause, remedy)) = foreign::advice(only)
    {
        return Err(Error::WrongFile { cause, remedy });
    }
    let submissions = if request.is_one_student {
        let student = Student::called(names::owner(&paths[0]));
        let own: Vec<&Entry> = named.iter().collect();
        vec![finder.submission(student, &own, &[])?]
    } else {
        finder.in_named(named)?
    };
    Ok(Class { submissions, store })
}

impl Finder<'_> {
    fn in_named(&self, named: Vec<Entry>) -> io::Result<Vec<Submission>> {
        let names: Vec<String> = named.iter().map(name_in_download).collect();
        let system = System::of(&names);
        let tag = |entry: &Entry| system?.read(&name_in_download(entry));
        let mut java_in = HashMap::new();
        for file in named
            .iter()
            .filter(|entry| !entry.is_folder() && entry.path.is_file())
        {
            let folder = java_in.entry(file.folder().to_owned());
            folder.or_insert_with_key(|folder| self.java_in(folder));
        }

        let (mut found, mut uploads, mut helpers) = (Vec::new(), Vec::new(), HashSet::new());
        for mut entry in named {
            if let Some(tag) = tag(&entry) {
                if foreign::advice(&entry).is_some() {
                    entry.content = Content::Other;
                }
                uploads.push(Upload::new(tag, entry));
            } else if let Some(download) = Download::find(&entry, entry.has_attempt()) {
                found.extend(self.take_uploads(entry, download, &mut uploads)?);
            } else if entry.is_folder() {
                found.extend(self.in_plain_folder(&entry)?);
            } else {
                let siblings = java_in.get(entry.folder()).into_iter().flatten();
                let siblings: Vec<&Entry> = siblings.filter(|file| file.may_help()).collect();
                found.push(self.in_file(&entry, &siblings)?);
                if entry.java().is_some_and(|file| file.role != Role::Solution) {
                    helpers.insert(entry.path);
                }
            }
        }
        // `guarini grade *.java` names the helpers too, and they are no students.
        let used = helpers_of(found.iter().flat_map(|one| &one.rivals));
        found.retain(|submission| {
            let source = Path::new(&submission.rivals[0].source);
            !(helpers.contains(source) && used.contains(source))
        });
        for sibling in java_in.into_values().flatten() {
            if let Some(tag) = tag(&sibling) {
                uploads.push(Upload {
                    is_aside: true,
                    ..Upload::new(tag, sibling)
                });
            }
        }
        let mut submissions = self.by_student(uploads)?;
        submissions.extend(found);
        Ok(submissions)
    }

    fn in_file(&self, file: &Entry, siblings: &[&Entry]) -> io::Result<Submission> {
        let owner = names::owner(file.folder());
        let label = names::student_in(&file.path, &self.request.class);
        let mut student = Student::called(label.unwrap_or_else(|| owner.clone()));
        student.aliases.push(owner);
        let rivals = match foreign::advice(file) {
            Some((cause, remedy)) => {
                let lack = Status::NoSubmission(format!("{cause}: {remedy}"));
                vec![Rival::unfit(file.shown(), lack)]
            }
            None => self.rivals_on(file, &self.helpers_beside(file, siblings))?,
        };
        Ok(Submission::new(student, rivals, &[file]))
    }
}

/// The marker may name something inside the folder that Moodle or D2L made for a student. The
/// outermost such folder says whose it is.
fn name_in_download(entry: &Entry) -> String {
    let path = std::path::absolute(&entry.path).unwrap_or_default();
    let mut names = path.iter().map(|name| name.to_string_lossy().into_owned());
    let systems = [System::Moodle, System::D2l];
    let is_students = |name: &String| systems.iter().any(|system| system.read(name).is_some());
    names.find(is_students).unwrap_or_else(|| entry.name())
}
