//! The letters that other languages give the pieces.

use std::fmt;
use std::str::FromStr;

const ENGLISH: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];

pub(super) const LANGUAGES: [(&str, Letters); 7] = [
    ("en", Letters(ENGLISH)),
    ("de", Letters(['K', 'D', 'T', 'L', 'S'])),
    ("fr", Letters(['R', 'D', 'T', 'F', 'C'])),
    ("es", Letters(['R', 'D', 'T', 'A', 'C'])),
    ("it", Letters(['R', 'D', 'T', 'A', 'C'])),
    ("nl", Letters(['K', 'D', 'T', 'L', 'P'])),
    ("hu", Letters(['K', 'V', 'B', 'F', 'H'])),
];

/// The letters of the king, queen, rook, bishop and knight. They parse from those five letters, or
/// from `de`, `fr`, `es`, `it`, `nl`, `hu` or `en`.
///
/// ```
/// # use guarini_game::pgn::Reader;
/// let game = Reader::new("1. Sf3 d5 *".as_bytes()).next().unwrap()?;
/// assert_eq!(game.likely_language(), Some("de"));
/// assert!(game.with_letters("KDTLS".parse()?).export()?.ends_with("1. Nf3 d5 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters([char; 5]);

/// Text that does not give [`Letters`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected de, fr, es, it, nl, hu or en, or five different letters for the king, queen, rook, \
     bishop and knight, such as KDTLS; O is kept for castling"
)]
#[non_exhaustive]
pub struct ParseLettersError;

impl FromStr for Letters {
    type Err = ParseLettersError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(&(_, letters)) = LANGUAGES
            .iter()
            .find(|(code, _)| code.eq_ignore_ascii_case(text))
        {
            return Ok(letters);
        }
        let letters: Vec<_> = text.to_uppercase().chars().collect();
        let fits =
            |(at, c): (usize, &char)| c.is_alphabetic() && *c != 'O' && !letters[..at].contains(c);
        let five = letters[..].try_into().ok();
        five.filter(|_| letters.iter().enumerate().all(fits))
            .map(Self)
            .ok_or(ParseLettersError)
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| write!(f, "{letter}"))
    }
}

impl Letters {
    pub(super) fn unless_english(self) -> Option<Self> {
        (self.0 != ENGLISH).then_some(self)
    }

    /// The move in English. It is `None` if it has a letter that would name a piece only in
    /// English: `B` is a bishop there, but a pawn in German.
    pub(super) fn translate(self, word: &str) -> Option<String> {
        let english = |c| match self.0.iter().position(|&letter| letter == c) {
            Some(role) => Some(ENGLISH[role]),
            None => (!ENGLISH.contains(&c)).then_some(c),
        };
        let word: String = word.chars().map(english).collect::<Option<_>>()?;
        match word.as_bytes() {
            [b'k' | b'q' | b'r' | b'n' | b'p', ..] => None,
            // A small `b` can be only a file.
            [b'b', second, rest @ ..]
                if !second.is_ascii_digit() && rest.iter().any(u8::is_ascii_digit) =>
            {
                Some(format!("P{word}"))
            }
            _ => Some(word),
        }
    }
}
