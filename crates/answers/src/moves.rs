//! The number of moves that the pieces on a board can make.

use guarini_attacks::{Kind, Move};
use guarini_diagram::{DrawError, Mark};
use guarini_text::counted;
use serde::{Deserialize, Serialize};

use crate::counting::{self, Pieces};
use crate::{Answer, Control, Draw, Drawing, Error, Question, Result, Sink, Spelt};

/// More arrows than this hide the board.
const MAX_ARROWS: u64 = 32;

/// Pieces on a board.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request(pub counting::Request);

/// A count of moves.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{count}")]
struct Moves {
    count: Spelt<u64>,
    #[serde(skip)]
    pieces: Pieces,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["moves", "piece", "board"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        let pieces = sink.noting(|notes| self.0.read(control, notes))?;
        let count = Spelt(count(&pieces)?);
        sink.drawn(Moves { count, pieces })
    }
}

/// Counts for pieces that were never text.
pub fn count(pieces: &Pieces) -> Result<u64> {
    Ok(match pieces {
        Pieces::Drawn(piece, board) => guarini_attacks::count_moves(piece, board),
        Pieces::Listed(piece, list, _) => list.count_moves(piece).map_err(Error::limit)?,
        Pieces::Pawns(pawns) => guarini_core::count_pawn_moves(pawns),
        Pieces::Mixed(army) => army.count_moves(),
    })
}

impl Answer for Moves {}

/// A few leaps are arrows. Rides and crowds get a dot on each square that a move reaches.
impl Draw for Moves {
    fn draw(&self) -> Result<Drawing, DrawError> {
        let (army, mut picture) = self.pieces.draw()?;
        let rides = |kind: &Kind| matches!(kind, Kind::Piece(piece) if !piece.rides().is_empty());
        let has_rides = army.groups().iter().any(|(kind, ..)| rides(kind));
        for Move { from, to } in army.moves() {
            if has_rides || *self.count > MAX_ARROWS {
                picture.mark(to.into(), Mark::Dot);
            } else {
                picture.arrow(from.into(), to.into());
            }
        }
        Ok(Drawing::Captioned(picture, counted(self, "move")))
    }
}
