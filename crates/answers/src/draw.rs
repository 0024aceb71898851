//! A picture of any position.

use guarini_attacks::{Kind, MixedBoard, Piece};
use guarini_core::Color;
use guarini_diagram::{DrawError, Figure, Mark, Picture, Shape};
use guarini_search::{Board, Square};
use guarini_text::counted;
use serde::{Deserialize, Serialize};

use crate::reading::{ReadOptions, Reading};
use crate::squares::names;
use crate::standing::Standing;
use crate::{
    Answer, Control, Draw, Drawing, Error, Input, Note, OneSize, Question, Result, Sink, Spelt,
    WrapArg, drawing, input, marks,
};

/// More kinds than this are summed up by colour in a caption.
const MOST_KINDS_NAMED: usize = 3;

/// Pieces of both colours, on a board that may have holes.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// A file, `-` for stdin, or the board in quotes with `/` between rows. Capitals are White's
    /// pieces, small letters Black's, and #, x or * is a hole
    pub board: Option<Input>,
    /// Mark the squares and pieces that are attacked
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub attacks: bool,
    /// What U, 1 or another mark that is no piece's letter stands for, such as leaper:1,4
    #[cfg_attr(feature = "clap", arg(long))]
    pub piece: Option<Spelt<Piece>>,
    /// Write TEXT under the board
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    pub caption: Option<String>,
    /// The size of the board, such as 8 or 3x7 [default: any rectangle]
    #[cfg_attr(feature = "clap", arg(long))]
    pub size: Option<Spelt<OneSize>>,
    /// Which edges are joined.
    #[serde(default)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub wrap: WrapArg,
    /// How the board is written.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub reading: ReadOptions,
}

impl Question for Request {
    fn usage(&self) -> &'static [&'static str] {
        &["draw", "board"]
    }

    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        sink.drawn(sink.noting(|notes| run(self, control, notes))?)
    }
}

/// A position, which displays as its picture.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{}", picture.to_string().trim_end())]
struct Diagram {
    rows: usize,
    columns: usize,
    pieces: Vec<Standing>,
    holes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attacked: Option<Vec<String>>,
    #[serde(skip)]
    picture: Picture,
    #[serde(skip)]
    caption: String,
}

/// Reads and draws. The picture is the answer, so a board too large to draw is refused.
fn run(request: &Request, control: &Control<'_>, notes: &mut Vec<Note>) -> Result<Diagram> {
    let text = input::required(request.board.as_ref())?;
    let mut reading = Reading::new(text, &request.reading, control);
    if let Some(size) = request.size {
        reading = reading.sized(Some(size.get()));
    }
    let (army, board) = marks::read_position(reading, request.piece.as_deref(), notes)
        .map_err(|error| error.in_field("board"))?;
    let board = board.with_wrap(*request.wrap);
    let (rows, columns) = army.size();

    let mut picture = Picture::of(&board).map_err(Error::limit)?;
    for (kind, color, squares) in army.groups() {
        let figure = match kind {
            Kind::Pawn => Figure::new(Shape::Pawn, *color),
            Kind::Piece(piece) => picture.figure_of(piece, *color),
        };
        for square in squares.pieces() {
            picture.put(square, figure);
        }
    }
    let mut caption = drawing::caption(&inventory(&army), &board);
    let attacked = request.attacks.then(|| attacked(&army, &board));
    if let Some(squares) = &attacked {
        for &square in squares {
            picture.mark(square.into(), Mark::Dot);
        }
        caption += &format!("; {} attacked", counted(squares.len(), "square"));
    }
    if let Some(own) = &request.caption {
        picture.caption(own);
    }
    Ok(Diagram {
        rows,
        columns,
        pieces: Standing::all(&army),
        holes: names(&board, &board.holes().collect::<Vec<_>>()),
        attacked: attacked.map(|squares| names(&board, &squares)),
        picture,
        caption: request.caption.clone().unwrap_or(caption),
    })
}

/// The squares that are attacked, in reading order. Where two colours meet, a piece only guards
/// one of its own.
fn attacked(army: &MixedBoard, board: &Board) -> Vec<Square> {
    let size = board.size();
    let mut colors = vec![None; size.area() as usize];
    for (_, color, squares) in army.groups() {
        for square in squares.pieces() {
            colors[size.index(square.into())] = Some(*color);
        }
    }
    let has_both = Color::ALL.map(|color| colors.contains(&Some(color))) == [true; 2];
    let mut is_attacked = vec![false; colors.len()];
    for (color, square) in army.attacks(board) {
        is_attacked[size.index(square)] |= !has_both || colors[size.index(square)] != Some(color);
    }
    let is_attacked = |&square: &Square| is_attacked[size.index(square)];
    size.squares().filter(is_attacked).collect()
}

/// Such as `2 white rooks` and `1 black king`.
fn inventory(army: &MixedBoard) -> Vec<String> {
    let has_black = army.groups().iter().any(|group| group.1 == Color::Black);
    let mut tally: Vec<(Color, Option<&Kind>, usize)> = Vec::new();
    let is_short = army.groups().len() <= MOST_KINDS_NAMED;
    for (kind, color, squares) in army.groups() {
        let (kind, count) = (is_short.then_some(kind), squares.pieces().count());
        match tally
            .iter_mut()
            .find(|entry| (entry.0, entry.1) == (*color, kind))
        {
            Some(entry) => entry.2 += count,
            None => tally.push((*color, kind, count)),
        }
    }
    tally.sort_by_key(|entry| entry.0 == Color::Black);
    let words = |(color, kind, count)| {
        let noun = match kind {
            None => "piece".to_owned(),
            Some(&Kind::Pawn) => "pawn".to_owned(),
            Some(Kind::Piece(piece)) => drawing::noun(piece),
        };
        drawing::company(Some(count), has_black.then_some(color), &noun)
    };
    tally.into_iter().map(words).collect()
}

impl Answer for Diagram {}

impl Draw for Diagram {
    fn draw(&self) -> Result<Drawing, DrawError> {
        let (picture, caption) = (self.picture.clone(), self.caption.clone());
        Ok(Drawing::Captioned(picture, caption))
    }
}
