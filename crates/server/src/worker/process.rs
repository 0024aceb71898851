//! A worker as the server sees it: started, watched and ended.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{Message, Order};

/// How often a busy worker's time and memory are looked at.
const TICK: Duration = Duration::from_millis(10);

/// Work that stops itself at its limits can say how far it came, so it is given the chance. The
/// spare bytes are for what no search counts: code, the request and the answer.
const SPARE_TIME: Duration = Duration::from_millis(250);
const SPARE_BYTES: u64 = 48 << 20;

/// How long a worker may take to start.
const STARTUP: Duration = Duration::from_secs(120);

/// How to start a process that calls [`work`](crate::work).
#[derive(Clone, Debug)]
pub struct WorkerCommand {
    /// The program's file.
    pub program: PathBuf,
    /// Its arguments.
    pub arguments: Vec<OsString>,
}

/// Why an order was not seen through.
#[derive(Debug)]
pub(crate) enum Ended {
    OutOfTime,
    OutOfMemory,
    Unwanted,
    /// The worker did not start, or it died. The words are for the operator.
    Lost(String),
}

/// Dropping it ends the process.
#[derive(Debug)]
pub(crate) struct Worker {
    child: Child,
    orders: Sender<Order>,
    messages: Receiver<Message>,
    /// Known once it is ready.
    gauge: Option<Gauge>,
    /// Whether it is in mid-order, or may have kept memory that the next order would lack.
    is_spent: bool,
}

impl Worker {
    /// Its pipes have threads of their own, so that nothing it does can hold up its watcher.
    pub(crate) fn start(command: &WorkerCommand) -> io::Result<Self> {
        let mut child = Command::new(&command.program)
            .args(&command.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut stdin = child.stdin.take().expect("it is piped");
        let stdout = child.stdout.take().expect("it is piped");
        let ((orders, unsent), (heard, messages)) = (mpsc::channel(), mpsc::channel());
        let worker = Self {
            child,
            orders,
            messages,
            gauge: None,
            is_spent: false,
        };
        thread::Builder::new()
            .spawn(move || unsent.iter().try_for_each(|order| order.write(&mut stdin)))?;
        thread::Builder::new().spawn(move || listen(stdout, &heard))?;
        Ok(worker)
    }

    /// Whether it can take an order.
    pub(crate) fn is_fit(&mut self) -> bool {
        !self.is_spent && matches!(self.child.try_wait(), Ok(None))
    }

    /// Has `order` carried out, and hands each message to `take`. If that fails, the process is over.
    pub(crate) fn run(
        &mut self,
        order: Order,
        is_wanted: impl Fn() -> bool,
        take: impl FnMut(Message),
    ) -> Result<(), Ended> {
        let outcome = self.watch(order, is_wanted, take);
        if outcome.is_err() {
            self.end();
        }
        outcome
    }

    fn watch(
        &mut self,
        order: Order,
        is_wanted: impl Fn() -> bool,
        mut take: impl FnMut(Message),
    ) -> Result<(), Ended> {
        let mut gauge = match self.gauge.take() {
            Some(gauge) => gauge,
            None => match self.messages.recv_timeout(STARTUP) {
                Ok(Message::Ready { process }) => Gauge::new(process)?,
                _ => return Err(self.lost()),
            },
        };
        let most_time = order.max_time.saturating_add(SPARE_TIME);
        let most_bytes = order.max_memory.saturating_add(SPARE_BYTES);
        // If this fails, the messages end too.
        let _ = self.orders.send(order);
        let (began, mut looked) = (Instant::now(), Instant::now());
        loop {
            let until_look = TICK.saturating_sub(looked.elapsed());
            match self.messages.recv_timeout(until_look) {
                Ok(Message::Done) => break,
                Ok(message) => take(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.lost()),
            }
            if looked.elapsed() < TICK {
                continue;
            }
            looked = Instant::now();
            let growth = gauge.growth();
            self.is_spent = growth > SPARE_BYTES / 2;
            if !is_wanted() {
                return Err(Ended::Unwanted);
            } else if growth > most_bytes {
                return Err(Ended::OutOfMemory);
            } else if began.elapsed() > most_time {
                return Err(Ended::OutOfTime);
            }
        }
        self.gauge = Some(gauge);
        Ok(())
    }

    fn lost(&mut self) -> Ended {
        self.end();
        Ended::Lost(match self.child.wait() {
            Ok(status) => format!("a worker stopped with {status}"),
            Err(why) => format!("a worker stopped: {why}"),
        })
    }

    fn end(&mut self) {
        self.is_spent = true;
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.end();
    }
}

/// Passes messages on until the pipe ends or holds something else. An interpreter may print
/// before the worker's first.
fn listen(stdout: ChildStdout, heard: &Sender<Message>) {
    let lines = BufReader::new(stdout).split(b'\n').map_while(Result::ok);
    let messages = lines.map(|line| serde_json::from_slice(&line));
    let _ = messages
        .skip_while(Result::is_err)
        .map_while(Result::ok)
        .try_for_each(|message| heard.send(message).map_err(drop));
}

/// The memory that a process really holds, as the system reports it.
#[derive(Debug)]
struct Gauge {
    system: System,
    process: Pid,
    at_start: u64,
}

impl Gauge {
    fn new(process: u32) -> Result<Self, Ended> {
        let blind = |why| Ended::Lost(format!("cannot watch a worker's memory: {why}"));
        let mut gauge = Self {
            system: System::new().map_err(blind)?,
            process: Pid::from_u32(process),
            at_start: 0,
        };
        gauge.at_start = gauge.growth();
        Ok(gauge)
    }

    /// The bytes that it holds beyond those that it started with.
    fn growth(&mut self) -> u64 {
        let which = ProcessesToUpdate::Some(&[self.process]);
        let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.system.refresh_processes_specifics(which, true, memory);
        let process = self.system.process(self.process);
        process.map_or(0, |process| process.memory().saturating_sub(self.at_start))
    }
}
