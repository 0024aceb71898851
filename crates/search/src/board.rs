//! The board that pieces are placed on.

use std::collections::BTreeMap;
use std::iter;

use dashu_int::ops::Gcd;

use crate::size::Point;
use crate::{Axis, BoardShape, Error, Offset, Result, Size, Square, Tiling, Turn, Wrap};

/// Why a square takes no piece. A symmetry maps each hole to one of its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hole {
    /// It is no part of the board.
    Cut,
    /// A piece stands there already. Those with one number are alike.
    Given(u32),
    /// A piece that is given rules it out.
    Barred,
}

/// A rectangle of squares, perhaps wrapped; or of hexagons; or a box. Any of them may have holes.
///
/// It is a shape alone. It holds no pieces and no grid, so its sides may be of any length.
///
/// A hole takes no piece, but stops no attack: riders pass over it, as in rook theory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    down: Axis,
    across: Axis,
    layers: u64,
    tiling: Tiling,
    shape: Option<BoardShape>,
    holes: BTreeMap<Square, Hole>,
}

impl Board {
    /// An ordinary board. Either side may be 0.
    pub const fn new(rows: u64, columns: u64) -> Self {
        Self {
            down: Axis::flat(rows),
            across: Axis::flat(columns),
            layers: 1,
            tiling: Tiling::Squares,
            shape: None,
            holes: BTreeMap::new(),
        }
    }

    /// An ordinary board of `side` by `side`.
    pub const fn square(side: u64) -> Self {
        Self::new(side, side)
    }

    /// An ordinary board, or a box.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfReach`] for a box with too many cells to number.
    pub fn of(size: Size) -> Result<Self> {
        let mut board = Self::new(size.rows, size.columns);
        if size.is_box() {
            if size.area().max(size.height()) >= usize::MAX as u64 {
                return Err(Error::OutOfReach);
            }
            (board.layers, board.tiling) = (size.layers, Tiling::Cubes);
        }
        Ok(board)
    }

    /// The board of this `shape`, as a square grid with holes.
    ///
    /// ```
    /// # use guarini_search::{Board, BoardShape};
    /// let glinski = Board::shaped(BoardShape::Hexagon, 6)?;
    /// assert_eq!((glinski.rows(), glinski.area()), (11, 91));
    /// # Ok::<(), guarini_search::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OutOfReach`] past the shape's [longest side](BoardShape::longest_side).
    pub fn shaped(shape: BoardShape, side: u64) -> Result<Self> {
        if side > shape.longest_side() {
            return Err(Error::OutOfReach);
        }
        let mut board = Self::square(shape.width(side));
        (board.tiling, board.shape) = (shape.tiling(), Some(shape));
        if shape == BoardShape::HexRhombus {
            return Ok(board);
        }
        let squares = board.size().squares();
        board.with_holes(squares.filter(|&square| !shape.contains(side, square)))
    }

    /// Joins the edges that `wrap` names, and no others.
    ///
    /// # Panics
    ///
    /// If that joins edges of a box, or of a board of hexagons.
    #[must_use]
    pub fn with_wrap(mut self, wrap: Wrap) -> Self {
        let can_join = self.tiling == Tiling::Squares;
        assert!(can_join || wrap == Wrap::None, "only squares wrap");
        self.down.wraps = matches!(wrap, Wrap::Torus | Wrap::Klein);
        self.down.twists = false;
        self.across.wraps = wrap != Wrap::None;
        self.across.twists = matches!(wrap, Wrap::Mobius | Wrap::Klein);
        self
    }

    /// Takes `holes` out of the board.
    ///
    /// # Errors
    ///
    /// [`Error::HoleOutside`] if one of them is not on it.
    pub fn with_holes(self, holes: impl IntoIterator<Item = Square>) -> Result<Self> {
        self.with_holes_of(Hole::Cut, holes)
    }

    /// Makes holes of one `kind` of those `squares` that are none yet.
    ///
    /// # Errors
    ///
    /// [`Error::HoleOutside`] if one of them is not on the board.
    pub fn with_holes_of(
        mut self,
        kind: Hole,
        squares: impl IntoIterator<Item = Square>,
    ) -> Result<Self> {
        for square in squares {
            if !self.size().contains(square) {
                return Err(Error::HoleOutside(square));
            }
            self.holes.entry(square).or_insert(kind);
        }
        Ok(self)
    }

    /// The number of rows, in one layer if it is a box.
    pub const fn rows(&self) -> u64 {
        self.down.length
    }

    /// The number of columns.
    pub const fn columns(&self) -> u64 {
        self.across.length
    }

    /// The rectangle or the box, holes included.
    #[inline]
    pub const fn size(&self) -> Size {
        Size::of_box(self.rows(), self.columns(), self.layers)
    }

    /// What its cells are.
    #[inline]
    pub const fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// The shape that it was [made in](Self::shaped), if any.
    pub const fn shape(&self) -> Option<BoardShape> {
        self.shape
    }

    /// The length of its sides, if they are all alike.
    pub fn side(&self) -> Option<u64> {
        let rows = self.rows();
        let are_alike = self.columns() == rows && [1, rows].contains(&self.layers);
        are_alike.then(|| self.shape.map_or(rows, |shape| shape.side(rows)))
    }

    /// The surface that it is, whichever way it is turned.
    pub fn wrap(&self) -> Wrap {
        let loops = self.axes().iter().filter(|axis| axis.wraps).count();
        match (loops, self.is_twisted()) {
            (0, _) => Wrap::None,
            (1, false) => Wrap::Cylinder,
            (1, true) => Wrap::Mobius,
            (_, false) => Wrap::Torus,
            (_, true) => Wrap::Klein,
        }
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

    /// Whether two edges are joined with a twist.
    pub const fn is_twisted(&self) -> bool {
        self.down.twists || self.across.twists
    }

    /// What crossing a twisted edge does to a step.
    pub const fn twist(&self) -> Turn {
        if self.across.twists {
            Turn::TOP_BOTTOM
        } else if self.down.twists {
            Turn::LEFT_RIGHT
        } else {
            Turn::NONE
        }
    }

    /// Whether the rows and columns between two squares alone say what steps join them. It is not
    /// so in a box, nor on a twisted board.
    pub const fn is_uniform(&self) -> bool {
        !self.is_twisted() && !self.size().is_box()
    }

    /// The holes, row by row.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = Square> {
        self.holes.keys().copied()
    }

    /// The kind of hole that `square` is, if it is one.
    pub fn hole(&self, square: Square) -> Option<Hole> {
        self.holes.get(&square).copied()
    }

    /// The squares of the pieces that are given.
    pub fn given(&self) -> impl Iterator<Item = Square> {
        let is_given = |(_, kind): &(_, &Hole)| matches!(kind, Hole::Given(_));
        self.holes
            .iter()
            .filter(is_given)
            .map(|(&square, _)| square)
    }

    /// Whether there is a hole.
    pub fn has_holes(&self) -> bool {
        !self.holes.is_empty()
    }

    /// Whether this is an unwrapped rectangle of squares, without holes.
    pub fn is_ordinary(&self) -> bool {
        self.tiling == Tiling::Squares && self.wrap() == Wrap::None && !self.has_holes()
    }

    /// The number of squares that can take a piece.
    pub fn area(&self) -> u128 {
        u128::from(self.size().height()) * u128::from(self.columns()) - self.holes.len() as u128
    }

    /// Whether `square` is on the board, and no hole.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.size().contains(square) && !self.holes.contains_key(&square)
    }

    /// The squares that can take a piece, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.size()
            .squares()
            .filter(|square| !self.holes.contains_key(square))
    }

    /// The exchange of two axes that a sweep should consider: a rectangle's rows with its columns,
    /// or a box's layers with its longest side.
    pub fn sideways(&self) -> Turn {
        if !self.size().is_box() {
            Turn::TRANSPOSE
        } else if self.layers >= self.rows().max(self.columns()) {
            Turn::NONE
        } else if self.rows() > self.columns() {
            Turn::ROWS_TO_LAYERS
        } else {
            Turn::COLUMNS_TO_LAYERS
        }
    }

    /// The board after an `exchange` of two axes, such as [`sideways`](Self::sideways) gives.
    #[must_use]
    pub fn turned(&self, exchange: Turn) -> Self {
        let axes = [Axis::flat(self.layers), self.down, self.across];
        let [layers, down, across] = exchange.times([0, 1, 2]).map(|axis| axes[axis as usize]);
        let hole = |(&square, &kind)| (self.turned_square(square, exchange), kind);
        Self {
            down,
            across,
            layers: layers.length,
            tiling: self.tiling,
            shape: self.shape,
            holes: self.holes.iter().map(hole).collect(),
        }
    }

    /// Where `square` is on the [`turned`](Self::turned) board.
    pub fn turned_square(&self, square: Square, exchange: Turn) -> Square {
        let size = self.size();
        let [layers, rows, columns] = exchange.times(size.lengths()).map(|side| side as u64);
        Size::of_box(rows, columns, layers).square_at(exchange.times(size.point(square)))
    }

    /// The board without any margin that is cut away, and where its top left square was. A box
    /// stays whole, and so does a twisted board, which turns about its middle.
    pub fn trimmed(&self) -> (Self, Square) {
        if !self.is_uniform() || !self.has_holes() {
            return (self.clone(), Square::ORIGIN);
        }
        let (upright, top) = self.without_outer_rows_of_holes();
        let (sideways, left) = upright
            .turned(Turn::TRANSPOSE)
            .without_outer_rows_of_holes();
        (sideways.turned(Turn::TRANSPOSE), Square::new(top, left))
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
            holes.filter(|(_, kind)| **kind == Hole::Cut).count() as u64 == self.columns()
        };
        let rows = self.rows() as usize;
        let top = (0..rows).take_while(is_all_holes).count();
        let end = rows - (top..rows).rev().take_while(is_all_holes).count();
        let kept = self.holes.range(Square::new(top, 0)..Square::new(end, 0));
        board.holes = kept
            .map(|(hole, &kind)| (Square::new(hole.row - top, hole.column), kind))
            .collect();
        board.down.length = (end - top) as u64;
        (board, top)
    }

    /// Brings `point` back round any joined edges, and says whether that mirrored it.
    #[inline]
    pub(crate) fn fold(&self, point: &mut Point) -> bool {
        let mut is_mirrored = false;
        for (axis, along, other) in [(self.down, 1, 2), (self.across, 2, 1)] {
            let laps = axis.laps(point[along]);
            point[along] -= laps * i128::from(axis.length);
            if axis.twists && laps % 2 != 0 {
                point[other] = self.size().lengths()[other] - 1 - point[other];
                is_mirrored = true;
            }
        }
        is_mirrored
    }

    /// Where `step` leads from `from`, be it a hole, unless it leaves the board.
    #[inline]
    pub fn step(&self, from: Square, step: impl Into<Offset>) -> Option<Square> {
        Some(self.advance(from, step.into())?.0)
    }

    /// The same, and what has become of the step there.
    #[inline]
    fn advance(&self, from: Square, step: Offset) -> Option<(Square, Offset)> {
        let size = self.size();
        if !size.is_box() && step.is_flat() {
            let inside = size.step(from, step.flat());
            if inside.is_some() || !(self.down.wraps || self.across.wraps) {
                return Some((inside?, step));
            }
        }
        self.advance_anywhere(from, step)
    }

    fn advance_anywhere(&self, from: Square, mut step: Offset) -> Option<(Square, Offset)> {
        let (size, from) = (self.size(), self.size().point(from));
        let mut point = std::array::from_fn(|axis| from[axis] + i128::from(step.0[axis]));
        if self.fold(&mut point) {
            step = self.twist().apply_in_space(step);
        }
        size.spans(point).then(|| (size.square_at(point), step))
    }

    /// The other squares that repeating `step` leads to, holes included, until it leaves the board
    /// or its square and direction come again. Only on a twisted board can a square come twice.
    #[inline]
    pub fn ride(&self, from: Square, step: impl Into<Offset>) -> impl Iterator<Item = Square> {
        let start = (from, step.into());
        let onward = move |&(at, step): &(Square, Offset)| self.advance(at, step);
        iter::successors(onward(&start), onward)
            .take_while(move |&state| state != start)
            .filter_map(move |(at, _)| (at != from).then_some(at))
    }

    /// Whether each ride by `step` keeps its direction, so that the board falls into
    /// [lines](Self::line).
    pub fn keeps_straight(&self, step: Offset) -> bool {
        !self.is_twisted() || step.flat().rows == 0 || step.flat().columns == 0
    }

    /// `square`, and each that a [straight](Self::keeps_straight) ride from it reaches either way,
    /// once.
    pub fn line(&self, square: Square, step: Offset) -> impl Iterator<Item = Square> {
        let [layers, rows, columns] = step.0;
        let is_loop =
            layers == 0 && (rows == 0 || self.down.wraps) && (columns == 0 || self.across.wraps);
        let behind = (!is_loop).then(|| self.ride(square, step.opposite()));
        let ahead = iter::once(square).chain(self.ride(square, step));
        ahead.chain(behind.into_iter().flatten())
    }

    /// A bound on the length of any [`ride`](Self::ride). Round a torus, one may go on until its
    /// row and its column come again together. A twist doubles the way round.
    pub fn longest_ride(&self) -> u128 {
        let (rows, columns) = (self.rows(), self.columns());
        let untwisted = if self.down.wraps && self.size().area() > 0 {
            u128::from(rows / rows.gcd(columns)) * u128::from(columns)
        } else if self.size().is_box() {
            rows.max(columns).max(self.layers).into()
        } else {
            rows.max(columns).into()
        };
        untwisted.saturating_mul(1 + u128::from(self.is_twisted()))
    }

    /// The number of a rectangle's diagonals in one direction, even if all holes. Joining edges
    /// joins them too, unless there is a twist.
    pub fn diagonals(&self) -> u128 {
        let (rows, columns) = (self.rows(), self.columns());
        let joins = self.axes().map(|axis| axis.wraps && !self.is_twisted());
        match joins {
            _ if self.size().area() == 0 => 0,
            [false, false] => u128::from(rows) + u128::from(columns) - 1,
            [false, true] => columns.into(),
            [true, false] => rows.into(),
            [true, true] => rows.gcd(columns).into(),
        }
    }
}
