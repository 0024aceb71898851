//! The number of empty squares that no piece attacks.

use std::fmt;

use guarini_attacks::{Board, Piece, PieceList};
use guarini_diagram::{DrawError, Mark};
use guarini_text::counted;
use serde::Serialize;

pub use crate::counting::Request;
use crate::counting::{IS_SMALL, Pieces, Subject};
use crate::size::with_commas;
use crate::{Answer, Control, Draw, Drawing, Error, Note, Result, Spelt};

/// A count of safe squares.
#[derive(Debug, Serialize)]
pub struct SafeSquares {
    count: Spelt<u64>,
    #[serde(skip)]
    pieces: Pieces,
    #[serde(skip)]
    notes: Vec<Note>,
}

/// Reads the pieces, and counts.
pub fn run(request: &Request, control: &Control<'_>) -> Result<SafeSquares> {
    if let Subject::Pawn = *request.piece {
        return Err(refuse_pawns());
    }
    let mut notes = Vec::new();
    let answer = count(request.read(control, &mut notes)?, control)?;
    Ok(SafeSquares { notes, ..answer })
}

/// Counts for pieces that were never text. Only a list can take long enough to need `control`.
pub fn count(pieces: Pieces, control: &Control<'_>) -> Result<SafeSquares> {
    let count = match &pieces {
        Pieces::Drawn(piece, board) => guarini_attacks::count_safe_squares(piece, board),
        Pieces::Listed(piece, list, _) => Ok(count_listed(piece, list, control)?),
        Pieces::Mixed(army) => army.count_safe_squares(),
        Pieces::Pawns(_) => return Err(refuse_pawns()),
    };
    Ok(SafeSquares {
        count: Spelt(count.map_err(Error::limit)?),
        pieces,
        notes: Vec::new(),
    })
}

fn refuse_pawns() -> Error {
    Error::new("a pawn attacks by its colour, so it cannot be used here")
        .in_field("piece")
        .help("name the piece `any`, and write P and p")
}

fn count_listed(piece: &Piece, list: &PieceList, control: &Control<'_>) -> Result<u64> {
    let job = list.plan_safe_squares(piece).map_err(|cause| match cause {
        guarini_attacks::Error::OutOfReach => Error::limit(format!(
            "{cause}: the limit is {} lines, in {} separate lattices",
            with_commas(PieceList::MAX_LINES),
            with_commas(PieceList::MAX_LATTICES),
        ))
        .help(format!(
            "list fewer pieces, give the piece fewer rides, or keep to {} squares a side",
            Board::MAX_SIDE
        )),
        _ => Error::limit(cause),
    })?;
    Ok(job.run_with(&control.timed())?)
}

impl SafeSquares {
    /// How many there are.
    pub fn count(&self) -> u64 {
        *self.count
    }
}

impl Answer for SafeSquares {
    fn notes(&self) -> &[Note] {
        &self.notes
    }
}

impl fmt::Display for SafeSquares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count.fmt(f)
    }
}

/// The pieces, and a dot on each safe square.
impl Draw for SafeSquares {
    fn draw(&self) -> Result<Drawing, DrawError> {
        let (army, mut picture) = self.pieces.draw()?;
        for square in army.safe_squares().expect(IS_SMALL).pieces() {
            picture.mark(square, Mark::Dot);
        }
        Ok(Drawing::Captioned(picture, counted(self, "safe square")))
    }
}
