#![doc = include_str!("../README.md")]

mod error;
mod exercise;
mod find;
mod grader;
mod marking;
mod outline;
mod points;
mod report;
mod request;
mod roster;
mod run;
mod sheet;
mod student;
mod system;
mod tester;
mod watch;
mod write;

pub use error::Error;
pub use exercise::{ClassName, parse_problem};
pub use find::{Class, find};
pub use grader::{grade_class, grade_command};
pub use guarini_harness::Problem;
pub use guarini_harness::grading::Suite;
pub use marking::{Adjustments, Marked, Marking};
pub use points::{Penalty, Scheme};
pub use report::Report;
pub use request::Request;
pub use roster::Roster;
pub use tester::{starter, tester};
pub use watch::Watch;
pub use write::{Full, aligned, csv, feedback, feedback_zip, gradescope, json, junit, sheet};
