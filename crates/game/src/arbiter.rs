//! The endings and claims that follow from the moves alone.
//!
//! A capture or a pawn move can never be undone, so only the positions since the last one can come
//! again, and of those only every other one has the same player to move. A position needs four plies
//! to recur, so while fewer than seventeen are held, none can have occurred five times and nothing
//! is compared. That makes it cheap enough to follow every move of a PGN database.

use guarini_rules::{CanMate, Identity, IllegalMove, Move, Position};

use crate::{Outcome, Reason};

/// Follows a series of positions, and says what the Laws make of the latest.
///
/// It knows nothing of players, clocks or offers, and follows moves past an ending too. For a whole
/// game, see [`Game`](crate::Game).
///
/// ```
/// # use guarini_game::{Arbiter, Reason};
/// # use guarini_rules::Position;
/// let mut position = Position::start();
/// let mut arbiter = Arbiter::new(&position);
/// for text in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ') {
///     position.play_text(text)?;
///     arbiter.observe(&position);
/// }
/// assert_eq!(arbiter.occurrences(), 3);
/// assert_eq!(arbiter.claims(), [Reason::ThreefoldRepetition]);
/// assert_eq!(arbiter.outcome(), None);
/// # Ok::<(), guarini_rules::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arbiter {
    position: Position,
    /// The earlier positions since the last capture or pawn move.
    earlier: Vec<Identity>,
}

impl Arbiter {
    /// Begins with `start`, which has then occurred once.
    pub fn new(start: &Position) -> Self {
        Self {
            position: *start,
            earlier: Vec::new(),
        }
    }

    /// Takes note of the position after the next move.
    #[inline]
    pub fn observe(&mut self, next: &Position) {
        if next.halfmove_clock() == 0 {
            self.earlier.clear();
        } else {
            self.earlier.push(self.position.identity());
        }
        self.position = *next;
    }

    /// The latest position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many times the latest position has occurred, this time included.
    pub fn occurrences(&self) -> usize {
        let identity = self.position.identity();
        let same_turn = self.earlier.iter().rev().skip(1).step_by(2);
        1 + same_turn.filter(|&&earlier| earlier == identity).count()
    }

    /// The grounds on which the player to move could claim a draw in the latest position.
    pub fn claims(&self) -> Vec<Reason> {
        let threefold = (self.occurrences() >= 3).then_some(Reason::ThreefoldRepetition);
        let fifty = (self.position.halfmove_clock() >= 100).then_some(Reason::FiftyMoves);
        threefold.into_iter().chain(fifty).collect()
    }

    /// The grounds on which the player to move could claim a draw by announcing a move.
    pub(crate) fn claims_after(&self, announced: Move) -> Result<Vec<Reason>, IllegalMove> {
        let (mut ahead, mut next) = (self.clone(), self.position);
        next.play(announced)?;
        ahead.observe(&next);
        Ok(ahead.claims())
    }

    /// The moves that the player to move could announce to claim a draw.
    pub fn moves_to_claim(&self) -> Vec<Move> {
        // A third occurrence needs eight plies, so most positions need no look ahead.
        if self.earlier.len() < 7 && self.position.halfmove_clock() < 99 {
            return Vec::new();
        }
        let mut moves = self.position.legal_moves();
        moves.retain(|&next| self.claims_after(next).is_ok_and(|all| !all.is_empty()));
        moves
    }

    /// The ending that the latest position brings about at once, without a claim. Dead positions
    /// are found by the quick check, [`Position::is_plainly_dead`].
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_if(|| self.position.is_plainly_dead())
    }

    /// [`Self::outcome`] for a caller who has asked [`Position::can_mate`] about both sides, which
    /// proves more positions dead.
    pub fn outcome_given(&self, can_mate: &[CanMate; 2]) -> Option<Outcome> {
        let cannot = |answer| matches!(answer, &CanMate::No(_));
        self.outcome_if(|| can_mate.iter().all(cannot))
    }

    fn outcome_if(&self, is_dead: impl FnOnce() -> bool) -> Option<Outcome> {
        self.plain_outcome()
            .or_else(|| is_dead().then_some(Outcome::draw(Reason::DeadPosition)))
    }

    /// [`Self::outcome`] without any search for a dead position.
    pub(crate) fn plain_outcome(&self) -> Option<Outcome> {
        self.mate_or_stalemate()
            .or_else(|| self.automatic_draw().map(Outcome::draw))
    }

    pub(crate) fn mate_or_stalemate(&self) -> Option<Outcome> {
        (!self.position.has_legal_move()).then(|| {
            if self.position.is_check() {
                Outcome::new(Some(!self.position.turn()), Reason::Checkmate)
            } else {
                Outcome::draw(Reason::Stalemate)
            }
        })
    }

    /// The draws that end a game although a move could be made. Mate outranks them.
    #[inline]
    pub(crate) fn automatic_draw(&self) -> Option<Reason> {
        if self.position.is_insufficient_material() {
            Some(Reason::InsufficientMaterial)
        } else if self.earlier.len() >= 16 && self.occurrences() >= 5 {
            Some(Reason::FivefoldRepetition)
        } else if self.position.halfmove_clock() >= 150 {
            Some(Reason::SeventyFiveMoves)
        } else {
            None
        }
    }
}
