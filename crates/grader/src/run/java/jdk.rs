//! Finds the JDK, and says how to start its JVM.

use std::env::{self, consts::EXE_SUFFIX};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use guarini_search::Control;

use crate::error::{Error, Result};
use crate::run::child::Child;
use crate::run::confine::{self, Rights};

pub(super) const COMPILE_LIMIT: Duration = Duration::from_secs(120);

const JVM_OPTIONS: [&str; 12] = [
    // Many JVMs run at once, so each gets one collector thread and reserves little.
    "-XX:+UseSerialGC",
    "-Xms64m",
    "-Xmx512m",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:ReservedCodeCacheSize=64m",
    // Nothing is left in the system's temporary folder.
    "-XX:-UsePerfData",
    "-Djava.io.tmpdir=.",
    // An exception keeps its stack trace, however often it is thrown.
    "-XX:-OmitStackTraceInFastThrow",
    // Messages are in UTF-8 by the first up to JDK 17, and by the second after.
    "-Dfile.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    // Windows and macOS do not take the locale from the environment.
    "-Duser.language=en",
    "-Duser.country=US",
];

#[derive(Clone, Debug)]
pub(super) struct Jdk {
    pub(super) home: PathBuf,
    /// Whether `java` runs a source file, as it does from JDK 11.
    pub(super) runs_source: bool,
    /// What each JVM may do at the least, if it is confined.
    rights: Option<Rights>,
}

impl Jdk {
    /// The first `java` on the `PATH` may be an older one with no `javac`, or a stand-in for the real one.
    pub(super) fn find(is_trusted: bool, control: Control<'_>) -> Result<Self> {
        let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        let home = home.map(|home| Path::new(&home).join("bin"));
        let path = env::var_os("PATH").unwrap_or_default();
        let has = |bin: &Path, tool| bin.join(format!("{tool}{EXE_SUFFIX}")).is_file();
        let bin = (home.into_iter().chain(env::split_paths(&path)))
            .filter_map(|bin| std::path::absolute(bin).ok())
            .find(|bin| has(bin, "javac") && has(bin, "java"))
            .ok_or_else(|| Error::NoJdk("cannot find javac".to_owned()))?;
        let mut java = confine::bare(bin.join("java"));
        java.args(JVM_OPTIONS);
        java.args(["-XshowSettings:properties", "-version"]);
        let settings = output_of(java, control)?;
        let property = |name| {
            let value = (settings.lines()).find_map(|line| line.trim().strip_prefix(name));
            value.ok_or_else(|| Error::NoJdk(settings.clone()))
        };
        let mut home = PathBuf::from(property("java.home = ")?);
        if home.ends_with("jre") {
            home.pop();
        }
        let version = property("java.specification.version = ")?;
        let mut rights = Rights::to_start(&bin.join("java"));
        let own = confine::installation(&home.join("bin/java"));
        rights.readable.extend(own);
        // Conda keeps a JDK's libraries beside it.
        let libraries = home.parent().filter(|_| home.ends_with("lib/jvm"));
        rights.readable.push(libraries.unwrap_or(&home).to_owned());
        Ok(Self {
            home,
            runs_source: version.parse().is_ok_and(|version: u32| version >= 11),
            rights: (!is_trusted && confine::is_available()).then_some(rights),
        })
    }

    /// A JVM in `folder` that can read its class path, and write only to `writable`.
    pub(super) fn java(
        &self,
        folder: &Path,
        classpath: &[PathBuf],
        readable: &[PathBuf],
        writable: Option<&Path>,
    ) -> io::Result<Command> {
        let mut java = confine::bare(self.home.join("bin").join("java"));
        java.current_dir(folder).args(JVM_OPTIONS).arg("-cp");
        java.arg(env::join_paths(classpath).map_err(io::Error::other)?);
        if let Some(mut rights) = self.rights.clone() {
            rights.readable.extend_from_slice(classpath);
            rights.readable.extend_from_slice(readable);
            rights.writable.extend(writable.map(Path::to_owned));
            confine::restrict(&mut java, &rights)?;
        }
        Ok(java)
    }
}

/// What a tool prints. It is given nothing of a student's, so a failure is the JDK's.
pub(super) fn output_of(mut tool: Command, control: Control<'_>) -> Result<String> {
    let mut log = tempfile::tempfile()?;
    tool.stdin(Stdio::null());
    tool.stdout(log.try_clone()?).stderr(log.try_clone()?);
    let mut child = Child::spawn(tool, control).map_err(|why| Error::NoJdk(why.to_string()))?;
    let status = child.wait_within(COMPILE_LIMIT);
    let mut printed = Vec::new();
    log.rewind()?;
    log.take(1 << 20).read_to_end(&mut printed)?;
    let printed = guarini_text::text_or_replaced(&printed, None).replace("\r\n", "\n");
    match (status, printed.trim_end()) {
        (Some(status), _) if status.success() => Ok(printed),
        (Some(status), "") => Err(Error::NoJdk(status.to_string())),
        (None, "") => Err(Error::NoJdk("it does not end".to_owned())),
        (_, message) => Err(Error::NoJdk(message.to_owned())),
    }
}
