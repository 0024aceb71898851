//! One line of a part or of a checkpoint. This is a stored format: see `docs/parts.md`.

use std::collections::BTreeMap;
use std::hash::Hasher;

use guarini_search::{Fingerprint, Shard};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Error, Json, Location, Result, Spelt};

const FORMAT: u64 = 1;
pub(super) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// How every line of a checkpoint starts.
pub(super) const OPENING: &str = r#"{"format":1,"question":"#;

pub(crate) type Keys = serde_json::Map<String, Value>;

/// A line of an answer that can be read back from its JSON.
pub(crate) trait Recorded: Json + Sized {
    /// The line that writes these `keys`, of which it keeps those that are not its own too.
    fn read(keys: Keys, is_extreme: bool) -> Option<Self>;
}

/// Takes out the value of `key`, if there is one of this type.
pub(crate) fn take<T: DeserializeOwned>(keys: &mut Keys, key: &str) -> Option<T> {
    serde_json::from_value(keys.shift_remove(key)?).ok()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Record {
    format: u64,
    pub(super) question: String,
    pub(super) version: String,
    pub(super) part: Spelt<Shard>,
    pub(super) plan: String,
    pub(super) step: u64,
    /// Which line of its step it is, unless it is a slice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) line: Option<Spelt<Shard>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) slice: Option<Spelt<Shard>>,
    /// Whether no step follows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) last: bool,
    /// Whether `pieces` is the most or the fewest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) extreme: bool,
    /// Those of the answer's line, or a slice's `sums`.
    #[serde(flatten)]
    pub(super) keys: Keys,
}

impl Record {
    pub(super) fn new(question: &str, part: Shard, plan: u64, step: u64) -> Self {
        Self {
            format: FORMAT,
            question: question.to_owned(),
            version: VERSION.to_owned(),
            part: Spelt(part),
            plan: format!("{plan:016x}"),
            step,
            line: None,
            slice: None,
            last: false,
            extreme: false,
            keys: Keys::new(),
        }
    }

    /// All its keys, with their `check`.
    pub(super) fn sealed(&self) -> Result<Keys> {
        let mut keys = keys_of(self)?;
        keys.insert("check".to_owned(), check(&keys).into());
        Ok(keys)
    }

    /// The record on a line, or `None` if the line is not JSON.
    pub(super) fn parse(line: &[u8], place: impl Fn() -> Location) -> Result<Option<Self>> {
        let Ok(value) = serde_json::from_slice::<Value>(line) else {
            return Ok(None);
        };
        let refusal = |cause: &str, remedy: &str| Error::new(cause).at(place()).help(remedy);
        let foreign = || {
            let remedy = "a part is what --shard prints with --json, or what --checkpoint writes";
            refusal("this line does not say which part it is", remedy)
        };
        let Value::Object(mut keys) = value else {
            return Err(foreign());
        };
        let format = keys.get("format").and_then(Value::as_u64);
        if format.ok_or_else(foreign)? != FORMAT {
            return Err(refusal("this line is in a later format", "upgrade guarini"));
        }
        if take::<String>(&mut keys, "check") != Some(check(&keys)) {
            let part = keys.get("part").and_then(Value::as_str);
            let part = part.and_then(|part| part.parse::<Shard>().ok());
            let part = part.map_or("a part".to_owned(), |part| format!("part {part}"));
            let cause = format!("this line of {part} was changed after it was written");
            return Err(refusal(&cause, "remove it, and run that part again"));
        }
        let record = serde_json::from_value(keys.into());
        record.map(Some).map_err(|_| foreign())
    }

    /// The line of the answer, with or without what makes it a part.
    pub(super) fn read<L: Recorded>(&self, as_part: bool) -> Result<L> {
        let keys = if as_part {
            self.sealed()?
        } else {
            self.keys.clone()
        };
        let unknown = || Error::new(format!("step {} holds no answer", self.step));
        L::read(keys, self.extreme).ok_or_else(unknown)
    }
}

pub(super) fn keys_of(line: &impl Json) -> Result<Keys> {
    serde_json::from_value(line.to_value().map_err(Error::new)?).map_err(Error::new)
}

/// The hash of the keys as compact JSON, in the order of their names.
fn check(keys: &Keys) -> String {
    let sorted: BTreeMap<_, _> = keys.iter().collect();
    let mut hasher = Fingerprint::default();
    hasher.write(&serde_json::to_vec(&sorted).unwrap_or_default());
    format!("{:016x}", hasher.finish())
}

pub(super) fn place(source: &str, line: usize) -> Location {
    Location {
        source: source.to_owned(),
        line,
        column: 1,
        text: None,
    }
}
