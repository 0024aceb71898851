//! An answer so far. The worker adds to it, and the handler takes what is there when the work or
//! its time ends.

use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use guarini_answers::{Error, Line, Note, Part, Result, Setting};
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::failure::Failure;
use crate::limits::ANSWER_BYTES;

/// The query `?with=text,svg`. With it, each line is wrapped in an [`Envelope`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Extras {
    #[serde(default, deserialize_with = "between_commas")]
    with: Option<Vec<Extra>>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Extra {
    Text,
    Svg,
}

fn between_commas<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<Extra>>, D::Error> {
    let text = String::deserialize(from)?;
    let extra = |word: &str| Extra::deserialize(word.into_deserializer());
    Some(text.split_terminator(',').map(extra).collect()).transpose()
}

/// Its long parts are JSON already, so that the games' threads only copy them.
#[derive(Debug, Default, Serialize)]
struct Envelope {
    answer: Box<RawValue>,
    notes: Vec<Remark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<Box<RawValue>>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
enum Remark {
    Remark(String),
    Warning(String),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Shown {
    Bare(Box<RawValue>),
    Wrapped(Envelope),
}

#[derive(Debug)]
pub(super) struct Transcript {
    extras: Extras,
    contents: Mutex<Contents>,
}

#[derive(Debug, Default)]
struct Contents {
    lines: Vec<Envelope>,
    /// They go with the next line, or else with the last.
    notes: Vec<Remark>,
    bytes: usize,
    command: Option<String>,
}

impl Transcript {
    pub(super) fn new(extras: Extras) -> Self {
        let contents = Mutex::default();
        Self { extras, contents }
    }

    /// Notes the command to run instead, should the question be too large.
    pub(super) fn suggest(&self, command: Option<String>) {
        self.contents().command = command;
    }

    pub(super) fn add(&self, part: Part) -> Result<()> {
        match part {
            Part::Line(line) => return self.add_line(line),
            Part::Note(Note::Remark(words)) => self.note(Remark::Remark(words.spell(spell))),
            Part::Note(Note::Warning(words)) => self.note(Remark::Warning(words.spell(spell))),
            _ => {}
        }
        Ok(())
    }

    fn note(&self, remark: Remark) {
        self.contents().notes.push(remark);
    }

    fn add_line(&self, line: Line) -> Result<()> {
        let wants = |extra| self.extras.with.iter().any(|with| with.contains(&extra));
        let encode = |text: Option<String>| {
            self.count(text.as_ref().map_or(0, String::len))?;
            to_raw_value(&text).map_err(Error::new)
        };
        let json = line.answer.to_json().map_err(Error::new)?;
        self.count(json.len())?;
        let text = wants(Extra::Text).then(|| encode(Some(line.answer.text().spell(spell))));
        let draw = || Some(line.artist?.draw().ok()?.to_svg());
        let envelope = Envelope {
            text: text.transpose()?,
            svg: wants(Extra::Svg).then(draw).map(encode).transpose()?,
            answer: RawValue::from_string(json).map_err(Error::new)?,
            notes: mem::take(&mut self.contents().notes),
        };
        self.contents().lines.push(envelope);
        Ok(())
    }

    fn count(&self, bytes: usize) -> Result<()> {
        let mut contents = self.contents();
        contents.bytes += bytes;
        match contents.bytes {
            ..=ANSWER_BYTES => Ok(()),
            _ => Err(Error::limit(format!(
                "the answer is past the server's limit of {} MiB",
                ANSWER_BYTES >> 20
            ))),
        }
    }

    /// The whole answer, an object a line.
    pub(super) fn lines(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for line in self.take_lines(true) {
            serde_json::to_writer(&mut body, &line).expect("a line is plain data");
            body.push(b'\n');
        }
        body
    }

    /// The failure, with the lines that came before it.
    pub(super) fn refusal(&self, failure: &Failure, is_too_large: bool) -> Vec<u8> {
        #[derive(Serialize)]
        struct Refusal<'a> {
            #[serde(flatten)]
            failure: &'a Failure,
            #[serde(skip_serializing_if = "Option::is_none")]
            command: Option<String>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            lines: Vec<Shown>,
        }
        let command = self.contents().command.take().filter(|_| is_too_large);
        let refusal = Refusal {
            failure,
            command,
            lines: self.take_lines(false),
        };
        serde_json::to_vec(&refusal).expect("a refusal is plain data")
    }

    fn take_lines(&self, is_whole: bool) -> Vec<Shown> {
        let mut contents = mem::take(&mut *self.contents());
        let has_only_notes = contents.lines.is_empty() && !contents.notes.is_empty();
        if is_whole && has_only_notes && self.extras.with.is_some() {
            contents.lines.push(Envelope::default());
        }
        if let Some(last) = contents.lines.last_mut() {
            last.notes.append(&mut contents.notes);
        }
        let show = |line: Envelope| match self.extras.with {
            Some(_) => Shown::Wrapped(line),
            None => Shown::Bare(line.answer),
        };
        contents.lines.into_iter().map(show).collect()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The limits are no keys of a request: only whoever starts the server can raise them.
pub(super) fn spell(setting: &Setting) -> String {
    match setting.key {
        "force" | "max_time" => "a larger `serve --max-time`".to_owned(),
        "max_memory" => "`serve --max-memory`".to_owned(),
        _ => setting.as_key(),
    }
}
