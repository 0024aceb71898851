//! An answer, part by part.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::PathBuf;

use guarini_answers::{self as answers, Draw, Drawing, Input, Note, pgn};
use guarini_diagram::TextStyle;
use pyo3::prelude::*;
use serde::de::DeserializeOwned;

use crate::error::{bad_input, raise, with_keywords};
use crate::job::{Job, Limits};

const TEXT_WIDTH: usize = 80;

pub(crate) fn parse<R: DeserializeOwned>(request: &str) -> PyResult<R> {
    answers::parse_request(serde_json::from_str(request).map_err(bad_input)?).map_err(raise)
}

/// The parts of one answer, as they are worked out.
#[pyclass(module = "guarini._native")]
#[derive(Debug)]
pub(crate) struct Stream(Option<Job<answers::Part>>);

#[derive(FromPyObject)]
enum Source {
    File(PathBuf),
    Bytes(pyo3::pybacked::PyBackedBytes),
}

#[pymethods]
impl Stream {
    #[new]
    fn new(command: String, request: &str, limits: &Bound<'_, Limits>) -> PyResult<Self> {
        let request = serde_json::from_str(request).map_err(bad_input)?;
        let job = Job::start(limits, move |control, send| {
            answers::ask(&command, request, control, send)
        });
        job.map(Some).map(Self)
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
        let job = Job::start(limits, move |control, send| {
            answers::ask_pgn(&request, control, send)
        });
        job.map(Some).map(Self)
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
        Ok(part.map(Part))
    }

    fn close(&mut self) {
        self.0 = None;
    }
}

/// A note, a line, a table or a gallery.
#[pyclass(frozen, module = "guarini._native")]
#[derive(Debug)]
pub(crate) struct Part(answers::Part);

#[pymethods]
impl Part {
    #[getter]
    fn kind(&self) -> &'static str {
        match self.0 {
            answers::Part::Note(_) => "note",
            answers::Part::Line(_) => "line",
            answers::Part::Table(_) => "table",
            answers::Part::Gallery(_) => "gallery",
        }
    }

    #[getter]
    fn json(&self) -> &str {
        match &self.0 {
            answers::Part::Line(line) => &line.json,
            _ => "{}",
        }
    }

    #[getter]
    fn text(&self) -> String {
        match &self.0 {
            answers::Part::Note(Note::Remark(words) | Note::Warning(words)) => with_keywords(words),
            answers::Part::Line(line) => with_keywords(&line.text),
            answers::Part::Table(table) => table.clone(),
            answers::Part::Gallery(_) => String::new(),
        }
    }

    /// The picture as SVG and as text, if there is one.
    fn draw(&self, py: Python<'_>) -> PyResult<Option<(String, String)>> {
        let artist: Option<&(dyn Draw + Sync)> = match &self.0 {
            answers::Part::Line(line) => line.artist.as_deref().map(|artist| artist as _),
            answers::Part::Gallery(gallery) if !gallery.is_empty() => Some(gallery),
            _ => None,
        };
        let write = |it: Drawing| (it.to_svg(), it.to_text(TextStyle::default(), TEXT_WIDTH));
        let drawn = py.detach(|| artist.map(|artist| artist.draw().map(write)));
        let too_large = |cause| raise(answers::Error::limit(cause));
        drawn.transpose().map_err(too_large)
    }
}
