//! The four results that PGN knows.

use guarini_rules::Color;

use super::scan::leading_result;

/// A game's result as PGN records it, which does not say why the game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}", self.as_str())]
pub enum GameResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`: the game goes on, or its result is not known.
    #[default]
    Unknown,
}

impl GameResult {
    /// The result of a finished game: a win for `winner`, or a draw if there is none.
    pub fn finished(winner: Option<Color>) -> Self {
        match winner {
            Some(Color::White) => Self::WhiteWins,
            Some(Color::Black) => Self::BlackWins,
            None => Self::Draw,
        }
    }

    /// The winner, if there is one.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::WhiteWins => Some(Color::White),
            Self::BlackWins => Some(Color::Black),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        }
    }

    /// Reads the value of a `Result` tag.
    pub(super) fn from_tag(value: &[u8]) -> Option<Self> {
        match value.trim_ascii() {
            b"" | b"*" | b"?" => Some(Self::Unknown),
            value => leading_result(value).map(|(result, _)| result),
        }
    }
}
