//! `guarini tester`.

use guarini_grader::{ClassName, Problem, Request, parse_problem, starter, tester};
use serde_json::json;

use crate::{Outcome, Output, Result};

/// Print CheckChessProblems.java, which tests a solution with nothing but a JDK
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:
  guarini tester > CheckChessProblems.java
  guarini tester --starter > ChessProblems.java
  guarini tester --seed 2027 --class P2J2 --only rooks > CheckP2J2.java")]
pub(crate) struct Args {
    #[command(flatten)]
    exercise: ExerciseArgs,

    /// Print the class for a student to fill in instead
    #[arg(long)]
    starter: bool,
}

/// The flags that say what the exercise is, which `grade` takes too.
#[derive(Debug, clap::Args)]
pub(super) struct ExerciseArgs {
    /// The class that holds the methods
    #[arg(long, value_name = "NAME", default_value_t)]
    class: ClassName,

    /// The methods that count: some of rooks,queens,knights,pawns
    #[arg(long, value_name = "METHODS", value_delimiter = ',', value_parser = parse_problem)]
    only: Vec<Problem>,

    /// Draw the random boards from another seed, for another term
    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value_t = Request::default().seed)]
    seed: i64,
}

impl ExerciseArgs {
    pub(super) fn request(&self) -> Request {
        let counts = |problem: &Problem| self.only.is_empty() || self.only.contains(problem);
        Request {
            class: self.class.clone(),
            problems: Problem::ALL.into_iter().filter(counts).collect(),
            seed: self.seed,
            ..Request::default()
        }
    }
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let request = self.exercise.request();
        let (file, java) = if self.starter {
            (format!("{}.java", request.class), &starter(&request))
        } else {
            (format!("Check{}.java", request.class), &tester(&request))
        };
        if output.is_json() {
            output.line(json!({"file": file, "java": java}))?;
        } else {
            output.line(java.trim_end())?;
        }
        Ok(Outcome::Answered)
    }
}
