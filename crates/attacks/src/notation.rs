//! Reads and writes pieces: by name, by their steps, or as sums.

use std::fmt;
use std::str::FromStr;

use crate::Piece;
use crate::names::{self, KING_PARTS, NAMES, QUEEN_PARTS};
use crate::part::{Part, Way};

/// The most parts that one sum may have.
const MAX_PARTS: usize = 32;

/// Text that does not spell a [`Piece`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePieceError {
    /// No piece has this name.
    #[error("{}; {}", unknown(name), advice(*nearest))]
    #[non_exhaustive]
    UnknownName {
        /// The name as it was given.
        name: String,
        /// The known name that it may be a typo of.
        nearest: Option<&'static str>,
    },
    /// What follows `leaper:`, `rider:`, `leap:` or `ride:` is not two usable lengths.
    #[error(
        "{step:?} is not a step; give two numbers from 0 to {}, not both 0, as in leaper:1,4; \
         those of leap: and ride: may be negative",
        Piece::MAX_STEP
    )]
    #[non_exhaustive]
    BadStep {
        /// The lengths as they were given.
        step: String,
    },
    /// The sum has more than 32 parts.
    #[error("a piece is a sum of at most {} parts", MAX_PARTS)]
    TooManyParts,
}

fn unknown(name: &str) -> String {
    match name.to_lowercase().as_str() {
        "pawn" | "pawns" => "a pawn moves by its colour, so it cannot be used here".to_owned(),
        _ => format!("no piece here is called {name:?}"),
    }
}

fn advice(nearest: Option<&str>) -> String {
    if let Some(nearest) = nearest {
        return format!("did you mean {nearest}?");
    }
    let names = NAMES.each_ref().map(|name| name.singular).join(", ");
    format!("use {names}, leaper:A,B, rider:A,B, leap:A,B, ride:A,B or a sum such as rook+knight")
}

/// Reads a name (singular or plural, in any case), `leaper:1,4`, `rider:2,3`, `leap:2,-1`,
/// `ride:1,1`, or a sum of those.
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
        "leap" | "leaps" => parse_step(step, Piece::leap),
        "ride" | "rides" => parse_step(step, Piece::ride),
        _ => Err(ParsePieceError::UnknownName {
            name: part.to_owned(),
            nearest: names::nearest(word),
        }),
    }
}

fn parse_step<Length: FromStr>(
    step: &str,
    make: fn(Length, Length) -> Option<Piece>,
) -> Result<Piece, ParsePieceError> {
    step.split_once(',')
        .and_then(|(a, b)| make(a.trim().parse().ok()?, b.trim().parse().ok()?))
        .ok_or_else(|| ParsePieceError::BadStep {
            step: step.to_owned(),
        })
}

/// Writes the piece's name, or else a sum that parses back to it, on any cells.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.pad(name);
        }
        let royal = [&QUEEN_PARTS, &KING_PARTS];
        let is_in_royal = |part: &Part| {
            let has = |parts: &&[Part; 3]| parts.contains(part) && self.parts().contains(&parts[2]);
            royal.iter().any(has)
        };
        let mut words = Vec::new();
        for &part in self.parts() {
            let verb = if part.rides() { "ride" } else { "leap" };
            let noun = if part.rides() { "rider" } else { "leaper" };
            match (part.way(), names::name_of(&[part])) {
                (Way::Corners, _) if part.rides() => words.push("queen".to_owned()),
                (Way::Corners, _) => words.push("king".to_owned()),
                _ if is_in_royal(&part) => {}
                (Way::Every(..), Some(name)) => words.push(name.to_owned()),
                (Way::Every(short, long), None) => words.push(format!("{noun}:{short},{long}")),
                (Way::Line(step), _) => words.push(format!("{verb}:{},{}", step.0[1], step.0[2])),
            }
        }
        f.pad(&words.join("+"))
    }
}
