//! Puts off Ctrl-C and other signals to end, for a command that has something to tidy up.
//!
//! A signal only raises a flag, which the command polls. It then unwinds as usual, and that saves
//! its game, restores the terminal or ends its children.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{fs, io, process, thread};

use signal_hook::consts::{self, TERM_SIGNALS};
use signal_hook::flag;

use crate::{Error, Result};

/// What closing the terminal's window sends.
#[cfg(not(windows))]
const HANG_UP: c_int = consts::SIGHUP;
#[cfg(windows)]
const HANG_UP: c_int = consts::SIGBREAK;

/// How long tidying up may take, should it be stuck on a full pipe or a dead disk.
const GRACE: Duration = Duration::from_secs(10);

/// The signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Raised just after it, for a `Control` to watch.
pub(crate) static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, a signal to end waits for [`exit_if_interrupted`].
pub(crate) fn catch() -> Result<()> {
    register().map_err(|why| Error::new(format!("cannot catch signals: {why}")))?;
    thread::spawn(|| {
        while !is_interrupted() {
            thread::sleep(Duration::from_secs(1));
        }
        thread::sleep(GRACE);
        exit_if_interrupted();
    });
    Ok(())
}

fn register() -> io::Result<()> {
    let hang_up = (!is_under_nohup()).then_some(HANG_UP);
    for signal in TERM_SIGNALS.iter().copied().chain(hang_up) {
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
        flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    // With this caught, a write past `ulimit -f` fails like any other instead of killing us.
    #[cfg(unix)]
    flag::register(consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Whether a hang-up is being ignored, which catching it would undo. Only Linux says so in a file.
fn is_under_nohup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|mask| mask & (1 << (HANG_UP - 1)) != 0)
}

pub(crate) fn is_interrupted() -> bool {
    CAUGHT.load(Ordering::Relaxed) != 0
}

/// If a signal has come, exits with the code that a shell would give it: 130 for Ctrl-C.
pub(crate) fn exit_if_interrupted() {
    if is_interrupted() {
        process::exit(128 + CAUGHT.load(Ordering::Relaxed) as i32);
    }
}
