//! Whether a piece can capture a pawn in one move.

use std::fmt;

use guarini_attacks::{Piece, Square};
use guarini_core::Color;
use guarini_diagram::{DrawError, Figure, Mark, Notation, Picture, Shape};
use serde::{Deserialize, Serialize};

use crate::size::CHESSBOARD;
use crate::squares::{listed_sides, parse_square};
use crate::{Answer, Control, Draw, Drawing, Error, OneSize, Question, Result, Sink, Spelt};

/// An attacker, a pawn, and what stands between them.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The attacker: a name such as bishop, or leaper:1,4, rider:2,3 or rook+knight
    pub piece: Spelt<Piece>,
    /// Its square: c3, or row,column counted from 1 at the top left
    #[cfg_attr(feature = "clap", arg(allow_hyphen_values = true))]
    pub from: String,
    /// The pawn's square
    #[cfg_attr(feature = "clap", arg(allow_hyphen_values = true))]
    pub to: String,
    /// The size of the board, such as 8 or 3x7 [default: 8]
    #[cfg_attr(feature = "clap", arg(long))]
    pub size: Option<Spelt<OneSize>>,
    /// The squares of other pieces, which may stand in the way
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARE", num_args = 1..))]
    pub blockers: Vec<String>,
    /// Count row,column from 0
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub zero_based: bool,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["capture", "piece", "from", "to"]
    }

    fn answer(&self, _: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        sink.drawn(run(self)?)
    }
}

/// Yes or no.
#[derive(Debug, Serialize)]
struct Capture {
    captures: bool,
    piece: Spelt<Piece>,
    from: Named,
    to: Named,
    #[serde(skip)]
    blockers: Vec<Square>,
    #[serde(skip)]
    sides: (usize, usize),
}

/// A square by its name, and by its numbers as the request counts them.
#[derive(Debug, Serialize)]
struct Named {
    square: String,
    row: usize,
    column: usize,
    #[serde(skip)]
    at: Square,
}

/// Answers at once, on a board of any size.
fn run(request: &Request) -> Result<Capture> {
    let sides = listed_sides(request.size.map_or(CHESSBOARD, Spelt::get))?;
    let notation = Notation::new(sides.0, sides.1).zero_based(request.zero_based);
    let parse = |key, text: &str| parse_square(text, notation).map_err(|error| error.in_field(key));
    let (from, to) = (parse("from", &request.from)?, parse("to", &request.to)?);
    let blocker = |text| {
        let owner = match parse("blockers", text)? {
            square if square == from => "attacker",
            square if square == to => "pawn",
            square => return Ok(square),
        };
        let cause = format!("the blocker {text} is on the {owner}'s square");
        Err(Error::new(cause).in_field("blockers"))
    };
    let blockers = request.blockers.iter().flat_map(|text| {
        // `a2,a3` is two squares, though `2,3` is one.
        let are_names = text.starts_with(char::is_alphabetic);
        text.split(move |c| are_names && (c == ',' || c == ' '))
            .filter(|part| !part.is_empty())
    });
    let blockers = blockers.map(blocker).collect::<Result<Vec<_>>>()?;
    let first = usize::from(!request.zero_based);
    let named = |at: Square| Named {
        square: notation.name(at.into()),
        row: at.row + first,
        column: at.column + first,
        at,
    };
    Ok(Capture {
        captures: request.piece.can_capture_past(from, to, &blockers),
        piece: request.piece.clone(),
        from: named(from),
        to: named(to),
        blockers,
        sides,
    })
}

impl Answer for Capture {}

impl fmt::Display for Capture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = self.piece.to_string();
        name[..1].make_ascii_uppercase();
        if self.captures {
            write!(f, "Yes, the {name} can capture the Pawn.")
        } else {
            write!(f, "No, the {name} cannot capture the Pawn.")
        }
    }
}

/// The capture's path, or else the blockers that stand on it.
impl Draw for Capture {
    fn draw(&self) -> Result<Drawing, DrawError> {
        let (from, to) = (self.from.at, self.to.at);
        let mut picture = Picture::new(self.sides.0, self.sides.1)?;
        for &blocker in &self.blockers {
            picture.put(blocker.into(), Figure::new(Shape::Pawn, Color::White));
        }
        picture.put(to.into(), Figure::new(Shape::Pawn, Color::Black));
        let attacker = picture.figure_of(&self.piece, Color::White);
        picture.put(from.into(), attacker);

        let is_blocked = |square| self.blockers.contains(&square);
        if let Some(path) = self.piece.capture_path(from, to, is_blocked) {
            picture.path(path.into_iter().map(Into::into));
        } else if let Some(path) = self.piece.capture_path(from, to, |_| false) {
            for square in path.into_iter().filter(|&square| is_blocked(square)) {
                picture.mark(square.into(), Mark::Alert);
            }
        }
        Ok(Drawing::Captioned(picture, self.to_string()))
    }
}
