//! The tree of a game: lines of moves, each move with its annotations, among them further lines.

use guarini_rules::Move;

use super::{Comment, Nag};

/// The main line of a game, or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    preface: Vec<Annotation>,
    plies: Vec<Ply>,
}

/// One player's move, and what is written after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    played: Option<Move>,
    annotations: Vec<Annotation>,
}

/// Something that is written between moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Annotation {
    /// A glyph such as `$1` or `!`.
    Nag(Nag),
    /// A comment.
    Comment(Comment),
    /// A line that could have been played instead of the move.
    Variation(Line),
}

impl Line {
    /// What is written before the first move.
    pub fn preface(&self) -> &[Annotation] {
        &self.preface
    }

    /// The moves, in order.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The comments before the first move.
    pub fn comments(&self) -> impl Iterator<Item = &Comment> {
        self.preface.iter().filter_map(Annotation::comment)
    }

    pub(super) fn push(&mut self, played: Option<Move>) {
        // PGN wants a variation after the move that it replaces, even if it was written before.
        let is_variation = |note: &mut Annotation| matches!(note, Annotation::Variation(_));
        let annotations = if self.plies.is_empty() {
            self.preface.extract_if(.., is_variation).collect()
        } else {
            Vec::new()
        };
        self.plies.push(Ply {
            played,
            annotations,
        });
    }

    pub(super) fn annotate(&mut self, annotation: Annotation) {
        self.last_annotations().push(annotation);
    }

    pub(super) fn last_annotations(&mut self) -> &mut Vec<Annotation> {
        self.plies
            .last_mut()
            .map_or(&mut self.preface, |ply| &mut ply.annotations)
    }
}

impl Ply {
    /// The move, or `None` for a null move.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// The glyphs, comments and variations after the move, in the order in which they stand.
    pub fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    /// The comments after the move.
    pub fn comments(&self) -> impl Iterator<Item = &Comment> {
        self.annotations.iter().filter_map(Annotation::comment)
    }
}

impl Annotation {
    fn comment(&self) -> Option<&Comment> {
        match self {
            Self::Comment(comment) => Some(comment),
            _ => None,
        }
    }
}
