//! A position, and what a move does to it.

use std::hint::select_unpredictable;

use crate::bitboard::{Bitboard, squares, when};
use crate::chess_move::Kind;
use crate::{Color, IllegalMove, Move, Piece, Role, Square, attacks};

/// The pieces, the player to move, the castling and en passant rights, and the two move counters.
///
/// A position is always playable: each side has one king, no pawn stands on a back rank, and the
/// side that has just moved is not in check. It is a small value with no history, so to take a move
/// back, keep a copy. It prints as FEN and parses from FEN.
///
/// `==` compares the move counters too. To find repetitions, compare [`Position::identity`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("Position({self})")]
pub struct Position {
    pub(crate) by_role: [Bitboard; 6],
    pub(crate) by_color: [Bitboard; 2],
    /// The rooks that may still castle: at most one on each side of each king.
    pub(crate) castling_rooks: Bitboard,
    /// The square just passed over by a pawn, and only if that pawn can legally be taken.
    pub(crate) en_passant: Bitboard,
    pub(crate) turn: Color,
    pub(crate) halfmove_clock: u32,
    pub(crate) fullmove_number: u32,
}

impl Position {
    /// An empty board, to be filled before anyone outside the crate sees it.
    pub(crate) const EMPTY: Position = Position {
        by_role: [0; 6],
        by_color: [0; 2],
        castling_rooks: 0,
        en_passant: 0,
        turn: Color::White,
        halfmove_clock: 0,
        fullmove_number: 1,
    };

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The plies since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move to be played, which starts at 1 and grows after Black's move.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// The square to which a pawn can capture en passant, if such a capture is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        squares(self.en_passant).next()
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL[usize::from(self.side(Color::Black) & square.bit() != 0)];
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// Every piece with its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let position = *self;
        squares(self.occupied())
            .filter_map(move |square| Some((square, position.piece_at(square)?)))
    }

    /// The square of `color`'s king.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::first_of(self.of(color, Role::King))
    }

    /// Whether the player to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checks_on(self.turn) != 0
    }

    /// Whether the player to move is in check and has no legal move.
    #[inline]
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_legal_move()
    }

    /// The piece that `mv` would take in this position.
    #[inline]
    pub fn captured_by(&self, mv: Move) -> Option<Role> {
        self.role_at(mv.victim())
            .filter(|_| mv.kind != Kind::Castling)
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move is not legal here, says why and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.verify(mv)?;
        self.apply(mv);
        Ok(())
    }

    /// Passes the turn, as analysis sometimes does. The counters advance as for a quiet move.
    ///
    /// # Errors
    /// A player in check cannot pass.
    pub fn play_null(&mut self) -> Result<(), IllegalMove> {
        if self.is_check() {
            return Err(crate::illegal::Fault::PassInCheck.into());
        }
        self.end_turn(false);
        Ok(())
    }

    #[inline]
    pub(crate) fn all(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline]
    pub(crate) fn side(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    #[inline]
    pub(crate) fn of(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.all(role)
    }

    #[inline]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// The bishops and queens of both sides.
    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.all(Role::Bishop) | self.all(Role::Queen)
    }

    /// The rooks and queens of both sides.
    #[inline]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.all(Role::Rook) | self.all(Role::Queen)
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL
            .into_iter()
            .find(|&role| self.all(role) & square.bit() != 0)
    }

    /// The pieces of `color` that would attack `square` if just `occupied` blocked the sliders.
    #[inline(always)]
    pub(crate) fn attackers(&self, color: Color, square: Square, occupied: Bitboard) -> Bitboard {
        self.side(color)
            & (attacks::pawn(!color, square) & self.all(Role::Pawn)
                | attacks::knight(square) & self.all(Role::Knight)
                | attacks::bishop(square, occupied) & self.diagonal_sliders()
                | attacks::rook(square, occupied) & self.straight_sliders()
                | attacks::king(square) & self.all(Role::King))
    }

    /// The pieces that attack `color`'s king.
    #[inline]
    pub(crate) fn checks_on(&self, color: Color) -> Bitboard {
        self.attackers(!color, self.king(color), self.occupied())
    }

    /// The pieces that would attack the mover's king after a move other than castling.
    #[inline(always)]
    pub(crate) fn checks_after(&self, mv: Move) -> Bitboard {
        let king = if mv.role == Role::King {
            mv.target
        } else {
            self.king(self.turn)
        };
        let victim = mv.victim().bit();
        let occupied = self.occupied() & !mv.from.bit() & !victim | mv.target.bit();
        self.attackers(!self.turn, king, occupied) & !victim
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub(crate) fn put(&mut self, color: Color, role: Role, square: Square) {
        self.by_role[role as usize] |= square.bit();
        self.by_color[color as usize] |= square.bit();
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self, set: Bitboard) {
        self.by_role = self.by_role.map(|pieces| pieces & !set);
        self.by_color = self.by_color.map(|pieces| pieces & !set);
    }

    /// The position after a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let mut next = *self;
        next.apply(mv);
        next
    }

    /// Plays a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn apply(&mut self, mv: Move) {
        let us = self.turn;
        let (from, victim) = (mv.from.bit(), mv.victim().bit());
        let is_pawn = mv.role == Role::Pawn;
        let captures = self.side(!us) & victim != 0;

        let unsettled = select_unpredictable(mv.role == Role::King, self.side(us), from);
        self.castling_rooks &= !(unsettled | victim);
        self.clear(from | victim);
        if let Some(castling) = mv.castling() {
            let (king, rook) = castling.targets();
            self.put(us, Role::King, king);
            self.put(us, Role::Rook, rook);
        } else {
            self.put(us, mv.promotion().unwrap_or(mv.role), mv.target);
        }
        self.end_turn(is_pawn | captures);

        // A neighbour that wraps round the edge is ruled out by `offer_en_passant`.
        let double_step = (from << 16 | from >> 16) & victim & self.all(Role::Pawn);
        if (double_step << 1 | double_step >> 1) & self.of(!us, Role::Pawn) != 0 {
            self.offer_en_passant(mv.from.halfway_to(mv.target));
        }
    }

    #[inline(always)]
    fn end_turn(&mut self, resets_clock: bool) {
        self.halfmove_clock = self.halfmove_clock.saturating_add(1) * u32::from(!resets_clock);
        self.fullmove_number = self.fullmove_number.saturating_add(self.turn as u32);
        self.en_passant = 0;
        self.turn = !self.turn;
    }

    /// Records that a pawn has just passed over `passed`, if it can legally be taken there.
    pub(crate) fn offer_en_passant(&mut self, passed: Square) {
        let can_capture = self.en_passant_captures(passed).next().is_some();
        self.en_passant = when(can_capture, passed.bit());
    }

    /// The legal captures of a pawn that has just passed over `passed`.
    #[inline]
    pub(crate) fn en_passant_captures(&self, passed: Square) -> impl Iterator<Item = Move> {
        squares(attacks::pawn(!self.turn, passed) & self.of(self.turn, Role::Pawn))
            .map(move |from| Move::new(Role::Pawn, from, passed, Kind::EnPassant))
            .filter(|&mv| self.checks_after(mv) == 0)
    }
}
