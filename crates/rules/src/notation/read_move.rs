//! Finding the move that a text means.

use super::pattern::{Origin, Pattern};
use crate::attacks;
use crate::bitboard::{self, has_several, squares};
use crate::illegal::{Fault, Placed};
use crate::{CastlingSide, Move, MoveError, Position, Role, Square};

impl Position {
    /// Reads a legal move in SAN, UCI or long algebraic notation, from a string or UTF-8 bytes.
    ///
    /// Figurines, `0-0`, `e8Q`, `exd6 e.p.`, `nf3`, a needless origin, and missing or wrong marks
    /// for capture and check are all understood. A null move is not: see [`Position::play_null`].
    ///
    /// ```
    /// # use guarini_rules::Position;
    /// let start = Position::start();
    /// assert_eq!(start.parse_move("♘f3!")?, start.parse_move("g1f3")?);
    /// # Ok::<(), guarini_rules::MoveError>(())
    /// ```
    ///
    /// # Errors
    /// Says whether the text is unreadable, illegal or ambiguous.
    #[inline]
    pub fn parse_move(&self, text: impl AsRef<[u8]>) -> Result<Move, MoveError> {
        let text = text.as_ref();
        self.read_common(text)
            .map_or_else(|| self.read_any(text), Ok)
    }

    /// Reads a move as [`Position::parse_move`] does and plays it, checking it only once.
    ///
    /// # Errors
    /// Says whether the text is unreadable, illegal or ambiguous, and changes nothing.
    #[inline(always)]
    pub fn play_text(&mut self, text: impl AsRef<[u8]>) -> Result<Move, MoveError> {
        let text = text.as_ref();
        if let Some(mv) = self.play_common(text) {
            return Ok(mv);
        }
        // Taking this result apart keeps the common one out of memory.
        let mv = self.read_any(text)?;
        self.apply_apart(mv);
        Ok(mv)
    }

    #[inline(never)]
    fn apply_apart(&mut self, mv: Move) {
        self.apply(mv);
    }

    pub(super) fn read_any(&self, text: &[u8]) -> Result<Move, MoveError> {
        let pattern = match text {
            b"O-O" => Pattern::Castling(CastlingSide::Kingside),
            _ => Pattern::parse(text).ok_or(MoveError::Unreadable)?,
        };
        let refuse = |fault| MoveError::Illegal(self.refusal(fault));
        match pattern {
            Pattern::Castling(side) => self.judge_castling(side).map_err(refuse),
            Pattern::Coordinates {
                role: Some(role),
                from,
                ..
            } if self.of(self.turn, role) & from.bit() == 0 => {
                Err(refuse(Fault::NotOnSquare(self.turn, Placed(role, from))))
            }
            Pattern::Coordinates {
                from,
                to,
                promotion,
                ..
            } => self.judge(from, to, promotion).map_err(refuse),
            Pattern::Algebraic {
                role,
                origin,
                to,
                promotion,
            } => {
                let pieces = self.of(self.turn, role) & origin.squares();
                let attempts = squares(pieces)
                    .map(|from| self.judge_algebraic(Placed(role, from), to, promotion));
                self.only_legal(attempts, self.none_fits(role, origin, to))
            }
            Pattern::Files {
                from,
                to,
                promotion,
            } => {
                let attempts = squares(self.of(self.turn, Role::Pawn) & bitboard::file(from))
                    .flat_map(|pawn| {
                        squares(attacks::pawn(self.turn, pawn) & bitboard::file(to))
                            .map(move |to| self.judge(pawn, to, promotion))
                    });
                self.only_legal(
                    attempts,
                    Fault::NoPawnCapture(char::from(b'a' + from), char::from(b'a' + to)),
                )
            }
        }
    }

    /// Judges a move whose origin was not given in full, so that `Kg1` never castles.
    fn judge_algebraic(
        &self,
        mover @ Placed(role, from): Placed,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, Fault> {
        if role == Role::King {
            self.judge_path(mover, to)?;
        }
        self.judge(from, to, promotion)
    }

    /// The one attempt that is legal. If none is, the error is that of the one that came nearest.
    fn only_legal(
        &self,
        attempts: impl Iterator<Item = Result<Move, Fault>> + Clone,
        fallback: Fault,
    ) -> Result<Move, MoveError> {
        let mut legal = attempts.clone().flatten();
        match (legal.next(), legal.next()) {
            (Some(mv), None) => Ok(mv),
            (Some(_), Some(_)) => {
                let meanings = attempts.flatten().map(|mv| self.write_san(mv));
                Err(MoveError::Ambiguous(meanings.collect()))
            }
            (None, _) => {
                let nearest = attempts
                    .filter_map(Result::err)
                    .filter(|fault| nearness(fault) > 0)
                    .max_by_key(nearness);
                Err(self.refusal(nearest.unwrap_or(fallback)).into())
            }
        }
    }

    /// The fault when no piece that the text could mean even moves in that way.
    fn none_fits(&self, role: Role, origin: Origin, to: Square) -> Fault {
        let pieces = self.of(self.turn, role);
        let named = pieces & origin.squares();
        match origin {
            _ if pieces == 0 => Fault::NoSuchPiece(self.turn, role),
            Origin::File(file) if named == 0 => {
                Fault::NotOnFile(self.turn, role, char::from(b'a' + file))
            }
            Origin::Rank(rank) if named == 0 => {
                Fault::NotOnRank(self.turn, role, char::from(b'1' + rank))
            }
            _ if has_several(named) => Fault::NoneReaches(role, to),
            _ => Fault::WrongShape(Placed(role, Square::first_of(named)), to),
        }
    }
}

/// How near a move with this fault is to being legal.
fn nearness(fault: &Fault) -> u8 {
    match fault {
        Fault::WrongShape(..) => 0,
        Fault::Blocked(..) | Fault::LateDoubleStep(..) | Fault::NothingToCapture(..) => 1,
        Fault::MustPromote(..) | Fault::CannotPromote | Fault::BadPromotion(..) => 3,
        _ => 2,
    }
}
