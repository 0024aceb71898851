//! A progress bar on stderr for work that takes more than a second, on a terminal only.
//!
//! Ctrl-C needs no handler: it ends the process, and the bar leaves the terminal as it found it.

use std::fmt;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use guarini_answers::Control;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_START: Duration = Duration::from_secs(1);
const STEPS: u64 = 1_000_000;

/// The bar of the work in hand. There is one, as there is one stderr.
static CURRENT: LazyLock<RwLock<Progress>> = LazyLock::new(|| Progress::start().into());

/// A control with the default limits, whose progress shows on the terminal.
pub(crate) fn control() -> Control<'static> {
    restart();
    if io::stderr().is_terminal() {
        Control::new()
            .with_progress(&set)
            .with_status(&say)
            .with_pulse(&pulse)
    } else {
        Control::new()
    }
}

/// Reports the share of the work that is done, from 0 to 1.
fn set(done: f64) {
    let done = done.clamp(0.0, 1.0);
    if let Some(bar) = current().due(Some(Look::Bar)) {
        let left = bar.elapsed().as_secs_f64() * (1.0 - done) / done;
        if let Ok(left) = Duration::try_from_secs_f64(left) {
            bar.set_message(format!("{} left", indicatif::HumanDuration(left)));
        }
        bar.set_position((done * STEPS as f64) as u64);
    }
}

/// Reports on work whose end is not known.
fn say(status: fmt::Arguments<'_>) {
    if let Some(bar) = current().due(Some(Look::Spinner)) {
        bar.set_message(status.to_string());
        bar.tick();
    }
}

/// Shows that work goes on which has nothing to report.
fn pulse() {
    const MILLISECONDS_A_BEAT: u128 = 100;
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    static BEATS: AtomicU64 = AtomicU64::new(0);
    let beats = (START.elapsed().as_millis() / MILLISECONDS_A_BEAT) as u64;
    if BEATS.load(Ordering::Relaxed) != beats {
        BEATS.store(beats, Ordering::Relaxed);
        if let Some(bar) = current().due(None) {
            bar.tick();
        }
    }
}

/// Clears the bar. Any further work gets a new one, after its own quiet second.
pub(crate) fn restart() {
    *CURRENT.write().unwrap_or_else(PoisonError::into_inner) = Progress::start();
}

/// Empties the bar for another stage of the same work.
pub(crate) fn next_stage() {
    let progress = current();
    if let Some(bar) = &progress.bar {
        bar.reset_elapsed();
        progress.show(Look::Spinner, bar);
    }
}

/// Runs `print` with the bar out of its way.
pub(crate) fn aside<T>(print: impl FnOnce() -> T) -> T {
    match &current().bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

fn current() -> RwLockReadGuard<'static, Progress> {
    CURRENT.read().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Spinner,
    Bar,
}

/// Any thread may report to it. Dropping it clears the bar.
#[derive(Debug)]
struct Progress {
    started: Instant,
    bar: Option<ProgressBar>,
    look: Mutex<Option<Look>>,
}

impl Progress {
    fn start() -> Self {
        let bar = io::stderr()
            .is_terminal()
            .then(|| ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden()));
        let started = Instant::now();
        Self {
            started,
            bar,
            look: Mutex::new(None),
        }
    }

    /// The bar, once it is time to show it, with a new `look` or as it is.
    fn due(&self, look: Option<Look>) -> Option<&ProgressBar> {
        let bar = self.bar.as_ref()?;
        if self.started.elapsed() < QUIET_START {
            return None;
        }
        if let Some(look) = look.or(bar.is_hidden().then_some(Look::Spinner)) {
            self.show(look, bar);
        }
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        Some(bar)
    }

    fn show(&self, look: Look, bar: &ProgressBar) {
        let template = match look {
            Look::Spinner => "{spinner} {elapsed} {wide_msg}",
            Look::Bar => "{spinner} {elapsed} {wide_bar} {percent:>3}% {msg:<18}",
        };
        let mut shown = self.look.lock().unwrap_or_else(PoisonError::into_inner);
        if shown.replace(look) != Some(look) {
            bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
            bar.set_message("");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
