//! The board that pieces are placed on.

use std::collections::BTreeSet;
use std::iter;
use std::str::FromStr;

use dashu_int::ops::Gcd;

use crate::{Error, Point, Square, Step};

/// Which edges of a board are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wrap {
    /// An ordinary board.
    #[default]
    None,
    /// The left edge joins the right.
    Cylinder,
    /// The left edge joins the right, and the top joins the bottom.
    Torus,
}

#[doc(hidden)]
impl FromStr for Wrap {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_lowercase().as_str() {
            "none" => Ok(Self::None),
            "cylinder" => Ok(Self::Cylinder),
            "torus" => Ok(Self::Torus),
            _ => Err("expected none, cylinder or torus"),
        }
    }
}

/// A rectangle of squares, perhaps wrapped, perhaps with holes.
///
/// It is a shape alone. It holds no pieces and no grid, so its sides may be of any length.
///
/// A hole takes no piece, but stops no attack: riders pass over it, as in rook theory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u64,
    columns: u64,
    wraps_rows: bool,
    wraps_columns: bool,
    holes: BTreeSet<Point>,
}

impl Board {
    /// An ordinary board. Either side may be 0.
    pub const fn new(rows: u64, columns: u64) -> Self {
        Self {
            rows,
            columns,
            wraps_rows: false,
            wraps_columns: false,
            holes: BTreeSet::new(),
        }
    }

    /// An ordinary board of `side` by `side`.
    pub const fn square(side: u64) -> Self {
        Self::new(side, side)
    }

    /// Joins the edges that `wrap` names, and no others.
    #[must_use]
    pub fn with_wrap(mut self, wrap: Wrap) -> Self {
        self.wraps_rows = wrap == Wrap::Torus;
        self.wraps_columns = wrap != Wrap::None;
        self
    }

    /// Takes `holes` out of the board.
    ///
    /// # Errors
    ///
    /// [`Error::HoleOutside`] if one of them is not on it.
    pub fn with_holes(mut self, holes: impl IntoIterator<Item = Square>) -> Result<Self, Error> {
        for square in holes {
            let hole = Point::of(square);
            if hole.row >= self.rows || hole.column >= self.columns {
                return Err(Error::HoleOutside(square));
            }
            self.holes.insert(hole);
        }
        Ok(self)
    }

    /// The number of rows.
    pub const fn rows(&self) -> u64 {
        self.rows
    }

    /// The number of columns.
    pub const fn columns(&self) -> u64 {
        self.columns
    }

    /// The holes, row by row.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = Square> {
        self.hole_points().map(Point::square)
    }

    /// The number of squares that can take a piece.
    pub fn area(&self) -> u128 {
        u128::from(self.rows) * u128::from(self.columns) - self.holes.len() as u128
    }
}

#[doc(hidden)]
impl Board {
    /// Whether this is an unwrapped rectangle without holes.
    pub fn is_ordinary(&self) -> bool {
        !self.wraps_rows && !self.wraps_columns && !self.has_holes()
    }

    /// The number of squares, holes included, or `u64::MAX` if there are more.
    pub const fn grid_size(&self) -> u64 {
        self.rows.saturating_mul(self.columns)
    }

    /// Whether `square` is on the board, and no hole.
    pub fn contains(&self, square: Point) -> bool {
        square.row < self.rows && square.column < self.columns && !self.is_hole(square)
    }

    pub fn hole_points(&self) -> impl ExactSizeIterator<Item = Point> {
        self.holes.iter().copied()
    }

    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    /// Whether the last row is followed by the first.
    pub const fn wraps_rows(&self) -> bool {
        self.wraps_rows
    }

    /// Whether the last column is followed by the first.
    pub const fn wraps_columns(&self) -> bool {
        self.wraps_columns
    }

    #[inline]
    pub fn is_hole(&self, square: Point) -> bool {
        self.holes.contains(&square)
    }

    /// The squares that can take a piece, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Point> {
        let rows = if self.columns == 0 { 0 } else { self.rows };
        (0..rows)
            .flat_map(|row| (0..self.columns).map(move |column| Point { row, column }))
            .filter(|&square| !self.is_hole(square))
    }

    /// A board of another size that wraps as this one does, without holes.
    pub fn resized(&self, rows: u64, columns: u64) -> Self {
        Self {
            rows,
            columns,
            holes: BTreeSet::new(),
            ..*self
        }
    }

    /// Rows become columns. Every piece moves alike in both, so no count changes.
    pub fn transposed(&self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            wraps_rows: self.wraps_columns,
            wraps_columns: self.wraps_rows,
            holes: self.hole_points().map(Point::transposed).collect(),
        }
    }

    /// The board without any margin of holes, and where its top left square was.
    pub fn trimmed(&self) -> (Self, Point) {
        let kept_rows = |board: &Self| {
            let is_all_holes = |&row: &u64| {
                let row = Point { row, column: 0 }..=Point {
                    row,
                    column: u64::MAX,
                };
                board.holes.range(row).count() as u64 == board.columns
            };
            if board.wraps_rows || !board.has_holes() {
                return 0..board.rows;
            }
            let start = (0..board.rows).take_while(is_all_holes).count() as u64;
            start..board.rows - (start..board.rows).rev().take_while(is_all_holes).count() as u64
        };
        let (rows, columns) = (kept_rows(self), kept_rows(&self.transposed()));
        let corner = Point {
            row: rows.start,
            column: columns.start,
        };
        let mut trimmed = self.resized(rows.end - rows.start, columns.end - columns.start);
        trimmed.holes = self
            .hole_points()
            .filter(|hole| rows.contains(&hole.row) && columns.contains(&hole.column))
            .map(|hole| Point {
                row: hole.row - corner.row,
                column: hole.column - corner.column,
            })
            .collect();
        (trimmed, corner)
    }

    /// Where `step` leads from `from`, be it a hole, unless it leaves the board.
    #[inline]
    pub fn step(&self, from: Point, step: Step) -> Option<Point> {
        let along = |start: u64, by: i128, side: u64, wraps: bool| {
            let end = i128::from(start) + by;
            if (0..i128::from(side)).contains(&end) {
                Some(end as u64)
            } else {
                wraps.then(|| end.rem_euclid(side.into()) as u64)
            }
        };
        Some(Point {
            row: along(from.row, step.rows.into(), self.rows, self.wraps_rows)?,
            column: along(
                from.column,
                step.columns.into(),
                self.columns,
                self.wraps_columns,
            )?,
        })
    }

    /// The squares that repeating `step` leads to, holes included, until it leaves the board or is
    /// back on `from`. A step permutes a wrapped board's squares, so no other comes again sooner.
    #[inline]
    pub fn ride(&self, from: Point, step: Step) -> impl Iterator<Item = Point> {
        iter::successors(self.step(from, step), move |&at| self.step(at, step))
            .take_while(move |&at| at != from)
    }

    /// A bound on the length of any [`ride`](Self::ride). Round a torus, one may go on until its
    /// row and its column come again together.
    pub fn longest_ride(&self) -> u128 {
        match self.wraps_rows && self.grid_size() > 0 {
            true => u128::from(self.rows / self.rows.gcd(self.columns)) * u128::from(self.columns),
            false => self.rows.max(self.columns).into(),
        }
    }

    /// The number of diagonals in one direction, even if all holes. Joining edges joins them too.
    pub fn diagonals(&self) -> u128 {
        match (self.wraps_rows, self.wraps_columns) {
            _ if self.grid_size() == 0 => 0,
            (false, false) => u128::from(self.rows) + u128::from(self.columns) - 1,
            (false, true) => self.columns.into(),
            (true, false) => self.rows.into(),
            (true, true) => self.rows.gcd(self.columns).into(),
        }
    }

    /// `square`, and each that a [`ride`](Self::ride) from it reaches either way, once.
    pub fn line(&self, square: Point, step: Step) -> impl Iterator<Item = Point> {
        let is_loop =
            (step.rows == 0 || self.wraps_rows) && (step.columns == 0 || self.wraps_columns);
        let behind = (!is_loop).then(|| self.ride(square, step.reversed()));
        let ahead = iter::once(square).chain(self.ride(square, step));
        ahead.chain(behind.into_iter().flatten())
    }
}
