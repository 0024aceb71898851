//! A solution in another process.
//!
//! A thread serves each of its three pipes, so nothing that it does or fails to do can block the
//! grader past a deadline.

use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::Once;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{thread, vec};

use guarini_harness::Problem;
use guarini_harness::grading::{Candidate, Fault, Step};

use super::child::{Child, GRACE, keep_last, read_into};
use super::protocol::{self, Reply};
use crate::Watch;

/// The least that a process is charged, since one that has ended can no longer be read.
const LEAST_CHARGE: Duration = Duration::from_millis(50);
/// The bytes that are kept from the end of a line of stdout.
const LINE_KEPT: usize = 1 << 16;
/// More lines than this before the first reply are hardly debugging prints.
const SUSPICIOUS_LINES: usize = 1000;

pub(super) type Starter<'a> = dyn Fn(Problem) -> io::Result<Command> + Sync + 'a;

/// How to start a program that is asked about one problem.
#[derive(Clone, Copy)]
pub(super) struct Launch<'a> {
    pub(super) command: &'a Starter<'a>,
    /// For our own driver: what marks a reply, in place of what a solution could print too.
    pub(super) secret_marker: Option<&'a str>,
    pub(super) problem: Problem,
    pub(super) watch: Watch<'a>,
}

/// A program that is started whenever it is needed.
pub(super) struct Remote<'a> {
    launch: Launch<'a>,
    process: Option<io::Result<Process<'a>>>,
    /// What its clock read when the present process began.
    clock: Instant,
    last_wait: Duration,
}

impl<'a> Remote<'a> {
    /// Starts the program now, so that one that cannot run is not taken for a wrong solution.
    pub(super) fn start(launch: Launch<'a>) -> io::Result<Self> {
        let process = Some(Ok(Process::spawn(launch)?));
        Ok(Self {
            launch,
            process,
            clock: Instant::now(),
            last_wait: Duration::ZERO,
        })
    }

    /// How long the last process to be ended had gone without a reply, by its meter.
    pub(super) fn last_wait(&self) -> Duration {
        self.last_wait
    }

    fn process(&mut self) -> &mut io::Result<Process<'a>> {
        (self.process).get_or_insert_with(|| Process::spawn(self.launch))
    }
}

impl Candidate for Remote<'_> {
    fn submit(&mut self, steps: &[Step]) {
        if let Ok(process) = self.process() {
            process.unanswered += steps.iter().filter(|&&step| step == Step::Count).count();
            // If the process has stopped reading, the missing answers will tell.
            let _ = process.requests.send(steps.to_vec());
        }
    }

    fn answer(&mut self, deadline: Instant) -> Reply {
        let budget = deadline.saturating_duration_since(self.clock);
        match self.process() {
            Ok(process) => process.answer(budget),
            Err(cause) => Err(Fault::Stopped(cause.to_string())),
        }
    }

    fn restart(&mut self) {
        if let Some(Ok(mut process)) = self.process.take() {
            let used = process.child.meter.read();
            self.clock += used.max(LEAST_CHARGE);
            self.last_wait = used - process.last_reply;
            process.finish();
        }
    }

    fn now(&mut self) -> Instant {
        match &mut self.process {
            Some(Ok(process)) => self.clock + process.child.meter.read(),
            _ => self.clock,
        }
    }
}

impl Drop for Remote<'_> {
    fn drop(&mut self) {
        self.restart();
    }
}

struct Process<'a> {
    child: Child<'a>,
    requests: Sender<Vec<Step>>,
    replies: Receiver<Vec<Reply>>,
    received: vec::IntoIter<Reply>,
    unanswered: usize,
    /// What its meter read then.
    last_reply: Duration,
}

impl<'a> Process<'a> {
    fn spawn(launch: Launch<'a>) -> io::Result<Self> {
        let command = (launch.command)(launch.problem)?;
        let (child, mut stdin, stdout) = Child::spawn_piped(command, launch.watch.control)?;
        if let Some(marker) = launch.secret_marker {
            // If the process has stopped reading, the missing answers will tell.
            let _ = stdin.write_all(format!("{marker}\n").as_bytes());
        }
        let marker = launch.secret_marker.unwrap_or(protocol::MARKER).to_owned();
        let (requests, to_write) = mpsc::channel();
        let (reply_sender, replies) = mpsc::sync_channel(1024);
        thread::Builder::new().spawn(move || write_requests(stdin, launch.problem, &to_write))?;
        thread::Builder::new()
            .spawn(move || read_replies(stdout, &marker, &reply_sender, launch.watch.warn))?;
        Ok(Self {
            child,
            requests,
            replies,
            received: Vec::new().into_iter(),
            unanswered: 0,
            last_reply: Duration::ZERO,
        })
    }

    fn answer(&mut self, budget: Duration) -> Reply {
        loop {
            if let Some(reply) = self.received.next() {
                self.unanswered = self.unanswered.saturating_sub(1);
                return reply;
            }
            self.received = match self.child.receive(&self.replies, budget) {
                Ok(replies) => replies.into_iter(),
                Err(RecvTimeoutError::Disconnected) => return Err(self.why_it_stopped()),
                Err(RecvTimeoutError::Timeout) => return Err(Fault::TimedOut),
            };
            self.last_reply = self.child.meter.glance();
        }
    }

    fn why_it_stopped(&mut self) -> Fault {
        let reason = match self.child.wait(GRACE) {
            Some(status) => format!("ended without answering ({status})"),
            None => "closed its stdout without answering".to_owned(),
        };
        Fault::Stopped(self.child.last_words(&reason))
    }

    /// Closes its stdin, and if it is idle lets it tidy up.
    fn finish(mut self) {
        drop(self.requests);
        if self.unanswered == 0 {
            self.child.wait(GRACE);
        }
    }
}

fn write_requests(
    mut stdin: impl Write,
    problem: Problem,
    batches: &Receiver<Vec<Step>>,
) -> io::Result<()> {
    let mut lines = String::new();
    for batch in batches {
        for steps in batch.chunks(4096) {
            lines.clear();
            for &step in steps {
                protocol::push_request(&mut lines, problem, step);
            }
            stdin.write_all(lines.as_bytes())?;
        }
    }
    Ok(())
}

fn read_replies(stdout: impl Read, marker: &str, sender: &SyncSender<Vec<Reply>>, warn: fn(&str)) {
    static WARNED: Once = Once::new();
    let mut before_any_reply = Some(0);
    read_into(stdout, |pending| {
        let last_break = pending.iter().rposition(|&byte| byte == b'\n');
        let complete = last_break.map_or(0, |index| index + 1);
        let lines = String::from_utf8_lossy(&pending[..complete]);
        let reply = |line| protocol::reply(line, marker);
        let replies: Vec<_> = lines.lines().filter_map(reply).collect();
        before_any_reply = (before_any_reply.filter(|_| replies.is_empty()))
            .map(|earlier| earlier + lines.lines().filter(|line| !line.is_empty()).count());
        if before_any_reply > Some(SUSPICIOUS_LINES) {
            // A program that prints bare answers would otherwise learn of it when its time is up.
            let message = "the program has printed many lines but no reply.";
            WARNED.call_once(|| warn(&format!("{message} {}", protocol::reminder())));
        }
        pending.drain(..complete);
        keep_last(pending, LINE_KEPT);
        replies.is_empty() || sender.send(replies).is_ok()
    });
}
