//! The names that the exercise gives things.

use std::fmt;
use std::str::FromStr;

use guarini_harness::Problem;
use guarini_harness::grading::Suite;

/// The power of n that the exercise's loops reach in all four methods.
pub(crate) const POSSIBLE_DEGREE: u32 = 2;

pub(crate) fn method_name(problem: Problem) -> &'static str {
    match problem {
        Problem::Rooks => "countSafeSquaresRooks",
        Problem::Queens => "countSafeSquaresQueens",
        Problem::Knights => "countKnightMoves",
        Problem::Pawns => "countPawnMoves",
    }
}

pub(crate) fn suite_title(suite: Suite) -> &'static str {
    match suite {
        Suite::Tester => "JUnit tester",
        Suite::Second => "Second suite",
        _ => "Fresh boards",
    }
}

/// Reads `knights`, `knight` or `countKnightMoves`, in any letter case.
pub fn parse_problem(text: &str) -> Result<Problem, &'static str> {
    let is_meant = |&problem: &Problem| {
        let plural = problem.to_string();
        let names = [&plural, plural.trim_end_matches('s'), method_name(problem)];
        names
            .iter()
            .any(|name| name.eq_ignore_ascii_case(text.trim()))
    };
    let problem = Problem::ALL.into_iter().find(is_meant);
    problem.ok_or("the methods are rooks, queens, knights and pawns")
}

/// The simple name of the class that holds the methods.
#[derive(Clone, Debug)]
pub struct ClassName(pub(crate) String);

impl Default for ClassName {
    fn default() -> Self {
        Self("ChessProblems".to_owned())
    }
}

impl FromStr for ClassName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let name = text.strip_suffix(".java").unwrap_or(text);
        let is_name = name.starts_with(|c: char| !c.is_numeric()) && name.chars().all(is_in_name);
        (is_name.then(|| Self(name.to_owned())))
            .ok_or("expected the name of a class without its package, such as P2J2")
    }
}

impl fmt::Display for ClassName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Whether a name in Java can hold this character.
pub(crate) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}
