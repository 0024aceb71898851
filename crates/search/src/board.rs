//! The board that pieces are placed on.

use std::collections::BTreeSet;
use std::iter;
use std::str::FromStr;

use dashu_int::ops::Gcd;

use crate::{Error, Result, Size, Square, Step, Turn};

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

/// One side of a board: its rows, or its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Axis {
    /// How many there are.
    pub length: u64,
    /// Whether the last is followed by the first.
    pub wraps: bool,
}

impl Axis {
    const fn flat(length: u64) -> Self {
        let wraps = false;
        Self { length, wraps }
    }

    /// The ways to shift a shape onto it whose ends are `span` apart.
    #[inline]
    pub fn places(self, span: u64) -> u128 {
        let lost = if self.wraps { 0 } else { span };
        self.length.saturating_sub(lost).into()
    }

    #[inline]
    fn step(self, from: usize, by: i64) -> Option<usize> {
        let end = from as i128 + i128::from(by);
        if (0..i128::from(self.length)).contains(&end) {
            Some(end as usize)
        } else {
            self.wraps
                .then(|| end.rem_euclid(self.length.into()) as usize)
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
    down: Axis,
    across: Axis,
    holes: BTreeSet<Square>,
}

impl Board {
    /// An ordinary board. Either side may be 0.
    pub const fn new(rows: u64, columns: u64) -> Self {
        Self {
            down: Axis::flat(rows),
            across: Axis::flat(columns),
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
        self.down.wraps = wrap == Wrap::Torus;
        self.across.wraps = wrap != Wrap::None;
        self
    }

    /// Takes `holes` out of the board.
    ///
    /// # Errors
    ///
    /// [`Error::HoleOutside`] if one of them is not on it.
    pub fn with_holes(mut self, holes: impl IntoIterator<Item = Square>) -> Result<Self> {
        for hole in holes {
            if !self.size().contains(hole) {
                return Err(Error::HoleOutside(hole));
            }
            self.holes.insert(hole);
        }
        Ok(self)
    }

    /// The number of rows.
    pub const fn rows(&self) -> u64 {
        self.down.length
    }

    /// The number of columns.
    pub const fn columns(&self) -> u64 {
        self.across.length
    }

    /// The rectangle, holes included.
    pub const fn size(&self) -> Size {
        Size::new(self.rows(), self.columns())
    }

    /// The rows, and then the columns.
    pub const fn axes(&self) -> [Axis; 2] {
        [self.down, self.across]
    }

    /// Whether the last row is followed by the first.
    pub const fn wraps_rows(&self) -> bool {
        self.down.wraps
    }

    /// Whether the last column is followed by the first.
    pub const fn wraps_columns(&self) -> bool {
        self.across.wraps
    }

    /// The holes, row by row.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = Square> {
        self.holes.iter().copied()
    }

    /// Whether there is a hole.
    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    /// Whether this is an unwrapped rectangle without holes.
    pub fn is_ordinary(&self) -> bool {
        !self.down.wraps && !self.across.wraps && !self.has_holes()
    }

    /// The number of squares that can take a piece.
    pub fn area(&self) -> u128 {
        u128::from(self.rows()) * u128::from(self.columns()) - self.holes.len() as u128
    }

    /// Whether `square` is on the board, and no hole.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.size().contains(square) && !self.holes.contains(&square)
    }

    /// The squares that can take a piece, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.size()
            .squares()
            .filter(|square| !self.holes.contains(square))
    }

    /// Rows become columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self {
            down: self.across,
            across: self.down,
            holes: self.holes().map(Square::transposed).collect(),
        }
    }

    /// The board without any margin of holes, and where its top left square was.
    pub fn trimmed(&self) -> (Self, Square) {
        let (upright, top) = self.without_outer_rows_of_holes();
        let (sideways, left) = upright.transposed().without_outer_rows_of_holes();
        (sideways.transposed(), Square::new(top, left))
    }

    /// Also says how many went from the top.
    fn without_outer_rows_of_holes(&self) -> (Self, usize) {
        let mut board = self.clone();
        if self.down.wraps || !self.has_holes() {
            return (board, 0);
        }
        let is_all_holes = |&row: &usize| {
            let holes = self
                .holes
                .range(Square::new(row, 0)..Square::new(row + 1, 0));
            holes.count() as u64 == self.columns()
        };
        let rows = self.rows() as usize;
        let top = (0..rows).take_while(is_all_holes).count();
        let end = rows - (top..rows).rev().take_while(is_all_holes).count();
        let kept = self.holes.range(Square::new(top, 0)..Square::new(end, 0));
        board.holes = kept
            .map(|hole| Square::new(hole.row - top, hole.column))
            .collect();
        board.down.length = (end - top) as u64;
        (board, top)
    }

    /// Where `step` leads from `from`, be it a hole, unless it leaves the board.
    #[inline]
    pub fn step(&self, from: Square, step: Step) -> Option<Square> {
        let row = self.down.step(from.row, step.rows)?;
        Some(Square::new(
            row,
            self.across.step(from.column, step.columns)?,
        ))
    }

    /// The squares that repeating `step` leads to, holes included, until it leaves the board or is
    /// back on `from`. A step permutes a wrapped board's squares, so no other comes again sooner.
    #[inline]
    pub fn ride(&self, from: Square, step: Step) -> impl Iterator<Item = Square> {
        iter::successors(self.step(from, step), move |&at| self.step(at, step))
            .take_while(move |&at| at != from)
    }

    /// `square`, and each that a [`ride`](Self::ride) from it reaches either way, once.
    pub fn line(&self, square: Square, step: Step) -> impl Iterator<Item = Square> {
        let is_loop =
            (step.rows == 0 || self.down.wraps) && (step.columns == 0 || self.across.wraps);
        let behind = (!is_loop).then(|| self.ride(square, Turn::HALF.apply(step)));
        let ahead = iter::once(square).chain(self.ride(square, step));
        ahead.chain(behind.into_iter().flatten())
    }

    /// A bound on the length of any [`ride`](Self::ride). Round a torus, one may go on until its
    /// row and its column come again together.
    pub fn longest_ride(&self) -> u128 {
        let Size { rows, columns } = self.size();
        if self.down.wraps && self.size().area() > 0 {
            u128::from(rows / rows.gcd(columns)) * u128::from(columns)
        } else {
            rows.max(columns).into()
        }
    }

    /// The number of diagonals in one direction, even if all holes. Joining edges joins them too.
    pub fn diagonals(&self) -> u128 {
        let Size { rows, columns } = self.size();
        match (self.down.wraps, self.across.wraps) {
            _ if self.size().area() == 0 => 0,
            (false, false) => u128::from(rows) + u128::from(columns) - 1,
            (false, true) => columns.into(),
            (true, false) => rows.into(),
            (true, true) => rows.gcd(columns).into(),
        }
    }
}
