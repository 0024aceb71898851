//! Finds the submissions among files, folders and archives, and names their students.
//!
//! Every file ends up in a submission, to be graded or listed as not graded, or in a warning.

mod archive;
mod download;
mod entry;
mod foreign;
mod layout;
mod names;
mod read;
mod store;
mod submission;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use self::download::Tag;
use self::entry::{Content, Entry, Role};
use self::read::Reader;
pub(crate) use self::store::{Store, Stored};
pub(crate) use self::submission::Submission;
use crate::error::{Error, Result};
use crate::report::{Status, Student};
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
    let reader = Reader {
        request,
        store: &store,
    };
    let named: Vec<_> = paths.iter().map(|path| reader.named(path)).collect();
    if let [only] = &named[..]
        && let Some((cause, remedy)) = foreign::advice(only)
    {
        return Err(Error::WrongFile { cause, remedy });
    }
    let finder = Finder {
        reader,
        request,
        watch,
    };
    let submissions = match request.is_one_student {
        true => {
            let student = Student::called(names::owner(&paths[0]));
            vec![finder.submission(student, &Vec::from_iter(&named), &[])?]
        }
        false => finder.in_named(named)?,
    };
    Ok(Class { submissions, store })
}

struct Finder<'a> {
    reader: Reader<'a>,
    request: &'a Request,
    watch: Watch<'a>,
}

impl Finder<'_> {
    fn in_named(&self, named: Vec<Entry>) -> io::Result<Vec<Submission>> {
        let (mut found, mut tagged, mut helpers) = (Vec::new(), Vec::new(), Vec::new());
        let mut java_in = HashMap::new();
        for mut entry in named {
            if let Some(tag) = Tag::of(&entry) {
                if foreign::advice(&entry).is_some() {
                    entry.content = Content::Other;
                }
                tagged.push((tag, entry));
            } else if entry.is_folder() {
                found.extend(self.in_folder(entry)?);
            } else {
                let folder = entry.path.parent().unwrap_or(Path::new("")).to_owned();
                let siblings = match entry.path.is_file() {
                    true => &java_in
                        .entry(folder)
                        .or_insert_with_key(|it| self.reader.java_in(it))[..],
                    false => &[],
                };
                let submission = self.in_file(&entry, siblings)?;
                if entry.java().is_some_and(|it| it.role != Role::Solution) {
                    helpers.push(PathBuf::from(&submission.source));
                }
                found.push(submission);
            }
        }
        // `guarini grade *.java` names the helpers too, and they are no students.
        let used = found
            .iter()
            .flat_map(|it| it.files.iter().flatten().skip(1));
        // They are compared as paths, since `a/b` is `a\b` on Windows.
        let used: Vec<_> = used
            .map(|it| PathBuf::from(&it.0))
            .filter(|it| helpers.contains(it))
            .collect();
        found.retain(|it| !used.contains(&PathBuf::from(&it.source)));
        found.extend(self.by_student(tagged)?);
        Ok(found)
    }

    fn in_file(&self, file: &Entry, siblings: &[Entry]) -> io::Result<Submission> {
        let label = names::student_in(&file.path, &self.request.class);
        let folder = file.path.parent().unwrap_or(&file.path);
        let student = Student::called(label.unwrap_or_else(|| names::owner(folder)));
        let nearby = self.helpers_beside(file, siblings);
        let mut submission = self.built_on(student, Some(file), &[file], &nearby)?;
        if let Some((cause, remedy)) = foreign::advice(file) {
            submission.files = Err(Status::NoSubmission(format!("{cause}: {remedy}")));
        }
        Ok(submission)
    }

    fn in_folder(&self, mut folder: Entry) -> io::Result<Vec<Submission>> {
        let is_anything_enough = !folder.has_attempt();
        let tagged = download::take_tagged(&mut folder, is_anything_enough);
        if tagged.is_empty() {
            return self.in_plain_folder(&folder);
        }
        let download = tagged[0].1.path.clone();
        let mut found = self.by_student(tagged)?;
        found.extend(self.beside_download(folder, &download)?);
        Ok(found)
    }

    /// The work that the marker added, in what is left of the folders that lead to `download`.
    fn beside_download(&self, mut folder: Entry, download: &Path) -> io::Result<Vec<Submission>> {
        let mut found = Vec::new();
        if let Content::Folder(entries) = &mut folder.content {
            for inner in entries.extract_if(.., |it| download.starts_with(&it.path)) {
                found.extend(self.beside_download(inner, download)?);
            }
            for other in entries.extract_if(.., |it| it.is_folder() && !it.has_attempt()) {
                for file in other.files() {
                    self.pass_over(file, "it is no solution, and in no student's folder");
                }
            }
        }
        found.extend(self.in_group(&folder, &[])?);
        Ok(found)
    }

    /// One submission for each student. A number alone may be two people's, or part of a name.
    fn by_student(&self, tagged: Vec<(Tag, Entry)>) -> io::Result<Vec<Submission>> {
        let mut places = HashMap::new();
        let mut students: Vec<Vec<(Tag, Entry)>> = Vec::new();
        for (tag, entry) in tagged {
            let place = *places
                .entry((tag.student.name.clone(), tag.student.id.clone()))
                .or_insert(students.len());
            students.resize_with(students.len().max(place + 1), Vec::new);
            students[place].push((tag, entry));
        }
        students.into_iter().map(|it| self.in_uploads(it)).collect()
    }

    fn in_uploads(&self, mut uploads: Vec<(Tag, Entry)>) -> io::Result<Submission> {
        let mut tags = uploads.iter().map(|it| &it.0);
        let has_attempts = tags.clone().any(|it| it.date != uploads[0].0.date);
        if let Some(tag) = tags.find(|it| has_attempts && it.attempt.is_none())
            && let Some(date) = &tag.date
        {
            (self.watch.warn)(&format!(
                "the date {date:?} is not understood, so all attempts of {} count as one: delete the earlier ones",
                tag.student.in_full()
            ));
            uploads.iter_mut().for_each(|it| it.0.attempt = None);
        }
        uploads.sort_by_key(|(tag, _)| Reverse((tag.attempt, tag.upload)));
        let newest = &uploads[0].0;
        let (latest, earlier) =
            uploads.split_at(uploads.partition_point(|it| it.0.attempt == newest.attempt));
        let own: Vec<_> = latest.iter().map(|it| &it.1).collect();
        let mut submission = self.submission(newest.student.clone(), &own, &[])?;
        let graded = latest
            .iter()
            .find(|it| Path::new(&submission.source).starts_with(&it.1.path));
        submission.student = graded.map_or(newest, |it| &it.0).student.clone();
        for file in earlier.iter().flat_map(|it| it.1.files()) {
            self.pass_over(file, "there is a later attempt");
            submission.not_graded.push(file.shown());
        }
        Ok(submission)
    }

    fn pass_over(&self, file: &Entry, why: &str) {
        (self.watch.warn)(&format!("passed over {}: {why}", file.shown()));
    }
}
