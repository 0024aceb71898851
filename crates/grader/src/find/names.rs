//! What the name of a file or folder says, outside a course system.

use std::path::Path;

use crate::ClassName;

/// Folders that belong to a project's layout, and so name no student.
const LAYOUT: [&str; 3] = ["src", "main", "java"];

pub(super) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

fn ends_in(path: &Path, ending: &str) -> bool {
    file_name(path).to_ascii_lowercase().ends_with(ending)
}

pub(super) fn is_java(path: &Path) -> bool {
    ends_in(path, ".java") || is_java_as_text(path)
}

pub(super) fn may_be_java(path: &Path) -> bool {
    ends_in(path, ".java") || ends_in(path, ".txt")
}

/// Notepad and some upload forms add `.txt`, and a second upload is then `Lab.java-1.txt`.
fn is_java_as_text(path: &Path) -> bool {
    let name = file_name(path).to_ascii_lowercase();
    let numbered = name.strip_suffix(".txt").unwrap_or_default();
    let stem = numbered.trim_end_matches(|c: char| c.is_ascii_digit() || "- ()".contains(c));
    stem.ends_with(".java")
}

pub(super) fn is_zip(path: &Path) -> bool {
    ends_in(path, ".zip")
}

/// Hidden files, and what macOS adds to an archive. A student with one name may be `. Name`.
pub(super) fn is_debris(name: &str) -> bool {
    name.starts_with('.') && !name.starts_with(". ") || name == "__MACOSX"
}

pub(super) fn is_layout(name: &str) -> bool {
    LAYOUT.contains(&name)
}

pub(super) fn stem(path: &Path) -> String {
    let stem = Path::new(path.file_stem().unwrap_or_default());
    if is_java_as_text(path) {
        return self::stem(stem);
    }
    stem.to_string_lossy().into_owned()
}

/// The parts of the file's name before and after the class's, in any letter case.
fn around_class(path: &Path, class: &ClassName) -> Option<(String, String)> {
    let stem = stem(path);
    let start = (stem.to_ascii_lowercase()).find(&class.0.to_ascii_lowercase())?;
    let end = start + class.0.len();
    Some((stem[..start].to_owned(), stem[end..].to_owned()))
}

pub(super) fn is_named_after(path: &Path, class: &ClassName) -> bool {
    around_class(path, class)
        .is_some_and(|(before, after)| !before.ends_with("Test") && !after.starts_with("Test"))
}

/// `smith`, from `smith_ChessProblems.java`, `ChessProblems_smith.java` or `smith.zip`.
pub(super) fn student_in(path: &Path, class: &ClassName) -> Option<String> {
    let Some((before, after)) = around_class(path, class) else {
        return Some(stem(path)).filter(|stem| !stem.is_empty());
    };
    let [before, after] = [&before, &after].map(|part| part.trim_matches(['_', '-', ' ', '.']));
    // A second download is `ChessProblems (1).java`.
    let after = Some(after).filter(|after| after.contains(char::is_alphabetic));
    let name = Some(before).filter(|before| !before.is_empty()).or(after);
    name.map(str::to_owned)
}

/// The name of the nearest folder at or above this one that is no part of a project's layout.
pub(super) fn owner(folder: &Path) -> String {
    let folder = Path::new(".").join(folder);
    let folder = std::path::absolute(&folder).unwrap_or(folder);
    let name = |path: &Path| {
        if is_zip(path) {
            stem(path)
        } else {
            file_name(path)
        }
    };
    let mut names = folder
        .ancestors()
        .filter(|path| path.file_name().is_some())
        .map(name);
    names.find(|name| !is_layout(name)).unwrap_or_default()
}
