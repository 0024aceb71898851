use std::convert::Infallible;
use std::time::Duration;

use super::candidate::deadline_after;
use super::{Candidate, Failure, Fault, Setup, Shrinking, Step};
use crate::fresh::run_fresh;
use crate::scenario::{self, run_seeded_scenario};
use crate::second_suite::{self, run_second_suite};
use crate::tally::Answers;
use crate::{Color, Packed, Problem, Solution, Tally, Textbook};

/// A set of boards for each problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Suite {
    /// The scenarios of the exercise's JUnit tester.
    Tester,
    /// What those never try: n = 1 and 2, sizes on both sides of 32, 64 and 128, empty, full and
    /// patterned boards, and an answer above 65,535.
    Second,
    /// Random boards like the tester's, meant for a seed that the solution has never met.
    Fresh,
}

impl Suite {
    /// What its `java.util.Random` starts from, in the variant with this seed.
    pub const fn random_seed(self, seed: i64) -> i64 {
        match self {
            Self::Tester | Self::Fresh => seed,
            Self::Second => seed ^ scenario::SEED ^ second_suite::SEED,
        }
    }
}

/// One problem's part of a suite, with the right answers.
#[derive(Clone, Debug, Default)]
pub struct Script {
    steps: Vec<Step>,
    answers: Vec<i64>,
}

impl Script {
    /// The JUnit tester's own seed.
    pub const DEFAULT_SEED: i64 = scenario::SEED;

    /// Records it. The tester's answers come from [`Packed`], which its totals and checksums vouch
    /// for. The second suite's come from [`Textbook`], so that it can check `Packed` too.
    pub fn new(suite: Suite, problem: Problem) -> Self {
        Self::with_seed(suite, problem, Self::DEFAULT_SEED)
    }

    /// Records a variant with other random boards. Only [`Self::DEFAULT_SEED`] gives the JUnit
    /// tester's totals and checksums.
    pub fn with_seed(suite: Suite, problem: Problem, seed: i64) -> Self {
        let seed = suite.random_seed(seed);
        let mut script = Self::default();
        match suite {
            Suite::Tester => {
                let mut recorder = Recorder(&mut script, Packed::default());
                let Ok(_) = run_seeded_scenario(problem, seed, &mut recorder);
            }
            Suite::Second => {
                let mut recorder = Recorder(&mut script, Textbook::default());
                let Ok(()) = run_second_suite(problem, seed, &mut recorder);
            }
            Suite::Fresh => return Self::fresh(problem, seed, &[Suite::Tester]),
        }
        script
    }

    /// Records [`Suite::Fresh`], with boards no larger than those of `suites`.
    pub fn fresh(problem: Problem, seed: i64, suites: &[Suite]) -> Self {
        let (mut script, is_large) = (Self::default(), suites.contains(&Suite::Second));
        let mut recorder = Recorder(&mut script, Textbook::default());
        let Ok(()) = run_fresh(problem, seed, is_large, &mut recorder);
        script
    }

    /// The side of each board in turn, and its right answer.
    pub fn answers(&self) -> impl Iterator<Item = (usize, i64)> + use<> {
        let (mut side, mut sides) = (0, Vec::new());
        for &step in &self.steps {
            match step {
                Step::Start(_, n) => side = n,
                Step::Set(..) => {}
                Step::Count => sides.push(side),
            }
        }
        sides.into_iter().zip(self.answers.clone())
    }

    /// Checks every answer of `candidate`, which has `limit` for them all.
    ///
    /// # Errors
    /// The first board that it fails on, ready for [`Failure::shrink`]. The candidate is then
    /// restarted.
    pub fn run(&self, candidate: &mut impl Candidate, limit: Duration) -> Result<Tally, Failure> {
        candidate.submit(&self.steps);
        let deadline = deadline_after(candidate, limit);
        let mut answers = Answers::default();
        for (index, &expected) in self.answers.iter().enumerate() {
            if let Some(fault) = fault_of(candidate.answer(deadline), expected) {
                candidate.restart();
                return Err(Failure {
                    call: index + 1,
                    setup: self.setup(index),
                    expected,
                    fault,
                    shrinking: Shrinking::NotTried,
                });
            }
            answers.push(expected);
        }
        Ok(answers.tally())
    }

    /// The board of the count with this index.
    fn setup(&self, index: usize) -> Setup {
        let rounds = self.steps.split_inclusive(|&step| step == Step::Count);
        let end = rounds.take(index + 1).map(<[Step]>::len).sum();
        Setup::after(&self.steps[..end])
    }
}

pub(super) fn fault_of(answer: Result<i64, Fault>, expected: i64) -> Option<Fault> {
    match answer {
        Ok(returned) => (returned != expected).then_some(Fault::Wrong(returned)),
        Err(fault) => Some(fault),
    }
}

/// Writes down the calls that it passes on to a right solution.
struct Recorder<'a, S>(&'a mut Script, S);

impl<S: Solution<Error = Infallible>> Solution for Recorder<'_, S> {
    type Error = Infallible;

    fn start(&mut self, problem: Problem, n: usize) -> Result<(), Infallible> {
        self.0.steps.push(Step::Start(problem, n));
        self.1.start(problem, n)
    }

    fn set(&mut self, row: usize, column: usize, piece: Option<Color>) {
        self.0.steps.push(Step::Set(row, column, piece));
        self.1.set(row, column, piece);
    }

    fn count(&mut self) -> Result<i64, Infallible> {
        let answer = self.1.count()?;
        self.0.steps.push(Step::Count);
        self.0.answers.push(answer);
        Ok(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_changes_the_answers_and_not_the_sides() {
        for suite in [Suite::Tester, Suite::Second, Suite::Fresh] {
            let [usual, other] = [Script::DEFAULT_SEED, -7].map(|seed| {
                let answers = Script::with_seed(suite, Problem::Queens, seed).answers();
                answers.unzip::<_, _, Vec<_>, Vec<_>>()
            });
            assert_eq!(usual.0, other.0);
            assert_ne!(usual.1, other.1);
        }
    }

    #[test]
    fn the_second_suite_passes_16_bits_for_every_problem() {
        for problem in Problem::ALL {
            let answers = Script::new(Suite::Second, problem).answers;
            assert!(answers.iter().any(|&answer| answer > 65_535), "{problem}");
        }
    }
}
