//! JUnit XML: a test suite for each student, and a test case for each method in each suite.

use guarini_harness::Problem;
use guarini_harness::grading::{Fault, Suite};
use guarini_text::printable;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::explain::explain;
use super::table::{mark, one_line};
use crate::exercise::{method_name, suite_title};
use crate::report::Verdict;
use crate::{Report, Request};

/// The document. What did not compile still gets its test cases, each with the error.
pub fn junit(reports: &[Report], request: &Request) -> String {
    let mut document = quick_junit::Report::new(&request.class.0);
    for report in reports {
        let student = in_xml(&one_line(&report.student.in_full()));
        let mut cases = TestSuite::new(&student);
        cases.add_property(("points", &*mark(report)));
        cases.add_property(("max_points", &*report.max_points.to_string()));
        cases.add_property(("fresh_seed", &*report.fresh_seed.to_string()));
        for &problem in &request.problems {
            for suite in request.all_suites() {
                let name = format!("{}: {}", method_name(problem), suite_title(suite));
                let mut case = TestCase::new(name, status(report, request, problem, suite));
                case.set_classname(&student);
                cases.add_test_case(case);
            }
        }
        document.add_test_suite(cases);
    }
    document.to_string().expect("memory takes every write")
}

fn status(report: &Report, request: &Request, problem: Problem, suite: Suite) -> TestCaseStatus {
    let verdict = report
        .method(problem)
        .and_then(|method| method.verdict(suite));
    let (word, text) = match verdict {
        Some(verdict) => (verdict.word(), explain(verdict, report, request)),
        None => (
            report.word(),
            printable(report.obstacle().unwrap_or_default()).into_owned(),
        ),
    };
    let mut status = TestCaseStatus::non_success(match verdict.map(Verdict::fault) {
        Some(None) => return TestCaseStatus::success(),
        Some(Some(Fault::Wrong(_) | Fault::Changed(..))) => NonSuccessKind::Failure,
        _ => NonSuccessKind::Error,
    });
    let text = in_xml(&text);
    status
        .set_type(word)
        .set_message(text.lines().next().unwrap_or(word));
    status.set_description(text);
    status
}

/// XML has no way to write these two characters.
fn in_xml(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
