//! How many legal move sequences have a given length, from one position or each of a suite.

mod line;
mod suite;

use guarini_rules::{Move, Position};
use guarini_search::Shard;
use guarini_text::counted;
use serde::{Deserialize, Serialize};

use self::line::Check;
pub(crate) use self::line::Line;
use self::suite::{Case, Suite};
use crate::split::{Book, ShardArg};
use crate::{
    Control, EncodingArg, Error, Input, Note, Question, Result, Setting, Sink, Spelt, phrase,
};

/// Positions and a length.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The length in plies, up to 255
    pub depth: u64,
    /// The position to count from, or a file of positions, where - is stdin. Counts such as `;D1 20`
    /// after a position are checked [default: the starting position]
    #[cfg_attr(feature = "clap", arg(long))]
    pub fen: Option<Input>,
    /// Also give the count after each legal move
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub divide: bool,
    /// Which part of the count to do.
    #[serde(default)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub shard: ShardArg,
    /// The encoding of a stream.
    #[serde(default, rename = "encoding")]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub text: EncodingArg,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["perft", "depth"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let too_deep =
            |_| Error::new(format!("the depth can be 0 to {}", u8::MAX)).in_field("depth");
        let depth = u8::try_from(self.depth).map_err(too_deep)?;
        let Suite { cases, notes } = Suite::read(self.fen.as_ref(), self.text.encoding)?;
        let book = Book::new(&self.of_one(&cases[0].position), self.shard, sink)?;
        let is_suite = cases[0].line.is_some();
        for key in book.keys() {
            key.goes_with(!is_suite, "one position, and not with a suite")?;
        }
        book.open(None)?;
        let (control, shard) = (&book.attached(control), self.shard.or_whole());
        if cases.len() > 1 && control.max_time().is_some() {
            check_time(&cases, depth, control).map_err(refusal)?;
        }
        sink.notes(notes)?;

        let file = self.fen.as_ref().map_or("", |input| &input.name);
        let (control, mut checked, mut wrong) = (control.timed(), 0, 0);
        let for_each = if cases.len() == 1 {
            control
        } else {
            control.quiet()
        };
        for (done, case) in cases.iter().enumerate() {
            control.report(done as f64 / cases.len() as f64)?;
            let mut mismatches = Vec::new();
            let mut lines = book.step(true, false, || {
                let (total, mut by_move) = count(&case.position, depth, shard, &for_each)?;
                let checks = check(case, depth, total, &control.quiet())?;
                checked += checks.len();
                for mismatch in checks.iter().filter(|check| check.is_wrong()) {
                    let line = case.line.unwrap_or(1);
                    let words = format!("{file}:{line}: mismatch: {mismatch}");
                    mismatches.push(Note::Remark(words.into()));
                }
                by_move.retain(|_| self.divide);
                by_move.sort_by_key(|(mv, _)| mv.uci());
                let moves = by_move
                    .into_iter()
                    .map(|(mv, count)| Line::of_move(mv, count));
                Ok(moves
                    .chain([Line::total(case, depth, total, checks)])
                    .collect())
            })?;
            let total = lines.pop();
            lines.into_iter().try_for_each(|line| sink.plain(line))?;
            wrong += mismatches.len();
            sink.notes(mismatches)?;
            total.map_or(Ok(()), |total| sink.plain(total))?;
        }
        sink.notes(is_suite.then(|| summary(&cases, depth, checked, wrong)))
    }
}

impl Request {
    /// The same question of one position, however that was given.
    fn of_one(&self, position: &Position) -> Self {
        let fen = (*position != Position::start()).then(|| position.to_string().into());
        Self { fen, ..*self }
    }
}

/// Judges the time by a few positions from all over the suite, since each estimate takes a moment.
fn check_time(
    cases: &[Case],
    depth: u8,
    control: &Control<'_>,
) -> Result<(), guarini_search::Error> {
    let sample = cases.iter().step_by(cases.len().div_ceil(16));
    let scale = cases.len() as f64 / sample.len() as f64;
    let seconds: f64 = sample
        .map(|case| case.position.perft_seconds(depth, control))
        .sum();
    control.check_time(scale * seconds)
}

/// The total, and the count after each move.
fn count(
    position: &Position,
    depth: u8,
    shard: Shard,
    control: &Control<'_>,
) -> Result<(u64, Vec<(Move, u64)>)> {
    let by_move = position
        .perft_part(depth, shard, control)
        .map_err(refusal)?;
    let total = match depth {
        0 => shard.is_first().into(),
        _ => by_move.iter().map(|&(_, count)| count).sum(),
    };
    Ok((total, by_move))
}

/// The suite's counts up to `depth`, where ours is `total`.
fn check(case: &Case, depth: u8, total: u64, control: &Control<'_>) -> Result<Vec<Check>> {
    let mut checks = Vec::<Check>::new();
    for &(at, expected) in case.expected.iter().take_while(|&&(at, _)| at <= depth) {
        let count = match checks.last() {
            _ if at == depth => total,
            Some(last) if last.depth == at => last.count.0,
            _ => count(&case.position, at, Shard::WHOLE, control)?.0,
        };
        checks.push(Check {
            depth: at,
            expected: Spelt(expected),
            count: Spelt(count),
        });
    }
    Ok(checks)
}

/// How a suite fared.
fn summary(cases: &[Case], depth: u8, checked: usize, wrong: usize) -> Note {
    let given: usize = cases.iter().map(|case| case.expected.len()).sum();
    let deeper = match given - checked {
        0 => String::new(),
        count => format!("; {count} past depth {depth} not checked"),
    };
    let (positions, counts) = (counted(cases.len(), "position"), counted(checked, "count"));
    Note::Remark(format!("{positions}: {counts} checked, {wrong} wrong{deeper}").into())
}

fn refusal(cause: guarini_search::Error) -> Error {
    match cause {
        guarini_search::Error::TooLong { .. } => Error::limit(cause).help(phrase![
            "choose a smaller depth; ",
            Setting::new("force"),
            " starts this anyway"
        ]),
        guarini_search::Error::OutOfReach => {
            Error::limit("the count does not fit in 64 bits").help("choose a smaller depth")
        }
        _ => cause.into(),
    }
}
