//! Child processes that do not outlive the command.
//!
//! Each child leads a process group (on Windows, a job), so ending it ends whatever it started.
//! Cancelling only raises a flag, which every wait polls. The work then unwinds as usual, and that ends
//! the children and removes the temporary files.

use std::io::{self, Read};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use guarini_search::Control;
use guarini_text::text_or_replaced;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::meter::Meter;

/// How often a wait looks for a cancellation and for the end of the process.
const POLL: Duration = Duration::from_millis(50);
/// How long a process gets to end by itself.
pub(super) const GRACE: Duration = Duration::from_millis(500);
/// The bytes that are kept from the end of stderr.
const STDERR_KEPT: usize = 1 << 11;

/// A running program. Dropping it ends the program and its descendants.
pub(super) struct Child<'a> {
    process: Box<dyn ChildWrapper>,
    pub(super) meter: Meter,
    control: Control<'a>,
    stderr_tail: Receiver<Vec<u8>>,
}

impl<'a> Child<'a> {
    /// An error names the program.
    pub(super) fn spawn(command: Command, control: Control<'a>) -> io::Result<Self> {
        control.poll().map_err(io::Error::other)?;
        let failure = format!("cannot run {}", command.get_program().display());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let named = |cause| io::Error::other(format!("{failure}: {cause}"));
        let (tail_sender, stderr_tail) = mpsc::channel();
        let process = command.spawn().map_err(named)?;
        let mut child = Self {
            meter: Meter::new(process.id()),
            process,
            control,
            stderr_tail,
        };
        if let Some(stderr) = child.process.stderr().take() {
            let keep_the_end = |pending: &mut Vec<u8>| {
                keep_last(pending, STDERR_KEPT);
                true
            };
            thread::Builder::new()
                .spawn(move || tail_sender.send(read_into(stderr, keep_the_end)))?;
        }
        Ok(child)
    }

    pub(super) fn spawn_piped(
        mut command: Command,
        control: Control<'a>,
    ) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let pipe = Stdio::piped;
        command.stdin(pipe()).stdout(pipe()).stderr(pipe());
        let mut child = Self::spawn(command, control)?;
        let stdin = child.process.stdin().take().expect("stdin is piped");
        let stdout = child.process.stdout().take().expect("stdout is piped");
        Ok((child, stdin, stdout))
    }

    /// Ends it, and gives `reason` with the end of its stderr below.
    pub(super) fn last_words(&mut self, reason: &str) -> String {
        self.kill();
        let tail = self.stderr_tail.recv_timeout(GRACE).unwrap_or_default();
        let tail = text_or_replaced(&tail, None).replace("\r\n", "\n");
        format!("{reason}\n{tail}").trim_end().to_owned()
    }

    /// The next of the `messages` that are read from its stdout, before its meter reads `budget`.
    pub(super) fn receive<T>(
        &mut self,
        messages: &Receiver<T>,
        budget: Duration,
    ) -> Result<T, RecvTimeoutError> {
        while self.meter.glance() < budget && !self.is_cancelled() {
            match messages.recv_timeout(POLL) {
                // What a finished process left running would keep its stdout open.
                Err(RecvTimeoutError::Timeout) if self.wait(Duration::ZERO).is_some() => {
                    self.kill()
                }
                Err(RecvTimeoutError::Timeout) => {}
                outcome => return outcome,
            }
        }
        Err(RecvTimeoutError::Timeout)
    }

    fn is_cancelled(&self) -> bool {
        self.control.poll().is_err()
    }

    /// How it ended, if it does so within `patience` by the wall clock.
    pub(super) fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        self.wait_until(|_| started.elapsed() >= patience)
    }

    /// How it ended, if it does so before its meter reads `budget`.
    pub(super) fn wait_within(&mut self, budget: Duration) -> Option<ExitStatus> {
        self.wait_until(|meter| meter.glance() >= budget)
    }

    fn wait_until(&mut self, is_late: impl Fn(&mut Meter) -> bool) -> Option<ExitStatus> {
        loop {
            let status = self.process.try_wait().ok()?;
            if status.is_some() || is_late(&mut self.meter) || self.is_cancelled() {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    fn kill(&mut self) {
        // Each of these fails only if the processes are gone already.
        let _ = self.process.start_kill();
        let _ = if cfg!(windows) {
            // A job's own `wait` needs a notification that `try_wait` may have consumed.
            self.process.inner_mut().wait()
        } else {
            self.process.wait()
        };
    }
}

impl Drop for Child<'_> {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Hands `consume` what has been read and not yet drained, until it says no or the input ends.
pub(super) fn read_into(
    mut pipe: impl Read,
    mut consume: impl FnMut(&mut Vec<u8>) -> bool,
) -> Vec<u8> {
    let (mut chunk, mut pending) = (vec![0; 1 << 16], Vec::new());
    loop {
        match pipe.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return pending,
            Ok(length) => pending.extend_from_slice(&chunk[..length]),
        }
        if !consume(&mut pending) {
            return pending;
        }
    }
}

pub(super) fn keep_last(bytes: &mut Vec<u8>, length: usize) {
    bytes.drain(..bytes.len().saturating_sub(length));
}
