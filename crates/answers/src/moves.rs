//! The number of moves that the pieces on a board can make.

use std::fmt;

use guarini_attacks::{Kind, Move};
use guarini_diagram::{DrawError, Mark};
use guarini_text::counted;
use serde::Serialize;

use crate::counting::Pieces;
pub use crate::counting::Request;
use crate::{Answer, Control, Draw, Drawing, Error, Note, Result, Spelt};

/// More arrows than this hide the board.
const MAX_ARROWS: u64 = 32;

/// A count of moves.
#[derive(Debug, Serialize)]
pub struct Moves {
    count: Spelt<u64>,
    #[serde(skip)]
    pieces: Pieces,
    #[serde(skip)]
    notes: Vec<Note>,
}

/// Reads the pieces and counts, in about the time that reading takes.
pub fn run(request: &Request, control: &Control<'_>) -> Result<Moves> {
    let mut notes = Vec::new();
    let answer = count(request.read(control, &mut notes)?)?;
    Ok(Moves { notes, ..answer })
}

/// Counts for pieces that were never text.
pub fn count(pieces: Pieces) -> Result<Moves> {
    let count = Spelt(match &pieces {
        Pieces::Drawn(piece, board) => guarini_attacks::count_moves(piece, board),
        Pieces::Listed(piece, list, _) => list.count_moves(piece).map_err(Error::limit)?,
        Pieces::Pawns(pawns) => guarini_core::count_pawn_moves(pawns),
        Pieces::Mixed(army) => army.count_moves(),
    });
    Ok(Moves {
        count,
        pieces,
        notes: Vec::new(),
    })
}

impl Moves {
    /// How many there are.
    pub fn count(&self) -> u64 {
        *self.count
    }
}

impl Answer for Moves {
    fn notes(&self) -> &[Note] {
        &self.notes
    }
}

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
