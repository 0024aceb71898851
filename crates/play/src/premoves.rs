//! Where the waiting side's pieces might go next.
//!
//! The opponent's move can clear any line or put a piece on any square, so a premove is judged by
//! the piece's shape alone, as on an empty board. The arbiter judges it when its turn comes.

use guarini_rules::{CastlingSide, Piece, Position, Role, Square};
use serde::{Serialize, Serializer};

use crate::view::Name;

/// The premoves in a position, if there is one. They serialise as a map from squares to lists.
#[derive(Debug)]
pub struct Premoves(pub Option<Position>);

impl Serialize for Premoves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().flat_map(|position| {
            let waiting = position
                .pieces()
                .filter(|(_, piece)| piece.color != position.turn());
            waiting.map(|(from, piece)| (Name(from), targets(position, from, piece)))
        }))
    }
}

fn targets(position: &Position, from: Square, piece: Piece) -> Vec<Name> {
    let mut targets: Vec<_> = piece.reach(from).map(Name).collect();
    if piece.role == Role::King {
        for (side, file) in [(CastlingSide::Kingside, 6), (CastlingSide::Queenside, 2)] {
            let rook = position.castling_rook(piece.color, side);
            let end = rook
                .filter(|_| from.file() == 4)
                .and(Square::new(file, from.rank()));
            let new = rook.into_iter().chain(end.filter(|&end| Some(end) != rook));
            let is_no_step = |to: &Square| piece.reach(from).all(|step| step != *to);
            targets.extend(new.filter(is_no_step).map(Name));
        }
    }
    targets
}
