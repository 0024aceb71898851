//! A report for an autograder.

use guarini_harness::grading::{Fault, Shrinking, Suite};
use serde_json::{Value, json};

use super::literal;
use crate::exercise::{POSSIBLE_DEGREE, method_name};
use crate::report::{Method, Report, Verdict};

/// A line of `--json`.
pub fn json(report: &Report) -> Value {
    let same_as: Vec<&str> = report.same_as().map(|other| &*other.label).collect();
    let methods: Vec<Value> = report.methods().iter().map(method).collect();
    json!({
        "student": report.student.label,
        "source": report.source,
        "passed": report.passed(),
        "result": report.word(),
        "message": report.obstacle(),
        "name": report.student.name,
        "id": report.student.id,
        "late": report.student.is_late,
        "points": report.points(),
        "max_points": report.max_points,
        "fresh_seed": report.fresh_seed,
        "not_graded": report.not_graded,
        "same_as": same_as,
        "late_penalty": report.penalty,
        "adjusted": report.adjustment.mark.is_some(),
        "remark": report.adjustment.remark,
        "methods": methods,
    })
}

fn method(method: &Method) -> Value {
    let growth = method.growth.iter().flatten().next().map(|growth| {
        let exponent = (growth.exponent() * 100.0).round() / 100.0;
        json!({"degree": growth.degree(), "exponent": exponent, "possible": POSSIBLE_DEGREE})
    });
    json!({
        "problem": method.problem.to_string(),
        "method": method_name(method.problem),
        "passed": method.passed(),
        "points": method.points(),
        "max_points": method.worth,
        "tester": method.verdict(Suite::Tester).map(suite),
        "second": method.verdict(Suite::Second).map(suite),
        "fresh": method.verdict(Suite::Fresh).map(suite),
        "growth": growth,
    })
}

fn suite(verdict: &Verdict) -> Value {
    let word = verdict.word();
    let failure = match &verdict.outcome {
        Ok(tally) => {
            let (calls, total, checksum) = (tally.calls(), tally.total(), tally.checksum());
            return json!({"verdict": word, "calls": calls, "total": total, "checksum": checksum});
        }
        Err(failure) => failure,
    };
    let mut row = match failure.fault() {
        Fault::Wrong(returned) => json!({"verdict": word, "returned": returned}),
        Fault::Error { message, line } => {
            json!({"verdict": word, "message": message, "line": line})
        }
        Fault::Changed(row, column) => json!({"verdict": word, "row": row, "column": column}),
        Fault::Stopped(message) => json!({"verdict": word, "message": message}),
        Fault::TimedOut => json!({"verdict": word, "stuck": verdict.is_stuck}),
        _ => return json!({"verdict": word, "message": verdict.absence()}),
    };
    row["expected"] = json!(failure.expected());
    row["call"] = json!(failure.call());
    row["shrunk"] = json!(match failure.shrinking() {
        Shrinking::Minimal => "minimal",
        Shrinking::OutOfTime => "partly",
        Shrinking::NeedsHistory => "needs-history",
        _ => "no",
    });
    row["n"] = json!(failure.setup().n());
    row["board"] = json!(literal::rows(failure.setup()));
    row["java"] = json!(literal::java(failure.setup()));
    row
}
