//! Work on threads of its own, which Python waits for without the GIL.
//!
//! Each job has a new pool, because a forked child inherits a shared pool without its threads. No
//! worker touches Python, so Ctrl-C returns at once, even from a step that does not poll.

use std::panic::{self, AssertUnwindSafe};
use std::process;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use guarini_answers::{Control, Error, Result, parse_bytes};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::error::{bad_input, panic_message, raise};

/// How often a waiting caller looks for Ctrl-C and reports progress.
const HEARTBEAT: Duration = Duration::from_millis(50);
/// How many results the work may be ahead of its reader.
const BACKLOG: usize = 256;
/// That of a main thread, where the command does the same work.
const STACK_BYTES: usize = 8 << 20;

/// The keywords that every long call takes.
#[pyclass(frozen, module = "guarini._native")]
#[derive(Debug)]
pub(crate) struct Limits {
    #[pyo3(get)]
    max_memory: u64,
    force: bool,
    threads: u16,
    progress: Option<Py<PyAny>>,
}

#[pymethods]
impl Limits {
    #[new]
    fn new(
        max_memory: Option<&str>,
        force: bool,
        threads: u16,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let bytes = max_memory.map_or(Ok(Control::new().max_memory()), parse_bytes);
        Ok(Self {
            max_memory: bytes.map_err(|cause| raise(Error::new(cause).in_field("max_memory")))?,
            force,
            threads,
            progress,
        })
    }
}

/// Sends a result to the caller. It fails once nobody listens.
pub(crate) type Outlet<'a, T> = &'a mut (dyn FnMut(T) -> Result<()> + Send);

/// Work that gives results one by one. Dropping it cancels the work.
#[derive(Debug)]
pub(crate) struct Job<T> {
    results: Mutex<Receiver<PyResult<T>>>,
    shared: Arc<Shared>,
    progress: Option<Py<PyAny>>,
    /// The percentage that `progress` has heard of, and when.
    reported: (u8, Instant),
    process: u32,
}

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: AtomicBool,
    percent: AtomicU8,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        limits: &Bound<'_, Limits>,
        work: impl FnOnce(&Control<'_>, Outlet<'_, T>) -> Result<()> + Send + 'static,
    ) -> PyResult<Self> {
        let (py, limits) = (limits.py(), limits.get());
        let (sender, results) = mpsc::sync_channel(BACKLOG);
        let job = Self {
            results: Mutex::new(results),
            shared: Arc::default(),
            progress: limits.progress.as_ref().map(|call| call.clone_ref(py)),
            reported: (0, Instant::now()),
            process: process::id(),
        };
        let control = Control::new().with_max_memory(limits.max_memory);
        let control = control.with_max_time(control.max_time().filter(|_| !limits.force));
        let shared = Arc::clone(&job.shared);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(limits.threads.into());
        let pool = pool.stack_size(STACK_BYTES).build();
        pool.map_err(|cause| raise(Error::limit(cause)))?
            .spawn(move || {
                let report = |done: f64| {
                    shared
                        .percent
                        .store((100.0 * done).min(100.0) as u8, Relaxed)
                };
                let control = control.with_progress(&report);
                let control = control.with_cancel(&shared.is_cancelled);
                let unheard = |_| guarini_search::Error::Cancelled.into();
                let work = || {
                    work(&control, &mut |result| {
                        sender.send(Ok(result)).map_err(unheard)
                    })
                };
                let failure = match panic::catch_unwind(AssertUnwindSafe(work)) {
                    Ok(Ok(())) => return,
                    Ok(Err(error)) => raise(error),
                    Err(panic) => PyRuntimeError::new_err(panic_message(&*panic).to_owned()),
                };
                drop(sender.send(Err(failure)));
            });
        Ok(job)
    }

    /// Waits for work that has one result.
    pub(crate) fn run(
        limits: &Bound<'_, Limits>,
        work: impl FnOnce(&Control<'_>) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let mut job = Self::start(limits, |control, send| send(work(control)?))?;
        let result = job.next(limits.py())?.expect("sent before the end");
        job.report(limits.py(), 100)?;
        Ok(result)
    }

    /// The next result, or `None` after the last.
    pub(crate) fn next(&mut self, py: Python<'_>) -> PyResult<Option<T>> {
        if self.process != process::id() {
            return Err(bad_input("this answer was begun before the process forked"));
        }
        loop {
            if self.reported.1.elapsed() >= HEARTBEAT {
                py.check_signals()?;
                self.report(py, self.shared.percent.load(Relaxed))?;
            }
            let results = self.results.get_mut();
            let results = results.unwrap_or_else(PoisonError::into_inner);
            match py.detach(move || results.recv_timeout(HEARTBEAT)) {
                Ok(result) => return result.map(Some),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.report(py, 100).map(|()| None),
            }
        }
    }

    /// Tells the callback of the points gained, which is what tqdm's `update` takes.
    fn report(&mut self, py: Python<'_>, percent: u8) -> PyResult<()> {
        let gained = i16::from(percent) - i16::from(self.reported.0);
        self.reported = (percent, Instant::now());
        let mut callback = self.progress.iter();
        callback.try_for_each(|call| call.call1(py, (gained,)).map(drop))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.is_cancelled.store(true, Relaxed);
    }
}
