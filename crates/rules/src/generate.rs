//! Every legal move, found without playing any.
//!
//! A move is illegal only if it leaves the king attacked, and that can happen in three ways. The
//! king may step onto an attacked square. A check may be left standing, so in check the other
//! pieces must land on the checker or between it and the king. Or a piece may uncover a slider, so
//! a pinned piece keeps to the line through its king. En passant empties two squares and castling
//! moves two pieces, so each of those is tested on the resulting board.

use crate::bitboard::{self, ALL, BACK_RANKS, Bitboard, forward, has_several, squares};
use crate::castling::Castling;
use crate::chess_move::Kind;
use crate::{Color, Move, Position, Role, Square, attacks};

/// Takes the legal moves of a position.
pub(crate) trait MoveSink {
    /// Takes the moves of one piece that neither castle, promote nor capture en passant.
    fn plain(&mut self, role: Role, from: Square, targets: Bitboard);

    /// Takes one of the other moves.
    fn special(&mut self, mv: Move);

    /// May take at once all the moves of some unpinned `pawns`, and gives those that it took.
    #[inline(always)]
    fn free_pawns(&mut self, _pawns: Bitboard, _allowed: Bitboard) -> Bitboard {
        0
    }
}

impl<F: FnMut(Move)> MoveSink for F {
    #[inline(always)]
    fn plain(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in squares(targets) {
            self(Move::new(role, from, to, Kind::Plain));
        }
    }

    #[inline(always)]
    fn special(&mut self, mv: Move) {
        self(mv);
    }
}

struct Counter(u32);

impl MoveSink for Counter {
    #[inline(always)]
    fn plain(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += targets.count_ones();
    }

    #[inline(always)]
    fn special(&mut self, _: Move) {
        self.0 += 1;
    }
}

impl Position {
    /// Every legal move, in an order that depends only on the position.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.generate(&mut |mv| moves.push(mv));
        moves
    }

    /// Every legal move with the position after it, in the order of [`Position::legal_moves`].
    pub fn successors(&self) -> impl ExactSizeIterator<Item = (Move, Position)> + use<> {
        let position = *self;
        self.legal_moves()
            .into_iter()
            .map(move |mv| (mv, position.after(mv)))
    }

    /// Whether the player to move has any legal move.
    #[inline]
    pub fn has_legal_move(&self) -> bool {
        // Nearly always a pawn that shares no line with its king can step forward.
        let king = self.king(self.turn);
        let unpinned = self.of(self.turn, Role::Pawn)
            & !attacks::piece(self.turn, Role::Queen, king, self.occupied());
        (forward(self.turn, unpinned) & !self.occupied() != 0 && !self.is_check())
            || self.king_can_step()
            || self.count_moves() != 0
    }

    fn king_can_step(&self) -> bool {
        let king = self.king(self.turn);
        squares(attacks::king(king) & !self.side(self.turn))
            .any(|to| self.attackers(!self.turn, to, self.occupied() ^ king.bit()) == 0)
    }

    pub(crate) fn count_moves(&self) -> u32 {
        self.count_moves_inline()
    }

    /// `count_moves`, compiled with the caller's CPU features.
    #[inline(always)]
    pub(crate) fn count_moves_inline(&self) -> u32 {
        let mut counter = Counter(0);
        self.generate(&mut counter);
        counter.0
    }

    /// Hands every legal move to `sink`.
    #[inline(always)]
    pub(crate) fn generate(&self, sink: &mut impl MoveSink) {
        let us = self.turn;
        let (ours, occupied, king) = (self.side(us), self.occupied(), self.king(us));

        let mut steps = attacks::king(king) & !ours;
        for to in squares(steps) {
            steps ^= bitboard::when(
                self.attackers(!us, to, occupied ^ king.bit()) != 0,
                to.bit(),
            );
        }
        sink.plain(Role::King, king, steps);

        let checkers = self.attackers(!us, king, occupied);
        let allowed = match checkers {
            0 => !ours,
            _ if has_several(checkers) => return self.generate_en_passant(sink),
            _ => checkers | attacks::between(king, Square::first_of(checkers)),
        };
        let pinned = self.pinned();
        let allowed_from = |from: Square| {
            allowed
                & if pinned & from.bit() == 0 {
                    ALL
                } else {
                    attacks::line(king, from)
                }
        };

        let pawns = self.of(us, Role::Pawn);
        for from in squares(pawns ^ sink.free_pawns(pawns & !pinned, allowed)) {
            let targets = self.pawn_targets(us, from) & allowed_from(from);
            if targets & BACK_RANKS == 0 {
                sink.plain(Role::Pawn, from, targets);
                continue;
            }
            for to in squares(targets) {
                for role in Role::PROMOTIONS {
                    sink.special(Move::new(Role::Pawn, from, to, Kind::Promotion(role)));
                }
            }
        }
        for from in squares(self.of(us, Role::Knight) & !pinned) {
            sink.plain(Role::Knight, from, attacks::knight(from) & allowed);
        }
        for from in squares(self.of(us, Role::Bishop)) {
            sink.plain(
                Role::Bishop,
                from,
                attacks::bishop(from, occupied) & allowed_from(from),
            );
        }
        for from in squares(self.of(us, Role::Rook)) {
            sink.plain(
                Role::Rook,
                from,
                attacks::rook(from, occupied) & allowed_from(from),
            );
        }
        for from in squares(self.of(us, Role::Queen)) {
            let reach = attacks::bishop(from, occupied) | attacks::rook(from, occupied);
            sink.plain(Role::Queen, from, reach & allowed_from(from));
        }
        self.generate_en_passant(sink);
        for castling in self.castlings(us) {
            if castling.clearance() & occupied == 0 && self.attack_on_castling(castling).is_none() {
                sink.special(Move::new(Role::King, king, castling.rook, Kind::Castling));
            }
        }
    }

    #[inline(always)]
    fn generate_en_passant(&self, sink: &mut impl MoveSink) {
        if let Some(passed) = self.en_passant() {
            self.en_passant_captures(passed)
                .for_each(|mv| sink.special(mv));
        }
    }

    /// Where a pawn could go if its king did not matter, en passant aside.
    #[inline(always)]
    pub(crate) fn pawn_targets(&self, color: Color, from: Square) -> Bitboard {
        let empty = !self.occupied();
        let step = forward(color, from.bit()) & empty;
        let double_step = bitboard::double_steps(color, step) & empty;
        step | double_step | attacks::pawn(color, from) & self.side(!color)
    }

    /// The mover's pieces that stand alone between their king and an enemy slider.
    #[inline(always)]
    fn pinned(&self) -> Bitboard {
        let (king, theirs) = (self.king(self.turn), self.side(!self.turn));
        let snipers = attacks::bishop(king, theirs) & self.diagonal_sliders()
            | attacks::rook(king, theirs) & self.straight_sliders();
        squares(snipers & theirs)
            .map(|sniper| attacks::between(king, sniper) & self.occupied())
            .filter(|&shields| !has_several(shields))
            .fold(0, |pinned, shield| pinned | shield)
    }

    /// An attacked square on the castling king's path, and its attacker.
    #[inline(always)]
    pub(crate) fn attack_on_castling(&self, castling: Castling) -> Option<(Square, Square)> {
        // In Chess960 the rook may be all that shields the king's target along the rank.
        let occupied = self.occupied() ^ castling.rook.bit();
        for square in squares(castling.king_path()) {
            let attackers = self.attackers(!self.turn, square, occupied);
            if attackers != 0 {
                return Some((square, Square::first_of(attackers)));
            }
        }
        None
    }
}
