//! The maps that take a board to itself, and a piece's moves to its moves.
//!
//! Each is a rotation or reflection, and on a wrapped board a shift besides. A shift along a
//! twisted loop mirrors the squares that cross the join and no others, so it keeps only moves that
//! are their own mirror image. A shift across that loop must keep the line that the twist turns
//! about, or swap it with the other such line of a Klein bottle.

use std::array;
use std::collections::{BTreeMap, BTreeSet};

use dashu_int::UBig;
use rustc_hash::FxHashSet;

use crate::size::Point;
use crate::symmetry::parities;
use crate::{Axis, Board, Error, Hole, Result, Square, Symmetric, Symmetry, Tiling, Turn};

/// The symmetries of a board that also keep some moves. Each list of them starts with the identity.
#[derive(Clone, Debug)]
pub struct Symmetries {
    pub(crate) board: Board,
    /// Those that keep the moves.
    turns: Vec<Turn>,
}

impl Symmetries {
    /// The most squares on a wrapped board whose symmetries, several for each square, are listed.
    pub const MAX_SHIFTED_SQUARES: u64 = 64 * 64;

    /// Those of `board` whose turn `keeps_moves`.
    pub fn new(board: &Board, keeps_moves: impl Fn(Turn) -> bool) -> Self {
        let [down, across] = board.axes();
        let joins_alike = (down.wraps, down.twists) == (across.wraps, across.twists);
        let fits = |&turn: &Turn| (joins_alike || !turn.transposes()) && keeps_moves(turn);
        Self {
            board: board.clone(),
            turns: Turn::of(board.tiling())
                .iter()
                .copied()
                .filter(fits)
                .collect(),
        }
    }

    /// Those that fix the top left square of a torus without holes.
    pub fn about_origin(&self) -> Vec<Symmetry> {
        let unshifted = |centred: Symmetry| Symmetry::new(centred.turn, 0, 0);
        self.candidates().into_iter().map(unshifted).collect()
    }

    /// The rotations and reflections about the centre.
    pub fn about_centre(&self) -> Vec<Symmetry> {
        let mut centred = self.candidates();
        centred.retain(|&symmetry| self.keeps_holes(symmetry));
        centred
    }

    /// The one about the centre that makes `turn`, if there is one.
    pub fn centred(&self, turn: Turn) -> Option<Symmetry> {
        let mut centred = self.about_centre().into_iter();
        centred.find(|symmetry| symmetry.turn == turn)
    }

    /// The one with this name.
    ///
    /// # Errors
    ///
    /// [`Error::NotSymmetric`] if it is not among them.
    pub fn named(&self, map: Symmetric) -> Result<Symmetry> {
        self.centred(map.turn(self.board.tiling()))
            .ok_or(Error::NotSymmetric(map))
    }

    /// The image of each cell of the board's [`Graph`](crate::Graph).
    pub fn permutation(&self, symmetry: Symmetry) -> Vec<u32> {
        let squares: Vec<Square> = self.board.squares().collect();
        let cell = |square| squares.partition_point(|&other| other < square) as u32;
        let image = |&square| cell(symmetry.apply(square, &self.board));
        squares.iter().map(image).collect()
    }

    /// Fails if the board has too many shifts to go through.
    pub fn check_shifts(&self) -> Result<()> {
        if self.board.wraps_columns() && self.board.size().area() > Self::MAX_SHIFTED_SQUARES {
            return Err(Error::OutOfReach);
        }
        Ok(())
    }

    /// All of them. A wrapped board has a shift to try for every square, holes included.
    pub fn all(&self) -> Vec<Symmetry> {
        let [down, across] = self.board.axes();
        let mut all = Vec::new();
        for Symmetry { turn, shift } in self.candidates() {
            let columns = self.shifts(across, shift[2]);
            for row in self.shifts(down, shift[1]) {
                let shifts = columns.iter().map(|&column| [shift[0], row, column]);
                all.extend(shifts.map(|shift| Symmetry { turn, shift }));
            }
        }
        all.retain(|&symmetry| self.keeps_holes(symmetry));
        all
    }

    /// The shifts along `axis` that go with a turn, given the one that keeps the centre.
    fn shifts(&self, axis: Axis, centred: i128) -> Vec<i128> {
        let length = i128::from(axis.length);
        let is_free =
            !self.board.is_twisted() || axis.twists && self.turns.contains(&self.board.twist());
        if !axis.wraps || length == 0 {
            vec![centred]
        } else if is_free {
            (0..length).collect()
        } else if !axis.twists && length % 2 == 0 {
            vec![centred, (centred + length / 2) % length]
        } else {
            vec![centred]
        }
    }

    /// Each turn that can be shifted to take the board's outline onto itself, with that shift.
    fn candidates(&self) -> Vec<Symmetry> {
        let (size, outline) = (self.board.size(), self.outline());
        let least = |turn: Turn| -> Point {
            let along = |axis: usize| outline.iter().map(|&point| turn.times(point)[axis]).min();
            array::from_fn(|axis| along(axis).unwrap_or(0))
        };
        let corner = least(Turn::NONE);
        let shifted = |&turn: &Turn| {
            let image = least(turn);
            let shift = array::from_fn(|axis| corner[axis] - image[axis]);
            Symmetry { turn, shift }
        };
        let fits = |symmetry: &Symmetry| {
            let stays_inside = |&point: &Point| size.spans(symmetry.moved(point));
            symmetry.turn == Turn::NONE || !outline.is_empty() && outline.iter().all(stays_inside)
        };
        self.turns.iter().map(shifted).filter(fits).collect()
    }

    /// Whether the grid's corners may be left outside it by a symmetry.
    fn is_cut_from_hexagons(&self) -> bool {
        self.board.tiling() == Tiling::Hexagons && self.board.has_holes()
    }

    /// Points whose convex hull a symmetry must keep.
    fn outline(&self) -> Vec<Point> {
        let (board, size) = (&self.board, self.board.size());
        if size.area() == 0 {
            return Vec::new();
        }
        if self.is_cut_from_hexagons() {
            let cells = size
                .squares()
                .filter(|&at| board.hole(at) != Some(Hole::Cut));
            return cells.map(|cell| size.point(cell)).collect();
        }
        let last = size.lengths().map(|length| length - 1);
        let corner = |ends: i128| array::from_fn(|axis| last[axis] * (ends >> axis & 1));
        (0..8).map(corner).collect()
    }

    fn keeps_holes(&self, symmetry: Symmetry) -> bool {
        let board = &self.board;
        let keeps = |square| board.hole(symmetry.apply(square, board)) == board.hole(square);
        if self.is_cut_from_hexagons() {
            let mut cells = board.size().squares();
            return cells.all(|cell| board.hole(cell) == Some(Hole::Cut) || keeps(cell));
        }
        board.holes().all(keeps)
    }

    /// One from each conjugacy class, with the size of the class. The board must have a square.
    ///
    /// Conjugates fix equally many placements.
    pub fn classes(&self) -> Vec<(Symmetry, UBig)> {
        let all = self.all();
        let mut seen = FxHashSet::default();
        let mut classes = Vec::new();
        for &symmetry in &all {
            if !seen.contains(&symmetry) {
                let before = seen.len();
                seen.extend(
                    all.iter()
                        .map(|&other| symmetry.conjugate(other, &self.board)),
                );
                classes.push((symmetry, UBig::from(seen.len() - before)));
            }
        }
        classes
    }

    /// The [`classes`](Self::classes) of a board without holes. A cylinder's or a torus's are found
    /// without listing its shifts.
    ///
    /// A symmetry that slides along a loop and takes more than `pieces` steps to come round fixes
    /// no placement of that many but the empty one. All those are lumped together, as the last.
    pub fn classes_for(&self, pieces: u64) -> Vec<(Symmetry, UBig)> {
        if !self.board.is_uniform() || self.board.tiling() != Tiling::Squares {
            return self.classes();
        }
        // The shifts that are not conjugate to each other, and how many each stands for.
        let shifts =
            |Axis { length, wraps, .. }, negates: bool, centred: i128| match (wraps, negates) {
                (false, _) => (BTreeSet::from([centred as u64]), 1),
                (true, true) => ((0..parities(length)).collect(), length / parities(length)),
                (true, false) => {
                    let orders =
                        (1..=pieces.clamp(1, length)).filter(|&order| length.is_multiple_of(order));
                    let slides = orders
                        .flat_map(|order| (0..order).map(move |times| length / order * times));
                    (slides.collect(), 1)
                }
            };
        let (board, centred) = (&self.board, self.about_centre());
        let [down, across] = board.axes();
        let mut classes = BTreeMap::<Symmetry, UBig>::new();
        for &linear @ Symmetry { turn, shift } in &centred {
            let (rows, as_down) = if turn.transposes() && down.wraps {
                (BTreeSet::from([0]), down.length)
            } else {
                shifts(down, turn.negates()[0], shift[1])
            };
            let (columns, as_right) = shifts(across, linear.reverses_columns(), shift[2]);
            for &row in &rows {
                for &column in &columns {
                    let symmetry = Symmetry::new(turn, row, column);
                    let conjugate = |&other| symmetry.conjugate(other, board).least_shift(board);
                    let least = centred.iter().map(conjugate).fold(symmetry, Ord::min);
                    *classes.entry(least).or_default() += UBig::from(as_down) * as_right;
                }
            }
        }
        let [downs, rights] = board
            .axes()
            .map(|axis| if axis.wraps { axis.length } else { 1 });
        let rest = UBig::from(centred.len()) * downs * rights - classes.values().sum::<UBig>();
        let slide = Symmetry::new(
            Turn::NONE,
            (downs > rights).into(),
            (downs <= rights).into(),
        );
        let lumped = (!rest.is_zero()).then_some((slide, rest));
        classes.into_iter().chain(lumped).collect()
    }
}
