//! The pieces that have names.

use std::sync::LazyLock;

use guarini_search::Offset;
use guarini_text::plural;

use crate::Piece;
use crate::part::Part::{self, Leap, Ride};
use crate::part::Way;

pub(crate) const STRAIGHT: Way = Way::Every(0, 1);
pub(crate) const DIAGONAL: Way = Way::Every(1, 1);
pub(crate) const OBLIQUE: Way = Way::Every(1, 2);

pub(crate) const KING_PARTS: [Part; 3] = [Leap(STRAIGHT), Leap(DIAGONAL), Leap(Way::Corners)];
pub(crate) const QUEEN_PARTS: [Part; 3] = [Ride(STRAIGHT), Ride(DIAGONAL), Ride(Way::Corners)];

/// The pieces that `core` has counters for.
pub(crate) static ROOK: LazyLock<Piece> = LazyLock::new(Piece::rook);
pub(crate) static QUEEN: LazyLock<Piece> = LazyLock::new(Piece::queen);
pub(crate) static KNIGHT: LazyLock<Piece> = LazyLock::new(Piece::knight);

pub(crate) struct Name {
    pub(crate) singular: &'static str,
    plural: String,
    letter: Option<char>,
    piece: Piece,
}

impl Name {
    /// A name without a letter is read, but a piece that has a shorter spelling is written by that.
    fn is_written(&self) -> bool {
        self.letter.is_some() || !self.piece.is_even_handed()
    }
}

/// Building a piece takes longer than counting a small board, so these are built once.
pub(crate) static NAMES: LazyLock<[Name; 25]> = LazyLock::new(|| {
    let name = |singular, letter, parts: &[Part]| Name {
        singular,
        plural: plural(singular),
        letter,
        piece: Piece::of(parts),
    };
    let line = |rows, columns| Way::line(Offset([0, rows, columns]));
    let amazon = [&QUEEN_PARTS[..], &[Leap(OBLIQUE)]].concat();
    [
        name("king", Some('K'), &KING_PARTS),
        name("queen", Some('Q'), &QUEEN_PARTS),
        name("rook", Some('R'), &[Ride(STRAIGHT)]),
        name("bishop", Some('B'), &[Ride(DIAGONAL)]),
        name("knight", Some('N'), &[Leap(OBLIQUE)]),
        name("amazon", Some('A'), &amazon),
        name("empress", Some('E'), &[Leap(OBLIQUE), Ride(STRAIGHT)]),
        name("princess", Some('S'), &[Leap(OBLIQUE), Ride(DIAGONAL)]),
        name("nightrider", Some('H'), &[Ride(OBLIQUE)]),
        name("wazir", Some('W'), &[Leap(STRAIGHT)]),
        name("fers", Some('F'), &[Leap(DIAGONAL)]),
        name("camel", Some('C'), &[Leap(Way::Every(1, 3))]),
        name("zebra", Some('Z'), &[Leap(Way::Every(2, 3))]),
        name("superqueen", None, &amazon),
        name("chancellor", None, &[Leap(OBLIQUE), Ride(STRAIGHT)]),
        name("archbishop", None, &[Leap(OBLIQUE), Ride(DIAGONAL)]),
        name("ferz", None, &[Leap(DIAGONAL)]),
        name("alfil", None, &[Leap(Way::Every(2, 2))]),
        name("dabbaba", None, &[Leap(Way::Every(0, 2))]),
        name("giraffe", None, &[Leap(Way::Every(1, 4))]),
        name("semi-rook", None, &[Ride(line(0, 1))]),
        name("semi-bishop", None, &[Ride(line(1, 1))]),
        name("semi-queen", None, &[Ride(STRAIGHT), Ride(line(1, 1))]),
        name("semi-knight", None, &[Leap(line(2, 1))]),
        name("semi-nightrider", None, &[Ride(line(2, 1))]),
    ]
});

/// The written name of the piece that has just these `parts`, in order.
pub(crate) fn name_of(parts: &[Part]) -> Option<&'static str> {
    let name = NAMES.iter().find(|name| name.piece.parts() == parts)?;
    name.is_written().then_some(name.singular)
}

/// The piece with this name, singular or plural, in any case.
pub(crate) fn piece_called(word: &str) -> Option<&'static Piece> {
    let is_called = |name: &&Name| {
        word.eq_ignore_ascii_case(name.singular) || word.eq_ignore_ascii_case(&name.plural)
    };
    NAMES.iter().find(is_called).map(|name| &name.piece)
}

/// The name that `typo` may be meant for.
pub(crate) fn nearest(typo: &str) -> Option<&'static str> {
    let distance = |name: &&Name| {
        strsim::osa_distance(typo, name.singular).min(strsim::osa_distance(typo, &name.plural))
    };
    let nearest = NAMES.iter().min_by_key(distance)?;
    (distance(&nearest) <= 2).then_some(nearest.singular)
}

impl Piece {
    /// The name that it is written by, in the singular, if it has one.
    pub fn name(&self) -> Option<&'static str> {
        name_of(self.parts())
    }

    /// What people call it, even if it is written by its steps.
    pub fn usual_name(&self) -> Option<&'static str> {
        self.first_name().map(|name| name.singular)
    }

    /// As it is written, after what people call it if that differs: `giraffe (leaper:1,4)`.
    pub fn full_name(&self) -> String {
        match (self.name(), self.usual_name()) {
            (None, Some(name)) => format!("{name} ({self})"),
            _ => self.to_string(),
        }
    }

    /// The capital that stands for it on a board of text, if it is written by a name.
    pub fn letter(&self) -> Option<char> {
        self.first_name()?.letter
    }

    /// The piece that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        let capital = Some(letter.to_ascii_uppercase());
        let name = NAMES.iter().find(|name| name.letter == capital)?;
        Some(name.piece.clone())
    }

    fn first_name(&self) -> Option<&'static Name> {
        let is_it = |name: &&Name| name.piece.parts() == self.parts() || name.piece == *self;
        NAMES.iter().find(is_it)
    }
}
