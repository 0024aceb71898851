//! The pieces that have names.

use std::sync::LazyLock;

use guarini_text::plural;

use crate::Piece;
use crate::piece::Lengths;

const STRAIGHT: Lengths = (0, 1);
const DIAGONAL: Lengths = (1, 1);
const OBLIQUE: Lengths = (1, 2);

/// The pieces that `core` has counters for.
pub(crate) static ROOK: LazyLock<Piece> = LazyLock::new(Piece::rook);
pub(crate) static QUEEN: LazyLock<Piece> = LazyLock::new(Piece::queen);
pub(crate) static KNIGHT: LazyLock<Piece> = LazyLock::new(Piece::knight);

pub(crate) struct Name {
    pub(crate) singular: &'static str,
    plural: String,
    /// A name without a letter is read, but its piece is written in another way.
    letter: Option<char>,
    piece: Piece,
}

/// Building a piece takes longer than counting a small board, so these are built once.
pub(crate) static NAMES: LazyLock<[Name; 20]> = LazyLock::new(|| {
    let name = |singular, letter, leaps: &[Lengths], rides: &[Lengths]| Name {
        singular,
        plural: plural(singular),
        letter,
        piece: Piece::from_lengths(leaps, rides),
    };
    [
        name("king", Some('K'), &[STRAIGHT, DIAGONAL], &[]),
        name("queen", Some('Q'), &[], &[STRAIGHT, DIAGONAL]),
        name("rook", Some('R'), &[], &[STRAIGHT]),
        name("bishop", Some('B'), &[], &[DIAGONAL]),
        name("knight", Some('N'), &[OBLIQUE], &[]),
        name("amazon", Some('A'), &[OBLIQUE], &[STRAIGHT, DIAGONAL]),
        name("empress", Some('E'), &[OBLIQUE], &[STRAIGHT]),
        name("princess", Some('S'), &[OBLIQUE], &[DIAGONAL]),
        name("nightrider", Some('H'), &[], &[OBLIQUE]),
        name("wazir", Some('W'), &[STRAIGHT], &[]),
        name("fers", Some('F'), &[DIAGONAL], &[]),
        name("camel", Some('C'), &[(1, 3)], &[]),
        name("zebra", Some('Z'), &[(2, 3)], &[]),
        name("superqueen", None, &[OBLIQUE], &[STRAIGHT, DIAGONAL]),
        name("chancellor", None, &[OBLIQUE], &[STRAIGHT]),
        name("archbishop", None, &[OBLIQUE], &[DIAGONAL]),
        name("ferz", None, &[DIAGONAL], &[]),
        name("alfil", None, &[(2, 2)], &[]),
        name("dabbaba", None, &[(0, 2)], &[]),
        name("giraffe", None, &[(1, 4)], &[]),
    ]
});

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
        let name = self.first_name()?;
        name.letter.map(|_| name.singular)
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
        NAMES.iter().find(|name| name.piece == *self)
    }
}
