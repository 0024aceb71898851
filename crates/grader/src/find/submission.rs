//! Finds, among one student's files, each that may be the solution.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;

use super::entry::{Content, Entry, Role};
use super::finder::Finder;
use super::helpers::{Build, Reach};
use super::store::Stored;
use crate::outline;
use crate::report::Status;
use crate::student::Student;

/// More would let one student hold up the class.
const MOST_RIVALS: usize = 16;

/// One student's work.
#[derive(Debug)]
pub(crate) struct Submission {
    pub(crate) student: Student,
    /// At least one. Nothing says which the student meant, so all are graded.
    pub(crate) rivals: Vec<Rival>,
    /// The paths of all the student's files.
    pub(crate) files: Vec<String>,
}

/// One reading of what the solution is.
#[derive(Debug)]
pub(crate) struct Rival {
    /// The file that is graded, or else what was looked at.
    pub(crate) source: String,
    /// With the helpers in its own folder; then, if that is another, with those in any folder.
    pub(crate) builds: Vec<Build>,
    /// The same for two that differ only in white space and comments.
    pub(crate) fingerprint: Option<u64>,
}

impl Rival {
    pub(super) fn unfit(source: String, status: Status) -> Self {
        Self {
            source,
            builds: vec![Err(status)],
            fingerprint: None,
        }
    }
}

impl Submission {
    pub(super) fn new(student: Student, rivals: Vec<Rival>, own: &[&Entry]) -> Self {
        let files = own.iter().flat_map(|entry| entry.files());
        Self {
            student,
            rivals,
            files: files.map(Entry::shown).collect(),
        }
    }
}

/// The files that these use besides their own. They are paths, since `a/b` is `a\b` on Windows.
pub(super) fn helpers_of<'a>(rivals: impl IntoIterator<Item = &'a Rival>) -> HashSet<PathBuf> {
    let builds = rivals.into_iter().flat_map(|rival| &rival.builds).flatten();
    let helpers = builds.flat_map(|files| &files[1..]);
    helpers.map(|(path, _)| path.into()).collect()
}

impl Finder<'_> {
    /// The submission in `own`. Helpers may also come from `nearby`.
    pub(super) fn submission(
        &self,
        student: Student,
        own: &[&Entry],
        nearby: &[&Entry],
    ) -> io::Result<Submission> {
        let files: Vec<&Entry> = own.iter().flat_map(|entry| entry.files()).collect();
        let others = [&files, nearby].concat();
        let mut attempts: Vec<&Entry> = files
            .into_iter()
            .filter(|file| file.has_attempt())
            .collect();
        attempts.sort_by_key(|file| standing(file));
        let rivals = match attempts.first() {
            Some(first) if first.declares_class() => self.rivals_among(&attempts, &others)?,
            Some(first) => self.rivals_on(first, &others)?,
            None => {
                let place = student.system.map_or("folder", |_| "submission");
                let lack = format!("the {place} holds no {}.java", self.request.class);
                vec![Rival::unfit(own[0].shown(), Status::NoSubmission(lack))]
            }
        };
        Ok(Submission::new(student, rivals, own))
    }

    /// Those that declare the class or cannot be read, and then those that have its methods under
    /// another name and are nobody's helper.
    fn rivals_among(&self, attempts: &[&Entry], others: &[&Entry]) -> io::Result<Vec<Rival>> {
        let (mut rivals, mut used) = (Vec::new(), HashSet::new());
        for &file in attempts {
            let found = match file.java() {
                Some(java) if java.role != Role::Solution => match &java.solver {
                    Some(solver) if !used.contains(&file.path) => {
                        self.rivals_on(&self.renamed(file, java.text, solver)?, others)?
                    }
                    _ => continue,
                },
                _ => self.rivals_on(file, others)?,
            };
            used.extend(helpers_of(&found));
            rivals.extend(found);
            if rivals.len() > MOST_RIVALS {
                return Ok(too_many(attempts[0]));
            }
        }
        let mut seen = HashSet::new();
        rivals.retain(|rival| rival.fingerprint.is_none_or(|code| seen.insert(code)));
        Ok(rivals)
    }

    /// A second upload becomes `ChessProblems-1.java`, and students rename the class to match.
    fn renamed(&self, file: &Entry, text: Stored, solver: &str) -> io::Result<Entry> {
        let source = self.store.get(text)?;
        let source = outline::renamed(&source, solver, &self.request.class.0);
        let content = self.java(&file.path, source, file.flaw())?;
        Ok(Entry::new(&file.path, content))
    }

    /// `main` as the solution: once, or once with each copy of a helper that it has several of.
    pub(super) fn rivals_on(&self, main: &Entry, others: &[&Entry]) -> io::Result<Vec<Rival>> {
        if let Content::Unreadable(cause) = &main.content {
            let status = Status::Unreadable(cause.clone());
            return Ok(vec![Rival::unfit(main.shown(), status)]);
        }
        let mut rivals = Vec::new();
        loop {
            let near = self.with_helpers(main, others, Reach::OwnFolder, rivals.len())?;
            let far = self.with_helpers(main, others, Reach::Anywhere, rivals.len())?;
            let mut builds = vec![near.build()];
            builds.extend((far.files.len() > near.files.len()).then(|| far.build()));
            rivals.push(Rival {
                source: main.shown(),
                builds,
                fingerprint: far.fingerprint(),
            });
            if far.copies > MOST_RIVALS {
                return Ok(too_many(main));
            }
            if rivals.len() >= far.copies {
                return Ok(rivals);
            }
        }
    }
}

fn too_many(first: &Entry) -> Vec<Rival> {
    let why = format!("more than {MOST_RIVALS} files may be the solution");
    vec![Rival::unfit(first.shown(), Status::Held(why))]
}

/// What cannot be read may be the real solution, and so comes before a doubtful one.
fn standing(file: &Entry) -> u8 {
    match file.java().map(|java| &java.role) {
        Some(Role::Solution) => 0,
        None => 1,
        Some(Role::Namesake) => 2,
        Some(_) => 3,
    }
}
