use guarini_attacks::Piece;
use guarini_core::Color;

use super::shapes::{self, Shape};

/// The letter of each shape. A piece whose letter is not here is drawn as a token that bears it.
const LETTERS: [(Shape, char); 11] = [
    (Shape::King, 'K'),
    (Shape::Queen, 'Q'),
    (Shape::Rook, 'R'),
    (Shape::Bishop, 'B'),
    (Shape::Knight, 'N'),
    (Shape::Pawn, 'P'),
    (Shape::Amazon, 'A'),
    (Shape::Empress, 'E'),
    (Shape::Princess, 'S'),
    (Shape::Nightrider, 'H'),
    (Shape::Token, 'U'),
];

/// A piece as it is drawn: a shape, a colour, and the letter that stands for it in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub(super) shape: Shape,
    pub(super) color: Color,
    pub(super) letter: char,
}

impl Figure {
    /// A figure with its shape's letter: a capital for White, a small letter for Black.
    pub fn new(shape: Shape, color: Color) -> Self {
        let own = LETTERS.iter().find(|(known, _)| *known == shape);
        Self::lettered(shape, color, own.map_or('U', |&(_, letter)| letter))
    }

    /// The figure of `piece`. One that has no shape of its own is a [`Shape::Token`].
    pub fn of(piece: &Piece, color: Color) -> Self {
        let letter = piece.letter().unwrap_or('U');
        let own = LETTERS.iter().find(|(_, known)| *known == letter);
        Self::lettered(own.map_or(Shape::Token, |&(shape, _)| shape), color, letter)
    }

    /// The figure of a piece by its singular name, such as `queen` or `camel`. A name that has no
    /// figure of its own, such as `leaper:1,4`, gets a [`Shape::Token`].
    pub fn named(name: &str, color: Color) -> Self {
        match name.parse() {
            Ok(piece) => Self::of(&piece, color),
            Err(_) if name.eq_ignore_ascii_case("pawn") => Self::new(Shape::Pawn, color),
            Err(_) => Self::new(Shape::Token, color),
        }
    }

    pub(super) fn lettered(shape: Shape, color: Color, capital: char) -> Self {
        let letter = if color == Color::White {
            capital
        } else {
            capital.to_ascii_lowercase()
        };
        Self {
            shape,
            color,
            letter,
        }
    }

    /// Writes the figure as `letter` in text. Anything but an ASCII letter or digit becomes `?`.
    #[must_use]
    pub fn with_letter(self, letter: char) -> Self {
        let is_plain = letter.is_ascii_alphanumeric();
        let letter = if is_plain { letter } else { '?' };
        Self { letter, ..self }
    }

    /// Whether it is a [`Shape::Token`], which only its letter tells from another.
    pub fn is_token(self) -> bool {
        self.shape == Shape::Token
    }

    /// Every shape in both colours, for a page to draw from: SVG groups in a box of 100 × 100, each
    /// inside one with an id such as `white-king`.
    pub fn svg_set() -> String {
        let mut groups = String::new();
        for color in Color::ALL {
            for (shape, letter) in LETTERS {
                let id = format!("{color:?}-{shape:?}").to_lowercase();
                let drawing = shapes::draw(shape, color, letter);
                groups += &format!(r#"<g id="{id}">{drawing}</g>"#);
            }
        }
        groups
    }

    /// The figure as one SVG element, `size` wide and centred on (`x`, `y`), for use in other
    /// drawings. It needs no definitions or styles around it.
    pub(super) fn to_svg_element(self, x: f64, y: f64, size: f64) -> String {
        let (left, top, scale) = (x - size / 2.0, y - size / 2.0, size / 100.0);
        let drawing = shapes::draw(self.shape, self.color, self.letter);
        format!(r#"<g transform="translate({left:.2} {top:.2}) scale({scale:.4})">{drawing}</g>"#)
    }
}
