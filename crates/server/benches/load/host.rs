//! The process under load.

use std::io::{self, BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::{env, fs, thread};

use guarini_server::{Limits, Options, Server, WorkerCommand};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use tempfile::TempDir;

use crate::{Result, relay};

pub(crate) struct Host {
    pub(crate) is_relay: bool,
    pub(crate) address: SocketAddr,
    child: Child,
    _data: TempDir,
}

impl Host {
    pub(crate) fn start(name: &str) -> Result<Self> {
        // The usual temporary folder may be in memory, where a flush costs nothing.
        let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let mut child = Command::new(env::current_exe()?)
            .args(["host", name])
            .arg(data.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().ok_or("no stdout")?).read_line(&mut line)?;
        Ok(Self {
            is_relay: name == "relay",
            address: line.trim().parse()?,
            child,
            _data: data,
        })
    }

    /// User and system time together.
    pub(crate) fn cpu_seconds(&self) -> Result<f64> {
        let (mut system, id) = (System::new()?, Pid::from_u32(self.child.id()));
        let times = ProcessRefreshKind::nothing().without_tasks().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, times);
        let process = system.process(id).ok_or("the host has gone")?;
        Ok(process.accumulated_cpu_time() as f64 / 1000.0)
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
pub(crate) fn run(name: &str, folder: &Path) -> Result<()> {
    thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        process::exit(0)
    });
    let listen = SocketAddr::from(([127, 0, 0, 1], 0));
    if name == "relay" {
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
