use std::error::Error;
use std::fmt;

use crate::grading::{Failure, Fault, Setup, Shrinking};

/// The pieces of a larger board are listed.
const LARGEST_DRAWN: usize = 40;
const MOST_LISTED: usize = 40;

/// A board on which a checked function fails.
///
/// `Debug` draws it as `Display` does, since that is what `unwrap` and a test's `?` print.
#[derive(Clone, PartialEq, Eq)]
pub struct Counterexample(pub(super) Failure);

impl Counterexample {
    /// The board, its right answer, and what the function did. A panic is a [`Fault::Error`].
    pub fn failure(&self) -> &Failure {
        &self.0
    }
}

impl Error for Counterexample {}

impl fmt::Debug for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setup, expected) = (self.0.setup(), self.0.expected());
        let (problem, n) = (setup.problem(), setup.n());
        write!(f, "expected {expected} for these {problem} on {n}×{n}, ")?;
        match self.0.fault() {
            Fault::Wrong(returned) => writeln!(f, "but the function returned {returned}")?,
            Fault::Error { message, .. } => writeln!(f, "but the function {message}")?,
            _ => writeln!(f, "but the function gave no answer")?,
        }
        if self.0.shrinking() == Shrinking::NeedsHistory {
            writeln!(f, "Asked again, it did not: it depends on earlier calls.")?;
        }
        if n <= LARGEST_DRAWN {
            draw(setup, f)
        } else {
            list(setup, f)
        }
    }
}

/// Labels the rows and columns with their indices.
fn draw(setup: &Setup, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let indices = 0..setup.n();
    let width = (setup.n() - 1).to_string().len();
    write!(f, "\n{:width$}", "")?;
    for column in indices.clone() {
        write!(f, " {column:>width$}")?;
    }
    for row in indices.clone() {
        write!(f, "\n{row:>width$}")?;
        for column in indices.clone() {
            let mark = setup.problem().letter(setup.get(row, column));
            write!(f, " {mark:>width$}")?;
        }
    }
    Ok(())
}

fn list(setup: &Setup, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (row, column, color) in setup.pieces().take(MOST_LISTED) {
        let mark = setup.problem().letter(Some(color));
        write!(f, "\n{mark} at [{row}][{column}]")?;
    }
    match setup.pieces().len() {
        0 => write!(f, "\nThe board is empty."),
        1..=MOST_LISTED => Ok(()),
        pieces => write!(f, "\nand {} more", pieces - MOST_LISTED),
    }
}
