//! A report for the student.

use std::fmt::{self, Display, Formatter};
use std::mem::discriminant;

use guarini_harness::grading::{Failure, Suite};
use guarini_text::printable;

use super::explain::explain;
use super::table::{how_to_repeat, one_line, some_of};
use crate::Request;
use crate::exercise::{POSSIBLE_DEGREE, method_name, suite_title};
use crate::points::{Mark, Points};
use crate::report::{Method, Report, Verdict, fault_word};

/// A whole report, given the request that it was made under.
#[derive(Debug)]
pub struct Full<'a>(pub &'a Report, pub &'a Request);

impl Display for Full<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(report, request) = *self;
        writeln!(f, "{}: {}\n", one_line(&report.source), report.word())?;
        if let Some(obstacle) = report.obstacle() {
            writeln!(f, "{}", printable(obstacle))?;
        }
        for method in report.methods() {
            let summary = textwrap::indent(&printable(&summary(method)), &" ".repeat(26));
            writeln!(f, "  {:22}  {}", self.name(method), summary.trim_start())?;
        }
        write!(f, "\n{}", mark_in_words(report))?;
        if !report.methods().is_empty() {
            write!(f, " {}", how_to_repeat(report.fresh_seed))?;
        }
        if let Some(remark) = &report.adjustment.remark {
            write!(f, "\nFrom the marker: {}", printable(remark))?;
        }
        if !report.not_graded.is_empty() {
            let files = one_line(&some_of(&report.not_graded));
            write!(f, "\nNot graded: {files}.")?;
        }
        for (method, verdict) in worth_explaining(report) {
            let call = verdict.failure().map_or(0, Failure::call);
            let explanation = textwrap::indent(&explain(verdict, report, request), "  ");
            let (suite, name) = (suite_title(verdict.suite), self.name(method));
            write!(f, "\n\n{suite}, call {call} of {name}\n{explanation}")?;
        }
        Ok(())
    }
}

impl Full<'_> {
    fn name(&self, method: &Method) -> String {
        if self.0.is_java {
            method_name(method.problem).to_owned()
        } else {
            method.problem.to_string()
        }
    }
}

pub(super) fn mark_in_words(report: &Report) -> String {
    let how = if report.adjustment.mark.is_some() {
        ", as set by the marker".to_owned()
    } else if report.penalty > Points::default() {
        format!(", after {} off for lateness", report.penalty)
    } else {
        String::new()
    };
    match report.mark() {
        Some(Mark::Points(points)) => format!("{points} of {} points{how}.", report.max_points),
        Some(Mark::Exempt) => "Exempt.".to_owned(),
        None => "No mark yet.".to_owned(),
    }
}

/// The failures, from the smallest board. Of a method's two, one is enough if they are of a kind.
/// A fresh board is shown only when there is no other.
pub(super) fn worth_explaining(report: &Report) -> Vec<(&Method, &Verdict)> {
    let size = |verdict: &Verdict| {
        let setup = verdict.failure()?.setup();
        Some((verdict.is_only_slow(), setup.n(), setup.pieces().len()))
    };
    let mut failures = Vec::new();
    for method in report.methods() {
        let has_board =
            |verdict: &&Verdict| verdict.outcome.is_err() && verdict.absence().is_none();
        let mut verdicts: Vec<&Verdict> = method.verdicts.iter().filter(has_board).collect();
        if verdicts.len() > 1 {
            verdicts.retain(|verdict| verdict.suite != Suite::Fresh);
        }
        verdicts.sort_by_key(|verdict| size(verdict));
        verdicts.dedup_by_key(|verdict| verdict.fault().map(discriminant));
        failures.extend(verdicts.into_iter().map(|verdict| (method, verdict)));
    }
    failures.sort_by_key(|(_, verdict)| size(verdict));
    failures
}

/// A line for each suite, and one for its growth.
fn summary(method: &Method) -> String {
    match method.verdicts.first().and_then(Verdict::absence) {
        Some(why) if why.is_empty() => "missing".to_owned(),
        Some(why) => format!("missing: {}", why.replace("; ", "\n")),
        None => {
            let lines = method.verdicts.iter().map(outcome).chain(growth(method));
            lines.collect::<Vec<_>>().join("\n")
        }
    }
}

fn outcome(verdict: &Verdict) -> String {
    let detail = match &verdict.outcome {
        Ok(tally) if verdict.suite == Suite::Tester => {
            format!("  total {}, checksum {}", tally.total(), tally.checksum())
        }
        Ok(tally) => format!("  {} boards", tally.calls()),
        Err(_) => String::new(),
    };
    let warning = if verdict.is_close {
        "; right, but slow: it took over half of --timeout"
    } else {
        ""
    };
    let (suite, word) = (suite_title(verdict.suite), verdict.word());
    format!("{suite}  {word}{detail}{warning}")
}

fn growth(method: &Method) -> Option<String> {
    let advice = match method.growth.as_ref()? {
        Ok(growth) => match growth.degree() {
            POSSIBLE_DEGREE => format!("grows like n^{POSSIBLE_DEGREE}"),
            ..POSSIBLE_DEGREE => format!("grows more slowly than n^{POSSIBLE_DEGREE}"),
            degree => format!("grows like n^{degree}; n^{POSSIBLE_DEGREE} is possible"),
        },
        Err(fault) => format!("not measured: {}", fault_word(fault)),
    };
    Some(format!("Advice only   {advice}"))
}
