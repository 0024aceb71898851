//! Reads files and folders into [`Entry`] trees.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::allowance::Allowance;
use super::entry::{Content, Entry, JavaFile};
use super::finder::Finder;
use super::names;
use crate::outline::{self, Outline};

pub(super) const MAX_JAVA_BYTES: u64 = 4 << 20;
pub(super) const LINK: &str = "it is a link, and links are not followed";

impl Finder<'_> {
    /// A path that the marker named. Any file but an archive is read as Java.
    pub(super) fn named(&self, path: &Path) -> Entry {
        if path == Path::new("-") {
            let path = Path::new("<stdin>");
            return Entry::new(path, self.source(path, io::stdin()));
        }
        let content = if path.is_dir() {
            self.folder(path)
        } else if names::is_zip(path) {
            self.zip_on_disk(path, Allowance::NAMED)
        } else if names::may_be_java(path) && path.is_symlink() {
            // `*/ChessProblems.java` names what the students made.
            Err(io::Error::other(LINK))
        } else {
            File::open(path).and_then(|file| self.source(path, file))
        };
        Entry::new(path, content)
    }

    /// The Java files directly in a folder, as far as they can be read.
    pub(super) fn java_in(&self, folder: &Path) -> Vec<Entry> {
        let paths = paths_in(folder).unwrap_or_default().into_iter();
        let paths = paths.filter(|path| names::may_be_java(path) && path.is_file());
        paths.map(|path| self.found(&path)).collect()
    }

    fn folder(&self, path: &Path) -> io::Result<Content> {
        let entries = paths_in(path)?.into_iter().map(|path| self.found(&path));
        Ok(Content::Folder(entries.collect()))
    }

    fn found(&self, path: &Path) -> Entry {
        let content = if path.is_symlink() {
            self.link(path)
        } else if path.is_dir() {
            self.folder(path)
        } else if path.is_file() && names::is_zip(path) {
            self.zip_on_disk(path, Allowance::FOUND)
        } else if path.is_file() && names::may_be_java(path) {
            self.if_java(path, File::open(path))
        } else {
            Ok(Content::Other)
        };
        Entry::new(path, content)
    }

    /// One that stands in for a solution makes it unreadable.
    pub(super) fn link(&self, path: &Path) -> io::Result<Content> {
        if self.is_named_like_solution(path) || names::is_zip(path) {
            return Err(io::Error::other(LINK));
        }
        Ok(Content::Link)
    }

    fn is_named_like_solution(&self, path: &Path) -> bool {
        names::is_java(path) && names::is_named_after(path, &self.request.class)
    }

    fn zip_on_disk(&self, path: &Path, mut allowance: Allowance) -> io::Result<Content> {
        self.zip(path, File::open(path)?, &mut allowance)
    }

    /// A file that was found. Text is Java only if it opens as Java does, and what cannot be read
    /// is taken for a solution only if it is named like one.
    pub(super) fn if_java(&self, path: &Path, input: io::Result<impl Read>) -> io::Result<Content> {
        match input.and_then(|input| self.decode(input)) {
            Ok((source, flaw)) if names::is_java(path) || Outline::of(&source).opens_as_java() => {
                self.java(path, source, flaw)
            }
            Err(cause) if self.is_named_like_solution(path) => Err(cause),
            _ => Ok(Content::Other),
        }
    }

    fn source(&self, path: &Path, input: impl Read) -> io::Result<Content> {
        let (source, flaw) = self.decode(input)?;
        self.java(path, source, flaw)
    }

    /// The text, and the line of the first byte that is not valid and could matter.
    fn decode(&self, input: impl Read) -> io::Result<(String, Option<usize>)> {
        let mut bytes = Vec::new();
        input.take(MAX_JAVA_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_JAVA_BYTES {
            return Err(io::Error::other("it is past the limit of 4 MiB"));
        }
        // javac counts a lone carriage return as a line break too.
        let in_lines = |text: String| text.replace("\r\n", "\n").replace('\r', "\n");
        let encoding = self.request.encoding;
        if let Ok(source) = guarini_text::text(&bytes, encoding) {
            return Ok((in_lines(source), None));
        }
        let source = in_lines(guarini_text::text_or_replaced(&bytes, encoding));
        let flaw = outline::line_with(&source, char::REPLACEMENT_CHARACTER);
        // A report may quote a line with its comment.
        Ok((source.replace(char::REPLACEMENT_CHARACTER, "?"), flaw))
    }

    pub(super) fn java(
        &self,
        path: &Path,
        source: String,
        flaw: Option<usize>,
    ) -> io::Result<Content> {
        let text = self.store.put(&source)?;
        let file = JavaFile::new(path, &source, text, &self.request.class);
        Ok(Content::Java(JavaFile { flaw, ..file }))
    }
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(Path::new(".").join(folder))? {
        let name = entry?.file_name();
        if !names::is_debris(&name.to_string_lossy()) {
            paths.push(folder.join(name));
        }
    }
    paths.sort();
    Ok(paths)
}
