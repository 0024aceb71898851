//! Writes the records of one run.

use std::hash::Hasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use guarini_search::{Board, Fingerprint, Hole, Ledger, Shard, Sums, fingerprint};
use serde_json::Value;

use super::record::{Record, Recorded, VERSION, keys_of};
use super::{Past, ShardArg};
use crate::given::Given;
use crate::{Control, Error, ErrorKind, Note, Question, Result, Sink, Spelt, command_line};

/// The keys that change how a question is read or shown, and none of its counts.
const INCIDENTAL: &str = "shard format limit encoding form skip_lines skip_extras holes";

/// In a range, a count that is quicker than this is not worth a warning that it cannot be split.
const NOTABLE_SECONDS: f64 = 1.0;

/// It does nothing but pass the steps on, unless there is a shard or a [`Past`].
pub(crate) struct Book<'a, 's> {
    shard: ShardArg,
    past: Option<&'a Past>,
    sink: &'a Sink<'s>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    question: String,
    step: u64,
    /// Whether the answer is this one step, and no method has begun on it.
    is_lone_start: bool,
    /// Those of the step's searches that were dealt out to shards.
    plans: Vec<u64>,
    has_warned: bool,
    has_written: bool,
    /// Why the checkpoint could not be written.
    failure: Option<Error>,
}

impl<'a, 's> Book<'a, 's> {
    /// The book of `question`, which must hold no stream.
    pub(crate) fn new(
        question: &dyn Question,
        shard: ShardArg,
        sink: &'a Sink<'s>,
    ) -> Result<Self> {
        let book = Self {
            shard,
            past: sink.past,
            sink,
            state: Mutex::default(),
        };
        if book.is_in_use() {
            let mut request = question.to_value().map_err(Error::new)?;
            for key in INCIDENTAL.split(' ') {
                request[key] = Value::Null;
            }
            let line = command_line::write(question.usage(), request).unwrap_or_default();
            book.state().question = line.trim_start_matches("guarini ").to_owned();
        }
        Ok(book)
    }

    fn is_in_use(&self) -> bool {
        self.shard.is_given() || self.past.is_some()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The keys `shard` and `checkpoint`, for what goes with neither.
    pub(crate) fn keys(&self) -> [Given; 2] {
        let checkpoint = Given("checkpoint", self.past.is_some());
        [Given("shard", self.shard.is_given()), checkpoint]
    }

    /// Refuses a shard or a checkpoint beside `other`.
    pub(crate) fn excludes(&self, other: Given) -> Result<()> {
        self.keys()
            .into_iter()
            .try_for_each(|key| key.excludes(other))
    }

    /// `control`, with this as its ledger.
    pub(crate) fn attached<'c>(&'c self, control: &Control<'c>) -> Control<'c> {
        if self.is_in_use() {
            control.with_ledger(self)
        } else {
            *control
        }
    }

    /// Completes the question with its board, if that was `drawn`, and checks that any past is its own.
    pub(crate) fn open(&self, drawn: Option<&Board>) -> Result<()> {
        let mut state = self.state();
        if let Some(board) = drawn.filter(|_| self.is_in_use()) {
            let mut holes = Fingerprint::default();
            for hole in board.holes() {
                holes.write(format!("{},{} ", hole.row, hole.column).as_bytes());
                if let Some(Hole::Given(kind)) = board.hole(hole) {
                    holes.write(format!("={kind} ").as_bytes());
                }
            }
            let (rows, columns, holes) = (board.rows(), board.columns(), holes.finish());
            state.question += &format!(" --board {rows}x{columns}:{holes:016x}");
        }
        let check = |past: &Past| past.check(&state.question, self.shard.or_whole(), self.sink);
        self.past.map_or(Ok(()), check)
    }

    /// The lines of the next step: those of an earlier run, or else the one or more that `work` gives.
    pub(crate) fn step<L: Recorded>(
        &self,
        is_last: bool,
        is_extreme: bool,
        work: impl FnOnce() -> Result<Vec<L>>,
    ) -> Result<Vec<L>> {
        if !self.is_in_use() {
            return work();
        }
        let (shard, as_part) = (self.shard.or_whole(), self.shard.is_given());
        let step = self.state().next_step(is_last);
        if let Some(records) = self.past.and_then(|past| past.steps.finished(step)) {
            return records.iter().map(|record| record.read(as_part)).collect();
        }

        let lines = work();
        let mut state = self.state();
        let lines = lines.map_err(|error| state.explained(error))?;
        let plan = if shard == Shard::WHOLE {
            0
        } else {
            fingerprint((VERSION, &state.plans))
        };
        let mut records = Vec::new();
        for (line, index) in lines.iter().zip(1..) {
            let mut record = Record::new(&state.question, shard, plan, step);
            record.line = Some(Spelt(Shard::new(index, lines.len() as u32)?));
            (record.last, record.extreme, record.keys) = (is_last, is_extreme, keys_of(line)?);
            // What no search dealt out falls to the first part, whatever method found it.
            if state.plans.is_empty() && !shard.is_first() {
                record.keys.insert("count".to_owned(), "0".into());
            }
            records.push(record);
        }
        self.write(&records, &mut state)?;
        if as_part {
            return records.iter().map(|record| record.read(true)).collect();
        }
        Ok(lines)
    }

    fn write(&self, records: &[Record], state: &mut State) -> Result<()> {
        let Some(append) = self.past.and_then(|past| past.append.as_ref()) else {
            return Ok(());
        };
        // A line after one that was cut short would spoil the file.
        state.failure.clone().map_or(Ok(()), Err)?;
        let mut text = String::new();
        for record in records {
            text += &format!("{}\n", Value::from(record.sealed()?));
        }
        state.has_written = true;
        append(&text).inspect_err(|error| state.failure = Some(error.clone()))
    }
}

impl State {
    fn next_step(&mut self, is_last: bool) -> u64 {
        self.step += 1;
        self.is_lone_start = self.step == 1 && is_last;
        self.plans.clear();
        self.step
    }

    fn explained(&self, error: Error) -> Error {
        match &self.failure {
            Some(failure) => failure.clone(),
            None if self.has_written && error.kind == ErrorKind::Limit => {
                error.also("the checkpoint has what is finished, for the next run".into())
            }
            None => error,
        }
    }
}

impl Ledger for Book<'_, '_> {
    fn keeps(&self) -> bool {
        self.past.is_some_and(|past| past.append.is_some())
    }

    fn begin(&self, plan: u64, shard: Shard) {
        let mut state = self.state();
        state.is_lone_start = false;
        if shard != Shard::WHOLE {
            state.plans.push(plan);
        }
    }

    fn begin_whole(&self, method: &str, seconds: f64) {
        let mut state = self.state();
        let outcome = if self.shard.or_whole() != Shard::WHOLE {
            "it falls wholly to part 1"
        } else if self.keeps() {
            "the checkpoint keeps only the counts that it finishes"
        } else {
            return;
        };
        if !state.has_warned && (state.is_lone_start || seconds >= NOTABLE_SECONDS) {
            state.has_warned = true;
            let words = format!("the method, {method}, cannot be split, so {outcome}");
            // A front that cannot take this refuses the next line too.
            drop(self.sink.notes([Note::Warning(words.into())]));
        }
    }

    fn recall(&self, plan: u64, slice: Shard) -> Option<Sums> {
        self.past?.slice(fingerprint((VERSION, plan)), slice)
    }

    fn keep(&self, plan: u64, slice: Shard, sums: &Sums) -> guarini_search::Result<()> {
        let (mut state, plan) = (self.state(), fingerprint((VERSION, plan)));
        let mut record = Record::new(&state.question, self.shard.or_whole(), plan, state.step);
        let sums = sums.iter().map(ToString::to_string).collect();
        record.slice = Some(Spelt(slice));
        record.keys.insert("sums".to_owned(), sums);
        let written = self.write(&[record], &mut state);
        written.map_err(|_| guarini_search::Error::Cancelled)
    }
}
