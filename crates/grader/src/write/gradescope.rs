//! Gradescope's `results.json`.

use guarini_harness::Problem;
use guarini_text::printable;
use serde_json::{Value, json};

use super::explain::explain;
use super::table::how_to_repeat;
use super::text::worth_explaining;
use crate::exercise::method_name;
use crate::report::Method;
use crate::{Report, Request};

/// One student's results, with a test for each method. What did not compile fails them all.
pub fn gradescope(report: &Report, request: &Request) -> Value {
    let seed = how_to_repeat(report.fresh_seed);
    let detail = report.obstacle().unwrap_or(&seed);
    let output = format!("{}: {}\n\n{detail}", report.source, report.word());
    let mut results = json!({
        "output": printable(&output),
        // Otherwise the page would take a student's text for HTML.
        "output_format": "text",
        "test_output_format": "text",
        "tests": [],
    });
    // What was not judged has no score, and so no tests: each would need one.
    if let Some(points) = report.points() {
        let test = |&problem| test(report, request, problem);
        results["score"] = json!(points);
        results["tests"] = request.problems.iter().map(test).collect();
    }
    results
}

fn test(report: &Report, request: &Request, problem: Problem) -> Value {
    let method = report.method(problem);
    let mut output = Vec::new();
    output.extend(report.obstacle().map(|why| printable(why).into_owned()));
    for (failed, verdict) in worth_explaining(report) {
        if failed.problem == problem {
            output.push(explain(verdict, report, request));
        }
    }
    let mut verdicts = method.iter().flat_map(|method| &method.verdicts);
    let missing = verdicts.find(|verdict| verdict.absence().is_some());
    output.extend(missing.map(|verdict| explain(verdict, report, request)));
    json!({
        "name": method_name(problem),
        "score": method.map(Method::points).unwrap_or_default(),
        "max_score": request.points.of(problem),
        "status": if method.is_some_and(Method::passed) { "passed" } else { "failed" },
        "output": output.join("\n\n"),
    })
}
