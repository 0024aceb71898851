//! Stdout for the answer, stderr for all else.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use guarini_answers::{Error, ErrorKind, Json, Note, Phrase, Result, Setting};
pub(crate) use guarini_text::printable;
use serde_json::json;

use crate::progress;

/// Stdout, buffered unless it is a terminal.
#[derive(Debug)]
pub(crate) struct Output {
    stdout: BufWriter<Stdout>,
    is_terminal: bool,
    is_json: bool,
}

impl Output {
    pub(crate) fn new(is_json: bool) -> Self {
        Self {
            stdout: BufWriter::with_capacity(1 << 16, io::stdout()),
            is_terminal: io::stdout().is_terminal(),
            is_json,
        }
    }

    /// Whether `--json` was given.
    pub(crate) fn is_json(&self) -> bool {
        self.is_json
    }

    /// Whether stdout takes ANSI colours: a terminal, without `NO_COLOR`.
    pub(crate) fn has_color(&self) -> bool {
        AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
    }

    /// Writes one line. A user's text in it must have been through [`printable`].
    pub(crate) fn line(&mut self, line: impl Display) -> Result<()> {
        if !self.is_terminal {
            return writeln!(self.stdout, "{line}").map_err(unwritable);
        }
        progress::aside(|| writeln!(self.stdout, "{line}").and_then(|()| self.stdout.flush()))
            .map_err(unwritable)
    }

    /// Writes a value as text or JSON, which for a long tour is never held whole.
    pub(crate) fn value(&mut self, answer: &(impl Display + Json + ?Sized)) -> Result<()> {
        if !self.is_json {
            return self.line(Printable(answer));
        }
        if self.is_terminal {
            return self.line(answer.to_json().map_err(Error::new)?);
        }
        let written = answer.write_json(&mut self.stdout);
        written.map_err(|cause| unwritable(cause.into()))?;
        self.line("")
    }

    /// Writes a document as it is, or as the value of `key` under `--json`.
    pub(crate) fn document(&mut self, key: &str, text: &[u8]) -> Result<()> {
        let text = String::from_utf8_lossy(text);
        if self.is_json {
            self.line(json!({ key: text }))
        } else {
            self.line(text.trim_end())
        }
    }

    /// Sends what is buffered, for answers that come slowly.
    pub(crate) fn flush(&mut self) -> Result<()> {
        self.stdout.flush().map_err(unwritable)
    }
}

/// Displays as [`printable`] would have it, a piece at a time.
struct Printable<T>(T);

impl<T: Display> Display for Printable<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        struct Escaping<'a, 'f>(&'a mut fmt::Formatter<'f>);
        impl fmt::Write for Escaping<'_, '_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.write_str(&printable(text))
            }
        }
        fmt::write(&mut Escaping(f), format_args!("{}", self.0))
    }
}

/// A failed write to stdout. A closed pipe ends the command quietly.
fn unwritable(cause: io::Error) -> Error {
    let mut error = Error::new(format!("cannot write the answer: {cause}"));
    if cause.kind() == io::ErrorKind::BrokenPipe {
        error.kind = ErrorKind::Cancelled;
    }
    error
}

/// Forgives a closed pipe, for a caller whose verdict must still reach the exit code.
pub(crate) fn unless_closed_pipe(error: Error) -> Result<()> {
    match error.kind {
        ErrorKind::Cancelled => Ok(()),
        _ => Err(error),
    }
}

/// A phrase in the command's terms, ready to print.
pub(crate) fn with_flags(phrase: &Phrase) -> String {
    let flag = |Setting { key, value }: &Setting| {
        let key = key.replace('_', "-");
        match value.as_deref() {
            None => format!("--{key}"),
            // A shell would take these for nothing, a comment or a pattern.
            Some(value) if value.is_empty() || value.contains(['#', '*']) => {
                format!("--{key} '{value}'")
            }
            Some(value) => format!("--{key} {value}"),
        }
    };
    printable(&phrase.spell(flag)).into_owned()
}

pub(crate) fn show_note(what: &Note) {
    match what {
        Note::Remark(phrase) => note(with_flags(phrase)),
        Note::Warning(phrase) => warn(with_flags(phrase)),
    }
}

/// Writes a remark to stderr.
pub(crate) fn note(message: impl Display) {
    // A remark that cannot be written must not stop the answer.
    let _ = progress::aside(|| writeln!(io::stderr(), "{}", printable(&message.to_string())));
}

/// Writes a warning to stderr.
pub(crate) fn warn(message: impl Display) {
    let style = AnsiColor::Yellow.on_default().bold();
    let message = message.to_string();
    let message = printable(&message);
    let _ = progress::aside(|| writeln!(anstream::stderr(), "{style}warning{style:#}: {message}"));
}
