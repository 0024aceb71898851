//! What a program may touch. The kernel holds it to that, on Linux with Landlock and seccomp.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod linux;
mod rights;

use std::env;
use std::ffi::OsStr;
use std::process::Command;

pub(super) use self::rights::{Rights, installation};

cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
        pub(super) use self::linux::{is_available, restrict};
    }
    _ => {
        pub(super) fn is_available() -> bool {
            false
        }

        pub(super) fn restrict(_: &mut Command, _: &Rights) -> std::io::Result<()> {
            Err(std::io::ErrorKind::Unsupported.into())
        }
    }
}

/// What a program, or a version manager's stand-in for one, needs in order to start. Nothing else of
/// the marker's environment is passed on: not their JVM options, their locale or their secrets.
const INHERITED: [&str; 7] = [
    "PATH",
    "HOME",
    "JAVA_HOME",
    "LD_LIBRARY_PATH",
    "SystemRoot",
    "SystemDrive",
    "USERPROFILE",
];

/// A command with hardly any environment.
pub(super) fn bare(program: impl AsRef<OsStr>) -> Command {
    let inherited = INHERITED
        .iter()
        .filter_map(|name| Some((name, env::var_os(name)?)));
    let mut command = Command::new(program);
    command.env_clear().envs(inherited);
    // The locale decides which letters the names of class files can have.
    command.envs([("LC_ALL", "C.UTF-8"), ("TZ", "UTC")]);
    command
}
