//! Where the waiting side's pieces might go next.
//!
//! The opponent's move can clear any line or put a piece on any square, so a premove is judged by
//! the piece's shape alone, as on an empty board. The arbiter judges it when its turn comes.

use std::sync::LazyLock;

use guarini_rules::{CastlingSide, Color, Piece, Position, Role, Square};
use serde::{Serialize, Serializer};

use crate::view::{Both, Name};

/// For each colour, role and square, the squares that the piece could move or capture to.
static REACH: LazyLock<Both<[Vec<Vec<Name>>; 6]>> = LazyLock::new(|| {
    let targets = |piece, from| Square::all().filter(move |&to| reaches(piece, from, to));
    let table = |piece| {
        Square::all()
            .map(|from| targets(piece, from).map(Name).collect())
            .collect()
    };
    Both::from_fn(|color| Role::ALL.map(|role| table(Piece { color, role })))
});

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
    let mut targets = REACH[piece.color][piece.role as usize][from.index()].clone();
    if piece.role == Role::King {
        for (side, file) in [(CastlingSide::Kingside, 6), (CastlingSide::Queenside, 2)] {
            let rook = position.castling_rook(piece.color, side);
            let end = rook
                .filter(|_| from.file() == 4)
                .and(Square::new(file, from.rank()));
            let new = rook.into_iter().chain(end.filter(|&end| Some(end) != rook));
            targets.extend(new.filter(|&to| !reaches(piece, from, to)).map(Name));
        }
    }
    targets
}

fn reaches(piece: Piece, from: Square, to: Square) -> bool {
    let rank = |square: Square| match piece.color {
        Color::White => square.rank(),
        Color::Black => 7 - square.rank(),
    };
    let (across, along) = (
        from.file().abs_diff(to.file()),
        from.rank().abs_diff(to.rank()),
    );
    let (is_straight, is_diagonal) = (across == 0 || along == 0, across == along);
    from != to
        && match piece.role {
            Role::King => across <= 1 && along <= 1,
            Role::Queen => is_straight || is_diagonal,
            Role::Rook => is_straight,
            Role::Bishop => is_diagonal,
            Role::Knight => across * along == 2,
            Role::Pawn => {
                let is_double_step = (rank(from), rank(to), across) == (1, 3, 0);
                is_double_step || (rank(to) == rank(from) + 1 && across <= 1)
            }
        }
}
