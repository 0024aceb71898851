//! The number of moves that the pieces on a board can make.

use std::fmt;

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
#[derive(Debug, Serialize)]
pub struct Moves {
    count: Spelt<u64>,
    #[serde(skip)]
    pieces: Pieces,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["moves", "piece", "board"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        sink.drawn(count(sink.noting(|notes| self.0.read(control, notes))?)?)
    }
}

/// Counts for pieces that were never text.
pub fn count(pieces: Pieces) -> Result<Moves> {
    let count = Spelt(match &pieces {
        Pieces::Drawn(piece, board) => guarini_attacks::count_moves(piece, board),
        Pieces::Listed(piece, list, _) => list.count_moves(piece).map_err(Error::limit)?,
        Pieces::Pawns(pawns) => guarini_core::count_pawn_moves(pawns),
        Pieces::Mixed(army) => army.count_moves(),
    });
    Ok(Moves { count, pieces })
}

impl Moves {
    /// How many there are.
    pub fn count(&self) -> u64 {
        *self.count
    }
}

impl Answer for Moves {}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count.fmt(f)
    }
}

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
