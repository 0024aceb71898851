use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use guarini_harness::Problem;
use guarini_harness::grading::Suite;
use guarini_text::Encoding;

use crate::points::Points;
use crate::{ClassName, Scheme};

/// What to grade for, and how.
#[derive(Clone, Debug)]
pub struct Request {
    /// The class that holds the methods.
    pub class: ClassName,
    /// The methods that count, in the tester's order.
    pub problems: Vec<Problem>,
    /// The suites that count, the tester's first.
    pub suites: Vec<Suite>,
    /// What each method earns.
    pub points: Scheme,
    /// The seed of the suites' random boards.
    pub seed: i64,
    /// The seed of the boards that end each method. By default it is drawn anew.
    pub fresh_seed: i64,
    /// Whether to run solutions without the list and the confinement.
    pub is_trusted: bool,
    /// Whether a method whose body does not compile leaves the others to be graded.
    pub is_partial: bool,
    /// The processor time that each method has for each suite.
    pub timeout: Duration,
    /// Whether to measure how each method's time grows with n.
    pub growth: bool,
    /// Libraries for every solution, as absolute paths.
    pub classpath: Vec<PathBuf>,
    /// That of the Java files and the gradebook, if the marker named one.
    pub encoding: Option<Encoding>,
    /// Whether all the paths hold one student's work, whatever their layout.
    pub is_one_student: bool,
}

impl Request {
    pub(crate) fn max_points(&self) -> Points {
        let worth = |&problem| self.points.of(problem);
        self.problems.iter().map(worth).sum()
    }

    /// The suites that count, and then the fresh boards.
    pub(crate) fn all_suites(&self) -> impl Iterator<Item = Suite> {
        self.suites.iter().copied().chain([Suite::Fresh])
    }
}

impl Default for Request {
    fn default() -> Self {
        Self {
            class: ClassName::default(),
            problems: Problem::ALL.to_vec(),
            suites: vec![Suite::Tester, Suite::Second],
            points: Scheme::default(),
            seed: guarini_harness::grading::Script::DEFAULT_SEED,
            // `java.util.Random` keeps 48 bits, and any reader of JSON keeps as many.
            fresh_seed: (unguessable() >> 16) as i64,
            is_trusted: false,
            is_partial: false,
            timeout: Duration::from_secs(60),
            growth: false,
            classpath: Vec::new(),
            encoding: None,
            is_one_student: false,
        }
    }
}

/// A number from the system's randomness, which is what keys the standard hasher.
pub(crate) fn unguessable() -> u64 {
    RandomState::new().hash_one(())
}
