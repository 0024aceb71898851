//! One game as it was written.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Range;

use guarini_rules::Position;

use super::header::Header;
use super::letters::LANGUAGES;
use super::movetext::Movetext;
use super::replay::{Sink, replay};
use super::scan::{Kind, Token};
use super::tags::{ROSTER, unescape};
use super::write::document;
use super::{Fault, FaultKind, Letters, Line, MAX_TAGS, Place, Record, Report, Site, Tags};

/// The text of one game, cut into tokens but not yet judged.
///
/// It owns its text, so that games can be replayed on other threads than the one that reads them.
#[derive(Clone, Debug)]
pub struct GameText {
    pub(super) number: u64,
    pub(super) place: Place,
    pub(super) bytes: Box<[u8]>,
    /// Empty only for a game that was too long to keep.
    pub(super) tokens: Box<[Token]>,
    pub(super) letters: Option<Letters>,
    /// Whether U+FFFD stands for a byte that was not valid.
    pub(super) was_transcoded: bool,
}

impl GameText {
    /// The same game, with its moves read in these letters.
    #[must_use]
    pub fn with_letters(self, letters: Letters) -> Self {
        let letters = letters.unless_english();
        Self { letters, ..self }
    }

    /// The code of the language, such as `de`, whose [`Letters`] take the game furthest, if that is
    /// further than its present ones do.
    pub fn likely_language(&self) -> Option<&'static str> {
        let mut header = Header::read(self);
        let mut reach = |letters| {
            header.letters = letters;
            let report = replay(self, &header, &mut ());
            let first_fault = report.faults().first().map(|fault| fault.site().place());
            (first_fault.is_none(), first_fault)
        };
        let present = reach(self.letters);
        let reaches = LANGUAGES.map(|(code, letters)| (code, reach(letters.unless_english())));
        let (code, best) = reaches.into_iter().rev().max_by_key(|&(_, reach)| reach)?;
        (best > present).then_some(code)
    }

    /// Which game of its input this is, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Where the game starts.
    pub fn place(&self) -> Place {
        self.place
    }

    /// The length of the text in bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The value of the tag `name`, in any letter case. Of a repeated tag, the last value counts.
    pub fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        let is_named = |&(found, _): &_| self.text(found).eq_ignore_ascii_case(name.as_bytes());
        self.tag_tokens()
            .filter(is_named)
            .last()
            .map(|(_, value)| unescape(self.text(value)))
    }

    /// The name and the value of each tag, in order. A repeated tag stands where it first did, with
    /// its last value, and the seven standard names are spelt as in the standard.
    pub fn tags(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        let mut tags: Vec<_> = self.tag_tokens().take(MAX_TAGS).collect();
        tags.sort_by(|a, b| self.compare_names(a.0, b.0));
        tags.dedup_by(|later, first| {
            let is_repeat = self.compare_names(first.0, later.0).is_eq();
            if is_repeat {
                first.1 = later.1;
            }
            is_repeat
        });
        tags.sort_by_key(|(name, _)| name.range().start);
        tags.into_iter().map(|(name, value)| {
            let name = String::from_utf8_lossy(self.text(name));
            let standard = ROSTER.iter().find(|tag| tag.0.eq_ignore_ascii_case(&name));
            (
                standard.map_or(name, |tag| tag.0.into()),
                unescape(self.text(value)),
            )
        })
    }

    /// The first byte of the game that is not valid in its encoding. With one, the game can be
    /// [checked](Self::check) but not written, and its [tags](Self::tags) may hold U+FFFD.
    pub fn invalid_byte(&self) -> Option<Fault> {
        self.invalid_byte_in(0..self.bytes.len())
    }

    /// The same, among the tags alone.
    pub fn invalid_byte_in_tags(&self) -> Option<Fault> {
        self.tag_tokens()
            .find_map(|(name, value)| self.invalid_byte_in(name.range().start..value.range().end))
    }

    pub(super) fn invalid_byte_in(&self, range: Range<usize>) -> Option<Fault> {
        let offset = match str::from_utf8(&self.bytes[range.clone()]) {
            Ok(text) if self.was_transcoded => text.find(char::REPLACEMENT_CHARACTER)?,
            Ok(_) => return None,
            Err(error) => error.valid_up_to(),
        };
        let site = Site::new(self, range.start + offset..range.end);
        Some(Fault::new(FaultKind::NotText, site))
    }

    /// Replays every move, variations included, and reports what is wrong. It builds no tree, and
    /// is several times faster than [`record`](Self::record).
    pub fn check(&self) -> Report {
        replay(self, &Header::read(self), &mut ())
    }

    /// Replays the game and keeps all of it.
    ///
    /// # Errors
    /// Gives the game's first fault, or says that it is of another variant or has a byte that
    /// is not valid.
    pub fn record(&self) -> Result<Record, Fault> {
        self.record_unless(|_| true)
    }

    /// The record of what [`export_broken`](Self::export_broken) writes.
    ///
    /// # Errors
    /// The same.
    pub fn record_broken(&self) -> Result<Record, Fault> {
        self.record_unless(Fault::is_limit)
    }

    fn record_unless(&self, is_fatal: fn(&Fault) -> bool) -> Result<Record, Fault> {
        let (start, main_line, report) = self.replay_into(|_| Line::default(), is_fatal)?;
        Ok(Record {
            tags: Tags::from_distinct(self.tags()),
            start,
            main_line,
            end: report.end.unwrap_or(start),
            result: report.result,
        })
    }

    /// The game as its [`Record`] would print, written without the tree and its memory.
    ///
    /// # Errors
    /// Those of [`record`](Self::record).
    pub fn export(&self) -> Result<String, Fault> {
        self.export_unless(|_| true)
    }

    /// Like [`export`](Self::export), but from a bad move on, the rest of its line is a comment.
    /// Whatever is left open is closed at the end of the game.
    ///
    /// # Errors
    /// If the game has no position to start from, passes a limit, is of another variant, or has a
    /// byte that is not valid.
    pub fn export_broken(&self) -> Result<String, Fault> {
        self.export_unless(Fault::is_limit)
    }

    fn export_unless(&self, is_fatal: fn(&Fault) -> bool) -> Result<String, Fault> {
        let (start, movetext, report) = self.replay_into(Movetext::new, is_fatal)?;
        let tags = Tags::from_distinct(self.tags());
        Ok(document(tags, &start, movetext, report.result))
    }

    /// Replays the game into a sink that is made for its starting position.
    fn replay_into<S: Sink>(
        &self,
        new_sink: fn(Position) -> S,
        is_fatal: fn(&Fault) -> bool,
    ) -> Result<(Position, S, Report), Fault> {
        let header = Header::read(self);
        let Some(start) = header.start else {
            let variant = Site::new(self, header.variant.map_or(0..0, Token::range));
            let fault = header.report.faults().first().cloned();
            return Err(fault.unwrap_or(Fault::new(FaultKind::OtherVariant, variant)));
        };
        if let Some(fault) = self.invalid_byte() {
            return Err(fault);
        }
        let mut sink = new_sink(start);
        let report = replay(self, &header, &mut sink);
        match report.faults().iter().find(|fault| is_fatal(fault)) {
            Some(fault) => Err(fault.clone()),
            None => Ok((start, sink, report)),
        }
    }

    /// An order of tag names in which letter case does not count.
    pub(super) fn compare_names(&self, a: Token, b: Token) -> Ordering {
        let small = |name| self.text(name).iter().map(u8::to_ascii_lowercase);
        small(a).cmp(small(b))
    }

    pub(super) fn text(&self, token: Token) -> &[u8] {
        &self.bytes[token.range()]
    }

    pub(super) fn site(&self, token: Token) -> Site {
        Site::new(self, token.range())
    }

    /// The name and the value of each tag.
    pub(super) fn tag_tokens(&self) -> impl Iterator<Item = (Token, Token)> {
        let in_header = |pair: &&[Token]| {
            matches!(
                pair[0].kind,
                Kind::TagName | Kind::TagValue { .. } | Kind::Comment
            )
        };
        let pairs = self.tokens.windows(2).take_while(in_header);
        pairs
            .filter(|pair| pair[0].kind == Kind::TagName)
            .map(|pair| (pair[0], pair[1]))
    }
}
