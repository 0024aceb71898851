//! A student's Java file, and what its text adds to a report.

use guarini_harness::Problem;
use guarini_harness::grading::{Failure, Fault};

use crate::ClassName;
use crate::exercise::method_name;
use crate::outline::Outline;

/// A longer name might be too long for a file.
const LONGEST_NAME: usize = 200;
/// How like the right name another must be, from 0 to 1, to be taken for a slip.
const LIKENESS: f64 = 0.6;

pub(crate) struct Source {
    /// As messages show it.
    pub(crate) path: String,
    pub(crate) text: String,
}

impl Source {
    /// The name that javac insists on.
    pub(super) fn file_name(&self) -> String {
        let outline = Outline::of(&self.text);
        let name = outline.public_type.or(outline.top_types.first().copied());
        let name = name.filter(|name| name.len() <= LONGEST_NAME);
        format!("{}.java", name.unwrap_or("Solution"))
    }

    /// What to do, if it plainly declares other classes and not this one.
    pub(super) fn wrong_class(&self, class: &ClassName) -> Option<String> {
        let outline = Outline::of(&self.text);
        let other =
            (outline.solver.or(outline.public_type)).or(outline.top_types.first().copied())?;
        (!outline.types.contains(&&*class.0)).then(|| {
            format!(
                "{} declares no class {class}, only {other}: rename the class, or grade with --class {other}",
                self.path
            )
        })
    }

    /// The line that threw, or the method that was probably meant to be the missing one.
    pub(super) fn clue(&self, failure: &Failure) -> Option<String> {
        match *failure.fault() {
            Fault::Error {
                line: Some(line), ..
            } => {
                let text = self.text.lines().nth(line.checked_sub(1)?)?;
                Some(format!("{}:{line}: {:.200}", self.path, text.trim()))
            }
            Fault::Missing(_) => {
                let wanted = failure.setup().problem();
                let slip = slip_for(wanted, &Outline::of(&self.text).counters)?;
                Some(format!("rename {slip} to {}", method_name(wanted)))
            }
            _ => None,
        }
    }
}

/// The name among `names` that is most like this method's, and more like it than like another's.
fn slip_for<'a>(wanted: Problem, names: &[&'a str]) -> Option<&'a str> {
    let likeness = |name: &str, problem| {
        strsim::sorensen_dice(&name.to_lowercase(), &method_name(problem).to_lowercase())
    };
    if names.contains(&method_name(wanted)) {
        return None;
    }
    let is_slip = |name: &&str| {
        let mut rivals = Problem::ALL
            .into_iter()
            .filter(|&problem| problem != wanted);
        let own = likeness(name, wanted);
        own >= LIKENESS && rivals.all(|rival| likeness(name, rival) < own)
    };
    let slips = names.iter().copied().filter(is_slip);
    slips.max_by(|a, b| likeness(a, wanted).total_cmp(&likeness(b, wanted)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_matched_with_its_own_method_alone() {
        let names = [
            "countKnightsMoves",
            "countSafeSquaresRooks",
            "countPawns",
            "inside",
            "countMoves2x",
        ];
        let slips = Problem::ALL.map(|problem| slip_for(problem, &names));
        assert_eq!(
            slips,
            [None, None, Some("countKnightsMoves"), Some("countPawns")]
        );
    }
}
