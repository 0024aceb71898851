//! The outlines of the pieces, each in a box of 100 × 100.

use guarini_core::Color;

const INK: &str = "#1c1917";

/// What a piece looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// `K` in text.
    King,
    /// `Q` in text.
    Queen,
    /// `R` in text.
    Rook,
    /// `B` in text.
    Bishop,
    /// `N` in text.
    Knight,
    /// `P` in text.
    Pawn,
    /// A queen with a knight; `A` in text.
    Amazon,
    /// A rook with a knight; `E` in text.
    Empress,
    /// A bishop with a knight; `S` in text.
    Princess,
    /// An upturned knight, as problemists print it; `H` in text.
    Nightrider,
    /// Any other piece: a disc that bears the figure's letter, `U` unless it is given another.
    Token,
}

struct Outline {
    /// Closed paths, from back to front.
    parts: &'static [&'static str],
    /// Lines drawn on them in the other colour.
    details: &'static str,
    /// Where parts meet, which needs a light line on a black piece.
    seams: &'static str,
}

const FOOT: &str = "M21 89v-3c0-6 4-9 10-9h38c6 0 10 3 10 9v3z";
const COLLAR: &str = "M31 69.5h38a3.75 3.75 0 0 1 0 7.5H31a3.75 3.75 0 0 1 0-7.5z";
const KNOB: &str = "M44.5 13a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0z";

const KING: Outline = Outline {
    parts: &[
        "M46.5 7h7v6.5h6.5v7h-6.5V31h-7V20.5H40v-7h6.5z",
        "M50 27c6 0 9 5 9 10c0 7-5 14-9 22c-4-8-9-15-9-22c0-5 3-10 9-10z",
        "M50 70H32C30 61 14 57 14 44c0-8 7-13 15-13c11 0 19 11 21 24z",
        "M50 70h18c2-9 18-13 18-26c0-8-7-13-15-13c-11 0-19 11-21 24z",
        COLLAR,
        FOOT,
    ],
    details: "M38 61C34 55 22 52 22 44.5c0-3.5 3-6 7-6M62 61c4-6 16-9 16-16.5c0-3.5-3-6-7-6",
    seams: "M34 69.5h32M31 77h38M50 55v11",
};

const QUEEN: Outline = Outline {
    parts: &[
        "M31 70C29 58 20 46 14 32l19 19l-2-30l14 27l5-32l5 32l14-27l-2 30l19-19c-6 14-15 26-17 38z",
        "M8 29a5 5 0 1 0 10 0a5 5 0 1 0-10 0zM25.5 18a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
        KNOB,
        "M64.5 18a5 5 0 1 0 10 0a5 5 0 1 0-10 0zM82 29a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
        COLLAR,
        FOOT,
    ],
    details: "M34 62q16-6 32 0",
    seams: "M34 69.5h32M31 77h38",
};

const ROOK: Outline = Outline {
    parts: &[
        "M32 70l3-31h30l3 31z",
        "M25 14h11v8h8.5v-8h11v8H64v-8h11v17l-9 9H34l-9-9z",
        COLLAR,
        FOOT,
    ],
    details: "M31 31h38",
    seams: "M38 40h24M35 69.5h30M31 77h38",
};

const BISHOP: Outline = Outline {
    parts: &[
        "M33 78c6-3 9-7 9-13h16c0 6 3 10 9 13z",
        "M50 17c11 7 21 18 21 29c0 7-4 12-9 15H38c-5-3-9-8-9-15c0-11 10-22 21-29z",
        KNOB,
        "M36 60h28a3.75 3.75 0 0 1 0 7.5H36a3.75 3.75 0 0 1 0-7.5z",
        FOOT,
    ],
    details: "M59.5 31L49 46",
    seams: "M39 60h22M44 67.5h12M38 77h24",
};

const KNIGHT: Outline = Outline {
    parts: &[
        "M29 78c0-15 16-19 20-33c-4 5-10 6-15 8c-3 2-4 8-9 8c-2 0-3-1-4-2c-4 0-9-4-8-10\
         c4-7 10-14 13-22q3-5 8-7l-1-11l11 8l5-8l4 9c21 4 27 28 22 60z",
        FOOT,
    ],
    details: "M35.5 31.5l-2.5 3M20.5 49.5l-.5 1M55 26c12 6 15 22 13.5 43",
    seams: "M33 77h38",
};

const PAWN: Outline = Outline {
    parts: &[
        "M32 78c9-6 12-16 11.5-27h13c-.5 11 2.5 21 11.5 27z",
        "M37 31a13 13 0 1 0 26 0a13 13 0 1 0-26 0z",
        "M38.5 43.5h23a4 4 0 0 1 0 8h-23a4 4 0 0 1 0-8z",
        "M26 89v-3c0-6 4-9 10-9h28c6 0 10 3 10 9v3z",
    ],
    details: "",
    seams: "M43 43.5h14M38 77h24",
};

const DISC: Outline = Outline {
    parts: &["M14 50a36 36 0 1 0 72 0a36 36 0 1 0-72 0z"],
    details: "M21 50a29 29 0 1 0 58 0a29 29 0 1 0-58 0z",
    seams: "",
};

/// The piece as one SVG group, whose `fill` is its paint. Only a token bears the `letter`.
pub(super) fn draw(shape: Shape, color: Color, letter: char) -> String {
    let (fill, contrast) = match color {
        Color::White => ("#fffdf7", INK),
        Color::Black => ("#3a3532", "#d9d2c5"),
    };
    let plain = |outline: &Outline| {
        let path = |part| format!(r#"<path d="{part}"/>"#);
        let parts: String = outline.parts.iter().map(path).collect();
        let Outline { details, seams, .. } = *outline;
        let seams = if color == Color::Black { seams } else { "" };
        format!(
            r#"{parts}<path d="{details}{seams}" fill="none" stroke="{contrast}" stroke-width="2.4"/>"#
        )
    };
    let moved = |transform: &str, outline: &Outline| {
        format!(r#"<g transform="{transform}">{}</g>"#, plain(outline))
    };
    let with_knight = |outline: &Outline| {
        moved("translate(-3 6) scale(.86)", outline)
            + &moved("translate(106 35) scale(-.64 .64)", &KNIGHT)
    };
    let body = match shape {
        Shape::King => plain(&KING),
        Shape::Queen => plain(&QUEEN),
        Shape::Rook => plain(&ROOK),
        Shape::Bishop => plain(&BISHOP),
        Shape::Knight => plain(&KNIGHT),
        Shape::Pawn => plain(&PAWN),
        Shape::Amazon => with_knight(&QUEEN),
        Shape::Empress => with_knight(&ROOK),
        Shape::Princess => with_knight(&BISHOP),
        Shape::Nightrider => moved("rotate(180 50 50)", &KNIGHT),
        Shape::Token => format!(
            r#"{}<text x="50" y="62" fill="{contrast}" stroke="none" font-family="sans-serif" font-size="34" font-weight="bold" text-anchor="middle">{}</text>"#,
            plain(&DISC),
            letter.to_ascii_uppercase()
        ),
    };
    format!(
        r#"<g fill="{fill}" stroke="{INK}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{body}</g>"#
    )
}
