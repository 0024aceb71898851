//! Advice for a file that the marker named and that is not Java.

use std::path::Path;

use super::entry::{Content, Entry, Role};
use super::names;

/// Extensions, the language, and how its programs are started.
const LANGUAGES: [(&[&str], &str, Option<&str>); 8] = [
    (&["py"], "Python", Some("python3")),
    (&["js", "mjs"], "JavaScript", Some("node")),
    (&["rb"], "Ruby", Some("ruby")),
    (&["go"], "Go", Some("go run")),
    (&["c", "cc", "cpp"], "C or C++", None),
    (&["cs"], "C#", None),
    (&["kt"], "Kotlin", None),
    (&["rs"], "Rust", None),
];

/// What is wrong with it and what to do, unless it may be Java or an archive.
pub(super) fn advice(named: &Entry) -> Option<(String, String)> {
    let (path, extension) = (named.shown(), named.path.extension()?.to_ascii_lowercase());
    if named.is_folder() || names::is_java(&named.path) || !Path::is_file(&named.path) {
        return None;
    }
    if let Some((_, language, runner)) = LANGUAGES
        .iter()
        .find(|(extensions, ..)| extensions.iter().any(|known| extension == *known))
    {
        let command = runner.map_or("./PROGRAM".to_owned(), |runner| format!("{runner} {path}"));
        let remedy = format!(
            "make it answer the requests that docs/grading.md lists, as docs/examples/solution.py does; \
             then run `guarini grade -- {command}`"
        );
        return Some((format!("{path} is {language}, not Java"), remedy));
    }
    let may_be_java = match &named.content {
        Content::Java(file) => {
            file.role == Role::Solution || !file.types.is_empty() && extension == "txt"
        }
        _ => names::is_zip(&named.path),
    };
    let remedy = "name a .java file, a folder or a zip; unpack any other archive first".to_owned();
    (!may_be_java).then(|| (format!("{path} is not Java source"), remedy))
}
