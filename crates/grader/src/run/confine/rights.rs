//! What a program needs in order to run.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, iter};

const SYSTEM_LIBRARIES: &str = "/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /nix/store \
    /etc/ld.so.cache /etc/crypto-policies/back-ends/java.config /dev/urandom";
/// What interpreters and scripts use besides.
const SYSTEM_PROGRAMS: &str =
    "/bin /usr/bin /usr/libexec /usr/share /usr/local/bin /etc/ssl/openssl.cnf";
/// What belongs to a program beside its `bin`. The rest of that folder may be a user's home.
const INSTALLED: &str = "lib lib64 libexec conf pyvenv.cfg";
/// The files of a JDK that Linux distributions move elsewhere, and leave links to.
const LINKED: &str =
    "conf/security/java.security jre/lib/security/java.security lib/jvm.cfg lib/tzdb.dat";
const SHELLS: [&str; 4] = ["sh", "bash", "dash", "zsh"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Rights {
    /// Files, and folders with all below them.
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
    /// What it starts is confined with it, and cannot leave its process group.
    pub(crate) starts_processes: bool,
}

impl Rights {
    /// To read the system's libraries, and those that are installed with `program`.
    pub(crate) fn to_start(program: &Path) -> Self {
        let mut readable: Vec<_> = SYSTEM_LIBRARIES.split(' ').map(PathBuf::from).collect();
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        readable.extend(env::split_paths(&libraries).filter(|path| path.is_absolute()));
        readable.extend(installation(program));
        Self {
            readable,
            ..Self::default()
        }
    }

    /// To run `command`, to read the files that it names, and to write in `scratch`.
    pub(crate) fn to_run(command: &[OsString], scratch: &Path) -> Self {
        let program = on_the_path(&command[0]).unwrap_or_default();
        let mut rights = Self::to_start(&program);
        let readable = &mut rights.readable;
        readable.extend(SYSTEM_PROGRAMS.split(' ').map(PathBuf::from));
        for argument in &command[1..] {
            readable.push(argument.into());
            // As in `--library=a.jar:b.jar`.
            let text = argument.to_string_lossy();
            let paths = text.split_once('=').map_or(&*text, |(_, value)| value);
            readable.extend(env::split_paths(paths));
        }
        let first_line = interpreter_line(&program).unwrap_or_default();
        let words = first_line.split_whitespace();
        let mut programs: Vec<PathBuf> = words
            .filter_map(|word| on_the_path(word.as_ref()))
            .collect();
        readable.extend(programs.iter().flat_map(|path| installation(path)));
        rights.writable.push(scratch.to_owned());
        // Version managers stand a shell script in for the real program.
        programs.push(program);
        let is_shell = |path: &PathBuf| SHELLS.iter().any(|shell| path.ends_with(shell));
        rights.starts_processes = programs.iter().any(is_shell);
        rights
    }
}

fn on_the_path(program: &OsStr) -> Option<PathBuf> {
    if Path::new(program).components().count() > 1 {
        return Some(program.into());
    }
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(program))
        .find(|path| path.is_file())
}

/// The program and its libraries, both where it is and where a link to it leads.
pub(crate) fn installation(program: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for program in iter::once(program.to_owned()).chain(program.canonicalize()) {
        let folder = program.parent().unwrap_or(&program);
        if let Some(root) = folder.parent() {
            if folder.ends_with("shims") {
                paths.push(root.to_owned());
            } else if folder.ends_with("bin") {
                let parts = INSTALLED.split(' ').chain(LINKED.split(' '));
                paths.extend(parts.map(|part| root.join(part)));
            }
        }
        paths.push(program);
    }
    paths
}

/// What follows `#!`, if it is a script.
fn interpreter_line(program: &Path) -> Option<String> {
    let mut start = Vec::new();
    let file = File::open(program).ok()?;
    file.take(256).read_to_end(&mut start).ok()?;
    let rest = guarini_text::text_or_replaced(start.strip_prefix(b"#!")?, None);
    rest.lines().next().map(str::to_owned)
}
