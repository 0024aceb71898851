//! Numeric annotation glyphs.

/// The signs that annotators type, with their numbers. A sign comes before its own endings.
const GLYPHS: [(&str, u8); 41] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("+/=", 14),
    ("+=", 14),
    ("⩲", 14),
    ("=/+", 15),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("+−", 18),
    ("+–", 18),
    ("-+", 19),
    ("−+", 19),
    ("–+", 19),
    ("=/∞", 44),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("Δ", 140),
    ("∆", 140),
    ("TN", 146),
    ("N", 146),
    ("D", 201),
];

/// A numeric annotation glyph, such as `$1` for a good move. Signs like `!?` and `+-` are read as
/// their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("${_0}")]
pub struct Nag(u8);

impl Nag {
    /// The glyph `$number`.
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// The glyph's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn from_glyph(glyph: &str) -> Option<Self> {
        let (before, nag) = Self::split_off(glyph)?;
        before.is_empty().then_some(nag)
    }

    /// Splits a word like `Nf3+-` into what precedes its sign, and the sign.
    pub(super) fn split_off(word: &str) -> Option<(&str, Self)> {
        GLYPHS
            .iter()
            .find_map(|&(glyph, number)| Some((word.strip_suffix(glyph)?, Self(number))))
    }
}
