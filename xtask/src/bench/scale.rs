//! Whether rows are measured, or only run.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use crate::{Result, process};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    /// Optimised builds, at the sizes that the rows name.
    Full,
    /// The builds of the tests, once and at a tiny size, to show that each row still works.
    Tiny,
}

impl Scale {
    pub(super) fn pick<T>(self, full: T, tiny: T) -> T {
        match self {
            Self::Full => full,
            Self::Tiny => tiny,
        }
    }

    /// Builds the command, and gives it ready for arguments.
    pub(super) fn guarini(self) -> Result<Command> {
        self.program("--package guarini", "guarini")
    }

    /// The same for one of the workspace's examples.
    pub(super) fn example(self, name: &str) -> Result<Command> {
        self.program(
            &format!("--workspace --example {name}"),
            &format!("examples/{name}"),
        )
    }

    /// The same for a benchmark. Naming the whole workspace lets them all share their dependencies.
    pub(super) fn bench(self, name: &str) -> Command {
        let profile = self.pick("bench", "test");
        process::cargo(&format!(
            "bench --quiet --workspace --profile {profile} --bench {name} --"
        ))
    }

    fn program(self, target: &str, file: &str) -> Result<Command> {
        let (profile, folder) = self.pick(("release", "release"), ("dev", "debug"));
        let build = format!("build --quiet --profile {profile} {target}");
        process::run(&mut process::cargo(&build))?;
        let path = format!("{folder}/{file}{EXE_SUFFIX}");
        Ok(process::command(process::target().join(path)))
    }
}
