//! The words that say what to place: `2 bishops`, `any knights`, `n queens 1 black-king`.

use std::fmt;

use guarini_attacks::Piece;
use guarini_core::Color;
use guarini_placements::Army;
use serde_with::formats::SpaceSeparator;
use serde_with::{As, StringWithSeparator};

use crate::drawing::color_name;
use crate::{Error, InN, Range, Result};

/// The most numbers in a range of pieces, each of which is a line or a column.
pub(crate) const MAX_RANGE: u64 = 1_000_000;

/// The most kinds of piece in an army. A plan takes time and memory for each two of them.
const MAX_KINDS: usize = 64;

/// An army is several words in the command, and one string in JSON.
pub(crate) type AsWords = As<StringWithSeparator<SpaceSeparator, String>>;

/// An army as it was written, with numbers that may depend on the board.
#[derive(Debug)]
pub(crate) struct Roster {
    /// Each kind once, in the order first named.
    pub(crate) kinds: Vec<Kind>,
    /// Each fixed number that was named, with the index of its kind.
    fixed: Vec<(usize, InN)>,
    /// Two spellings that were taken for one kind, since they move alike on squares.
    pub(crate) synonyms: Option<[String; 2]>,
    /// The one number that is not fixed, if there is one, with the index of its kind.
    free: Option<(usize, Free)>,
}

/// Pieces that are alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    pub(crate) piece: Piece,
    pub(crate) color: Option<Color>,
}

#[derive(Clone, Debug)]
pub(crate) enum Free {
    Range(Range),
    Any,
    /// The most or the fewest that will do.
    Extreme,
}

impl Roster {
    /// `extreme` is the question's word for [`Free::Extreme`]: `max` or `min`.
    pub(crate) fn parse(words: &[String], extreme: &str) -> Result<Self> {
        Self::read(&words.join(" "), extreme).map_err(|error| error.in_field("army"))
    }

    fn read(text: &str, extreme: &str) -> Result<Self> {
        let usage = "write how many and then what, as in `2 bishops` or `any knights`";
        let mut roster = Self {
            kinds: Vec::new(),
            fixed: Vec::new(),
            synonyms: None,
            free: None,
        };
        let mut words = text.split_whitespace();
        while let Some(word) = words.next() {
            let number =
                parse_how_many(word, extreme).map_err(|cause| Error::new(cause).help(usage))?;
            let name = words
                .next()
                .ok_or_else(|| Error::new(format!("no piece follows `{word}`")).help(usage))?;
            let kind = Kind::parse(name)?;
            let spelling = kind.to_string();
            let kind = roster.index_of(kind);
            if roster.kinds[kind].to_string() != spelling {
                roster.synonyms = Some([roster.kinds[kind].to_string(), spelling]);
            }
            if kind == MAX_KINDS {
                let cause = format!("an army has at most {MAX_KINDS} kinds of piece");
                return Err(Error::limit(cause));
            }
            match number {
                HowMany::Fixed(fixed) => roster.fixed.push((kind, fixed)),
                HowMany::Free(free) if roster.free.is_none() => roster.free = Some((kind, free)),
                HowMany::Free(_) => {
                    return Err(Error::new(format!(
                        "only one number of pieces can be a range, any or {extreme}"
                    )));
                }
            }
        }
        match roster.free() {
            None if roster.kinds.is_empty() => Err(Error::new("no pieces were named").help(usage)),
            Some(Free::Any | Free::Extreme) if !roster.is_all_free() => Err(Error::new(format!(
                "any and {extreme} take one kind of piece, with no others"
            ))
            .help("a range works beside other pieces, as in `0..8 queens 1 knight`")),
            _ => Ok(roster),
        }
    }

    fn index_of(&mut self, kind: Kind) -> usize {
        self.kinds
            .iter()
            .position(|known| *known == kind)
            .unwrap_or_else(|| {
                self.kinds.push(kind);
                self.kinds.len() - 1
            })
    }

    pub(crate) fn free(&self) -> Option<&Free> {
        self.free.as_ref().map(|(_, free)| free)
    }

    /// The piece of an army of one kind.
    pub(crate) fn piece(&self) -> &Piece {
        &self.kinds[0].piece
    }

    pub(crate) fn is_extreme(&self) -> bool {
        matches!(self.free(), Some(Free::Extreme))
    }

    /// Whether no pieces were named besides those whose number is free.
    pub(crate) fn is_all_free(&self) -> bool {
        self.fixed.is_empty()
    }

    /// The army with a group for each kind, and `free` pieces where the number is free.
    /// `n` says what the letter n stands for.
    pub(crate) fn army(&self, n: impl Fn() -> Result<u64>, free: u64) -> Result<Army> {
        let mut numbers = vec![0u64; self.kinds.len()];
        let free = self.free.iter().map(|&(kind, _)| (kind, InN::number(free)));
        for (kind, number) in self.fixed.iter().copied().chain(free) {
            let number = match number.constant() {
                Some(number) => number,
                None => number.at(n()?).map_err(|error| error.in_field("army"))?,
            };
            let too_many = || Error::new(format!("too many pieces: the limit is {}", u64::MAX));
            numbers[kind] = numbers[kind].checked_add(number).ok_or_else(too_many)?;
        }
        let groups = numbers.into_iter().zip(&self.kinds);
        Ok(groups.fold(Army::default(), |army, (number, kind)| {
            army.and(number, kind.piece.clone())
        }))
    }
}

enum HowMany {
    Fixed(InN),
    Free(Free),
}

fn parse_how_many(word: &str, extreme: &str) -> Result<HowMany, String> {
    Ok(match word.to_lowercase().as_str() {
        "any" | "all" => HowMany::Free(Free::Any),
        word if word == extreme => HowMany::Free(Free::Extreme),
        _ if word.contains("..") => {
            let range = word.parse::<Range>()?;
            if range.steps() >= MAX_RANGE {
                return Err(format!(
                    "{word} is too long: a range has at most {MAX_RANGE} numbers"
                ));
            }
            HowMany::Free(Free::Range(range))
        }
        _ if InN::is_meant_by(word) || word.starts_with(|first: char| first.is_ascii_digit()) => {
            HowMany::Fixed(word.parse()?)
        }
        _ => {
            return Err(format!(
                "expected a number, a range, n, any or {extreme}, not {word:?}"
            ));
        }
    })
}

impl Kind {
    fn parse(word: &str) -> Result<Self> {
        let color_called = |name: &str| {
            let mut colors = Color::ALL.into_iter();
            colors.find(|&color| name.eq_ignore_ascii_case(color_name(color)))
        };
        let (prefix, rest) = word.split_once('-').unwrap_or_default();
        let color = color_called(prefix);
        let name = if color.is_some() { rest } else { word };
        let piece = name
            .parse::<Piece>()
            .map_err(|cause| match color_called(name) {
                Some(_) => Error::new(format!("`{name}` is not a piece"))
                    .help(format!("join it to one, as in {name}-bishop")),
                None => Error::new(cause),
            })?;
        Ok(Self { piece, color })
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(color) = self.color.map(color_name) {
            write!(f, "{color}-")?;
        }
        self.piece.fmt(f)
    }
}
