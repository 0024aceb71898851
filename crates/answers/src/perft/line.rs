//! One count.

use std::fmt;

use guarini_rules::Move;
use guarini_search::Count;
use serde::Serialize;

use super::suite::Case;
use crate::split::{Keys, Recorded, take};
use crate::{Answer, Spelt};

/// The count after one move, or a position's total.
#[derive(Debug, Serialize)]
pub(crate) struct Line {
    #[serde(flatten)]
    subject: Subject,
    count: Spelt<Count>,
    #[serde(flatten)]
    verdict: Option<Verdict>,
    /// What it has besides, if it was read from a record.
    #[serde(flatten)]
    others: Keys,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Subject {
    Move { r#move: String },
    Total { depth: u8, fen: String },
}

#[derive(Debug, Serialize)]
struct Verdict {
    line: usize,
    ok: bool,
    checks: Vec<Check>,
}

/// One of a suite's counts, beside ours.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("D{depth} is given as {expected}, but is {count}")]
pub(super) struct Check {
    pub(super) depth: u8,
    pub(super) expected: Spelt<u64>,
    pub(super) count: Spelt<u64>,
}

impl Check {
    pub(super) fn is_wrong(&self) -> bool {
        self.count != self.expected
    }
}

impl Line {
    pub(super) fn of_move(mv: Move, count: u64) -> Self {
        Self {
            subject: Subject::Move {
                r#move: mv.to_string(),
            },
            count: Spelt(count.into()),
            verdict: None,
            others: Keys::new(),
        }
    }

    pub(super) fn total(case: &Case, depth: u8, count: u64, checks: Vec<Check>) -> Self {
        let fen = case.position.to_string();
        let ok = !checks.iter().any(Check::is_wrong);
        Self {
            subject: Subject::Total { depth, fen },
            count: Spelt(count.into()),
            verdict: case.line.map(|line| Verdict { line, ok, checks }),
            others: Keys::new(),
        }
    }
}

impl Recorded for Line {
    fn read(mut keys: Keys, _: bool) -> Option<Self> {
        let subject = match take(&mut keys, "move") {
            Some(r#move) => Subject::Move { r#move },
            None => Subject::Total {
                depth: take(&mut keys, "depth")?,
                fen: take(&mut keys, "fen")?,
            },
        };
        Some(Self {
            subject,
            count: take(&mut keys, "count")?,
            verdict: None,
            others: keys,
        })
    }
}

impl Answer for Line {
    fn is_wrong(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| !verdict.ok)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subject {
            Subject::Move { r#move: mv } => write!(f, "{mv}: {}", self.count),
            Subject::Total { .. } => self.count.fmt(f),
        }
    }
}
