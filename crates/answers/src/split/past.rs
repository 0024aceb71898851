//! What earlier runs have finished.

use std::collections::HashMap;

use guarini_search::{Shard, Sums};
use serde::{Serialize, Serializer, ser};
use serde_json::Value;

use super::record::{self, OPENING, Record, VERSION, take};
use super::steps::Steps;
use super::sum::{Sum, add_parts};
use crate::{Control, Error, Input, Note, Question, Result, Setting, Sink, phrase};

/// Adds lines to a checkpoint.
type Append = Box<dyn Fn(&str) -> Result<()> + Send + Sync>;

/// The records of a checkpoint, or the sum of some parts.
#[derive(Default, derive_more::Debug)]
#[debug("Past({name:?})")]
pub struct Past {
    name: String,
    /// Each question, part and version that a record names.
    origins: Vec<(String, Shard, String)>,
    pub(super) steps: Steps,
    slices: HashMap<(String, Shard), Sums>,
    /// A last line that was cut short.
    torn: Vec<u8>,
    pub(super) append: Option<Append>,
}

impl Past {
    /// Reads a checkpoint. `append` is given the length of its whole lines, since a last line that
    /// was cut short must go, and makes what adds more. That is used only if the question is the same.
    pub fn of_checkpoint(input: &Input, append: impl FnOnce(u64) -> Append) -> Result<Self> {
        let (bytes, name) = (Sum::read(input)?, &input.name);
        let mut past = Self::named(name);
        let mut length = 0;
        for (line, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(1..) {
            let place = || record::place(name, number);
            if !line.ends_with(b"\n") && may_start(line, OPENING) {
                past.torn = line.to_vec();
                break;
            }
            let record = Record::parse(line, place)?.filter(|_| line.ends_with(b"\n"));
            let Some(record) = record else {
                let error = Error::new("this is not a line of a checkpoint").at(place());
                return Err(error.help("name another file, or remove the line"));
            };
            if !past.insert(record) {
                let error = Error::new("this line is in conflict with an earlier one").at(place());
                return Err(error.help("remove both, and their step is counted again"));
            }
            length += line.len() as u64;
        }
        past.append = Some(append(length));
        Ok(past)
    }

    /// Adds up the parts of a question, as [`Sum`] does.
    pub fn of_parts(parts: &[Input]) -> Result<Self> {
        let mut past = Self::named("the sum");
        for record in add_parts(parts, &mut Vec::new())? {
            past.insert(record);
        }
        Ok(past)
    }

    fn named(name: &str) -> Self {
        let name = name.to_owned();
        Self {
            name,
            ..Self::default()
        }
    }

    fn insert(&mut self, mut record: Record) -> bool {
        let (question, version) = (record.question.clone(), record.version.clone());
        let origin = (question, *record.part, version);
        if self.origins.last() != Some(&origin) {
            self.origins.push(origin);
        }
        let Some(slice) = record.slice else {
            return self.steps.insert(record);
        };
        let sums: Option<Vec<String>> = take(&mut record.keys, "sums");
        let sums = sums.and_then(|sums| sums.iter().map(|sum| sum.parse().ok()).collect());
        sums.is_some_and(|sums: Sums| {
            let first = self.slices.entry((record.plan, *slice));
            *first.or_insert_with(|| sums.clone()) == sums
        })
    }

    pub(super) fn slice(&self, plan: u64, slice: Shard) -> Option<Sums> {
        self.slices.get(&(format!("{plan:016x}"), slice)).cloned()
    }

    /// Refuses to go on with anything but the same work.
    pub(super) fn check(&self, asked: &str, shard: Shard, sink: &Sink<'_>) -> Result<()> {
        let name = &self.name;
        let refusal = |cause: String| {
            let remedy = phrase!["give ", Setting::new("checkpoint"), " another file"];
            Err(Error::new(cause).help(remedy))
        };
        for (question, part, version) in &self.origins {
            if question != asked {
                return refusal(format!("{name} is of another question: {question:?}"));
            } else if *part != shard {
                return refusal(format!("{name} is of part {part}, and this is {shard}"));
            } else if version != VERSION && shard != Shard::WHOLE {
                return refusal(format!("{name} is a part from version {version:?}"));
            }
        }
        if !may_start(&self.torn, &format!("{OPENING}{}", Value::from(asked))) {
            return refusal(format!("{name} ends in a line of another question"));
        }
        let latest = self.origins.last().map(|(.., version)| version);
        let is_at_risk = !self.slices.is_empty() && self.steps.all().is_none();
        let other = latest.filter(|&version| version != VERSION && is_at_risk);
        sink.notes(other.map(|version| {
            let words =
                format!("{name} is from version {version:?}: an unfinished count starts anew");
            Note::Warning(words.into())
        }))
    }
}

/// Whether a `torn` line agrees with `opening` as far as both go. A power cut may leave zeros in it.
fn may_start(torn: &[u8], opening: &str) -> bool {
    let written = torn.iter().filter(|&&byte| byte != 0);
    written
        .zip(opening.as_bytes())
        .all(|(one, other)| one == other)
}

/// A question that goes on from what is finished. No request can ask for this: a front makes it.
#[derive(Debug)]
pub struct Resumed {
    /// A request to `place`, `dominate` or `perft`.
    pub question: Box<dyn Question>,
    /// What is finished.
    pub past: Past,
}

impl Question for Resumed {
    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let mut pass_on = |part| sink.send(part);
        let mut sink = Sink::new(&mut pass_on);
        sink.past = Some(&self.past);
        self.question.answer(control, &sink)
    }
}

impl Serialize for Resumed {
    fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
        Err(ser::Error::custom("a checkpoint is no key of a request"))
    }
}
