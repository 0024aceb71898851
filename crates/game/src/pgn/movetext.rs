//! Writes one line of a game, in the order that the standard's grammar wants.
//!
//! Glyphs must follow a move and come before its variations, and a variation must have a move.
//! What has no such place is written as a comment. The text is a list of phrases, each ended by a
//! line break, and most of those become spaces at the end.

use std::fmt::{Display, Write};
use std::mem;

use guarini_rules::{Color, Move, Position};

use super::replay::Sink;
use super::scan::Token;
use super::{Annotation, Comment, GameResult, Line};

/// The standard keeps lines under 80 characters.
const LINE_WIDTH: usize = 79;

pub(super) struct Movetext {
    text: String,
    /// The last move's first variation and all that follows it, which a glyph may still overtake.
    held: String,
    /// What is left of variations without moves that stand before the first move, and go after it.
    early: String,
    position: Position,
    before_last: Position,
    has_move: bool,
    /// Whether a move of Black's would need its number.
    is_interrupted: bool,
}

impl Movetext {
    pub(super) fn new(start: Position) -> Self {
        Self {
            text: String::new(),
            held: String::new(),
            early: String::new(),
            position: start,
            before_last: start,
            has_move: false,
            is_interrupted: true,
        }
    }

    pub(super) fn line(&mut self, line: &Line) {
        line.preface().iter().for_each(|note| self.annotate(note));
        for ply in line.plies() {
            self.play(ply.played());
            ply.annotations()
                .iter()
                .for_each(|note| self.annotate(note));
        }
    }

    /// The main line with its result, wrapped, and ending in a line break.
    pub(super) fn finish(mut self, result: GameResult) -> String {
        self.text += &self.early;
        let held = mem::take(&mut self.held);
        if self.has_move || held.is_empty() {
            self.text += &held
        } else {
            self.unplayed(|| held)
        }
        self.phrase(result);
        wrap(self.text)
    }

    fn phrase(&mut self, phrase: impl Display) {
        writeln!(self.text, "{phrase}").expect("a string takes any text");
    }

    fn play(&mut self, played: Option<Move>) {
        // A variation that was written before the first move goes after it.
        if mem::replace(&mut self.has_move, true) {
            self.text += &mem::take(&mut self.held);
        }
        self.before_last = self.position;
        let san = match played {
            Some(played) => self
                .position
                .play(played)
                .and_then(|()| self.before_last.san(played))
                .map(Some),
            None => self.position.play_null().map(|()| None),
        };
        let san = san.expect("only legal moves are written");
        let san = san.as_ref().map_or("--", |san| san.as_str());
        if self.is_interrupted || self.before_last.turn() == Color::White {
            self.phrase(format_args!("{} {san}", self.before_last.move_number()))
        } else {
            self.text.extend([san, "\n"])
        }
        self.is_interrupted = !self.held.is_empty() || !self.early.is_empty();
        self.text += &mem::take(&mut self.early);
    }

    fn annotate(&mut self, annotation: &Annotation) {
        match annotation {
            Annotation::Nag(nag) if self.has_move => self.phrase(nag),
            Annotation::Nag(nag) => self.phrase(format_args!("{{{nag}}}")),
            Annotation::Comment(comment) => write_comment(self.place_for_comment(), comment),
            Annotation::Variation(line) => {
                let mut branch = self.branch();
                branch.line(line);
                self.variation(branch);
            }
        }
    }

    fn place_for_comment(&mut self) -> &mut String {
        self.is_interrupted = true;
        if self.has_move && !self.held.is_empty() {
            &mut self.held
        } else {
            &mut self.text
        }
    }
}

impl Sink for Movetext {
    type Branch = Self;

    fn branch(&self) -> Self {
        Self::new(self.before_last)
    }

    fn ply(&mut self, played: Option<Move>, _: Token, _: &Position) {
        self.play(played);
    }

    fn annotation(&mut self, annotation: impl FnOnce() -> Annotation) {
        self.annotate(&annotation());
    }

    fn variation(&mut self, branch: Self) {
        if branch.has_move {
            self.held.extend(["(", &branch.text, &branch.held]);
            self.held.pop();
            self.held += ")\n";
        } else {
            for comment in (branch.text + &branch.early).split_inclusive("}\n") {
                let place = match (self.has_move, self.held.is_empty()) {
                    (true, _) => self.place_for_comment(),
                    (false, true) => &mut self.early,
                    (false, false) => &mut self.held,
                };
                // Most pass as they are, since variations may be nested deep.
                if comment.contains("[%") {
                    write_comment(place, &stray(&comment[1..comment.len() - 2]))
                } else {
                    *place += comment
                }
            }
            self.held += &branch.held;
        }
        self.is_interrupted |= !self.held.is_empty();
    }

    fn unplayed(&mut self, text: impl FnOnce() -> String) {
        write_comment(self.place_for_comment(), &unplayed(&text()));
    }
}

/// Text that a fault keeps from being played, as a comment.
pub(super) fn unplayed(text: &str) -> Comment {
    stray(&text.replace('{', "("))
}

/// Text that has lost its move. A clock or another command in it must not pass to the move before.
fn stray(text: &str) -> Comment {
    Comment::new(&text.replace("[%", "[ %"))
}

fn write_comment(text: &mut String, comment: &Comment) {
    let mut in_command = false;
    for (index, word) in comment.as_str().split(' ').enumerate() {
        // Readers look for a command on one line, and take a line that starts with `%` for an
        // escape and one that starts with `[` for a tag.
        let misleads = word.starts_with(['%', '[']) && !word.starts_with("[%");
        text.push(match index {
            0 => '{',
            _ if in_command || misleads => ' ',
            _ => '\n',
        });
        text.push_str(word);
        in_command = (in_command || word.starts_with("[%")) && !word.contains(']');
    }
    text.push_str("}\n");
}

/// Joins the phrases into lines.
fn wrap(phrases: String) -> String {
    let mut text = String::with_capacity(phrases.len());
    let mut column = 0;
    for phrase in phrases.split_terminator('\n') {
        let width = phrase.chars().count();
        if column > 0 {
            let fits = column + 1 + width <= LINE_WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        text.push_str(phrase);
        column += width;
    }
    text + "\n"
}
