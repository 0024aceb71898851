//! An answer as a picture.

use std::fmt::Debug;

use guarini_attacks::Piece;
use guarini_core::Color;
use guarini_diagram::{Animation, DrawError, Picture, Sheet, TextStyle};
use guarini_search::{Board, BoardShape, Wrap};
use guarini_text::{counted, plural};

/// An answer that draws itself.
pub trait Draw: Debug + Send + Sync {
    /// The picture, unless the board is too large to draw.
    fn draw(&self) -> Result<Drawing, DrawError>;
}

/// One or more boards, which can be written as text or as SVG.
#[derive(Clone, Debug)]
pub enum Drawing {
    /// One board.
    Picture(Picture),
    /// One board, with a caption that text leaves out, since there the answer stands beside it.
    Captioned(Picture, String),
    /// Several boards, with a caption that text leaves out.
    Sheet(Sheet, String),
    /// Moves: in text a board after each, and in SVG an animation.
    Moves(Sheet, Box<Animation>),
}

impl Drawing {
    /// Lines of text, with as many boards side by side as fit in `width` characters.
    pub fn to_text(&self, style: TextStyle, width: usize) -> String {
        match self {
            Self::Picture(picture) | Self::Captioned(picture, _) => picture.to_text(style),
            Self::Sheet(sheet, _) | Self::Moves(sheet, _) => sheet.to_text(style, width),
        }
    }

    /// An SVG document.
    pub fn to_svg(&self) -> String {
        match self {
            Self::Picture(picture) => picture.to_svg(),
            Self::Captioned(picture, caption) => picture.clone().caption(caption).to_svg(),
            Self::Sheet(sheet, caption) => sheet.clone().caption(caption).to_svg(),
            Self::Moves(_, animation) => animation.to_svg(),
        }
    }
}

/// Such as `2 kings and 1 rook on a 4×6 torus`.
pub(crate) fn caption(companies: &[String], board: &Board) -> String {
    let pieces = match companies {
        [] => "no pieces".to_owned(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} and {last}", first.join(", ")),
    };
    let size = board.size().to_string().replace('x', "×");
    format!("{pieces} on {}", board_name(board, &size))
}

/// What follows "on" in a message: `8x8`, `the 4x6 cylinder` or `the hexagon of side 4`.
pub(crate) fn place(board: &Board) -> String {
    let size = board.size().to_string();
    if board.wrap() == Wrap::None && board.shape().is_none() {
        return size;
    }
    board_name(board, &size)
}

fn board_name(board: &Board, size: &str) -> String {
    let surface = if board.size().is_box() {
        "box"
    } else {
        board.wrap().noun()
    };
    let (whole, side) = (format!("the {size} {surface}"), board.side().unwrap_or(0));
    match board.shape() {
        Some(BoardShape::Triangle) => format!("the lower triangle of {whole}"),
        Some(BoardShape::CornerColour) => format!("the corner's colour of {whole}"),
        Some(BoardShape::OtherColour) => format!("the other colour of {whole}"),
        Some(shape) => format!("the {shape} of side {side}"),
        None => whole,
    }
}

/// Such as `2 black rooks`, or `rooks` with no count.
pub(crate) fn company(count: Option<usize>, color: Option<Color>, noun: &str) -> String {
    let noun = match color {
        Some(color) => format!("{} {noun}", color_name(color)),
        None => noun.to_owned(),
    };
    count.map_or_else(|| plural(&noun), |count| counted(count, &noun))
}

/// What a sentence calls a piece: `giraffe`, or `leaper:1,5 piece`.
pub(crate) fn noun(piece: &Piece) -> String {
    let name = piece.usual_name().map(str::to_owned);
    name.unwrap_or_else(|| format!("{piece} piece"))
}

/// A colour as commands and JSON spell it.
pub fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}
