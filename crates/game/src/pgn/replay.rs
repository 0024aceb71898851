//! Plays through a game's tokens.
//!
//! Checking a game, building its tree, exporting it and auditing it are the same walk, and differ
//! only in the [`Sink`] that is told of each step. So they cannot disagree about what a game says.

use std::slice;

use guarini_rules::{Move, MoveError, Position};
use guarini_search::with_best_instructions;

use super::ending::Watch;
use super::header::Header;
use super::movetext::unplayed;
use super::numbering::is_misnumbered;
use super::scan::{Kind, Token};
use super::screen::Screen;
use super::word::Word;
use super::{Annotation, Comment, FaultKind, GameText, Letters, Line, MAX_VARIATION_DEPTH, Report};

/// Receives one line of a game.
pub(super) trait Sink {
    /// Receives a variation of this line.
    type Branch: Sink<Branch = Self::Branch>;

    /// Starts a line that stands instead of the last move.
    fn branch(&self) -> Self::Branch;

    /// `played`, written as `token`, has led to `position`.
    fn ply(&mut self, _played: Option<Move>, _token: Token, _position: &Position) {}

    fn annotation(&mut self, _annotation: impl FnOnce() -> Annotation) {}

    fn variation(&mut self, _branch: Self::Branch) {}

    /// Text that a fault keeps from being played.
    fn unplayed(&mut self, _text: impl FnOnce() -> String) {}
}

impl Sink for () {
    type Branch = ();

    fn branch(&self) {}
}

impl Sink for Line {
    type Branch = Line;

    fn branch(&self) -> Line {
        Line::default()
    }

    fn ply(&mut self, played: Option<Move>, _: Token, _: &Position) {
        self.push(played);
    }

    fn annotation(&mut self, annotation: impl FnOnce() -> Annotation) {
        self.annotate(annotation());
    }

    fn variation(&mut self, branch: Line) {
        self.annotate(Annotation::Variation(branch));
    }

    fn unplayed(&mut self, text: impl FnOnce() -> String) {
        self.annotate(Annotation::Comment(unplayed(&text())));
    }
}

pub(super) fn replay(game: &GameText, header: &Header, sink: &mut impl Sink) -> Report {
    let Some(start) = header.start else {
        return header.report.clone();
    };
    let mut screen = Screen::new(&start, sink);
    let (end, mut report) = walk(game, header, start, &mut screen);
    // The arbiter needs to see only the last position of a game that the screen has cleared.
    let mut watch = Watch::new(&end);
    if screen.is_suspect(&end) {
        watch = Watch::new(&start);
        walk(game, header, start, &mut watch);
    }
    watch.judge(game, header.result, &mut report);
    report
}

/// Plays the game from `position`, and gives the position at the end of its main line.
fn walk(
    game: &GameText,
    header: &Header,
    mut position: Position,
    sink: &mut impl Sink,
) -> (Position, Report) {
    let mut tokens = &*game.tokens;
    // A result that PGN lacks, like the `0-0` of a double forfeit, may stand after the moves too.
    if let (Some(tag), [earlier @ .., last]) = (header.result, tokens)
        && last.kind == Kind::Word
        && game.text(tag) == game.text(*last)
    {
        tokens = earlier;
    }
    let mut replay = Replay {
        game,
        tokens: tokens.iter(),
        letters: header.letters,
        may_branch: memchr::memchr(b'(', &game.bytes).is_some(),
        report: header.report.clone(),
    };
    replay.report.plies = replay.line(&mut position, None, 0, sink);
    replay.report.end = Some(position);
    (position, replay.report)
}

struct Replay<'a> {
    game: &'a GameText,
    tokens: slice::Iter<'a, Token>,
    letters: Option<Letters>,
    /// Whether the game has a `(` anywhere. If not, no position has to be kept for a variation.
    may_branch: bool,
    report: Report,
}

impl<'a> Replay<'a> {
    /// Plays the main line, or the variation after `opening`, up to its end or its first bad move.
    /// Returns the number of moves played.
    fn line<S: Sink>(
        &mut self,
        position: &mut Position,
        opening: Option<Token>,
        depth: usize,
        sink: &mut S,
    ) -> usize {
        let mut plies = 0;
        let mut before_last = *position;
        while let Some(&token) = self.tokens.next() {
            match token.kind {
                Kind::Word => {
                    let before = self.may_branch.then_some(&*position).copied();
                    let played =
                        if plies == 0 && is_misnumbered(self.game, token, position.turn(), depth) {
                            Err(FaultKind::WrongSide(position.turn()))
                        } else {
                            self.play_word(token, position, sink)
                                .map_err(|error| self.fault_in_word(token, error))
                        };
                    match played {
                        Ok(false) => {}
                        Ok(true) => {
                            if let Some(before) = before {
                                before_last = before;
                            }
                            plies += 1 + self.play_common(position, sink);
                        }
                        Err(kind) => {
                            let site = || self.game.site(token).played_in(position);
                            self.report.fault(kind, site);
                            let rest = self.skip_line(token, opening);
                            sink.unplayed(|| {
                                let rest = String::from_utf8_lossy(rest);
                                format!("{} {rest}", position.move_number())
                            });
                            return plies;
                        }
                    }
                }
                Kind::Nag(nag) => sink.annotation(|| Annotation::Nag(nag)),
                Kind::Comment => sink.annotation(|| {
                    Annotation::Comment(Comment::new(&String::from_utf8_lossy(
                        self.game.text(token),
                    )))
                }),
                Kind::Open if depth == MAX_VARIATION_DEPTH => {
                    self.fault(FaultKind::TooDeep, token);
                    let rest = self.skip_line(token, Some(token));
                    sink.unplayed(|| format!("{})", String::from_utf8_lossy(rest)));
                }
                Kind::Open => {
                    let mut branch = sink.branch();
                    self.line(&mut { before_last }, Some(token), depth + 1, &mut branch);
                    sink.variation(branch);
                }
                Kind::Close if opening.is_some() => return plies,
                Kind::Close => self.fault(FaultKind::UnopenedVariation, token),
                Kind::UnclosedComment => {
                    self.fault(FaultKind::UnclosedComment, token);
                    sink.unplayed(|| String::from_utf8_lossy(&self.game.text(token)[1..]).into());
                }
                Kind::Number
                | Kind::Result(_)
                | Kind::TagName
                | Kind::TagValue { .. }
                | Kind::MoveInText => {}
            }
        }
        if let Some(opening) = opening {
            self.fault(FaultKind::UnclosedVariation, opening);
        }
        plies
    }

    /// Plays the plain moves that come next, and returns their number.
    fn play_common(&mut self, position: &mut Position, sink: &mut impl Sink) -> usize {
        let (bytes, tokens) = (&*self.game.bytes, self.tokens.as_slice());
        let is_word = |token: &Token| token.kind == Kind::Word;
        if self.may_branch || self.letters.is_some() || !tokens.first().is_some_and(is_word) {
            return 0;
        }
        let rest = with_best_instructions(
            #[inline(always)]
            || {
                let mut rest = tokens;
                while let [token, later @ ..] = rest
                    && is_word(token)
                    && let Some(text) = bytes.get(token.range())
                    && let Some(played) = position.play_common(text)
                {
                    sink.ply(Some(played), *token, position);
                    rest = later;
                }
                rest
            },
        );
        self.tokens = rest.iter();
        tokens.len() - rest.len()
    }

    /// Plays a word, and returns whether it held a move.
    #[inline(always)]
    fn play_word(
        &self,
        token: Token,
        position: &mut Position,
        sink: &mut impl Sink,
    ) -> Result<bool, MoveError> {
        let text = self.game.text(token);
        if self.letters.is_none()
            && let Ok(played) = position.play_text(text)
        {
            sink.ply(Some(played), token, position);
            return Ok(true);
        }
        let Word { ply, nags } =
            Word::play(&self.game.bytes, token.range(), self.letters, position)?;
        if let Some(played) = ply {
            sink.ply(played, token, position);
        }
        for nag in nags {
            sink.annotation(|| Annotation::Nag(nag));
        }
        Ok(ply.is_some())
    }

    /// Skips to the end of the main line, or of the variation after `opening`, and gives the text
    /// from `first` up to there.
    fn skip_line(&mut self, first: Token, opening: Option<Token>) -> &'a [u8] {
        let (bytes, start) = (&*self.game.bytes, first.range().start);
        let Some(opening) = opening else {
            let last = self
                .tokens
                .next_back()
                .filter(|last| matches!(last.kind, Kind::Result(_)));
            return &bytes[start..last.map_or(bytes.len(), |result| result.range().start)];
        };
        let mut depth = 1;
        for token in self.tokens.by_ref() {
            depth += usize::from(token.kind == Kind::Open);
            depth -= usize::from(token.kind == Kind::Close);
            if depth == 0 {
                return &bytes[start..token.range().start];
            }
        }
        self.fault(FaultKind::UnclosedVariation, opening);
        &bytes[start..]
    }

    #[cold]
    fn fault_in_word(&self, token: Token, error: MoveError) -> FaultKind {
        if self.game.invalid_byte_in(token.range()).is_some() {
            FaultKind::NotText
        } else if self.game.text(token).contains(&b'%') {
            FaultKind::StrayPercent
        } else {
            FaultKind::Move(error)
        }
    }

    fn fault(&mut self, kind: FaultKind, token: Token) {
        self.report.fault(kind, || self.game.site(token));
    }
}
