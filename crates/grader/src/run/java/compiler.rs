//! The JVM that compiles for the whole class, since starting javac costs more than what it compiles.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{ChildStdin, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use guarini_search::Control;

use super::jdk::COMPILE_LIMIT;
use crate::run::child::Child;
use crate::run::protocol::MARKER;

const FILES: [&str; 3] = [
    include_str!("Compiler.java"),
    include_str!("Allowed.java"),
    include_str!("OnlyForMain.java"),
];

/// Its classes as one file, which is all that `java` runs from source before JDK 22.
pub(super) fn source() -> String {
    let lines = FILES.iter().flat_map(|file| file.lines().skip(1));
    let (imports, rest): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("import "));
    let (imports, rest) = (imports.join("\n"), rest.join("\n"));
    format!("package guarini;\n{imports}\n{rest}")
}

/// It speaks the protocol that `Compiler.java` describes.
pub(super) struct Compiler<'a> {
    child: Child<'a>,
    requests: ChildStdin,
    replies: Receiver<String>,
}

impl<'a> Compiler<'a> {
    pub(super) fn start(java: Command, control: Control<'a>) -> io::Result<Self> {
        let (child, requests, stdout) = Child::spawn_piped(java, control)?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            for line in BufReader::new(stdout).lines().map_while(Result::ok) {
                // The JVM may print warnings of its own.
                if let Some(reply) = line.strip_prefix(MARKER) {
                    let _ = sender.send(reply.replace('\0', "\n"));
                }
            }
        });
        Ok(Self {
            child,
            requests,
            replies,
        })
    }

    /// The reply, or why there is none. After that it is of no more use.
    pub(super) fn ask(&mut self, request: &str) -> Result<String, String> {
        let deadline = self.child.meter.read() + COMPILE_LIMIT;
        // If it has stopped reading, the missing reply will tell.
        let _ = writeln!(self.requests, "{request}");
        let reply = self.child.receive(&self.replies, deadline);
        reply.map_err(|why| match why {
            RecvTimeoutError::Disconnected => self.child.last_words("the compiler stopped"),
            RecvTimeoutError::Timeout => {
                format!("compiling took more than {} s", COMPILE_LIMIT.as_secs())
            }
        })
    }
}
