//! A piece on its square, as every answer's JSON has it.

use guarini_attacks::{Kind, MixedBoard};
use guarini_core::Color;
use guarini_diagram::Notation;
use serde::Serialize;

use crate::drawing::color_name;

#[derive(Debug, Serialize)]
pub(crate) struct Standing {
    piece: String,
    square: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<&'static str>,
}

impl Standing {
    pub(crate) fn new(piece: String, color: Option<Color>, square: String) -> Self {
        let color = color.map(color_name);
        Self {
            piece,
            square,
            color,
        }
    }

    /// One of a drawn army.
    pub(crate) fn of(kind: &Kind, color: Color, square: String) -> Self {
        let piece = match kind {
            Kind::Pawn => "pawn".to_owned(),
            Kind::Piece(piece) => piece.to_string(),
        };
        Self::new(piece, Some(color), square)
    }

    /// All of them.
    pub(crate) fn all(army: &MixedBoard) -> Vec<Self> {
        let notation = Notation::new(army.size().0, army.size().1);
        let pieces = army.groups().iter().flat_map(|(kind, color, squares)| {
            let stand = move |square| Self::of(kind, *color, notation.name(square));
            squares.pieces().map(stand)
        });
        pieces.collect()
    }
}
