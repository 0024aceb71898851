//! Runs solutions through the suites. It does not know whose they are.

mod child;
mod confine;
mod java;
mod meter;
pub(crate) mod protocol;
mod remote;
mod source;

use std::ffi::OsString;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use guarini_harness::Problem;
use guarini_harness::grading::{Candidate, Fault, Growth, Script, Suite};
use rayon::prelude::*;
use tempfile::TempDir;

use self::confine::Rights;
use self::java::{Compiled, Workshop};
use self::remote::{Launch, Remote, Starter};
pub(crate) use self::source::Source;
use crate::error::{Error, Result};
use crate::report::{Method, Status, Verdict};
use crate::request::unguessable;
use crate::{Request, Watch};

/// Runs any number of solutions, side by side if it is asked to. Once it is cancelled, its results mean nothing.
pub(crate) struct Runner<'a> {
    request: &'a Request,
    watch: Watch<'a>,
    /// For each problem; recorded when first needed, and shared by all solutions.
    scripts: [OnceLock<Vec<Script>>; 4],
    /// Opened for the first solution in Java.
    workshop: Mutex<Option<Workshop<'a>>>,
    solutions: usize,
    methods_done: AtomicUsize,
}

impl<'a> Runner<'a> {
    /// Progress is reported as a share of so many solutions.
    pub(crate) fn new(request: &'a Request, watch: Watch<'a>, solutions: usize) -> Self {
        Self {
            request,
            watch,
            scripts: Default::default(),
            workshop: Mutex::default(),
            solutions,
            methods_done: AtomicUsize::new(0),
        }
    }

    /// Records the boards now, which spares the first solution the wait.
    pub(crate) fn prepare(&self) {
        for &problem in &self.request.problems {
            self.scripts(problem);
        }
    }

    /// Grades a program, given with its arguments, that speaks the line protocol.
    pub(crate) fn grade_command(&self, command: &[OsString]) -> Result<Status> {
        if self.request.is_trusted {
            let trusted = |_| {
                let mut program = Command::new(&command[0]);
                program.args(&command[1..]);
                Ok(program)
            };
            return self.grade(&trusted, None).map(Status::Graded);
        }
        if !confine::is_available() {
            return Err(Error::CannotConfine);
        }
        let scratch = TempDir::with_prefix("guarini-")?;
        let rights = Rights::to_run(command, scratch.path());
        let confined = |_| {
            let mut program = confine::bare(&command[0]);
            program.args(&command[1..]);
            program.envs([("HOME", scratch.path()), ("TMPDIR", scratch.path())]);
            confine::restrict(&mut program, &rights)?;
            Ok(program)
        };
        self.grade(&confined, None).map(Status::Graded)
    }

    /// Compiles and grades a solution in Java, which comes first, with its helpers.
    pub(crate) fn grade_sources(&self, sources: &[Source]) -> Result<Status> {
        let compiled = match self.compile(sources)? {
            Ok(compiled) => compiled,
            Err(obstacle) => {
                self.count_done(self.request.problems.len());
                return Ok(obstacle);
            }
        };
        let marker = format!("@{:x} ", unguessable());
        let mut methods = self.grade(&|problem| compiled.driver(problem), Some(&marker))?;
        let mut crashed_at_once = false;
        for verdict in methods.iter_mut().flat_map(|method| &mut method.verdicts) {
            if let Err(failure) = &verdict.outcome {
                verdict.clue = sources[0].clue(failure);
                crashed_at_once |=
                    failure.call() == 1 && matches!(failure.fault(), Fault::Stopped(_));
            }
        }
        if crashed_at_once {
            compiled.check(self.watch.control)?;
        }
        Ok(Status::Graded(methods))
    }

    fn compile(&self, sources: &[Source]) -> Result<Result<Compiled, Status>> {
        let mut guard = self.workshop.lock().unwrap_or_else(PoisonError::into_inner);
        let workshop = match &mut *guard {
            Some(workshop) => workshop,
            empty => empty.insert(Workshop::open(self.request, self.watch.control)?),
        };
        workshop.compile(sources)
    }

    fn scripts(&self, problem: Problem) -> &[Script] {
        let request = self.request;
        let record = |suite| match suite {
            Suite::Fresh => Script::fresh(problem, request.fresh_seed, &request.suites),
            _ => Script::with_seed(suite, problem, request.seed),
        };
        self.scripts[problem as usize].get_or_init(|| request.all_suites().map(record).collect())
    }

    /// Runs the methods side by side, and then measures their growth one at a time.
    fn grade(&self, command: &Starter<'_>, secret_marker: Option<&str>) -> Result<Vec<Method>> {
        let watch = self.watch;
        let start = |problem| {
            let launch = Launch {
                command,
                secret_marker,
                problem,
                watch,
            };
            Remote::start(launch).map_err(Error::CannotRun)
        };
        let methods = self.request.problems.par_iter().map(|&problem| {
            let scripts = self.scripts(problem);
            let verdicts = self.verdicts(scripts, &mut start(problem)?);
            self.count_done(1);
            let worth = self.request.points.of(problem);
            Ok(Method {
                problem,
                worth,
                verdicts,
                growth: None,
            })
        });
        let mut methods: Vec<_> = methods.collect::<Result<_>>()?;
        for method in methods.iter_mut().filter(|_| self.request.growth) {
            let (mut remote, limit) = (start(method.problem)?, self.request.timeout);
            method.growth = Some(Growth::measure(&mut remote, method.problem, limit));
        }
        Ok(methods)
    }

    fn verdicts(&self, scripts: &[Script], remote: &mut Remote<'_>) -> Vec<Verdict> {
        let (mut verdicts, limit) = (Vec::<Verdict>::new(), self.request.timeout);
        for (script, suite) in scripts.iter().zip(self.request.all_suites()) {
            if let Some(missing) = verdicts.last().filter(|last| last.absence().is_some()) {
                verdicts.push(Verdict {
                    suite,
                    ..missing.clone()
                });
                continue;
            }
            let started = remote.now();
            let mut outcome = script.run(remote, limit);
            let timed_out = matches!(&outcome, Err(failure) if *failure.fault() == Fault::TimedOut);
            let is_stuck = timed_out && remote.last_wait() > limit / 2;
            let is_close = outcome.is_ok() && remote.now() - started > limit / 2;
            // A fresh board is shown only when there is no other.
            if suite != Suite::Fresh || verdicts.iter().all(|earlier| earlier.outcome.is_ok()) {
                outcome = outcome.map_err(|failure| failure.shrink(remote, limit));
            }
            verdicts.push(Verdict {
                suite,
                outcome,
                is_stuck,
                is_close,
                clue: None,
            });
        }
        verdicts
    }

    fn count_done(&self, methods: usize) {
        let done = self.methods_done.fetch_add(methods, Ordering::Relaxed) + methods;
        let in_all = self.solutions * self.request.problems.len();
        // The waits for children see a cancellation.
        let _ = self.watch.control.report(done as f64 / in_all as f64);
    }
}
