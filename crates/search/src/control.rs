//! Limits, progress and cancellation for long work.

use std::cell::Cell;
use std::fmt;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::{Error, Ledger, Result, Shard};

/// The limits that work must keep to, and how it reports progress and learns that it should stop.
///
/// Work runs on rayon's current thread pool.
///
/// ```
/// # use std::{sync::atomic::AtomicBool, time::Duration};
/// # use guarini_search::Control;
/// let stop = AtomicBool::new(false);
/// let report = |done: f64| eprintln!("{:.0}%", 100.0 * done);
/// let control = Control::new()
///     .with_max_time(Some(Duration::from_secs(60)))
///     .with_progress(&report)
///     .with_cancel(&stop);
/// ```
#[derive(Clone, Copy, derive_more::Debug)]
#[debug("Control {{ max_memory: {max_memory}, max_time: {max_time:?}, .. }}")]
pub struct Control<'a> {
    max_memory: u64,
    max_time: Option<Duration>,
    /// When timed work began, and how long it may take.
    clock: Option<(Instant, Duration)>,
    progress: Option<&'a (dyn Fn(f64) + Sync)>,
    status: Option<&'a (dyn Fn(fmt::Arguments<'_>) + Sync)>,
    pulse: Option<&'a (dyn Fn() + Sync)>,
    cancel: Option<&'a AtomicBool>,
    ledger: Option<&'a dyn Ledger>,
}

impl<'a> Control<'a> {
    /// Allows 4 GiB and an estimated hour, reports nothing and never cancels.
    pub const fn new() -> Self {
        Self {
            max_memory: 4 << 30,
            max_time: Some(Duration::from_secs(3600)),
            clock: None,
            progress: None,
            status: None,
            pulse: None,
            cancel: None,
            ledger: None,
        }
    }

    /// Refuses work that needs more than `bytes` of memory.
    #[must_use]
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
    }

    /// Refuses work whose estimate passes `limit`. Work that has begun is not stopped, unless it is
    /// [`timed`](Self::timed).
    #[must_use]
    pub const fn with_max_time(mut self, limit: Option<Duration>) -> Self {
        self.max_time = limit;
        self
    }

    /// Starts the clock, unless it is running. Work then ends with [`Error::OutOfTime`] soon after
    /// the present time limit has passed, whatever was estimated.
    #[must_use]
    pub fn timed(mut self) -> Self {
        self.clock = self
            .clock
            .or(self.max_time.map(|limit| (Instant::now(), limit)));
        self
    }

    /// Calls `progress` often, from any thread, with the share of the current stage that is done.
    #[must_use]
    pub const fn with_progress(mut self, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Calls `status` often, from any thread, with a few words on work whose end is not known.
    #[must_use]
    pub const fn with_status(mut self, status: &'a (dyn Fn(fmt::Arguments<'_>) + Sync)) -> Self {
        self.status = Some(status);
        self
    }

    /// Calls `pulse` very often, from any thread, as long as work goes on, even if it has no
    /// progress to report.
    #[must_use]
    pub const fn with_pulse(mut self, pulse: &'a (dyn Fn() + Sync)) -> Self {
        self.pulse = Some(pulse);
        self
    }

    /// Ends the work with [`Error::Cancelled`] soon after `cancel` becomes true.
    #[must_use]
    pub const fn with_cancel(mut self, cancel: &'a AtomicBool) -> Self {
        self.cancel = Some(cancel);
        self
    }

    /// Has searches tell `ledger` how they are split, and what they have finished.
    #[must_use]
    pub const fn with_ledger(mut self, ledger: &'a dyn Ledger) -> Self {
        self.ledger = Some(ledger);
        self
    }

    /// The memory limit, in bytes.
    pub const fn max_memory(&self) -> u64 {
        self.max_memory
    }

    /// The time limit, if there is one.
    pub const fn max_time(&self) -> Option<Duration> {
        self.max_time
    }
}

/// What an engine calls while it works.
impl Control<'_> {
    /// The same limits and cancellation, for a part of the work whose progress would mislead.
    /// The ledger does not hear of it either.
    pub const fn quiet(mut self) -> Self {
        self.progress = None;
        self.ledger = None;
        self
    }

    /// The ledger, if there is one.
    pub fn ledger(&self) -> Option<&dyn Ledger> {
        self.ledger
    }

    /// Whether a search's finished slices are kept for a later run.
    pub fn keeps_slices(&self) -> bool {
        self.ledger.is_some_and(Ledger::keeps)
    }

    /// The limits under which to choose a method. Every shard must choose alike whatever its own
    /// limits, and so must a later run on other threads, which would judge the time otherwise.
    pub fn for_planning(self, shard: Shard) -> Self {
        if shard != Shard::WHOLE {
            self.with_max_memory(Self::new().max_memory)
                .with_max_time(None)
        } else if self.keeps_slices() {
            self.with_max_time(None)
        } else {
            self
        }
    }

    /// How much of a search's `core_seconds` must fit in the time limit: none, if its slices are
    /// kept and a run gets through a hundredth of them.
    pub fn at_one_go(&self, core_seconds: f64) -> f64 {
        if self.keeps_slices() && self.check_time(core_seconds / 100.0).is_ok() {
            0.0
        } else {
            core_seconds
        }
    }

    /// Tells the ledger that a `method` starts which cannot be split.
    pub fn begin_whole(&self, method: impl fmt::Display, core_seconds: f64) {
        if let Some(ledger) = self.ledger {
            ledger.begin_whole(&method.to_string(), core_seconds);
        }
    }

    /// The same, with a running clock that has at most `limit` left.
    pub fn within(mut self, limit: Duration) -> Self {
        let sooner =
            |&(start, whole): &(Instant, Duration)| whole.saturating_sub(start.elapsed()) < limit;
        self.clock = self.clock.filter(sooner).or(Some((Instant::now(), limit)));
        self
    }

    /// Fails if the caller has asked to stop, or the time is up. It costs a few loads.
    #[inline]
    pub fn poll(&self) -> Result<()> {
        /// Reading the clock takes longer than a step of a search, so only one poll in 64 does.
        fn is_due() -> bool {
            thread_local!(static POLLS: Cell<u8> = const { Cell::new(0) });
            POLLS
                .with(|polls| polls.replace(polls.get().wrapping_add(1)))
                .is_multiple_of(64)
        }
        match self.cancel {
            Some(cancel) if cancel.load(Ordering::Relaxed) => Err(Error::Cancelled),
            _ if is_due() => self.check_clock(),
            _ => Ok(()),
        }
    }

    #[cold]
    fn check_clock(&self) -> Result<()> {
        self.pulse.inspect(|pulse| pulse());
        match self.clock {
            Some((start, limit)) if start.elapsed() > limit => Err(Error::OutOfTime { limit }),
            _ => Ok(()),
        }
    }

    /// Reports that the share `done` (0 to 1) of the work is done, and polls.
    pub fn report(&self, done: f64) -> Result<()> {
        if let Some(progress) = self.progress {
            progress(done);
        }
        self.poll().and_then(|()| self.check_clock())
    }

    /// Reports how far work of unknown length has come, and polls.
    pub fn say(&self, words: fmt::Arguments<'_>) -> Result<()> {
        if let Some(status) = self.status {
            status(words);
        }
        self.poll().and_then(|()| self.check_clock())
    }

    /// Fails if `bytes` is past the memory limit.
    pub fn check_memory(&self, bytes: f64) -> Result<()> {
        let limit = self.max_memory;
        if bytes > limit as f64 {
            return Err(Error::TooMuchMemory { bytes, limit });
        }
        Ok(())
    }

    /// Fails if work that takes one thread `core_seconds` is past the time limit on all of them.
    pub fn check_time(&self, core_seconds: f64) -> Result<()> {
        self.check(Cost::new(core_seconds, 0.0))
    }

    /// Fails if `cost` is past a limit. A refusal for time says so if the memory is too much as well.
    pub fn check(&self, cost: Cost) -> Result<()> {
        let seconds = cost.seconds / rayon::current_num_threads() as f64;
        let fits = self.check_memory(cost.bytes);
        let Some(limit) = self.max_time.filter(|limit| seconds > limit.as_secs_f64()) else {
            return fits;
        };
        let memory = fits.is_err().then_some((cost.bytes, self.max_memory));
        Err(Error::TooLong {
            seconds,
            limit,
            memory,
        })
    }

    /// Whether a leaner method that takes `core_seconds` should stand in for one that lacks memory.
    /// Even with no time limit, more memory is a better way out than hours of a slower method.
    pub fn is_brief(&self, core_seconds: f64) -> bool {
        self.check_time(core_seconds).is_ok() && Self::new().check_time(core_seconds).is_ok()
    }

    /// Reports on work of `total` units, which several threads share.
    pub fn meter(&self, total: u64) -> Meter<'_> {
        let (control, done) = (*self, AtomicU64::new(0));
        Meter {
            control,
            total,
            done,
        }
    }
}

/// What a method expects some work to take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// On one thread of a 2 GHz processor.
    pub seconds: f64,
    /// At the most.
    pub bytes: f64,
}

impl Cost {
    /// So many seconds and bytes.
    pub const fn new(seconds: f64, bytes: f64) -> Self {
        Self { seconds, bytes }
    }

    /// The cost of this work and then the `next`.
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        Self::new(self.seconds + next.seconds, self.bytes.max(next.bytes))
    }
}

/// Adds up the work that is done, from [`Control::meter`].
#[derive(Debug)]
pub struct Meter<'a> {
    control: Control<'a>,
    total: u64,
    done: AtomicU64,
}

impl Meter<'_> {
    /// Reports that `units` more are done, and polls.
    pub fn advance(&self, units: u64) -> Result<()> {
        let done = self
            .done
            .fetch_add(units, Ordering::Relaxed)
            .saturating_add(units);
        self.control
            .report((done as f64 / self.total as f64).min(1.0))
    }
}

impl Default for Control<'_> {
    fn default() -> Self {
        Self::new()
    }
}
