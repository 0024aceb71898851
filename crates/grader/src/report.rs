//! What was found.

use std::sync::Arc;

use guarini_harness::grading::{Failure, Fault, Growth, Suite};
use guarini_harness::{Problem, Tally};

use crate::Request;
use crate::points::{Mark, Points};
use crate::student::Student;

/// What became of one submission.
#[derive(Debug)]
pub struct Report {
    pub(crate) student: Student,
    /// The file, the folder or the command.
    pub(crate) source: String,
    pub(crate) is_java: bool,
    /// The student's files that played no part.
    pub(crate) not_graded: Vec<String>,
    pub(crate) max_points: Points,
    pub(crate) fresh_seed: i64,
    pub(crate) status: Status,
    /// Those with the same solution, who may include this student.
    pub(crate) alike: Arc<[Student]>,
    /// What lateness costs.
    pub(crate) penalty: Points,
    pub(crate) adjustment: Adjustment,
}

/// The marker's own word on a student.
#[derive(Clone, Debug, Default)]
pub(crate) struct Adjustment {
    pub(crate) mark: Option<Mark>,
    pub(crate) remark: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Status {
    Graded(Vec<Method>),
    CompileError(String),
    /// It was not judged, for this reason, and waits for the marker.
    Held(String),
    NoSubmission(String),
    Unreadable(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Method {
    pub(crate) problem: Problem,
    pub(crate) worth: Points,
    /// One for each suite that counts, and last one for the fresh boards.
    pub(crate) verdicts: Vec<Verdict>,
    /// If it was asked for.
    pub(crate) growth: Option<Result<Growth, Fault>>,
}

/// How one method did in one suite.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) suite: Suite,
    pub(crate) outcome: Result<Tally, Failure>,
    /// Whether it ran out of time with most of it spent on one board.
    pub(crate) is_stuck: bool,
    /// Whether it passed with most of its time spent.
    pub(crate) is_close: bool,
    /// What the source adds: the line that threw, or a name that looks like the missing one.
    pub(crate) clue: Option<String>,
}

impl Verdict {
    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.outcome.as_ref().err()
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.failure().map(Failure::fault)
    }

    /// Whether every answer was right when its time ran out, and no one board is to blame.
    pub(crate) fn is_only_slow(&self) -> bool {
        self.fault() == Some(&Fault::TimedOut) && !self.is_stuck
    }

    /// Why the method is missing, if it is.
    pub(crate) fn absence(&self) -> Option<String> {
        let Fault::Missing(why) = self.fault()? else {
            return None;
        };
        Some(match &self.clue {
            Some(clue) => format!("{why}; {clue}"),
            None => why.clone(),
        })
    }

    /// The one word that tables and JSON give it.
    pub(crate) fn word(&self) -> &'static str {
        self.fault().map_or("pass", fault_word)
    }
}

impl Method {
    pub(crate) fn passed(&self) -> bool {
        self.verdicts.iter().all(|verdict| verdict.outcome.is_ok())
    }

    pub(crate) fn points(&self) -> Points {
        if self.passed() {
            self.worth
        } else {
            Points::default()
        }
    }

    pub(crate) fn verdict(&self, suite: Suite) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| verdict.suite == suite)
    }
}

impl Status {
    pub(crate) fn passed(&self) -> bool {
        matches!(self, Self::Graded(methods) if methods.iter().all(Method::passed))
    }

    /// What it earns, if it was judged.
    pub(crate) fn points(&self) -> Option<Points> {
        match self {
            Self::Graded(methods) => Some(methods.iter().map(Method::points).sum()),
            Self::CompileError(_) => Some(Points::default()),
            Self::Held(_) | Self::NoSubmission(_) | Self::Unreadable(_) => None,
        }
    }

    /// The one word that tables and JSON give it.
    pub(crate) fn word(&self) -> &'static str {
        match self {
            Self::Graded(_) if self.passed() => "pass",
            Self::Graded(_) => "fail",
            Self::CompileError(_) => "compile-error",
            Self::Held(_) => "held",
            Self::NoSubmission(_) => "no-submission",
            Self::Unreadable(_) => "unreadable",
        }
    }
}

impl Report {
    pub(crate) fn new(student: Student, source: String, status: Status, request: &Request) -> Self {
        Self {
            student,
            source,
            is_java: true,
            not_graded: Vec::new(),
            max_points: request.max_points(),
            fresh_seed: request.fresh_seed,
            status,
            alike: Arc::default(),
            penalty: Points::default(),
            adjustment: Adjustment::default(),
        }
    }

    pub(crate) fn methods(&self) -> &[Method] {
        match &self.status {
            Status::Graded(methods) => methods,
            _ => &[],
        }
    }

    pub(crate) fn method(&self, problem: Problem) -> Option<&Method> {
        self.methods()
            .iter()
            .find(|method| method.problem == problem)
    }

    /// Whether every method that counts passed every suite that does.
    pub fn passed(&self) -> bool {
        self.status.passed()
    }

    /// The marker's own, or else what it earns less the penalty.
    pub(crate) fn mark(&self) -> Option<Mark> {
        let earned = self.status.points();
        let earned = earned.map(|points| Mark::Points(points - self.penalty));
        self.adjustment.mark.or(earned)
    }

    /// The mark, if it is a number.
    pub(crate) fn points(&self) -> Option<Points> {
        match self.mark()? {
            Mark::Points(points) => Some(points),
            Mark::Exempt => None,
        }
    }

    pub(crate) fn word(&self) -> &'static str {
        self.status.word()
    }

    pub(crate) fn same_as(&self) -> impl Iterator<Item = &Student> {
        self.alike.iter().filter(|&other| *other != self.student)
    }

    /// Why it has no mark, if it has none.
    pub(crate) fn lack_of_mark(&self) -> Option<String> {
        let why = self.obstacle_in_short().filter(|_| self.mark().is_none())?;
        Some(
            self.unreadable()
                .unwrap_or(format!("{}: {why}", self.word())),
        )
    }

    pub(crate) fn obstacle_in_short(&self) -> Option<&str> {
        Some(self.obstacle()?.lines().next().unwrap_or_default())
    }

    /// What could not be read, and why, unless the marker gave the mark.
    pub fn unreadable(&self) -> Option<String> {
        match &self.status {
            Status::Unreadable(cause) if self.mark().is_none() => {
                Some(format!("cannot read {}: {cause}", self.source))
            }
            _ => None,
        }
    }

    /// Why it was not graded.
    pub(crate) fn obstacle(&self) -> Option<&str> {
        match &self.status {
            Status::Graded(_) => None,
            Status::CompileError(why)
            | Status::Held(why)
            | Status::NoSubmission(why)
            | Status::Unreadable(why) => Some(why),
        }
    }
}

pub(crate) fn fault_word(fault: &Fault) -> &'static str {
    match fault {
        Fault::Wrong(_) => "wrong",
        Fault::Error { .. } => "exception",
        Fault::Changed(..) => "changed-board",
        Fault::Missing(_) => "missing",
        Fault::TimedOut => "timeout",
        _ => "crash",
    }
}

#[cfg(test)]
impl Report {
    pub(crate) fn of(student: Student, status: Status) -> Self {
        Self {
            fresh_seed: 7,
            ..Self::new(student, String::new(), status, &Request::default())
        }
    }
}
