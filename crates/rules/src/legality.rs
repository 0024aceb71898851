//! Judging one move, without generating the others.

use crate::bitboard::{BACK_RANKS, Bitboard, forward, relative_rank, squares};
use crate::castling::Castling;
use crate::chess_move::Kind;
use crate::illegal::{Fault, Placed};
use crate::{CastlingSide, IllegalMove, Move, Position, Role, Square, attacks};

impl Position {
    /// The legal move from one square to another, as a mouse or a sensor board gives it.
    ///
    /// To castle, move the king onto its rook, or two or more squares to where it will end.
    ///
    /// # Errors
    /// Says why there is no such move.
    pub fn find_move(
        &self,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, IllegalMove> {
        self.judge(from, to, promotion)
            .map_err(|fault| self.refusal(fault))
    }

    /// Checks that a move, perhaps from another position, is legal in this one.
    pub(crate) fn verify(&self, mv: Move) -> Result<(), IllegalMove> {
        let found = self.find_move(mv.from, mv.target, mv.promotion())?;
        if found == mv {
            Ok(())
        } else {
            Err(Fault::OtherPosition.into())
        }
    }

    /// The error for a fault. When the game is over, that is the better reason.
    #[cold]
    pub(crate) fn refusal(&self, fault: Fault) -> IllegalMove {
        IllegalMove(match (self.has_legal_move(), self.is_check()) {
            (true, _) => fault,
            (false, true) => Fault::Checkmated(self.turn),
            (false, false) => Fault::Stalemated(self.turn),
        })
    }

    pub(crate) fn judge(
        &self,
        from: Square,
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, Fault> {
        let piece = self.piece_at(from).ok_or(Fault::EmptySquare(from))?;
        let mover = Placed(piece.role, from);
        if piece.color != self.turn {
            return Err(Fault::OpponentsPiece(mover, self.turn));
        }
        if piece.role == Role::King && promotion.is_none() && self.means_castling(from, to) {
            return self.judge_castling(CastlingSide::of(from, to));
        }
        let kind = match piece.role {
            Role::Pawn => self.judge_pawn_path(from, to)?,
            _ => self.judge_path(mover, to)?,
        };
        let mv = Move::new(piece.role, from, to, kind);
        self.judge_king_safety(mv)?;
        let must_promote = piece.role == Role::Pawn && to.bit() & BACK_RANKS != 0;
        match (must_promote, promotion) {
            (false, None) => Ok(mv),
            (false, Some(_)) => Err(Fault::CannotPromote),
            (true, None) => Err(Fault::MustPromote(to)),
            (true, Some(role @ (Role::Pawn | Role::King))) => Err(Fault::BadPromotion(role)),
            (true, Some(role)) => Ok(Move {
                kind: Kind::Promotion(role),
                ..mv
            }),
        }
    }

    fn means_castling(&self, king: Square, to: Square) -> bool {
        let home = relative_rank(self.turn, 0);
        let onto_rook = self.castling_rooks & self.side(self.turn) & to.bit() != 0;
        let leaps = king.distance(to) > 1 && matches!(to.file(), 2 | 6);
        onto_rook || leaps && king.rank() == home && to.rank() == home
    }

    pub(crate) fn judge_castling(&self, side: CastlingSide) -> Result<Move, Fault> {
        let king = self.king(self.turn);
        let rook = self
            .castling_rook(self.turn, side)
            .ok_or(Fault::NoCastlingRight(self.turn, side))?;
        let castling = Castling { king, rook };
        if let Some(blocker) = self.nearest(king, castling.clearance()) {
            return Err(Fault::CastlingBlocked(blocker));
        }
        let Some((square, attacker)) = self.attack_on_castling(castling) else {
            return Ok(Move::new(Role::King, king, rook, Kind::Castling));
        };
        Err(if self.is_check() {
            Fault::CastlingInCheck
        } else if square == castling.targets().0 {
            Fault::IntoCheck(self.placed(attacker))
        } else {
            Fault::CastlingThroughCheck(square, self.placed(attacker))
        })
    }

    pub(crate) fn judge_path(
        &self,
        mover @ Placed(role, from): Placed,
        to: Square,
    ) -> Result<Kind, Fault> {
        if attacks::piece(self.turn, role, from, 0) & to.bit() == 0 {
            Err(Fault::WrongShape(mover, to))
        } else if let Some(blocker) = self.nearest(from, attacks::between(from, to)) {
            Err(Fault::Blocked(mover, blocker))
        } else if self.side(self.turn) & to.bit() != 0 {
            Err(Fault::OwnPiece(self.placed(to)))
        } else {
            Ok(Kind::Plain)
        }
    }

    fn judge_pawn_path(&self, from: Square, to: Square) -> Result<Kind, Fault> {
        let us = self.turn;
        let pawn = Placed(Role::Pawn, from);
        if self.pawn_targets(us, from) & to.bit() != 0 {
            return Ok(Kind::Plain);
        }
        if attacks::pawn(us, from) & to.bit() != 0 {
            return self.judge_en_passant(from, to);
        }
        let step = forward(us, from.bit());
        let path = if to.bit() == step {
            step
        } else {
            step | forward(us, step)
        };
        Err(if path & to.bit() == 0 {
            Fault::WrongShape(pawn, to)
        } else if path != step && from.rank() != relative_rank(us, 1) {
            Fault::LateDoubleStep(pawn)
        } else {
            self.nearest(from, path)
                .map_or(Fault::WrongShape(pawn, to), |blocker| {
                    Fault::Blocked(pawn, blocker)
                })
        })
    }

    /// Judges a pawn's diagonal move to a square that holds no enemy.
    fn judge_en_passant(&self, from: Square, to: Square) -> Result<Kind, Fault> {
        let mv = Move::new(Role::Pawn, from, to, Kind::EnPassant);
        let has_victim = self.of(!self.turn, Role::Pawn) & mv.victim().bit() != 0;
        if self.en_passant == to.bit() {
            Ok(Kind::EnPassant)
        } else if self.occupied() & to.bit() != 0 {
            Err(Fault::OwnPiece(self.placed(to)))
        } else if has_victim && from.rank() == relative_rank(self.turn, 4) {
            // A position forgets a double step that cannot legally be answered en passant.
            self.judge_king_safety(mv)?;
            Err(Fault::EnPassantExpired(self.placed(mv.victim())))
        } else {
            Err(Fault::NothingToCapture(Placed(Role::Pawn, from), to))
        }
    }

    fn judge_king_safety(&self, mv: Move) -> Result<(), Fault> {
        let checks = self.checks_after(mv);
        if checks == 0 {
            return Ok(());
        }
        let uncovered = checks & !self.checks_on(self.turn);
        Err(
            match squares(uncovered).next().map(|square| self.placed(square)) {
                None => Fault::StaysInCheck(self.placed(Square::first_of(checks))),
                Some(attacker) if mv.role == Role::King => Fault::IntoCheck(attacker),
                Some(attacker) if mv.is_en_passant() => Fault::EnPassantUncovers(attacker),
                Some(attacker) => Fault::Pinned(Placed(mv.role, mv.from), attacker),
            },
        )
    }

    /// The piece on `path` that is nearest to `from`.
    fn nearest(&self, from: Square, path: Bitboard) -> Option<Placed> {
        squares(path & self.occupied())
            .min_by_key(|&square| from.distance(square))
            .map(|square| self.placed(square))
    }

    /// Names the piece on an occupied square.
    pub(crate) fn placed(&self, square: Square) -> Placed {
        Placed(self.role_at(square).unwrap_or(Role::Pawn), square)
    }
}
