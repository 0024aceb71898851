//! The sizes of boards: `8`, `3x7`, `0..20`, `2..20:2` and `4x1..30`.

use std::fmt;
use std::str::FromStr;

use guarini_diagram::Notation;
use guarini_search::{Board, Size};

use crate::{Range, Spelt, parse_number};

/// The signs that stand between rows and columns.
pub(crate) const TIMES: [char; 4] = ['x', 'X', '×', '*'];

pub(crate) const CHESSBOARD: Size = Size::new(8, 8);

/// The rows and columns. A side that does not fit is past every limit at `usize::MAX` too.
pub(crate) fn sides(size: Size) -> (usize, usize) {
    let narrow = |side| usize::try_from(side).unwrap_or(usize::MAX);
    (narrow(size.rows), narrow(size.columns))
}

/// How the squares of `board` are named.
pub(crate) fn notation(board: &Board) -> Notation {
    let (rows, columns) = sides(board.size());
    Notation::new(rows, columns)
}

/// A size where no range will do. Each question checks it against its own limit.
#[derive(Clone, Copy, Debug)]
pub struct OneSize(Size);

impl Spelt<OneSize> {
    pub(crate) fn get(self) -> Size {
        self.0.0
    }
}

impl FromStr for OneSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse()? {
            Sizes::One(size) => Ok(Self(size)),
            _ => Err("this command takes one size, such as 8 or 3x7, and no range".to_owned()),
        }
    }
}

impl fmt::Display for OneSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sizes::One(self.0).fmt(f)
    }
}

/// One size, or a family of them in which one number runs through a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sizes {
    /// `3x7`
    One(Size),
    /// `0..20`
    Squares(Range),
    /// `4x1..30`
    FixedRows(u64, Range),
    /// `1..30x4`
    FixedColumns(Range, u64),
}

impl Sizes {
    /// Whether a number runs.
    pub fn is_range(&self) -> bool {
        !matches!(self, Self::One(_))
    }

    /// Each size, with the number that runs. For one size, that is its columns.
    pub fn iter(&self) -> impl Iterator<Item = (u64, Size)> + use<> {
        let (rows, columns, range) = match self.clone() {
            Self::One(size) => (Some(size.rows), None, (size.columns..=size.columns).into()),
            Self::Squares(range) => (None, None, range),
            Self::FixedRows(rows, range) => (Some(rows), None, range),
            Self::FixedColumns(range, columns) => (None, Some(columns), range),
        };
        range.map(move |n| {
            let (rows, columns) = (rows.unwrap_or(n), columns.unwrap_or(n));
            (n, Size { rows, columns })
        })
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(size) if size.rows == size.columns => write!(f, "{}", size.rows),
            Self::One(size) => write!(f, "{size}"),
            Self::Squares(sides) => write!(f, "{sides}"),
            Self::FixedRows(rows, columns) => write!(f, "{rows}x{columns}"),
            Self::FixedColumns(rows, columns) => write!(f, "{rows}x{columns}"),
        }
    }
}

impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        check_two_sides(text)?;
        let is_range = |side: &str| side.contains("..") || side.contains(':');
        let Some((rows, columns)) = text.split_once(TIMES) else {
            if is_range(text) {
                return text.parse().map(Self::Squares);
            }
            let (rows, columns) = (parse_number(text)?, parse_number(text)?);
            return Ok(Self::One(Size { rows, columns }));
        };
        Ok(match (is_range(rows), is_range(columns)) {
            (false, false) => Self::One(Size {
                rows: parse_number(rows)?,
                columns: parse_number(columns)?,
            }),
            (false, true) => Self::FixedRows(parse_number(rows)?, columns.parse()?),
            (true, false) => Self::FixedColumns(rows.parse()?, parse_number(columns)?),
            (true, true) => return Err("only one side can be a range, as in 4x1..30".to_owned()),
        })
    }
}

/// Refuses `3x3x3`.
pub(crate) fn check_two_sides(text: &str) -> Result<(), String> {
    match text
        .split(TIMES)
        .filter(|side| !side.trim().is_empty())
        .count()
    {
        ..=2 => Ok(()),
        sides => Err(format!(
            "a board has two sides, rows and columns, but this has {sides}"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(text: &str) -> Vec<(u64, u64, u64)> {
        let sizes = text.parse::<Sizes>().unwrap();
        assert_eq!(sizes.to_string().parse().as_ref(), Ok(&sizes));
        sizes
            .iter()
            .map(|(n, size)| (n, size.rows, size.columns))
            .collect()
    }

    #[test]
    fn reads_every_form() {
        assert_eq!(sizes("8"), [(8, 8, 8)]);
        assert_eq!(sizes("3 × 7"), [(7, 3, 7)]);
        assert_eq!(sizes("0..1"), [(0, 0, 0), (1, 1, 1)]);
        assert_eq!(sizes("4x1..2"), [(1, 4, 1), (2, 4, 2)]);
        assert_eq!(sizes("1..2x4"), [(1, 1, 4), (2, 2, 4)]);
        assert_eq!(sizes("4x2..5:2"), [(2, 4, 2), (4, 4, 4)]);
        assert_eq!(sizes("10^3x2e3"), [(2000, 1000, 2000)]);
    }

    #[test]
    fn refuses_the_rest() {
        for bad in [
            "",
            "-1",
            "3x",
            "5..2",
            "1..2x1..2",
            "2x2x2",
            "10^20",
            "8.5",
            "1,000",
        ] {
            assert!(bad.parse::<Sizes>().is_err(), "{bad}");
        }
        assert!("1..3".parse::<OneSize>().is_err());
    }
}
