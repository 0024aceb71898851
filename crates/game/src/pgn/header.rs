//! What a game's tags say about how to replay it.

use guarini_rules::Position;

use super::scan::{Kind, Token};
use super::tags::unescape;
use super::variant::Variant;
use super::{FaultKind, GameResult, GameText, Letters, MAX_TAGS, Report, Site, WarningKind};

#[derive(Default)]
pub(super) struct Header {
    /// `None` if the game cannot be replayed; the report says why.
    pub(super) start: Option<Position>,
    /// The value of the `Result` tag, or the result after the moves if that one counts.
    pub(super) result: Option<Token>,
    /// The values of two more tags.
    pub(super) variant: Option<Token>,
    fen: Option<Token>,
    /// `None` for English.
    pub(super) letters: Option<Letters>,
    /// The report so far.
    pub(super) report: Report,
}

impl Header {
    pub(super) fn read(game: &GameText) -> Self {
        let mut header = Self {
            letters: game.letters,
            ..Self::default()
        };
        let report = &mut header.report;
        if game.tokens.is_empty() {
            report.fault(FaultKind::TooLong, || Site::new(game, 0..0));
        } else if let [token] = *game.tokens
            && token.kind == Kind::MoveInText
        {
            report.fault(FaultKind::MoveInText, || game.site(token));
        } else if header.find_tags(game) {
            header.read_result(game);
            header.start = header.read_start(game);
        }
        header
    }

    /// Returns whether the tags are within their limit, and name one position to start from.
    fn find_tags(&mut self, game: &GameText) -> bool {
        // Two flags for each name, so that only a likely repeat is looked for.
        let (mut seen, mut may_repeat) = ([false; 512], false);
        for (index, (name_token, value)) in game.tag_tokens().enumerate() {
            if index == MAX_TAGS {
                self.report
                    .fault(FaultKind::TooManyTags, || game.site(name_token));
                return false;
            }
            if value.kind == (Kind::TagValue { well_formed: false }) {
                self.report
                    .warn(WarningKind::MalformedTag, || game.site(name_token));
            }
            let name = game.text(name_token);
            let (first, second) = hashes(name);
            may_repeat |= seen[first] & seen[second];
            (seen[first], seen[second]) = (true, true);

            if name.eq_ignore_ascii_case(b"Result") {
                self.result = Some(value);
            } else if name.eq_ignore_ascii_case(b"FEN") {
                self.fen = Some(value);
            } else if name.eq_ignore_ascii_case(b"Variant") {
                self.variant = Some(value);
            }
        }
        if may_repeat {
            self.judge_repeats(game);
        }
        self.report.faults().is_empty()
    }

    fn judge_repeats(&mut self, game: &GameText) {
        let mut tags: Vec<_> = game.tag_tokens().collect();
        tags.sort_by(|a, b| game.compare_names(a.0, b.0));
        let conflicts = tags.array_windows().filter(|[a, b]| {
            game.compare_names(a.0, b.0).is_eq() && game.text(a.1) != game.text(b.1)
        });
        let mut names: Vec<_> = conflicts.map(|[_, (name, _)]| *name).collect();
        names.sort_by_key(|name| name.range().start);
        for name in names {
            let is_named = |known: &[u8]| game.text(name).eq_ignore_ascii_case(known);
            if is_named(b"FEN") || is_named(b"Variant") {
                self.report.fault(FaultKind::TwoStarts, || game.site(name));
            } else {
                self.report
                    .warn(WarningKind::RepeatedTag, || game.site(name));
            }
        }
    }

    /// Takes the tag's result, or if that says nothing, the one after the moves.
    fn read_result(&mut self, game: &GameText) {
        let last = game
            .tokens
            .iter()
            .rfind(|token| token.kind != Kind::Comment);
        let tag = self.result;
        if let Some(&token) = last
            && let Kind::Result(marker) = token.kind
        {
            (self.result, self.report.result) = (Some(token), marker);
        }
        let Some(tag) = tag else { return };
        match GameResult::from_tag(game.text(tag)) {
            None => self
                .report
                .warn(WarningKind::UnreadableResult, || game.site(tag)),
            Some(GameResult::Unknown) => {}
            Some(result) => {
                let marker = self.report.result;
                (self.result, self.report.result) = (Some(tag), result);
                if marker != result && marker != GameResult::Unknown {
                    self.report
                        .warn(WarningKind::ResultsDiffer(marker), || game.site(tag));
                }
            }
        }
    }

    fn read_start(&mut self, game: &GameText) -> Option<Position> {
        if let Some(name) = self.variant.map(|tag| game.text(tag))
            && Variant::from_tag(name).is_none()
        {
            self.report.other_variant = Some(unescape(name).into_owned());
            return None;
        }
        let says_something =
            |&tag: &Token| !matches!(game.text(tag).trim_ascii(), b"" | b"?" | b"-");
        let Some(tag) = self.fen.filter(says_something) else {
            return Some(Position::start());
        };
        let fen = unescape(game.text(tag));
        // A span in the FEN is one in the file, unless decoding has changed the text.
        let site = |span: std::ops::Range<usize>| {
            if fen.as_bytes() == game.text(tag) {
                let start = tag.range().start;
                Site::new(game, start + span.start..start + span.end)
            } else {
                game.site(tag)
            }
        };
        match Position::from_fen(&fen) {
            Ok((start, warnings)) => {
                for warning in warnings {
                    let span = warning.span();
                    self.report.warn(WarningKind::Fen(warning), || site(span));
                }
                Some(start)
            }
            Err(_) if game.invalid_byte_in(tag.range()).is_some() => {
                self.report.fault(FaultKind::NotText, || game.site(tag));
                None
            }
            Err(error) => {
                let span = error.span();
                self.report.fault(FaultKind::Fen(error), || site(span));
                None
            }
        }
    }
}

/// Two numbers below 512 that come from a name's length and some of its letters, in any case.
fn hashes(name: &[u8]) -> (usize, usize) {
    let last = name.len() - 1;
    let letters = [
        name[0],
        name[last / 2],
        name[last.saturating_sub(1)],
        name[last],
    ];
    let key = u64::from(u32::from_le_bytes(letters) & 0x1f1f_1f1f) << 8 | last as u64;
    let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed >> 55) as usize, (mixed >> 46) as usize % 512)
}
