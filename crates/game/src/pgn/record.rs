//! A whole game, known to be legal.

use guarini_rules::{IllegalMove, Move, Position};

use super::{Annotation, Comment, GameResult, Line, Nag, Tags};

/// A game with its tags, comments and variations, in which every move is legal.
///
/// It prints as PGN in the standard's export format, ending in one line break. The `Result`,
/// `SetUp` and `FEN` tags are written from the record itself, whatever its [`Tags`] say. A glyph
/// or a variation that stands where other programs refuse it is moved, or written as a comment.
///
/// ```
/// # use guarini_game::pgn::{Comment, GameResult, Record};
/// # use guarini_rules::Position;
/// let mut record = Record::new(Position::start());
/// record.tags_mut().set("White", "Morphy, Paul");
/// record.push(record.end().parse_move("e4")?)?;
/// record.push_comment(Comment::default().with_command("clk", "0:05:00"));
/// record.set_result(GameResult::WhiteWins);
/// assert!(record.to_string().ends_with("\n1. e4 {[%clk 0:05:00]} 1-0\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) tags: Tags,
    pub(super) start: Position,
    pub(super) main_line: Line,
    pub(super) end: Position,
    pub(super) result: GameResult,
}

impl Record {
    /// A game from `start`, with no tags, moves or result.
    pub fn new(start: Position) -> Self {
        let (tags, main_line, result) = Default::default();
        Self {
            tags,
            start,
            main_line,
            end: start,
            result,
        }
    }

    /// The tags.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, to be changed.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position at the end of the main line.
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The moves that were played, with everything written about them.
    pub fn main_line(&self) -> &Line {
        &self.main_line
    }

    /// The result.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Sets the result.
    pub fn set_result(&mut self, result: GameResult) {
        self.result = result;
    }

    /// Adds a move to the main line.
    ///
    /// # Errors
    /// If the move is not legal at the end of the line, says why and changes nothing.
    pub fn push(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.push_annotated(Some(played), [], None, Vec::new())
    }

    /// Adds a move, or for `None` a null move, with its glyphs, its comment, and the main lines of
    /// `variations` as what could have been played instead.
    ///
    /// # Errors
    /// Those of [`push`](Self::push).
    ///
    /// # Panics
    /// If a variation does not start from the [`end`](Self::end) of this game.
    pub fn push_annotated(
        &mut self,
        played: Option<Move>,
        nags: impl IntoIterator<Item = Nag>,
        comment: Option<Comment>,
        variations: Vec<Self>,
    ) -> Result<(), IllegalMove> {
        assert!(variations.iter().all(|other| other.start == self.end));
        match played {
            Some(played) => self.end.play(played)?,
            None => self.end.play_null()?,
        }
        self.main_line.push(played);
        let notes = self.main_line.last_annotations();
        notes.extend(nags.into_iter().map(Annotation::Nag));
        notes.extend(comment.map(Annotation::Comment));
        for variation in variations {
            notes.push(Annotation::Variation(variation.main_line));
        }
        Ok(())
    }

    /// Adds a comment after the last move, or at the start of a game with no moves yet.
    pub fn push_comment(&mut self, comment: Comment) {
        self.main_line.annotate(Annotation::Comment(comment));
    }

    /// The comment that the main line ends with, if it ends with one.
    pub(crate) fn final_comment(&mut self) -> Option<&mut Comment> {
        match self.main_line.last_annotations().last_mut()? {
            Annotation::Comment(comment) => Some(comment),
            _ => None,
        }
    }
}
