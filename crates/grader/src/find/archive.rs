//! Reads a zip as a folder. Only Java, text and further zips are unpacked.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use zip::ZipArchive;

use super::allowance::Allowance;
use super::entry::{Content, Entry};
use super::finder::Finder;
use super::names;
use super::read::MAX_JAVA_BYTES;

/// Folders within folders, in one archive.
const MAX_FOLDERS: usize = 64;

/// An archive's entry, with the names that lead to it.
type Listed = (Vec<String>, Content);

impl Finder<'_> {
    pub(super) fn zip(
        &self,
        path: &Path,
        file: File,
        allowance: &mut Allowance,
    ) -> io::Result<Content> {
        let damaged = |cause| io::Error::other(format!("it is damaged, or no zip ({cause})"));
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        allowance.spend(archive.len(), 0)?;
        // The sizes that it declares may refuse it before anything is unpacked.
        let (mut listing, mut to_unpack) = (Vec::new(), Vec::new());
        for index in 0..archive.len() {
            let header = archive.by_index_raw(index).map_err(io::Error::other)?;
            let mut trail = trail(&header.name().map_err(io::Error::other)?);
            // The folder round debris stays, since it may be all that shows a student.
            let debris = trail.iter().position(|name| names::is_debris(name));
            trail.truncate(debris.unwrap_or(usize::MAX));
            let (size, is_folder) = (header.size(), header.is_dir() || debris.is_some());
            let is_link = header.is_symlink() && debris.is_none();
            drop(header);
            if trail.is_empty() {
                continue;
            }
            if trail.len() > MAX_FOLDERS {
                let limit = format!("it is past the limit of {MAX_FOLDERS} folders deep");
                return Err(io::Error::other(limit));
            }
            let path = path.join(trail.join("/"));
            let is_small_text = names::may_be_java(&path) && size <= MAX_JAVA_BYTES;
            if is_link {
                listing.push((trail, self.link(&path).into()));
            } else if is_folder {
                listing.push((trail, Content::Folder(Vec::new())));
            } else if is_small_text || names::is_java(&path) || names::is_zip(&path) {
                allowance.spend(0, size)?;
                to_unpack.push((index, trail, size));
            } else {
                listing.push((trail, Content::Other));
            }
        }
        for (index, trail, size) in to_unpack {
            let path = path.join(trail.join("/"));
            // An entry that understates its size is cut off there.
            let input = archive.by_index(index).map(|file| file.take(size + 1));
            let input = input.map_err(io::Error::other);
            let content = match input {
                Err(_) if !names::is_java(&path) && !names::is_zip(&path) => Ok(Content::Other),
                input => input.and_then(|input| self.unpack(&path, input, allowance)),
            };
            // An archive inside it may have overdrawn the allowance.
            allowance.spend(0, 0)?;
            listing.push((trail, content.into()));
        }
        listing.sort_by(|a, b| a.0.cmp(&b.0));
        listing.dedup_by(|a, b| a.0 == b.0 && is_bare_folder(a) && is_bare_folder(b));
        Ok(Content::Folder(nest(path, &listing, 0)))
    }

    fn unpack(
        &self,
        path: &Path,
        mut input: impl Read,
        allowance: &mut Allowance,
    ) -> io::Result<Content> {
        if !names::is_zip(path) {
            return self.if_java(path, Ok(input));
        }
        let mut file = tempfile::tempfile()?;
        io::copy(&mut input, &mut file)?;
        if allowance.nesting == 0 {
            return self.zip(path, file, &mut { Allowance::FOUND });
        }
        allowance.nesting += 1;
        let content = self.zip(path, file, allowance);
        allowance.nesting -= 1;
        content
    }
}

/// The names that lead to an entry. They are only ever shown.
fn trail(name: &str) -> Vec<String> {
    let names = name.split(['/', '\\']);
    let names = names.filter(|name| !matches!(*name, "" | "." | ".."));
    names.map(str::to_owned).collect()
}

fn is_bare_folder((_, content): &Listed) -> bool {
    matches!(content, Content::Folder(entries) if entries.is_empty())
}

/// The entries of a folder that is `depth` below the archive's top, from its part of the listing.
fn nest(folder: &Path, listing: &[Listed], depth: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    for namesakes in listing.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
        let path = folder.join(&namesakes[0].0[depth]);
        let (here, below) =
            namesakes.split_at(namesakes.partition_point(|(trail, _)| trail.len() == depth + 1));
        for listed in here {
            if below.is_empty() || !is_bare_folder(listed) {
                entries.push(Entry::new(&path, listed.1.clone()));
            }
        }
        if !below.is_empty() {
            let inner = nest(&path, below, depth + 1);
            entries.push(Entry::new(&path, Content::Folder(inner)));
        }
    }
    entries
}
