//! The parts of an answer, on their way to a front.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use guarini_placements::Method;

use crate::split::Past;
use crate::{Answer, Draw, Gallery, Note, Result};

/// What an answer is made of, in the order in which the command prints it. A front passes over
/// the parts that it has no use for.
#[derive(Debug)]
pub enum Part {
    /// Words that go beside the answer.
    Note(Note),
    /// One line of `--json`.
    Line(Line),
    /// The next line of a table of the counts that have come.
    Row(String),
    /// The placements that have just come, or some of those just counted, side by side.
    Gallery(Gallery),
    /// One of the things just counted, if the request `draws`.
    Example(Box<dyn Draw>),
    /// The method that now starts on a count.
    Method(Method),
    /// A puzzle's graph, in the format that the request names.
    Graph(String),
}

/// One line of an answer.
#[derive(Debug)]
pub struct Line {
    /// What gives it as text and as JSON.
    pub answer: Arc<dyn Answer>,
    /// What draws it, if it has a picture.
    pub artist: Option<Arc<dyn Draw>>,
}

impl Line {
    /// The answer, if it is a `T`.
    pub fn value<T: Answer>(&self) -> Option<&T> {
        (&*self.answer as &dyn Any).downcast_ref()
    }
}

/// What a front does with each part. An error from it ends the work.
pub(crate) type Take<'a> = &'a mut (dyn FnMut(Part) -> Result<()> + Send);

/// Where a question sends each part as soon as it is known, from any thread.
#[derive(derive_more::Debug)]
#[debug("Sink")]
pub struct Sink<'a> {
    take: Mutex<Take<'a>>,
    /// What the front has of earlier runs.
    pub(crate) past: Option<&'a Past>,
}

impl<'a> Sink<'a> {
    pub(crate) fn new(take: Take<'a>) -> Self {
        let take = Mutex::new(take);
        Self { take, past: None }
    }

    pub(crate) fn send(&self, part: Part) -> Result<()> {
        self.take.lock().unwrap_or_else(PoisonError::into_inner)(part)
    }

    pub(crate) fn notes(&self, notes: impl IntoIterator<Item = Note>) -> Result<()> {
        let mut parts = notes.into_iter().map(Part::Note);
        parts.try_for_each(|part| self.send(part))
    }

    /// Runs `read`, and sends the notes that it takes unless it fails.
    pub(crate) fn noting<T>(&self, read: impl FnOnce(&mut Vec<Note>) -> Result<T>) -> Result<T> {
        let mut notes = Vec::new();
        let value = read(&mut notes)?;
        self.notes(notes).map(|()| value)
    }

    /// Sends a line that has no picture.
    pub(crate) fn plain(&self, answer: impl Answer) -> Result<()> {
        let (answer, artist) = (Arc::new(answer), None);
        self.send(Part::Line(Line { answer, artist }))
    }

    /// Sends a line that draws itself.
    pub(crate) fn drawn(&self, answer: impl Answer + Draw) -> Result<()> {
        let answer = Arc::new(answer);
        let artist = Some(answer.clone() as _);
        self.send(Part::Line(Line { answer, artist }))
    }
}
