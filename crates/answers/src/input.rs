//! Text that a question reads: a board, a position or a file of games.

use std::ffi::OsString;
use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex, PoisonError};

use guarini_text::Encoding;
use serde::{Deserialize, Serialize, Serializer, ser};
use serde_with::{As, DisplayFromStr};

use crate::{Error, Result};

/// The key `encoding`, as every request that reads a stream has it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(transparent)]
pub struct EncodingArg {
    /// The encoding of text that is not UTF-8, such as windows-1252 or utf-16le
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LABEL"))]
    pub encoding: Option<Encoding>,
}

/// Text given in the request itself, or a stream that a front has opened.
///
/// It deserialises from a string, which is always the text and never the name of a file.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub struct Input {
    /// What messages call it.
    pub name: String,
    /// Its size in bytes, if that is known.
    pub length: Option<u64>,
    /// What an error in it adds in brackets, such as why it was taken for what it is.
    pub aside: Option<String>,
    /// The argument of the command that it is, which the command may take for the name of a file.
    pub argument: Option<OsString>,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Inline(Arc<str>),
    Stream(Stream),
}

/// A reader that a shared request can read from.
#[derive(Clone, derive_more::Debug)]
#[debug("Stream")]
struct Stream(Arc<Mutex<dyn Read + Send>>);

impl Input {
    /// Text that is given in full.
    pub fn inline(name: impl Into<String>, text: &str) -> Self {
        Self {
            name: name.into(),
            length: Some(text.len() as u64),
            aside: None,
            argument: None,
            source: Source::Inline(text.into()),
        }
    }

    /// Bytes that can be read once.
    pub fn stream(name: String, length: Option<u64>, reader: impl Read + Send + 'static) -> Self {
        Self {
            name,
            length,
            aside: None,
            argument: None,
            source: Source::Stream(Stream(Arc::new(Mutex::new(reader)))),
        }
    }

    /// The text, if it was given in full.
    pub fn as_inline(&self) -> Option<&str> {
        match &self.source {
            Source::Inline(text) => Some(text),
            Source::Stream(_) => None,
        }
    }

    /// All its bytes, if they are within `limit`.
    pub fn read_at_most(&self, limit: u64) -> Result<Vec<u8>> {
        let (name, mut bytes) = (&self.name, Vec::new());
        (self.reader().take(limit + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::new(format!("cannot read {name}: {cause}")))?;
        if bytes.len() as u64 > limit {
            let limit = guarini_search::bytes(limit);
            return Err(Error::limit(format!("{name} is past the limit of {limit}")));
        }
        Ok(bytes)
    }

    /// The bytes, unbuffered. A stream goes on from where its last reader stopped.
    pub fn reader(&self) -> Box<dyn Read + Send> {
        match &self.source {
            Source::Inline(text) => Box::new(Cursor::new(Arc::<[u8]>::from(text.clone()))),
            Source::Stream(stream) => Box::new(stream.clone()),
        }
    }
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        Self::inline("<text>", &text)
    }
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Self {
        let mut input = Self::inline("<argument>", &argument.to_string_lossy());
        input.argument = Some(argument);
        input
    }
}

impl Serialize for Input {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_stream = || ser::Error::custom(format!("{} can be read only once", self.name));
        serializer.serialize_str(self.as_inline().ok_or_else(is_stream)?)
    }
}

/// The board of a request that must have one. The command may leave it to stdin.
pub(crate) fn required(board: Option<&Input>) -> Result<&Input> {
    board.ok_or_else(|| Error::new("missing field `board`"))
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut reader = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        reader.read(buffer)
    }
}
