//! Reads games one at a time, through a buffer that holds little more than the longest game.

use std::io::{self, Read};

use guarini_text::Encoding;

use super::scan::{LOOKAHEAD, Scanned, Token, escaped_lines, scan, skip_to_tags};
use super::source::Source;
use super::{GameText, MAX_GAME_BYTES, Place};

/// How much to read at once. It is small enough for the buffer to stay in cache.
const CHUNK: usize = 256 << 10;

/// An iterator over the games in a stream of PGN.
///
/// The stream is UTF-8 unless it has a byte order mark, and need not be buffered. A faulty game is
/// not an error here: its faults come to light when it is [replayed](GameText::check). After a
/// failure to read, the iterator ends.
#[derive(Debug)]
pub struct Reader<R> {
    source: Source<R>,
    ended: bool,
    buffer: Vec<u8>,
    /// The offset in `buffer` of the first byte not yet used, and its place in the input.
    start: usize,
    place: Place,
    tokens: Vec<Token>,
    games: u64,
    first_prose: Option<Place>,
    first_escape: Option<Place>,
    /// Every line that starts with `%`, if they are wanted.
    pub(crate) escapes: Option<Vec<Vec<u8>>>,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which may be a file, or a string's bytes.
    pub fn new(input: R) -> Self {
        Self::decoding(input, None)
    }

    /// Reads from `input`, in `encoding` if one is named.
    pub fn decoding(input: R, encoding: Option<Encoding>) -> Self {
        Self {
            source: Source::new(input, encoding),
            ended: false,
            buffer: Vec::new(),
            start: 0,
            place: Place::START,
            tokens: Vec::new(),
            games: 0,
            first_prose: None,
            first_escape: None,
            escapes: None,
        }
    }

    /// Where text that belongs to no game was first skipped, if any has been so far.
    pub fn first_skipped_text(&self) -> Option<Place> {
        self.first_prose
    }

    /// Where a line was first ignored for starting with `%`, as the standard says.
    pub fn first_escaped_line(&self) -> Option<Place> {
        self.first_escape
    }

    /// How many bytes have been taken from the input, which runs a little ahead of the games.
    pub fn bytes_read(&self) -> u64 {
        self.source.bytes_read()
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Whether the first `length` unread bytes would scan the same with more input behind them.
    fn is_settled(&self, length: usize) -> bool {
        self.ended || length + LOOKAHEAD <= self.unread().len()
    }

    /// Doubles the unread input at least, so that scanning a long game again costs little.
    fn refill(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let count = self.buffer.len().clamp(CHUNK, MAX_GAME_BYTES / 2);
        self.ended = self.source.append_to(&mut self.buffer, count)?;
        Ok(())
    }

    fn advance(&mut self, mut length: usize) {
        if self.unread()[..length].ends_with(b"\r") && self.unread()[length..].starts_with(b"\n") {
            length += 1;
        }
        self.place = self.place.after(&self.unread()[..length]);
        self.start += length;
    }

    fn read_game(&mut self) -> io::Result<Option<GameText>> {
        while !(self.ended && self.unread().is_empty()) {
            let mid_line = self.place.column() > 1;
            let (scanned, has_escape) =
                scan(&self.buffer[self.start..], mid_line, &mut self.tokens);
            let (Scanned::Game(length) | Scanned::Prose(length) | Scanned::Gap(length)) = scanned;
            if length <= MAX_GAME_BYTES && !self.is_settled(length) {
                self.refill()?;
                continue;
            }
            if has_escape {
                self.note_escapes(length);
            }
            match scanned {
                Scanned::Gap(_) => {}
                Scanned::Prose(_) => _ = self.first_prose.get_or_insert(self.place),
                Scanned::Game(_) => return self.take_game(length).map(Some),
            }
            // Keep a final CR until it is known whether an LF follows.
            let splits_break = !self.ended && length == self.unread().len();
            self.advance(length - usize::from(splits_break && self.unread().ends_with(b"\r")));
        }
        Ok(None)
    }

    fn note_escapes(&mut self, length: usize) {
        let part = &self.buffer[self.start..][..length];
        for line in escaped_lines(part, &self.tokens) {
            let place = || self.place.after(&part[..line.start]);
            self.first_escape.get_or_insert_with(place);
            if let Some(escapes) = &mut self.escapes {
                escapes.push(part[line].to_vec());
            }
        }
    }

    fn take_game(&mut self, length: usize) -> io::Result<GameText> {
        self.games += 1;
        // A copy leaves the list warm for the next game, but a huge one is not worth doubling.
        let (kept, tokens) = match length {
            ..=CHUNK => (length, self.tokens[..].into()),
            _ if length > MAX_GAME_BYTES => (0, Box::default()),
            _ => (length, std::mem::take(&mut self.tokens).into()),
        };
        let game = GameText {
            number: self.games,
            place: self.place,
            bytes: self.unread()[..kept].into(),
            tokens,
            letters: None,
            was_transcoded: self.source.is_transcoded,
        };
        if self.is_settled(length) {
            self.advance(length);
        } else {
            self.advance(MAX_GAME_BYTES);
            self.skip_rest_of_game()?;
        }
        Ok(game)
    }

    fn skip_rest_of_game(&mut self) -> io::Result<()> {
        loop {
            let unread = self.unread().len();
            if let Some(length) = skip_to_tags(self.unread()).or(self.ended.then_some(unread)) {
                self.advance(length);
                return Ok(());
            }
            self.advance(unread.saturating_sub(LOOKAHEAD));
            self.refill()?;
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<GameText>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.read_game();
        if game.is_err() {
            self.ended = true;
            self.start = self.buffer.len();
        }
        game.transpose()
    }
}
