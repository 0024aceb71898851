//! The process under load.

use std::io::{self, BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::{env, fs, thread};

use guarini_server::{Limits, Options, Server, WorkerCommand};
use tempfile::TempDir;

use crate::{Result, relay};

/// The unit of `/proc/PID/stat`.
const TICKS_A_SECOND: f64 = 100.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Server,
    Relay,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Server => "server",
            Self::Relay => "relay",
        }
    }
}

pub(crate) struct Host {
    pub(crate) kind: Kind,
    pub(crate) address: SocketAddr,
    child: Child,
    _data: TempDir,
}

impl Host {
    pub(crate) fn start(kind: Kind) -> Result<Self> {
        // The usual temporary folder may be in memory, where a flush costs nothing.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let mut child = Command::new(env::current_exe()?)
            .args(["host", kind.name()])
            .arg(data.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().ok_or("no stdout")?).read_line(&mut line)?;
        Ok(Self {
            kind,
            address: line.trim().parse()?,
            child,
            _data: data,
        })
    }

    /// User and system time together.
    pub(crate) fn cpu_seconds(&self) -> Result<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let fields = stat
            .rsplit(')')
            .next()
            .unwrap_or_default()
            .split_whitespace();
        let ticks = fields.skip(11).take(2).map(str::parse::<f64>);
        Ok(ticks.sum::<std::result::Result<f64, _>>()? / TICKS_A_SECOND)
    }

    pub(crate) fn peak_bytes(&self) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .ok_or("no VmHWM")?;
        Ok(peak.trim_end_matches("kB").trim().parse::<u64>()? << 10)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        // This closes its stdin, which ends it.
        let _ = self.child.wait();
    }
}

/// Serves on loopback, prints the address, and ends when stdin does.
pub(crate) fn run(kind: &str, folder: &Path) -> Result<()> {
    thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        process::exit(0)
    });
    let listen = SocketAddr::from(([127, 0, 0, 1], 0));
    if kind == Kind::Relay.name() {
        return relay::run(listen, folder);
    }
    let server = Server::bind(Options {
        listen,
        data: folder.to_owned(),
        engine: None,
        public_url: None,
        worker: WorkerCommand {
            program: env!("CARGO_BIN_EXE_guarini-test-worker").into(),
            arguments: Vec::new(),
        },
        limits: Limits {
            is_rate_limited: false,
            ..Limits::default()
        },
        warn: |words| eprintln!("{words}"),
    })?;
    println!("{}", server.address());
    server.run(|| false);
    Ok(())
}
