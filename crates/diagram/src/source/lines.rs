//! Bytes to lines of plain text, in which a byte that is not valid is U+FFFD.

use std::io::{self, BufRead, Read};

use guarini_text::{Decoded, Encoding, decoded};

use super::Span;
use crate::read::{Choice, ReadError, ReadErrorKind::Unreadable, Result};

/// The most text that is held at once: one line, or a board that is not written a row a line.
const MAX_HELD: usize = 256 << 20;

pub(crate) struct Lines<R> {
    input: Decoded<R>,
    line: String,
    number: usize,
    /// Whether a blank line was passed over with the last line's end.
    owes_blank: bool,
}

/// The first lines of a text, which are held.
pub(crate) struct Head {
    pub(crate) text: String,
    /// Whether no line follows.
    pub(crate) is_whole: bool,
    first_line: usize,
}

impl Head {
    pub(crate) fn span(&self) -> Span<'_> {
        Span::new(&self.text, self.first_line)
    }
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R, encoding: Option<Encoding>) -> Self {
        Self {
            input: decoded(input, encoding),
            line: String::new(),
            number: 0,
            owes_blank: false,
        }
    }

    /// The next line, without its line end.
    pub(crate) fn next(&mut self) -> Result<Option<Span<'_>>> {
        self.line.clear();
        self.number += 1;
        if !std::mem::take(&mut self.owes_blank) && !self.read_line()? {
            return Ok(None);
        }
        if !self.line.is_ascii() || memchr::memchr2(0x1a, 0x1b, self.line.as_bytes()).is_some() {
            self.line = plain(&self.line);
        }
        Ok(Some(Span::new(&self.line, self.number)))
    }

    /// Skips lines, and reads enough of the next to tell their form.
    pub(crate) fn head(&mut self, skipped: Option<usize>) -> Result<Head> {
        const ENOUGH: usize = 1 << 20;
        const FEWEST_WRITTEN_LINES: usize = 8;
        while self.number < skipped.unwrap_or(0) && self.next()?.is_some() {}
        let mut head = Head {
            text: String::new(),
            is_whole: false,
            first_line: self.number + 1,
        };
        let mut written = 0;
        while head.text.len() < ENOUGH || written < FEWEST_WRITTEN_LINES && self.number < ENOUGH {
            let Some(line) = self.extend(&mut head)? else {
                break;
            };
            written += usize::from(!line.text.trim_ascii().is_empty());
        }
        Ok(head)
    }

    /// Adds all the other lines to `head`.
    pub(crate) fn read_to_end(&mut self, head: &mut Head) -> Result<()> {
        while !head.is_whole {
            self.extend(head)?;
        }
        Ok(())
    }

    /// Adds the next line to `head` and gives it, or else notes that `head` is whole.
    fn extend(&mut self, head: &mut Head) -> Result<Option<Span<'_>>> {
        let line = self.next()?;
        head.is_whole = line.is_none();
        if let Some(line) = line {
            check_held(head.text.len() + line.text.len())?;
            head.text
                .try_reserve(line.text.len() + 1)
                .map_err(ReadError::too_large)?;
            head.text.push_str(line.text);
            head.text.push('\n');
        }
        Ok(line)
    }

    fn read_line(&mut self) -> Result<bool> {
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        let stop = loop {
            let block = self.input.fill_buf().map_err(failed)?;
            let length = memchr::memchr3(b'\n', b'\r', 0, block).unwrap_or(block.len());
            let stop = block.get(length).copied();
            check_held(bytes.len() + length)?;
            bytes.try_reserve(length).map_err(ReadError::too_large)?;
            bytes.extend_from_slice(&block[..length]);
            self.input.consume(length);
            if stop.is_some() || length == 0 {
                break stop;
            }
        };
        if stop == Some(0) {
            let cause = format!(
                "line {} has a zero byte, so this is UTF-16 or is not text",
                self.number
            );
            return Err(ReadError::new(Unreadable, cause).choosing(&[Choice::Encoding("utf-16le")]));
        }
        self.line = String::from_utf8(bytes)
            .unwrap_or_else(|invalid| String::from_utf8_lossy(invalid.as_bytes()).into_owned());
        // A file converted twice has `\r\r\n`, but `\r\r` alone ends two lines.
        let is_doubled = self.take(b'\r')? && self.take(b'\r')?;
        self.owes_blank = !self.take(b'\n')? && is_doubled;
        Ok(stop.is_some() || !self.line.is_empty())
    }

    fn take(&mut self, byte: u8) -> Result<bool> {
        let block = self.input.fill_buf().map_err(failed)?;
        let is_next = block.first() == Some(&byte);
        self.input.consume(is_next.into());
        Ok(is_next)
    }
}

fn failed(cause: io::Error) -> ReadError {
    ReadError::new(Unreadable, format!("cannot read the input: {cause}"))
}

fn check_held(length: usize) -> Result<()> {
    if length > MAX_HELD {
        let limit = MAX_HELD >> 20;
        let cause = format!("a line or a nested list is past the limit of {limit} MiB");
        return Err(ReadError::too_large(cause));
    }
    Ok(())
}

/// Undoes what editors, word processors and terminals do to plain characters.
fn plain(line: &str) -> String {
    let (mut plain, mut line) = (String::with_capacity(line.len()), line.chars().peekable());
    while let Some(c) = line.next() {
        match c {
            // A terminal's colours end at a letter.
            '\u{1b}' if line.next_if_eq(&'[').is_some() => {
                while line.next_if(|&c| c.is_ascii_digit() || c == ';').is_some() {}
                line.next_if(char::is_ascii_alphabetic);
            }
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {}
            // Old editors end a file with Ctrl-Z.
            '\u{feff}' | '\u{1a}' => {}
            '…' => plain.push_str("..."),
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '⋅' | '∙' | '・' => plain.push('·'),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            _ if c.is_whitespace() && !c.is_ascii() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}
