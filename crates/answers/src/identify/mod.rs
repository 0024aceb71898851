//! From a number to the questions that it answers.
//!
//! The published terms of the table are looked up first. Then each sequence is counted from the first
//! board that could have so many placements, until it passes the number or a count is estimated to be
//! too slow.

mod oeis;
mod reach;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use guarini_attacks::Piece;
use guarini_search::{Count, Wrap};
use guarini_text::{counted, plural};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::oeis::Entry;
use crate::number::with_commas;
use crate::sequence::Sequence;
use crate::{Answer, Control, Error, ErrorKind, Note, Question, Result, Sink, Spelt};

/// The numbers of pieces of one kind that are tried.
const ALIKE: RangeInclusive<u64> = 2..=6;

/// The time that one count may be estimated to take on one thread, and for an entry of the OEIS.
const PER_COUNT: Duration = Duration::from_millis(3);
const PER_PUBLISHED_COUNT: Duration = Duration::from_millis(40);

/// The memory for one sequence. It keeps a sweep of every length to narrow strips.
const PER_SEQUENCE_BYTES: u64 = 16 << 20;

/// The search ends this much sooner than the asker's time limit, and gives what it has found.
const LIMIT_TO_SEARCH: f64 = 1.25;

/// The most boards that are tried for one sequence.
const MOST_BOARDS: u64 = 100;

/// The counts for `max` and `min` need not grow, so only a fixed n ends them.
const LAST_N_FOR_EXTREMES: u64 = 12;

/// A number to look for.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// A whole number of any length
    pub number: Spelt<String>,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["identify", "number"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let (hits, searched) = run(&parse(&self.number)?, control)?;
        hits.into_iter().try_for_each(|hit| sink.plain(hit))?;
        sink.notes([Note::Remark(searched.into())])
    }
}

/// A question whose answer is the number.
#[derive(Debug, Serialize)]
struct Hit {
    command: String,
    /// The board's columns.
    n: u64,
    oeis: Option<&'static str>,
    /// The entry's own index of the term.
    index: Option<u64>,
    source: Source,
    description: String,
    #[serde(skip)]
    wraps: bool,
}

/// How a hit is known.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Source {
    Published,
    Counted,
}

impl Hit {
    fn new(sequence: &Sequence, n: u64, entry: Option<&Entry>, source: Source) -> Result<Self> {
        let index = entry.and_then(|entry| entry.index(n));
        Ok(Self {
            command: sequence.command(n)?,
            n: sequence.size(n)?.columns,
            oeis: index.and(entry).map(|entry| entry.number),
            index,
            source,
            description: sequence.describe(n)?,
            wraps: sequence.wraps(),
        })
    }
}

impl Answer for Hit {}

impl fmt::Display for Hit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (description, command) = (&self.description, &self.command);
        let Some((entry, index)) = self.oeis.zip(self.index) else {
            return write!(f, "{description}\n  {command}\n  counted");
        };
        write!(f, "{description} ({entry})\n  {command}\n  ")?;
        match self.source {
            Source::Published => write!(f, "published as {entry}({index}) by The OEIS Foundation")?,
            Source::Counted => write!(f, "counted; it is {entry}({index})")?,
        }
        if index != self.n {
            write!(f, ", whose index is not the board's size")?;
        }
        Ok(())
    }
}

/// The terms of the table that are `number`.
fn look_up(number: &Count) -> Result<Vec<Hit>> {
    let (digits, mut hits) = (number.to_string(), Vec::new());
    for entry in Entry::all() {
        for (n, _) in entry.terms().filter(|&(_, term)| term == digits) {
            let hit = Hit::new(&entry.sequence, n, Some(entry), Source::Published);
            hits.push(hit?);
        }
    }
    Ok(hits)
}

/// Counts its way through the sequences, on all threads. Gives the hits, those with an A-number
/// first, and a sentence that says what was searched.
fn run(number: &Count, control: &Control<'_>) -> Result<(Vec<Hit>, String)> {
    let pieces: Vec<_> = ('A'..='Z').filter_map(Piece::from_letter).collect();
    let (entries, small) = (Entry::all(), small_armies(&pieces));
    let published = entries.iter().map(|entry| (&entry.sequence, Some(entry)));
    let mut distinct = BTreeMap::new();
    for (sequence, entry) in published.chain(small.iter().map(|sequence| (sequence, None))) {
        distinct.entry(sequence.key()).or_insert((sequence, entry));
    }
    let mut sought: Vec<_> = distinct.into_values().collect();
    let sequences = sought.len() as u64;
    sought.retain(|(sequence, _)| sequence.is_estimated());
    // Should time run out, the least likely sequences are those that were not reached.
    sought.sort_by_key(|(_, entry)| entry.is_none());
    let share = control
        .max_time()
        .map(|limit| limit.div_f64(LIMIT_TO_SEARCH));
    let control = control.quiet().within(share.unwrap_or(Duration::MAX));
    let search = |&(sequence, entry): &(_, _)| match control.report(0.0).map_err(Error::from) {
        Err(error) if error.kind == ErrorKind::Limit => Ok((Vec::new(), false)),
        polled => polled.and_then(|()| search(sequence, entry, number, &control)),
    };
    let found = sought
        .par_iter()
        .with_max_len(1)
        .map(search)
        .collect::<Result<Vec<_>>>()?;

    let finished = found.iter().filter(|(_, is_complete)| *is_complete).count();
    let unfinished = sequences - finished as u64;
    let mut hits = look_up(number)?;
    let published: BTreeSet<_> = hits.iter().map(|hit| hit.command.clone()).collect();
    let counted = found.into_iter().flat_map(|(hits, _)| hits);
    hits.extend(counted.filter(|hit| !published.contains(&hit.command)));
    hits.sort_by_key(|hit| (hit.oeis.is_none(), hit.wraps, std::cmp::Reverse(hit.n)));
    let searched = format!(
        "searched {} sequences: {} named pieces on flat boards, cylinders and tori, as {} to {} alike, \
         any two, n, any and max, and {} entries of the OEIS; in {unfinished} of them, larger boards \
         that might still have it were left out to save time",
        with_commas(sequences),
        pieces.len(),
        ALIKE.start(),
        ALIKE.end(),
        entries.len(),
    );
    Ok((hits, searched))
}

fn parse(text: &str) -> Result<Count> {
    let groups: Vec<_> = text
        .trim()
        .split([',', '_', ' ', '\'', '\u{a0}', '\u{202f}'])
        .collect();
    let is_grouped = groups.len() == 1
        || (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    match groups.concat().parse::<Count>() {
        Ok(count) if count.is_zero() => {
            Err(Error::new("0 is the count of every army that does not fit"))
        }
        Ok(count) if is_grouped => Ok(count),
        _ => Err(Error::new(format!("{text:?} is not one whole number"))
            .help("give one term, as in 25792")),
    }
    .map_err(|error| error.in_field("number"))
}

/// The sequences of small armies, leaving out those that only repeat another.
fn small_armies(pieces: &[Piece]) -> Vec<Sequence> {
    let mut sequences = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let name = piece.to_string();
        let mut armies = Vec::new();
        for number in ALIKE {
            armies.push((counted(number, &name), piece.clone()));
        }
        for word in ["n", "any", "max"] {
            armies.push((format!("{word} {}", plural(&name)), piece.clone()));
        }
        armies.push((format!("1 white-{name} 1 black-{name}"), piece.clone()));
        // Two pieces count as two of one that has the moves of both.
        let pairs = pieces[..index]
            .iter()
            .map(|other| (format!("1 {other} 1 {name}"), other.clone() + piece.clone()));
        armies.extend(pairs.filter(|(_, both)| !is_covered(both, pieces)));
        for (army, moves) in armies {
            let wraps: &[Wrap] = match moves.name() {
                Some("rook") => &[Wrap::None],
                Some("queen" | "bishop") => &[Wrap::None, Wrap::Torus],
                _ => &[Wrap::None, Wrap::Torus, Wrap::Cylinder],
            };
            for &wrap in wraps {
                sequences.push(Sequence::of_army(&army, None, wrap));
            }
        }
    }
    sequences
}

/// Whether one of `pieces` attacks the same squares as `moves`.
fn is_covered(moves: &Piece, pieces: &[Piece]) -> bool {
    pieces
        .iter()
        .any(|piece| (piece.leaps(), piece.rides()) == (moves.leaps(), moves.rides()))
}

/// The boards on which `sequence` has `number`, and whether it was followed until it passed that.
fn search(
    sequence: &Sequence,
    entry: Option<&Entry>,
    number: &Count,
    control: &Control<'_>,
) -> Result<(Vec<Hit>, bool)> {
    let limit = if entry.is_some() {
        PER_PUBLISHED_COUNT
    } else {
        PER_COUNT
    };
    let one_count = Some(limit / rayon::current_num_threads() as u32);
    let bytes = control.max_memory().min(PER_SEQUENCE_BYTES);
    let hurried = control.with_max_time(one_count).with_max_memory(bytes);
    let first = sequence.least_n(number);
    let last = if sequence.is_extreme() {
        LAST_N_FOR_EXTREMES
    } else {
        first.saturating_add(MOST_BOARDS - 1)
    };
    let (mut hits, mut was_past) = (Vec::new(), false);
    if first > last {
        return Ok((Vec::new(), false));
    }
    let outcome = sequence.follow(first..=last, &hurried, |n, term| {
        if term == *number {
            hits.push(Hit::new(sequence, n, entry, Source::Counted));
        }
        // Counts can dip on every second board, if it wraps, and tours are often 0 there.
        let is_past = term > *number && !sequence.is_extreme();
        if is_past && (was_past || sequence.never_falls()) {
            return ControlFlow::Break(());
        }
        was_past = is_past || was_past && term.is_zero();
        ControlFlow::Continue(())
    });
    let hits = hits.into_iter().collect::<Result<_>>()?;
    match outcome {
        Err(error) if error.kind == ErrorKind::Limit => Ok((hits, false)),
        outcome => Ok((hits, outcome?)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_is_out_of_time_says_what_it_left_out() {
        let control = Control::new().with_max_time(Some(Duration::ZERO));
        let (hits, searched) = run(&25792u64.into(), &control).unwrap();
        let sequences = searched.split(' ').nth(1).unwrap();
        assert!(
            hits.iter()
                .all(|hit| matches!(hit.source, Source::Published))
        );
        assert_eq!(hits[0].oeis, Some("A035288"));
        assert!(
            searched.contains(&format!("in {sequences} of them")),
            "{searched}"
        );
    }
}
