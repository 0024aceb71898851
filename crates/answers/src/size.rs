//! The sizes of boards: `8`, `3x7`, `0..20`, `2..20:2`, `4x1..30`, `1..6x1..6`, `4x2n` and `4x4x4`.

use std::fmt;
use std::str::FromStr;

use guarini_search::{Board, Size};
use serde::Serialize;

use crate::{InN, Range, Spelt, parse_number};

/// The signs that stand between rows and columns.
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

pub(crate) const CHESSBOARD: Size = Size::new(8, 8);

/// The rows and columns. A side that does not fit is past every limit at `usize::MAX` too.
pub(crate) fn sides(size: Size) -> (usize, usize) {
    let narrow = |side| usize::try_from(side).unwrap_or(usize::MAX);
    (narrow(size.rows), narrow(size.columns))
}

/// The keys of an answer that give its board's size. Only a box has `layers`.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Dimensions {
    pub(crate) rows: u64,
    pub(crate) columns: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) layers: Option<u64>,
}

impl Dimensions {
    pub(crate) fn of(board: &Board) -> Self {
        Self {
            rows: board.rows(),
            columns: board.columns(),
            layers: board.size().is_box().then_some(board.size().layers),
        }
    }
}

/// The size of a rectangle, where no range will do. Each question checks it against its own limit.
#[derive(Clone, Copy, Debug, derive_more::Display)]
#[display("{}", Sizes::One(*_0))]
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
            Sizes::One(size) if size.is_box() => {
                Err("this command takes two sides, rows and columns, and no box".to_owned())
            }
            Sizes::One(size) => Ok(Self(size)),
            _ => Err("this command takes one size, such as 8 or 3x7, and no range or n".to_owned()),
        }
    }
}

/// One size, or a family of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sizes {
    /// `3x7`
    One(Size),
    /// `1..6x1..6`
    Array(Range, Range),
    /// `4x2n`, or `0..20` and `4x1..30` with the range that n takes: the rows and the columns, not
    /// both constant.
    InN([InN; 2], Option<Range>),
    /// `nxnxn`, or `3x3x1..9` with the range that n takes: the rows, columns and layers.
    Boxes([InN; 3], Option<Range>),
}

impl Sizes {
    /// Whether a number runs.
    pub(crate) fn is_range(&self) -> bool {
        !matches!(
            self,
            Self::One(_) | Self::InN(_, None) | Self::Boxes(_, None)
        )
    }

    fn of_sides(sides: [InN; 2]) -> Self {
        match sides.map(InN::constant) {
            [Some(rows), Some(columns)] => Self::One(Size::new(rows, columns)),
            _ => Self::InN(sides, None),
        }
    }

    fn of_box(texts: [&str; 3]) -> Result<Self, String> {
        let (mut sides, mut range) = ([InN::N; 3], None);
        for (side, text) in sides.iter_mut().zip(texts) {
            if !Range::is_meant_by(text) {
                *side = text.parse()?;
            } else if range.replace(text.parse()?).is_some() {
                return Err("only one side of a box can be a range; cubes are nxnxn".to_owned());
            }
        }
        Ok(match sides.map(InN::constant) {
            [Some(rows), Some(columns), Some(layers)] => {
                Self::One(Size::of_box(rows, columns, layers))
            }
            fixed if range.is_some() && fixed.iter().flatten().count() < 2 => {
                return Err("beside a range, a box's other sides are numbers".to_owned());
            }
            _ => Self::Boxes(sides, range),
        })
    }

    /// The layers, where n is what runs.
    pub(crate) fn layers(&self) -> InN {
        match *self {
            Self::One(size) => InN::number(size.layers),
            Self::Boxes([.., layers], _) => layers,
            _ => InN::number(1),
        }
    }

    /// The rows and the columns, where n is what runs.
    pub(crate) fn sides(&self) -> [InN; 2] {
        match *self {
            Self::One(size) => [size.rows, size.columns].map(InN::number),
            Self::Array(..) => [InN::N; 2],
            Self::InN(sides, _) => sides,
            Self::Boxes([rows, columns, _], _) => [rows, columns],
        }
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sides, range) = match self {
            Self::One(size) if *size == Size::new(size.rows, size.rows) => return size.rows.fmt(f),
            Self::One(size) => return size.fmt(f),
            Self::Array(rows, columns) => return write!(f, "{rows}x{columns}"),
            Self::InN(sides, range) if sides[0] == sides[1] => (&sides[..1], range),
            Self::InN(sides, range) => (&sides[..], range),
            Self::Boxes(sides, range) => (&sides[..], range),
        };
        let write = |side: &InN| match range {
            Some(range) if *side == InN::N => range.to_string(),
            _ => side.to_string(),
        };
        f.write_str(&sides.iter().map(write).collect::<Vec<_>>().join("x"))
    }
}

impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rows, columns) = match text.split(TIMES).collect::<Vec<_>>()[..] {
            [_] if Range::is_meant_by(text) => {
                return Ok(Self::InN([InN::N; 2], Some(text.parse()?)));
            }
            [side] => (side, side),
            [rows, columns] => (rows, columns),
            [rows, columns, layers] => return Self::of_box([rows, columns, layers]),
            _ => return Err("a board has two sides, and a box three".to_owned()),
        };
        let fixed = |side| parse_number(side).map(InN::number);
        Ok(match [rows, columns].map(Range::is_meant_by) {
            [false, false] => Self::of_sides([rows.parse()?, columns.parse()?]),
            [false, true] => Self::InN([fixed(rows)?, InN::N], Some(columns.parse()?)),
            [true, false] => Self::InN([InN::N, fixed(columns)?], Some(rows.parse()?)),
            [true, true] => Self::Array(rows.parse()?, columns.parse()?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(text: &str) -> Vec<(u64, u64, u64)> {
        let sizes = text.parse::<Sizes>().unwrap();
        assert_eq!(sizes.to_string().parse().as_ref(), Ok(&sizes));
        let listing = crate::BoardOptions::default().listing(&sizes).unwrap();
        listing
            .map(|listed| (listed.index.unwrap_or(listed.size.columns), listed.size))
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
        assert_eq!(sizes("4x4x3"), [(4, 4, 4)]);
        assert_eq!(sizes("2x3x4..5"), [(4, 2, 3), (5, 2, 3)]);
    }

    #[test]
    fn refuses_the_rest() {
        for bad in [
            "",
            "-1",
            "3x",
            "5..2",
            "1..2xn",
            "2x2x2x2",
            "1..2x1..2x3",
            "nx2x1..2",
            "10^20",
            "8.5",
            "1,000",
        ] {
            assert!(bad.parse::<Sizes>().is_err(), "{bad}");
        }
        assert!("1..3".parse::<OneSize>().is_err() && "2x2x2".parse::<OneSize>().is_err());
    }
}
