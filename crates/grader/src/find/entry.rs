//! Files and folders as a tree, in which an archive is one more folder.

use std::io;
use std::path::{Path, PathBuf};

use super::names;
use super::store::Stored;
use crate::ClassName;
use crate::outline::{self, Outline};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// As messages show it. It may lead through archives.
    pub(super) path: PathBuf,
    pub(super) content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Folder(Vec<Entry>),
    Java(JavaFile),
    /// It may hold a solution, and so counts as one.
    Unreadable(String),
    /// It could lead to a classmate's work, and is never followed.
    Link,
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct JavaFile {
    pub(super) text: Stored,
    pub(super) role: Role,
    /// The types that other files can name.
    pub(super) types: Vec<String>,
    /// The class that has the exercise's methods, unless the file uses the solution, as a tester does.
    pub(super) solver: Option<String>,
    pub(super) fingerprint: Option<u64>,
    /// The line of a byte that is not valid, outside the comments.
    pub(super) flaw: Option<usize>,
}

/// From the likeliest to be the file to grade.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// It declares the class.
    Solution,
    /// It is named after the class, and does not just use it.
    Namesake,
    /// It has some of the methods, in this other class.
    Misnamed(String),
    /// Anything else, testers included. It is compiled only if the solution names its types.
    Helper,
}

impl JavaFile {
    pub(super) fn new(path: &Path, source: &str, text: Stored, class: &ClassName) -> Self {
        let outline = Outline::of(source);
        let uses_it = outline.words.contains(&*class.0) || outline.words.contains("junit");
        let is_another_types = outline.top_types.contains(&&*names::stem(path));
        let role = if outline.types.contains(&&*class.0) {
            Role::Solution
        } else if names::is_named_after(path, class) && !uses_it && !is_another_types {
            Role::Namesake
        } else {
            let misnamed = |class: &str| Role::Misnamed(class.to_owned());
            outline.solver.map_or(Role::Helper, misnamed)
        };
        Self {
            text,
            role,
            types: outline
                .top_types
                .iter()
                .map(|&name| name.to_owned())
                .collect(),
            solver: outline.solver.filter(|_| !uses_it).map(str::to_owned),
            fingerprint: outline::fingerprint(source),
            flaw: None,
        }
    }
}

impl From<io::Result<Self>> for Content {
    fn from(content: io::Result<Self>) -> Self {
        content.unwrap_or_else(|cause| Self::Unreadable(cause.to_string()))
    }
}

impl Entry {
    pub(super) fn new(path: &Path, content: impl Into<Content>) -> Self {
        let (path, content) = (path.to_owned(), content.into());
        Self { path, content }
    }

    /// What is directly in it.
    pub(super) fn entries(&self) -> &[Self] {
        match &self.content {
            Content::Folder(entries) => entries,
            _ => &[],
        }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder(_))
    }

    pub(super) fn java(&self) -> Option<&JavaFile> {
        match &self.content {
            Content::Java(file) => Some(file),
            _ => None,
        }
    }

    pub(super) fn declares_class(&self) -> bool {
        self.java().is_some_and(|file| file.role == Role::Solution)
    }

    /// Whether it is Java, and not what a student handed in as the solution.
    pub(super) fn may_help(&self) -> bool {
        self.java().is_some_and(|file| file.role > Role::Namesake)
    }

    pub(super) fn flaw(&self) -> Option<usize> {
        self.java()?.flaw
    }

    /// All at or below it, but for folders.
    pub(super) fn files(&self) -> Vec<&Self> {
        match &self.content {
            Content::Folder(entries) => entries.iter().flat_map(Self::files).collect(),
            _ => vec![self],
        }
    }

    /// How many there are at or below it.
    pub(super) fn solutions(&self) -> usize {
        match &self.content {
            Content::Folder(entries) => entries.iter().map(Self::solutions).sum(),
            Content::Java(file) => usize::from(file.role <= Role::Namesake),
            Content::Unreadable(_) => 1,
            Content::Link | Content::Other => 0,
        }
    }

    /// Whether there is a solution at or below it, if only in a class of another name.
    pub(super) fn has_attempt(&self) -> bool {
        match &self.content {
            Content::Folder(entries) => entries.iter().any(Self::has_attempt),
            Content::Java(file) => file.role != Role::Helper,
            Content::Unreadable(_) => true,
            Content::Link | Content::Other => false,
        }
    }

    pub(super) fn name(&self) -> String {
        names::file_name(&self.path)
    }

    /// The one that it is in.
    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub(super) fn shown(&self) -> String {
        self.path.display().to_string()
    }
}
