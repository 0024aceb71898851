//! Reads a zip as a folder. Only Java files and further zips are unpacked.
//!
//! Each archive that is found in what the marker named has an allowance of its own, which those
//! inside it share. So one student's archive can cost no other student a row.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use zip::ZipArchive;

use super::entry::{Content, Entry};
use super::names;
use super::read::{Reader, entry};

/// Archives within archives, below what the marker named.
const MAX_NESTING: usize = 4;
/// Folders within folders, in one archive.
const MAX_FOLDERS: usize = 64;

/// What an archive may unpack to, and how much of that is used.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    max_entries: usize,
    max_mebibytes: u64,
    entries: usize,
    bytes: u64,
    nesting: usize,
}

impl Allowance {
    /// For an archive that the marker named, which may be a whole class.
    pub(super) const NAMED: Self = Self::new(200_000, 4096, 0);
    /// For any other.
    pub(super) const FOUND: Self = Self::new(20_000, 256, 1);

    const fn new(max_entries: usize, max_mebibytes: u64, nesting: usize) -> Self {
        Self {
            max_entries,
            max_mebibytes,
            entries: 0,
            bytes: 0,
            nesting,
        }
    }

    fn spend(&mut self, entries: usize, bytes: u64) -> io::Result<()> {
        self.entries += entries;
        self.bytes = self.bytes.saturating_add(bytes);
        let limit = if self.entries > self.max_entries {
            format!("{} entries", self.max_entries)
        } else if self.bytes > self.max_mebibytes << 20 {
            format!("{} MiB unpacked", self.max_mebibytes)
        } else if self.nesting > MAX_NESTING {
            format!("{MAX_NESTING} archives within one another")
        } else {
            return Ok(());
        };
        Err(io::Error::other(format!("it is past the limit of {limit}")))
    }
}

/// An archive's entry, with the names that lead to it.
type Listed = (Vec<String>, Content);

impl Reader<'_> {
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
        let mut headers = Vec::new();
        for index in 0..archive.len() {
            let header = archive.by_index_raw(index).map_err(io::Error::other)?;
            let mut trail = trail(&header.name().map_err(io::Error::other)?);
            // The folder round debris stays, since it may be all that shows a student.
            let debris = trail.iter().position(|name| names::is_debris(name));
            trail.truncate(debris.unwrap_or(usize::MAX));
            let (size, is_folder) = (header.size(), header.is_dir() || debris.is_some());
            drop(header);
            if trail.is_empty() {
                continue;
            }
            if trail.len() > MAX_FOLDERS {
                let limit = format!("it is past the limit of {MAX_FOLDERS} folders deep");
                return Err(io::Error::other(limit));
            }
            let path = path.join(trail.join("/"));
            let is_unpacked = !is_folder && (names::is_java(&path) || names::is_zip(&path));
            allowance.spend(0, if is_unpacked { size } else { 0 })?;
            headers.push((index, trail, size, is_folder, is_unpacked));
        }
        let mut listing = Vec::new();
        for (index, trail, size, is_folder, is_unpacked) in headers {
            let path = path.join(trail.join("/"));
            let content = if is_folder {
                Ok(Content::Folder(Vec::new()))
            } else if is_unpacked {
                // An entry that understates its size is cut off there.
                let input = archive.by_index(index).map_err(io::Error::other);
                let content = input.and_then(|it| self.unpack(&path, it.take(size + 1), allowance));
                // An archive inside it may have overdrawn the allowance.
                allowance.spend(0, 0)?;
                content
            } else {
                Ok(Content::Other)
            };
            listing.push((trail, entry(&path, content).content));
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
        if names::is_java(path) {
            return self.unless_unimportant(path, self.java(path, input));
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
            namesakes.split_at(namesakes.partition_point(|it| it.0.len() == depth + 1));
        let is_implied = |it: &&Listed| !below.is_empty() && is_bare_folder(it);
        let contents = here
            .iter()
            .filter(|it| !is_implied(it))
            .map(|it| it.1.clone());
        let inner = (!below.is_empty()).then(|| Content::Folder(nest(&path, below, depth + 1)));
        entries.extend(contents.chain(inner).map(|it| entry(&path, Ok(it))));
    }
    entries
}
