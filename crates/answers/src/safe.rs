//! The number of empty squares that no piece attacks.

use guarini_attacks::{Board, Piece, PieceList};
use guarini_diagram::{DrawError, Mark};
use guarini_text::counted;
use serde::{Deserialize, Serialize};

use crate::counting::{self, IS_SMALL, Pieces, Subject};
use crate::number::with_commas;
use crate::{Answer, Control, Draw, Drawing, Error, Question, Result, Sink, Spelt};

/// Pieces on a board.
#[derive(Debug, Serialize, Deserialize)]
pub struct Request(pub counting::Request);

/// A count of safe squares.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{count}")]
struct SafeSquares {
    count: Spelt<u64>,
    #[serde(skip)]
    pieces: Pieces,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["safe", "piece", "board"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        if let Subject::Pawn = *self.0.piece {
            return Err(refuse_pawns());
        }
        let pieces = sink.noting(|notes| self.0.read(control, notes))?;
        let count = Spelt(count(&pieces, control)?);
        sink.drawn(SafeSquares { count, pieces })
    }
}

/// Counts for pieces that were never text. Only a list can take long enough to need `control`.
pub fn count(pieces: &Pieces, control: &Control<'_>) -> Result<u64> {
    let count = match pieces {
        Pieces::Drawn(piece, board) => guarini_attacks::count_safe_squares(piece, board),
        Pieces::Listed(piece, list, _) => Ok(count_listed(piece, list, control)?),
        Pieces::Mixed(army) => army.count_safe_squares(),
        Pieces::Pawns(_) => return Err(refuse_pawns()),
    };
    count.map_err(Error::limit)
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

impl Answer for SafeSquares {}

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
