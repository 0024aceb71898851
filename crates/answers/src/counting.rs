//! What `safe` and `moves` share: their request, and the pieces that it gives.

use std::str::FromStr;

use guarini_attacks::{Kind, MixedBoard, ParsePieceError, Piece, PieceList};
use guarini_core::{Board, Color, PawnBoard};
use guarini_diagram::{DrawError, Figure, Form, Notation, Picture, Shape};
use serde::{Deserialize, Serialize};

use crate::given::Given;
use crate::reading::{ReadOptions, Reading};
use crate::squares::listed_sides;
use crate::{Control, Error, Input, Note, OneSize, Result, Setting, Size, Spelt, marks, phrase};

/// Why nothing fails on a board that has a picture.
pub(crate) const IS_SMALL: &str = "a board that can be drawn is small";

/// Pieces on a board, which is either drawn or a list of squares.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "clap", command(mut_arg("holes", |holes| holes.hide(true))))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// What the pieces are: a name such as queens, leaper:1,4, rider:2,3 or rook+knight; `any` for a
    /// mixed army in letters or FEN; or, to count moves, pawns
    pub piece: Spelt<Subject>,
    /// A file, `-` for stdin, or the board itself with `/` between rows [default: a piped stdin]
    pub board: Option<Input>,
    /// The size of the board, such as 8 or 3x7 [default: any square]
    #[cfg_attr(feature = "clap", arg(long))]
    pub size: Option<Spelt<OneSize>>,
    /// Take the pieces from a list of squares, such as c3 or 6,3, on a board of up to 10^9 a side
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_hint = clap::ValueHint::AnyPath))]
    pub squares: Option<Input>,
    /// Count the list's row,column from 0
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub zero_based: bool,
    /// How the board or the list is written.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub reading: ReadOptions,
}

/// What the pieces are.
#[derive(Clone, Debug, derive_more::Display)]
pub enum Subject {
    /// Whatever their marks say, in both colours.
    #[display("any")]
    Any,
    /// Pawns of both colours.
    #[display("pawn")]
    Pawn,
    /// Pieces of one kind and colour.
    Piece(Piece),
}

impl FromStr for Subject {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase();
        let is_like_pawn = || strsim::osa_distance(name.trim_end_matches('s'), "pawn") <= 2;
        match (name.as_str(), text.parse()) {
            ("any", _) => Ok(Self::Any),
            ("pawn" | "pawns", _) => Ok(Self::Pawn),
            (_, Err(ParsePieceError::UnknownName { .. })) if is_like_pawn() => Err(format!(
                "no piece here is called {text:?}; did you mean pawn?"
            )),
            (_, piece) => piece.map(Self::Piece).map_err(|cause| cause.to_string()),
        }
    }
}

/// The pieces, in the shape that counts them fastest.
#[derive(Debug)]
pub enum Pieces {
    /// Pieces of one kind, on a grid.
    Drawn(Piece, Board),
    /// Pieces of one kind, as a list, with the board's rows and columns.
    Listed(Piece, PieceList, (usize, usize)),
    /// Pawns of both colours.
    Pawns(PawnBoard),
    /// Pieces of any kinds and both colours.
    Mixed(MixedBoard),
}

impl Request {
    pub(crate) fn read(&self, control: &Control<'_>, notes: &mut Vec<Note>) -> Result<Pieces> {
        let is_list = self.squares.is_some() || self.reading.form == Some(Spelt(Form::Squares));
        let size = self.size.map(Spelt::get);
        Given("holes", self.reading.holes.is_some())
            .goes_with(false, "a board that may have holes")?;
        let (key, input) = match (&self.board, &self.squares) {
            (Some(board), None) => ("board", board),
            (None, Some(squares)) => ("squares", squares),
            (board, _) => {
                let both = if board.is_some() { ", not both" } else { "" };
                let cause = phrase!["give a board or ", Setting::new("squares"), both];
                return Err(Error::new(cause).in_field("board"));
            }
        };
        if is_list && size.is_none() {
            let cause = phrase!["a list of squares needs ", Setting::new("size")];
            return Err(Error::new(cause).in_field("size"));
        }
        let reading = Reading::new(input, &self.reading, control).sized(size);
        self.read_pieces(reading, size.filter(|_| is_list), notes)
            .map_err(|error| error.in_field(key))
    }

    /// `listed` is the board's size, if the text is a list of squares.
    fn read_pieces(
        &self,
        reading: Reading<'_>,
        listed: Option<Size>,
        notes: &mut Vec<Note>,
    ) -> Result<Pieces> {
        let colourless = || Error::new("a list of squares does not give the pieces' colours");
        Ok(match (&*self.piece, listed) {
            (Subject::Piece(piece), Some(size)) => self.read_list(&reading, piece, size, notes)?,
            (Subject::Piece(piece), None) => {
                Pieces::Drawn(piece.clone(), marks::read_pieces(&reading, piece, notes)?)
            }
            (Subject::Pawn, None) => Pieces::Pawns(marks::read_pawns(reading, notes)?),
            (Subject::Any, None) => Pieces::Mixed(marks::read_army(reading, notes)?),
            (Subject::Pawn, _) => return Err(colourless().help("draw the board, with `w` and `b`")),
            (Subject::Any, _) => return Err(colourless().help("draw the board, or give its FEN")),
        })
    }

    fn read_list(
        &self,
        reading: &Reading<'_>,
        piece: &Piece,
        size: Size,
        notes: &mut Vec<Note>,
    ) -> Result<Pieces> {
        let (rows, columns) = listed_sides(size)?;
        let notation = Notation::new(rows, columns).zero_based(self.zero_based);
        let found = reading.list(notation, notes)?;
        marks::check_list(reading, &found, piece, notes)?;
        let list = PieceList::new(rows, columns, found.squares).map_err(Error::limit)?;
        let mut warn = |words: &str| notes.push(Note::Warning(words.into()));
        match list.repeats() {
            0 if list.is_empty() => warn("the list has no squares, so the board is empty"),
            0 => {}
            1 => warn("a square is listed twice, and counts once"),
            repeats => warn(&format!(
                "{repeats} entries repeat an earlier square; each square counts once"
            )),
        }
        Ok(Pieces::Listed(piece.clone(), list, (rows, columns)))
    }
}

impl Pieces {
    /// The pieces as an army, and a picture of it.
    pub(crate) fn draw(&self) -> Result<(MixedBoard, Picture), DrawError> {
        let (rows, columns) = match self {
            Self::Drawn(_, board) => (board.rows(), board.columns()),
            Self::Listed(.., sides) => *sides,
            Self::Pawns(pawns) => (pawns.rows(), pawns.columns()),
            Self::Mixed(army) => army.size(),
        };
        let mut picture = Picture::new(rows, columns)?;
        let mut army = MixedBoard::new(rows, columns).expect(IS_SMALL);
        let mut add =
            |piece: &Piece, board| army.add(Kind::Piece(piece.clone()), Color::White, board);
        match self {
            Self::Drawn(piece, board) => add(piece, board.clone()),
            Self::Listed(piece, list, _) => add(piece, list.to_board().expect(IS_SMALL)),
            Self::Pawns(pawns) => {
                for color in Color::ALL {
                    army.add(Kind::Pawn, color, pawns.pawns(color).clone());
                }
            }
            Self::Mixed(mixed) => army = mixed.clone(),
        }
        for &(ref kind, color, ref squares) in army.groups() {
            let pawn = Figure::new(Shape::Pawn, color);
            let figure = match (kind, self, color) {
                (Kind::Piece(piece), ..) => picture.figure_of(piece, color),
                (_, Self::Pawns(_), Color::White) => pawn.with_letter('w'),
                (_, Self::Pawns(_), Color::Black) => pawn.with_letter('b'),
                _ => pawn,
            };
            for square in squares.pieces() {
                picture.put(square, figure);
            }
        }
        Ok((army, picture))
    }
}
