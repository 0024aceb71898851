//! Checks that parts make one whole, and adds them.

use std::collections::{BTreeMap, BTreeSet};

use guarini_search::{Count, Shard};
use guarini_text::counted;
use serde::Serialize;
use serde_json::Value;

use super::record::{self, Record, take};
use super::steps::Steps;
use crate::{Control, Error, Input, Location, Note, Question, Result, Sink, Spelt, Term, perft};

/// The parts of one question, in any order.
#[derive(Debug, Serialize)]
pub struct Sum {
    /// Each has the lines of any number of parts.
    pub parts: Vec<Input>,
}

impl Sum {
    /// The bytes of one input, if they are within the limit.
    pub fn read(input: &Input) -> Result<Vec<u8>> {
        input.read_at_most(1 << 30)
    }
}

impl Question for Sum {
    fn answer(&self, _: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let mut notes = Vec::new();
        let records = add_parts(&self.parts, &mut notes);
        sink.notes(notes)?;
        for record in records? {
            if record.keys.contains_key("rows") {
                record.read::<Term>(false)?.send(sink)?;
            } else {
                sink.plain(record.read::<perft::Line>(false)?)?;
            }
        }
        Ok(())
    }
}

/// The records that one run of the whole question would write.
pub(super) fn add_parts(inputs: &[Input], notes: &mut Vec<Note>) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for input in inputs {
        read(input, &mut records, notes)?;
    }
    let (question, of) = one_question(&records)?;
    let again = |cause: String, parts: &str| {
        let remedy = match of {
            1 => format!("go on with {question:?}, by the command that began it"),
            _ => format!(
                "run again, with --json or the same --checkpoint: --shard I/{of} for I in {parts}"
            ),
        };
        Error::new(cause).help(remedy)
    };

    let (mut parts, mut at_odds) = (BTreeMap::<usize, Steps>::new(), BTreeSet::new());
    let usual_plans = usual_plans(&records);
    let (mut strays, mut versions) = (BTreeSet::new(), BTreeSet::new());
    for (record, _) in records {
        let index = record.part.index();
        versions.insert(record.version.clone());
        if record.line.is_some() && usual_plans[&record.step] != record.plan {
            strays.insert(index);
        } else if !parts.entry(index).or_default().insert(record) {
            at_odds.insert(index);
        }
    }
    let whole: BTreeMap<_, _> = (parts.iter())
        .filter_map(|(&index, steps)| Some((index, steps.all()?)))
        .collect();

    let single = |indices: &BTreeSet<usize>| indices.iter().map(|&at| (at, at)).collect();
    let present = whole.keys().chain(&strays).copied().collect();
    let other_plan = match versions.len() {
        1 => "of another plan than the rest".to_owned(),
        _ => format!("of another plan than the rest, among versions {versions:?}"),
    };
    let faults: [(&str, Vec<_>); 3] = [
        ("missing or unfinished", gaps(&present, of)),
        (&other_plan, single(&strays)),
        ("given twice, with different counts", single(&at_odds)),
    ];
    let (mut causes, mut to_run) = (Vec::new(), Vec::new());
    for (fault, runs) in faults.into_iter().filter(|(_, runs)| !runs.is_empty()) {
        to_run.extend(&runs);
        causes.push(match runs[..] {
            [(first, last)] if first == last => format!("part {first} of {of} is {fault}"),
            _ => format!("parts {} of {of} are {fault}", spell(runs)),
        });
    }
    if !causes.is_empty() {
        return Err(again(causes.join("; "), &spell(to_run)));
    }

    let mut sums = BTreeMap::new();
    for record in whole.into_values().flatten().flatten() {
        let key = (record.step, record.line.map(|line| line.index()));
        let sum = match sums.remove(&key) {
            Some(sum) => added(sum, record.clone())?,
            None => record.clone(),
        };
        sums.insert(key, sum);
    }
    as_whole(sums.into_values().collect())
}

/// A job's output may hold other text, such as a scheduler's, or end in half a line. To pass over
/// that is safe, since whatever is lost with it is then missing.
fn read(input: &Input, records: &mut Vec<(Record, Location)>, notes: &mut Vec<Note>) -> Result<()> {
    let (name, mut passed) = (&input.name, Vec::new());
    let text = guarini_text::text_or_replaced(&Sum::read(input)?, None);
    for (line, number) in text.lines().zip(1..) {
        let place = || record::place(name, number);
        match Record::parse(line.as_bytes(), place)? {
            Some(record) => records.push((record, place())),
            None if line.trim().is_empty() => {}
            None => passed.push(number),
        }
    }
    notes.extend(passed.first().map(|first| {
        let lines = counted(passed.len(), "line");
        Note::Remark(format!("{name}:{first}: note: passed over {lines} of other text").into())
    }));
    Ok(())
}

/// The question and the number of parts, which all must share.
fn one_question(records: &[(Record, Location)]) -> Result<(String, usize)> {
    fn origin(record: &Record) -> (&str, usize) {
        (&record.question, record.part.parts())
    }
    let parts = records
        .iter()
        .map(|(record, _)| (origin(record), *record.part));
    let Some((question, of)) = commonest(parts.collect()) else {
        let remedy = "give the output of --shard with --json, or a checkpoint";
        return Err(Error::new("there is no part to add").help(remedy));
    };
    for (record, place) in records {
        if origin(record) != (question, of) {
            let cause = format!(
                "this is part {} of {:?}, among the {} of {question:?}",
                record.part,
                record.question,
                counted(of, "part")
            );
            return Err(Error::new(cause).at(place.clone()).help("leave it out"));
        }
    }
    Ok((question.to_owned(), of))
}

/// For each step, the plan that the most parts have.
fn usual_plans(records: &[(Record, Location)]) -> BTreeMap<u64, String> {
    let mut votes = BTreeMap::<u64, BTreeSet<_>>::new();
    for (record, _) in records.iter().filter(|(record, _)| record.line.is_some()) {
        let vote = (&record.plan, *record.part);
        votes.entry(record.step).or_default().insert(vote);
    }
    let winner = |(step, votes)| Some((step, String::clone(commonest(votes)?)));
    votes.into_iter().filter_map(winner).collect()
}

/// The value that the most parts have. In a tie it is that of the lowest part.
fn commonest<T: Copy + Ord>(votes: BTreeSet<(T, Shard)>) -> Option<T> {
    let votes: Vec<_> = votes.into_iter().collect();
    let alike = votes.chunk_by(|one, next| one.0 == next.0);
    let most = alike.max_by_key(|alike| (alike.len(), std::cmp::Reverse(alike[0].1)));
    most.map(|alike| alike[0].0)
}

/// The first and last of each run of numbers from 1 to `of` that are not `present`.
fn gaps(present: &BTreeSet<usize>, of: usize) -> Vec<(usize, usize)> {
    let before = [0].into_iter().chain(present.iter().copied());
    let ends = present.iter().map(|next| next - 1).chain([of]);
    let gaps = before.zip(ends).filter(|(before, end)| before < end);
    gaps.map(|(before, end)| (before + 1, end)).collect()
}

/// Runs of numbers as `3,7-9`, which Slurm's `--array` takes.
fn spell(mut runs: Vec<(usize, usize)>) -> String {
    runs.sort_unstable();
    runs.dedup_by(|next, run| {
        let joins = next.0 - 1 <= run.1;
        if joins {
            run.1 = run.1.max(next.1);
        }
        joins
    });
    let words = runs.into_iter().map(|(first, last)| {
        if first == last {
            first.to_string()
        } else {
            format!("{first}-{last}")
        }
    });
    words.collect::<Vec<_>>().join(",")
}

/// The sum of one line of two parts. Of a minimum, only the ways with the fewest pieces count.
fn added(mut one: Record, other: Record) -> Result<Record> {
    let count = |record: &Record| {
        let count = take::<Spelt<Count>>(&mut record.keys.clone(), "count");
        count.ok_or_else(|| Error::new(format!("part {} has a line with no count", record.part)))
    };
    let (Spelt(first), Spelt(second)) = (count(&one)?, count(&other)?);
    let pieces = |record: &Record| record.keys.get("pieces").and_then(Value::as_u64);
    if one.extreme && pieces(&one) != pieces(&other) {
        let is_better = (second.is_zero(), pieces(&other)) < (first.is_zero(), pieces(&one));
        return Ok(if is_better { other } else { one });
    }
    one.keys["count"] = (first + second).to_string().into();
    Ok(one)
}

/// Numbers the lines anew, since the parts' steps may have had different lengths.
fn as_whole(mut sums: Vec<Record>) -> Result<Vec<Record>> {
    for lines in sums.chunk_by_mut(|one, next| one.step == next.step) {
        let length = lines.len() as u32;
        for (record, index) in lines.iter_mut().zip(1..) {
            record.part = Spelt(Shard::WHOLE);
            record.line = Some(Spelt(Shard::new(index, length)?));
        }
    }
    Ok(sums)
}
