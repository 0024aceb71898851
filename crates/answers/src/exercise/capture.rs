//! Whether the piece on one square could take an enemy pawn on another, past the rest.

use guarini_attacks::{Board, Kind, MixedBoard, Square};
use guarini_core::Color;
use guarini_diagram::Notation;
use serde::Serialize;

use crate::counting::{IS_SMALL, Subject};
use crate::standing::Standing;
use crate::{Error, Result};

#[derive(Debug, Serialize)]
pub(super) struct Capture {
    captures: bool,
    attacker: Standing,
    /// Where the attacker lands on its way, both ends included. It is empty if there is no way.
    path: Vec<String>,
    /// The pieces on that way.
    blockers: Vec<String>,
}

impl Capture {
    /// On an empty `from`, the attacker is a white piece of the `subject`.
    pub(super) fn attempt(
        army: &MixedBoard,
        subject: &Subject,
        from: Square,
        to: Square,
    ) -> Result<Self> {
        if from == to {
            return Err(Error::new("a capture needs two squares"));
        }
        let (kind, color) = match (occupant(army, from), subject) {
            (Some((kind, color)), _) => (kind.clone(), color),
            (None, Subject::Piece(piece)) => (Kind::Piece(piece.clone()), Color::White),
            (None, Subject::Pawn) => (Kind::Pawn, Color::White),
            (None, Subject::Any) => {
                return Err(Error::new("in a mixed army, a capture starts at a piece"));
            }
        };
        let is_blocked = |square| ![from, to].contains(&square) && occupant(army, square).is_some();
        let path = match &kind {
            Kind::Pawn => pawn_takes(army.size(), color, from, to).then(|| vec![from, to]),
            Kind::Piece(piece) => (piece.capture_path(from, to, is_blocked))
                .or_else(|| piece.capture_path(from, to, |_| false)),
        };
        let path = path.unwrap_or_default();
        let (rows, columns) = army.size();
        let name = |square: Square| Notation::new(rows, columns).name(square.into());
        let blockers = path.iter().copied().filter(|&square| is_blocked(square));
        let blockers: Vec<_> = blockers.map(name).collect();
        Ok(Self {
            captures: !path.is_empty() && blockers.is_empty(),
            attacker: Standing::of(&kind, color, name(from)),
            path: path.into_iter().map(name).collect(),
            blockers,
        })
    }
}

/// What stands on a square.
pub(super) fn occupant(army: &MixedBoard, square: Square) -> Option<(&Kind, Color)> {
    let mut groups = army.groups().iter();
    let (kind, color, _) = groups.find(|(.., squares)| squares.get(square.row, square.column))?;
    Some((kind, *color))
}

fn pawn_takes((rows, columns): (usize, usize), color: Color, from: Square, to: Square) -> bool {
    let mut pair = MixedBoard::new(rows, columns).expect(IS_SMALL);
    for (color, square) in [(color, from), (!color, to)] {
        let mut board = Board::with_size(rows, columns).expect(IS_SMALL);
        board.set(square.row, square.column, true);
        pair.add(Kind::Pawn, color, board);
    }
    pair.moves().any(|made| (made.from, made.to) == (from, to))
}
