//! What a worker has said about an order, and the reply that this makes.

use std::mem;
use std::time::Duration;

use axum::http::StatusCode;
use guarini_answers::{Error, ErrorKind, bytes};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::failure::Failure;
use crate::worker::{Ended, Extra, Line, Message, Order, Remark, Task};

#[derive(Debug, Default)]
pub(super) struct Transcript {
    extras: Option<Vec<Extra>>,
    max_time: Duration,
    max_memory: u64,
    lines: Vec<(Line, Vec<Remark>)>,
    /// They go with the next line, or else with the last.
    notes: Vec<Remark>,
    command: Option<String>,
    failure: Option<Failure>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Shown {
    Bare(Box<RawValue>),
    Wrapped {
        answer: Box<RawValue>,
        notes: Vec<Remark>,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<Option<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        svg: Option<Option<String>>,
    },
}

#[derive(Serialize)]
struct Refusal {
    #[serde(flatten)]
    failure: Failure,
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Shown>,
}

impl Transcript {
    pub(super) fn new(order: &Order) -> Self {
        let extras = match &order.task {
            Task::Question { with, .. } => with.clone(),
            _ => None,
        };
        Self {
            extras,
            max_time: order.max_time,
            max_memory: order.max_memory,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, message: Message) {
        match message {
            Message::Offer(command) => self.command = command,
            Message::Note(note) => self.notes.push(note),
            Message::Line(line) => self.lines.push((line, mem::take(&mut self.notes))),
            Message::Refused {
                status,
                mut failure,
            } => {
                failure.status = status.try_into().expect("a worker sends a status");
                self.failure = Some(failure);
            }
            Message::Ready { .. } | Message::Done => {}
        }
    }

    /// The whole answer, an object a line; or the failure, with the lines that came before it.
    pub(super) fn reply(mut self, outcome: Result<(), Ended>) -> (StatusCode, Vec<u8>) {
        let ended = outcome.err().map(|ended| self.explain(&ended));
        let Some(failure) = self.failure.take().or(ended) else {
            if self.lines.is_empty() && !self.notes.is_empty() && self.extras.is_some() {
                self.lines.push(Default::default());
            }
            let mut body = Vec::new();
            for line in self.shown() {
                serde_json::to_writer(&mut body, &line).expect("a line is plain data");
                body.push(b'\n');
            }
            return (StatusCode::OK, body);
        };
        let (status, is_too_large) = (failure.status, failure.kind == Some(ErrorKind::Limit));
        let refusal = Refusal {
            failure,
            command: self.command.take().filter(|_| is_too_large),
            lines: self.shown().collect(),
        };
        let body = serde_json::to_vec(&refusal).expect("a refusal is plain data");
        (status, body)
    }

    fn explain(&self, ended: &Ended) -> Failure {
        let cause = match ended {
            Ended::OutOfTime => {
                let seconds = self.max_time.as_secs_f64();
                let unit = if seconds == 1.0 { "second" } else { "seconds" };
                format!("the time limit of {seconds} {unit} has passed")
            }
            Ended::OutOfMemory => {
                let limit = bytes(self.max_memory);
                format!("this needs more memory than the limit of {limit}")
            }
            Ended::Unwanted | Ended::Lost(_) => {
                return Failure::internal("the work failed; the server's log says why");
            }
        };
        Error::limit(cause).into()
    }

    fn shown(mut self) -> impl Iterator<Item = Shown> {
        if let Some((_, notes)) = self.lines.last_mut() {
            notes.append(&mut self.notes);
        }
        let show = move |(line, notes): (Line, _)| match &self.extras {
            None => Shown::Bare(line.answer),
            Some(extras) => Shown::Wrapped {
                answer: line.answer,
                notes,
                text: extras.contains(&Extra::Text).then_some(line.text),
                svg: extras.contains(&Extra::Svg).then_some(line.svg),
            },
        };
        self.lines.into_iter().map(show)
    }
}
