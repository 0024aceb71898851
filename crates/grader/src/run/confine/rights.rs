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
    #[allow(dead_code, reason = "only Linux confines")]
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
        let mut programs = interpreters(&script_line(&program).unwrap_or_default());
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

/// What follows `#!`, if it is a script. A line that is too long for the kernel starts nothing.
fn script_line(program: &Path) -> Option<String> {
    let mut start = Vec::new();
    let file = File::open(program).ok()?;
    file.take(256).read_to_end(&mut start).ok()?;
    let end = start.iter().position(|&byte| byte == b'\n')?;
    String::from_utf8(start[..end].strip_prefix(b"#!")?.to_vec()).ok()
}

/// The program that a script's first line starts, and any that `env` would find on the `PATH`.
/// The student wrote the line, so a path among its arguments earns no right.
fn interpreters(line: &str) -> Vec<PathBuf> {
    let mut words = line.split([' ', '\t']).filter(|word| !word.is_empty());
    let first = words.next();
    let names = first
        .into_iter()
        .chain(words.filter(|word| !word.contains('/')));
    let paths = names.filter_map(|name| on_the_path(name.as_ref()));
    paths.filter(|path| path.is_file()).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_scripts_first_line_earns_only_its_interpreter() {
        let folder = tempfile::tempdir().unwrap();
        let (script, private) = (folder.path().join("script"), folder.path().join("private"));
        std::fs::write(&private, "").unwrap();
        let (file, around) = (private.display(), folder.path().display());
        for (line, is_shell) in [
            (format!("#!/bin/sh {file} {around}"), true),
            (format!("#! /usr/bin/env -S -u {file} sh"), true),
            (format!("#!{around}"), false),
            (format!("#!{file} {}", "x".repeat(256)), false),
        ] {
            std::fs::write(&script, format!("{line}\n")).unwrap();
            let rights = Rights::to_run(&[script.clone().into()], Path::new("scratch"));
            let is_private = |path: &PathBuf| *path == private || path == folder.path();
            assert!(!rights.readable.iter().any(is_private), "{line}");
            assert_eq!(rights.starts_processes, is_shell, "{line}");
        }
    }
}
