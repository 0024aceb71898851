//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use tempfile::NamedTempFile;

use crate::{Error, Result};

/// Reads the name of a file to write. What plainly cannot be written is refused before any work.
pub(crate) fn destination() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if path == Path::new("-") {
            Err("a file name is needed, since stdout is for the answer".to_owned())
        } else if path.is_dir() {
            Err("that is a folder, not a file".to_owned())
        } else if !folder_of(&path).is_dir() {
            Err(format!("there is no folder {}", folder_of(&path).display()))
        } else {
            Ok(path)
        }
    })
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Replaces the file at `path`, so that no reader and no crash ever sees half of it.
pub(crate) fn write_whole(path: &Path, contents: &[u8]) -> Result<()> {
    replace(path, contents)
        .map_err(|cause| Error::new(format!("cannot write {}: {cause}", path.display())))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A device or a pipe, such as /dev/stdout, can only be written in place.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, contents);
    }
    // A symbolic link keeps pointing at the file.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    staged(&path, contents)?.persist(&path)?;
    Ok(())
}

/// `contents` safely on disk beside `path` and with its permissions, ready to take its name.
pub(crate) fn staged(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = tempfile::Builder::new()
        .prefix(".guarini-")
        // Unlike the default, this makes the file as readable as any other new one.
        .make_in(folder_of(path), |path| fs::File::create_new(path))?;
    if let Ok(existing) = fs::metadata(path) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    Ok(file)
}
