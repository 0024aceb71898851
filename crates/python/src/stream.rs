//! An answer, part by part.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::PathBuf;
use std::sync::Arc;

use guarini_answers::split::{Past, Resumed};
use guarini_answers::{self as answers, Draw, Drawing, Error, Input, Note, Question, pgn};
use guarini_diagram::TextStyle;
use pyo3::prelude::*;
use serde::de::DeserializeOwned;

use crate::error::{bad_input, raise, with_keywords};
use crate::job::{Job, Limits};

const TEXT_WIDTH: usize = 80;

pub(crate) fn parse<R: DeserializeOwned>(request: &str) -> PyResult<R> {
    answers::parse_request(&serde_json::from_str(request).map_err(bad_input)?).map_err(raise)
}

fn question(command: &str, request: &str) -> PyResult<Box<dyn Question>> {
    answers::read_question(command, parse(request)?).map_err(raise)
}

/// The parts of one answer, as they are worked out.
#[pyclass(module = "guarini._native")]
#[derive(Debug)]
pub(crate) struct Stream(Option<Job<Part>>);

#[derive(FromPyObject)]
enum Source {
    File(PathBuf),
    Bytes(pyo3::pybacked::PyBackedBytes),
}

#[pymethods]
impl Stream {
    #[new]
    fn new(command: &str, request: &str, limits: &Bound<'_, Limits>) -> PyResult<Self> {
        Self::start(question(command, request)?, limits)
    }

    /// Checks the games of a file, which is read as they are asked for.
    #[staticmethod]
    fn of_games(source: Source, request: &str, limits: &Bound<'_, Limits>) -> PyResult<Self> {
        let mut request: pgn::Request = parse(request)?;
        request.games = match source {
            Source::File(path) => {
                let named = |cause: io::Error| {
                    io::Error::new(cause.kind(), format!("{}: {cause}", path.display()))
                };
                let file = limits.py().detach(|| File::open(&path)).map_err(named)?;
                let metadata = file.metadata()?;
                let length = metadata.is_file().then_some(metadata.len());
                Input::stream(path.display().to_string(), length, file)
            }
            Source::Bytes(bytes) => {
                let length = Some(bytes.len() as u64);
                Input::stream("<bytes>".to_owned(), length, Cursor::new(bytes.to_vec()))
            }
        };
        Self::start(Box::new(request), limits)
    }

    /// Checks and adds the `parts` of a request, and answers it from their sum.
    #[staticmethod]
    fn of_parts(
        command: &str,
        request: &str,
        parts: Vec<String>,
        limits: &Bound<'_, Limits>,
    ) -> PyResult<Self> {
        let question = question(command, request)?;
        let parts: Vec<Input> = parts.into_iter().map(Input::from).collect();
        let past = limits.py().detach(|| Past::of_parts(&parts));
        let past = past.map_err(raise)?;
        Self::start(Box::new(Resumed { question, past }), limits)
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    /// An exception ends the work, although its traceback may keep the stream alive.
    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Part>> {
        let Some(mut job) = self.0.take() else {
            return Ok(None);
        };
        let part = job.next(py)?;
        self.0 = part.is_some().then_some(job);
        Ok(part)
    }

    fn close(&mut self) {
        self.0 = None;
    }
}

impl Stream {
    fn start(question: Box<dyn Question>, limits: &Bound<'_, Limits>) -> PyResult<Self> {
        let job = Job::start(limits, move |control, send| {
            let mut rows = Vec::new();
            answers::ask(&*question, control, &mut |part| match part {
                answers::Part::Note(Note::Remark(words) | Note::Warning(words)) => {
                    send(Part::new("note", with_keywords(&words), None))
                }
                answers::Part::Line(line) => send(Part {
                    json: line.answer.to_json().map_err(Error::new)?,
                    ..Part::new("line", with_keywords(&line.answer.text()), line.artist)
                }),
                answers::Part::Gallery(gallery) => {
                    let artist = (!gallery.is_empty()).then(|| Arc::new(gallery) as _);
                    send(Part::new("gallery", String::new(), artist))
                }
                answers::Part::Row(row) => {
                    rows.push(row);
                    Ok(())
                }
                _ => Ok(()),
            })?;
            if rows.is_empty() {
                return Ok(());
            }
            send(Part::new("table", rows.join("\n"), None))
        });
        job.map(Some).map(Self)
    }
}

/// A note, a line, a table or a gallery.
#[pyclass(frozen, module = "guarini._native")]
#[derive(Debug)]
pub(crate) struct Part {
    #[pyo3(get)]
    kind: &'static str,
    #[pyo3(get)]
    json: String,
    #[pyo3(get)]
    text: String,
    artist: Option<Arc<dyn Draw>>,
}

impl Part {
    fn new(kind: &'static str, text: String, artist: Option<Arc<dyn Draw>>) -> Self {
        let json = "{}".to_owned();
        Self {
            kind,
            json,
            text,
            artist,
        }
    }
}

#[pymethods]
impl Part {
    /// The picture as SVG and as text, if there is one.
    fn draw(&self, py: Python<'_>) -> PyResult<Option<(String, String)>> {
        let write = |drawing: Drawing| {
            (
                drawing.to_svg(),
                drawing.to_text(TextStyle::default(), TEXT_WIDTH),
            )
        };
        let drawn = py.detach(|| self.artist.as_ref().map(|artist| artist.draw().map(write)));
        let too_large = |cause| raise(Error::limit(cause));
        drawn.transpose().map_err(too_large)
    }
}
