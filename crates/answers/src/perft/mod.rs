//! How many legal move sequences have a given length, from one position or each of a suite.

mod line;
mod suite;

use std::{mem, vec};

use guarini_text::{Encoding, counted};
use serde::Deserialize;

use self::line::Check;
pub use self::line::Line;
use self::suite::{Case, Suite};
use crate::{Control, Error, Input, Note, Result, Setting, Spelt, phrase};

/// Positions and a length.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The length in plies, up to 255.
    pub depth: u64,
    /// The position, if it is not the starting one, or a suite of positions with their counts.
    pub fen: Option<Input>,
    /// The encoding of a stream.
    pub encoding: Option<Encoding>,
    /// Whether to give the count after each move too.
    #[serde(default)]
    pub divide: bool,
}

/// For each position, a line for each move if they are asked for, and then its total.
#[derive(Debug)]
pub struct Lines<'a> {
    request: &'a Request,
    depth: u8,
    control: Control<'a>,
    suite: Suite,
    done: usize,
    ready: vec::IntoIter<Line>,
    checked: usize,
    wrong: usize,
}

/// Reads the positions. Each is counted when its lines are asked for.
pub fn run<'a>(request: &'a Request, control: &Control<'a>) -> Result<Lines<'a>> {
    let too_deep = |_| Error::new(format!("the depth can be 0 to {}", u8::MAX)).in_field("depth");
    let depth = u8::try_from(request.depth).map_err(too_deep)?;
    let suite = Suite::read(request.fen.as_ref(), request.encoding)?;
    if suite.cases.len() > 1 && control.max_time().is_some() {
        check_time(&suite.cases, depth, control).map_err(refusal)?;
    }
    Ok(Lines {
        request,
        depth,
        control: control.timed(),
        suite,
        done: 0,
        ready: Vec::new().into_iter(),
        checked: 0,
        wrong: 0,
    })
}

/// Judges the time by a few positions from all over the suite, since each estimate takes a moment.
fn check_time(
    cases: &[Case],
    depth: u8,
    control: &Control<'_>,
) -> Result<(), guarini_search::Error> {
    let sample = cases.iter().step_by(cases.len().div_ceil(16));
    let scale = cases.len() as f64 / sample.len() as f64;
    let seconds: f64 = sample.map(|case| case.position.perft_seconds(depth)).sum();
    control.check_time(scale * seconds)
}

impl Lines<'_> {
    /// Whether a count so far differs from the suite's.
    pub fn has_mismatch(&self) -> bool {
        self.wrong > 0
    }

    /// How the suite fared, once it has been counted.
    pub fn notes(&self) -> Vec<Note> {
        let cases = &self.suite.cases;
        if cases[0].line.is_none() {
            return Vec::new();
        }
        let given: usize = cases.iter().map(|case| case.expected.len()).sum();
        let deeper = match given - self.checked {
            0 => String::new(),
            count => format!("; {count} past depth {} not checked", self.depth),
        };
        let (positions, counts) = (
            counted(cases.len(), "position"),
            counted(self.checked, "count"),
        );
        let summary = format!(
            "{positions}: {counts} checked, {} wrong{deeper}",
            self.wrong
        );
        vec![Note::Remark(summary.into())]
    }

    fn count_next(&mut self) -> Result<Vec<Line>, guarini_search::Error> {
        let (cases, depth) = (&self.suite.cases, self.depth);
        let case = &cases[self.done];
        self.control.report(self.done as f64 / cases.len() as f64)?;
        let control = match cases.len() {
            1 => self.control,
            _ => self.control.quiet(),
        };
        let by_move = |depth, control| {
            let counts = case.position.perft_by_move(depth, control)?;
            let total: u64 = counts.iter().map(|&(_, count)| count).sum();
            Ok::<_, guarini_search::Error>((if depth == 0 { 1 } else { total }, counts))
        };
        let (total, mut counts) = by_move(depth, &control)?;

        let (quiet, mut checks) = (control.quiet(), Vec::<Check>::new());
        for &(at, expected) in case.expected.iter().take_while(|&&(at, _)| at <= depth) {
            let count = match checks.last() {
                _ if at == depth => total,
                Some(last) if last.depth == at => last.count.0,
                _ => by_move(at, &quiet)?.0,
            };
            checks.push(Check {
                depth: at,
                expected: Spelt(expected),
                count: Spelt(count),
            });
        }
        self.checked += checks.len();
        self.wrong += checks.iter().filter(|check| check.is_wrong()).count();

        counts.retain(|_| self.request.divide);
        counts.sort_by_key(|(mv, _)| mv.uci());
        let moves = counts
            .into_iter()
            .map(|(mv, count)| Line::of_move(mv, count));
        let file = self.request.fen.as_ref().map_or("", |input| &input.name);
        let mut lines =
            Vec::from_iter(moves.chain([Line::total(file, case, depth, total, checks)]));
        lines[0].notes.splice(..0, mem::take(&mut self.suite.notes));
        Ok(lines)
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        if self.ready.len() == 0 && self.done < self.suite.cases.len() {
            let lines = self.count_next();
            self.done += 1;
            match lines {
                Ok(lines) => self.ready = lines.into_iter(),
                Err(cause) => return Some(Err(refusal(cause))),
            }
        }
        self.ready.next().map(Ok)
    }
}

fn refusal(cause: guarini_search::Error) -> Error {
    match cause {
        guarini_search::Error::TooLong { .. } => Error::limit(cause).help(phrase![
            "choose a smaller depth; ",
            Setting::new("force"),
            " starts this anyway"
        ]),
        _ => cause.into(),
    }
}
