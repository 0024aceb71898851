//! Reads and writes pieces: by name, by their steps, or as sums.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::Piece;
use crate::names::{self, NAMES};

/// The most parts that one sum may have.
const MAX_PARTS: usize = 32;

/// Text that does not spell a [`Piece`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParsePieceError {
    /// No piece has this name.
    #[non_exhaustive]
    UnknownName {
        /// The name as it was given.
        name: String,
        /// The known name that it may be a typo of.
        nearest: Option<&'static str>,
    },
    /// What follows `leaper:` or `rider:` is not two usable lengths.
    #[non_exhaustive]
    BadStep {
        /// The lengths as they were given.
        step: String,
    },
    /// The sum has more than 32 parts.
    TooManyParts,
}

impl fmt::Display for ParsePieceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownName { name, nearest } => {
                if ["pawn", "pawns"].contains(&name.to_lowercase().as_str()) {
                    f.write_str("a pawn moves by its colour, so it cannot be used here; ")?;
                } else {
                    write!(f, "no piece here is called {name:?}; ")?;
                }
                match nearest {
                    Some(nearest) => write!(f, "did you mean {nearest}?"),
                    None => write!(
                        f,
                        "use {}, leaper:A,B, rider:A,B or a sum such as rook+knight",
                        NAMES
                            .iter()
                            .map(|name| name.singular)
                            .collect::<Vec<_>>()
                            .join(", ")
                    ),
                }
            }
            Self::BadStep { step } => write!(
                f,
                "{step:?} is not a step; give two numbers from 0 to {}, not both 0, as in leaper:1,4",
                Piece::MAX_STEP
            ),
            Self::TooManyParts => write!(f, "a piece is a sum of at most {MAX_PARTS} parts"),
        }
    }
}

impl Error for ParsePieceError {}

/// Reads a name (singular or plural, in any case), `leaper:1,4`, `rider:2,3`, or a sum of those.
impl FromStr for Piece {
    type Err = ParsePieceError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.split('+').count() > MAX_PARTS {
            return Err(ParsePieceError::TooManyParts);
        }
        let (first, rest) = text.split_at(text.find('+').unwrap_or(text.len()));
        let mut others = rest.split('+').skip(1);
        others.try_fold(parse_part(first)?, |sum, part| Ok(sum + parse_part(part)?))
    }
}

fn parse_part(part: &str) -> Result<Piece, ParsePieceError> {
    let part = part.trim();
    if let Some(piece) = names::piece_called(part) {
        return Ok(piece.clone());
    }
    let lower = part.to_lowercase();
    let (word, step) = lower.split_once(':').unwrap_or((&lower, ""));
    match word {
        "leaper" | "leapers" => parse_step(step, Piece::leaper),
        "rider" | "riders" => parse_step(step, Piece::rider),
        _ => Err(ParsePieceError::UnknownName {
            name: part.to_owned(),
            nearest: names::nearest(word),
        }),
    }
}

fn parse_step(step: &str, make: fn(u32, u32) -> Option<Piece>) -> Result<Piece, ParsePieceError> {
    step.split_once(',')
        .and_then(|(a, b)| make(a.trim().parse().ok()?, b.trim().parse().ok()?))
        .ok_or_else(|| ParsePieceError::BadStep {
            step: step.to_owned(),
        })
}

/// Writes the piece's name, or else a sum that parses back to it.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.pad(name);
        }
        let mut parts = Vec::new();
        for (kind, rides) in [("rider", true), ("leaper", false)] {
            let gaits = self.gaits().iter().filter(|gait| gait.rides == rides);
            let steps = gaits.map(|gait| gait.step);
            for step in steps.filter(|step| (0..=step.columns).contains(&step.rows)) {
                let spelling = format!("{kind}:{},{}", step.rows, step.columns);
                let name = spelling.parse().ok().and_then(|part: Self| part.name());
                parts.push(name.map_or(spelling, str::to_owned));
            }
        }
        f.pad(&parts.join("+"))
    }
}
