//! What the server and a worker say to each other: a line of JSON each time.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::failure::Failure;

/// One request's work. Equal orders have the same outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) task: Task,
    pub(crate) max_time: Duration,
    pub(crate) max_memory: u64,
    /// The request as it came, which only the worker parses. It follows the line.
    #[serde(skip)]
    pub(crate) body: Bytes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    Question {
        name: String,
        /// If this is given, each line of the reply is wrapped with its notes and these extras.
        with: Option<Vec<Extra>>,
    },
    ReadAnalysis,
    WriteAnalysis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Extra {
    Text,
    Svg,
}

impl Order {
    pub(super) fn write(&self, pipe: &mut impl Write) -> io::Result<()> {
        let line = serde_json::to_string(&(self, self.body.len()))? + "\n";
        pipe.write_all(line.as_bytes())?;
        pipe.write_all(&self.body)
    }

    pub(super) fn read(pipe: &mut impl BufRead) -> io::Result<Self> {
        let mut line = String::new();
        pipe.read_line(&mut line)?;
        let (order, length): (Self, usize) = serde_json::from_str(&line)?;
        let mut body = vec![0; length];
        pipe.read_exact(&mut body)?;
        let body = body.into();
        Ok(Self { body, ..order })
    }
}

/// Each is sent as soon as it is known, since the worker may be ended at any moment.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Message {
    /// The worker's first. It gives its own id, since what the server started may be a launcher.
    Ready {
        process: u32,
    },
    /// The command to run instead, should the question be past a limit. The last one counts.
    Offer(Option<String>),
    Note(Remark),
    Line(Line),
    Refused {
        status: u16,
        failure: Failure,
    },
    /// The last for an order.
    Done,
}

impl Message {
    pub(super) fn send(&self) -> io::Result<()> {
        let mut line = serde_json::to_vec(self)?;
        line.push(b'\n');
        io::stdout().write_all(&line)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub(crate) enum Remark {
    Remark(String),
    Warning(String),
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Line {
    pub(crate) answer: Box<RawValue>,
    pub(crate) text: Option<String>,
    pub(crate) svg: Option<String>,
}
