//! The time that a program is charged for, which does not depend on how busy the machine is.
//!
//! It is the processor time of the program and its descendants. A program that sleeps or is blocked
//! would never run out of that, so a second in which it hardly runs is charged in full.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const SPELL: Duration = Duration::from_secs(1);
/// A program that gets no more than one part in this many of a processor is idle.
const IDLE_SHARE: u32 = 50;
/// How stale [`Meter::glance`] may be.
const GLANCE: Duration = Duration::from_millis(100);

pub(super) struct Meter {
    /// The program, then its descendants as last seen, each with the time that it had used.
    family: Vec<(Pid, Duration)>,
    idle: Duration,
    last_read: Instant,
    /// When the present spell began, and the processor time then.
    spell: (Instant, Duration),
}

impl Meter {
    pub(super) fn new(process: u32) -> Self {
        Self {
            family: vec![(Pid::from_u32(process), Duration::ZERO)],
            idle: Duration::ZERO,
            last_read: Instant::now(),
            spell: (Instant::now(), Duration::ZERO),
        }
    }

    /// A recent reading, which is cheap enough to take for every reply.
    pub(super) fn glance(&mut self) -> Duration {
        if self.last_read.elapsed() < GLANCE {
            self.busy() + self.idle
        } else {
            self.read()
        }
    }

    pub(super) fn read(&mut self) -> Duration {
        let (began, busy_before) = self.spell;
        let spell = began.elapsed();
        self.refresh(spell >= SPELL);
        self.last_read = Instant::now();
        if spell >= SPELL {
            if self.busy() - busy_before <= spell / IDLE_SHARE {
                self.idle += spell;
            }
            self.spell = (self.last_read, self.busy());
        }
        self.busy() + self.idle
    }

    fn busy(&self) -> Duration {
        self.family.iter().map(|&(_, used)| used).sum()
    }

    /// Finding new descendants takes a look at every process, and so is done once a spell.
    fn refresh(&mut self, finds_descendants: bool) {
        let Ok(mut system) = System::new() else {
            return;
        };
        let known: Vec<_> = self.family.iter().map(|&(pid, _)| pid).collect();
        let which = if finds_descendants {
            ProcessesToUpdate::All
        } else {
            ProcessesToUpdate::Some(&known)
        };
        let times = ProcessRefreshKind::nothing().without_tasks().with_cpu();
        system.refresh_processes_specifics(which, true, times);
        let mut next = 0;
        while let Some((member, used)) = self.family.get_mut(next) {
            let member = *member;
            if let Some(parent) = system.process(member) {
                *used = Duration::from_millis(parent.accumulated_cpu_time()).max(*used);
                for (&pid, process) in system.processes() {
                    // On Windows an orphan keeps its parent's id, which a later process may get.
                    let is_younger = process.start_time() >= parent.start_time();
                    if process.parent() == Some(member) && is_younger && !known.contains(&pid) {
                        self.family.push((pid, Duration::ZERO));
                    }
                }
            }
            next += 1;
        }
    }
}
