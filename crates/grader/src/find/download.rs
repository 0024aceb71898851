//! Tells a course system's download from other folders, and takes the students' uploads out of it.

use std::io;

use super::entry::{Content, Entry};
use super::finder::Finder;
use super::names;
use super::submission::Submission;
use super::uploads::Upload;
use crate::student::System;

/// A folder whose entries a system named, or one that leads to such folders.
pub(super) struct Download {
    system: Option<System>,
    /// For each entry of the folder.
    inner: Vec<Option<Download>>,
    /// The names that speak for it, at any depth.
    names: usize,
}

impl Download {
    /// It is one only if the system's names outnumber the other solutions at each level. So nothing
    /// that one student of a plain class hands in can pass for a download.
    pub(super) fn find(folder: &Entry, has_attempts: bool) -> Option<Self> {
        let names: Vec<String> = folder.entries().iter().map(Entry::name).collect();
        // `shot_2026_1109_a.png` could be Canvas's, so its names count only on solutions.
        let speaks_for = |system: System, entry: &Entry| {
            system.read(&entry.name()).is_some()
                && (system != System::Canvas || !has_attempts || entry.has_attempt())
        };
        let mut download = Self {
            system: System::of(&names),
            inner: Vec::new(),
            names: 0,
        };
        let (mut own, mut leading, mut others) = (0, 0, 0);
        for entry in folder.entries() {
            let mut inner = None;
            if download
                .system
                .is_some_and(|system| speaks_for(system, entry))
            {
                own += 1;
            } else if let Some(found) = Self::find(entry, has_attempts) {
                leading += 1;
                download.names += found.names;
                inner = Some(found);
            } else if entry.has_attempt() {
                others += 1;
            }
            download.inner.push(inner);
        }
        download.system = download.system.filter(|_| own > 0);
        download.names += own;
        (download.names > others && own + leading >= others).then_some(download)
    }
}

impl Finder<'_> {
    /// Moves what the system named to `uploads`, and gives the work that the marker put beside it.
    pub(super) fn take_uploads(
        &self,
        mut folder: Entry,
        download: Download,
        uploads: &mut Vec<Upload>,
    ) -> io::Result<Vec<Submission>> {
        let Content::Folder(entries) = &mut folder.content else {
            return Ok(Vec::new());
        };
        let (mut found, earlier) = (Vec::new(), uploads.len());
        for (entry, inner) in std::mem::take(entries).into_iter().zip(download.inner) {
            let name = entry.name();
            if let Some(tag) = download.system.and_then(|system| system.read(&name)) {
                uploads.push(Upload::new(tag, entry));
            } else if let Some(inner) = inner {
                found.extend(self.take_uploads(entry, inner, uploads)?);
            } else if entry.is_folder() && !entry.has_attempt() {
                for file in entry.files() {
                    self.pass_over_stray(file);
                }
            } else {
                entries.push(entry);
            }
        }
        // If only one of a plain class handed anything in, this folder is theirs.
        let owner = names::owner(&folder.path);
        for upload in &mut uploads[earlier..] {
            upload.tag.student.aliases.push(owner.clone());
        }
        found.extend(self.in_group(&folder, &[])?);
        Ok(found)
    }
}
