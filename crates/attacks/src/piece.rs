use std::borrow::Cow;
use std::ops::Add;

use guarini_search::{Board, Offset, Square, Step, Tiling, Turn};
use rustc_hash::FxHashSet;

use crate::names::{DIAGONAL, KING_PARTS, OBLIQUE, QUEEN_PARTS, STRAIGHT};
use crate::part::{Part, Sum, Way};

/// A piece, as the leaps it makes once and the rides it repeats.
///
/// It can take each of its steps backwards too. Two pieces are equal when they move alike on
/// squares, however they were spelt. The spelling says how they move [`on`](Self::on) other cells.
///
/// ```
/// # use guarini_attacks::Piece;
/// let empress: Piece = "rook+knight".parse()?;
/// assert_eq!(empress, Piece::rook() + Piece::knight());
/// assert_eq!(empress.to_string(), "empress");
/// assert_eq!((empress.leaps().len(), empress.rides().len()), (8, 4));
/// # Ok::<(), guarini_attacks::ParsePieceError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Every way it moves within a layer.
    gaits: Vec<Gait>,
    /// The fewest leaps and rides that reach the same squares of an empty board.
    leaps: Vec<Step>,
    rides: Vec<Step>,
    /// The steps to other layers of a box, each with whether it is ridden.
    climbs: Vec<(Offset, bool)>,
    /// The cells that all those steps are for.
    tiling: Tiling,
    sum: Sum,
}

/// One way to move: a step taken once, or repeated until something is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Gait {
    pub(crate) step: Step,
    pub(crate) rides: bool,
}

impl Piece {
    /// The longest side of one step.
    pub const MAX_STEP: u32 = 1000;

    pub(crate) fn of(parts: &[Part]) -> Self {
        Self::on_tiling(parts, Tiling::Squares)
    }

    fn on_tiling(parts: &[Part], tiling: Tiling) -> Self {
        let (sum, mut gaits, mut climbs) = (Sum::new(parts), Vec::new(), Vec::new());
        for part in &sum.0 {
            for offset in part.way().steps(tiling) {
                let (step, rides) = (offset.flat(), part.rides());
                if offset.is_flat() {
                    gaits.push(Gait { step, rides });
                } else {
                    climbs.push((offset, rides));
                }
            }
        }
        climbs.sort_unstable_by_key(|&(offset, rides)| (offset, !rides));
        climbs.dedup_by_key(|&mut (offset, _)| offset);
        // A ride sorts before the leap with its step, which adds nothing to it.
        gaits.sort_unstable_by_key(|gait| (gait.step, !gait.rides));
        gaits.dedup_by_key(|gait| gait.step);
        let is_covered = |long: &Gait| {
            let covers = |short: &Gait| short.rides && short.step.rides_to(long.step);
            gaits.iter().any(|short| short != long && covers(short))
        };
        let needed = |rides: bool| {
            let needed = gaits
                .iter()
                .filter(|gait| gait.rides == rides && !is_covered(gait));
            needed.map(|gait| gait.step).collect()
        };
        let (leaps, rides) = (needed(false), needed(true));
        Self {
            gaits,
            leaps,
            rides,
            climbs,
            tiling,
            sum,
        }
    }

    /// The piece as it moves on the cells of `board`.
    ///
    /// On hexagons the named pieces are Gliński's. In a box a leaper or a rider moves in any two
    /// axes, and the king and the queen in all three too. A move along one line stays as it is.
    ///
    /// ```
    /// # use guarini_attacks::Piece;
    /// # use guarini_search::{Board, BoardShape};
    /// let hexagon = Board::shaped(BoardShape::Hexagon, 6)?;
    /// assert_eq!(Piece::knight().on(&hexagon).leaps().len(), 12);
    /// # Ok::<(), guarini_search::Error>(())
    /// ```
    pub fn on(&self, board: &Board) -> Cow<'_, Self> {
        if self.suits(board) {
            Cow::Borrowed(self)
        } else {
            Cow::Owned(Self::on_tiling(self.parts(), board.tiling()))
        }
    }

    /// Steps that were worked out for hexagons or cubes are steps on squares as well.
    #[inline]
    fn suits(&self, board: &Board) -> bool {
        board.tiling() == Tiling::Squares || board.tiling() == self.tiling
    }

    pub(crate) fn parts(&self) -> &[Part] {
        &self.sum.0
    }

    pub(crate) fn gaits(&self) -> &[Gait] {
        &self.gaits
    }

    /// Whether two of its gaits can lead from one square to the same other, as in `rook+leaper:0,2`.
    pub(crate) fn has_overlapping_gaits(&self) -> bool {
        let overlap = |a: &Gait, b: &Gait| {
            let same_way = a.step.direction() == b.step.direction();
            a != b && a.rides && (a.step.rides_to(b.step) || b.rides && same_way)
        };
        self.gaits
            .iter()
            .any(|a| self.gaits.iter().any(|b| overlap(a, b)))
    }

    fn every_way(a: u32, b: u32) -> Option<Way> {
        let (short, long) = (a.min(b), a.max(b));
        (1..=Self::MAX_STEP)
            .contains(&long)
            .then_some(Way::Every(short.into(), long.into()))
    }

    fn one_line(rows: i32, columns: i32) -> Option<Way> {
        Self::every_way(rows.unsigned_abs(), columns.unsigned_abs())?;
        Some(Way::line(Step::new(rows.into(), columns.into()).into()))
    }

    /// The piece that leaps `a` squares one way and `b` the other.
    ///
    /// Returns `None` if both are 0 or either is past [`MAX_STEP`](Self::MAX_STEP).
    pub fn leaper(a: u32, b: u32) -> Option<Self> {
        Some(Self::of(&[Part::Leap(Self::every_way(a, b)?)]))
    }

    /// The piece that repeats the leap of [`leaper(a, b)`](Self::leaper) in a straight line.
    pub fn rider(a: u32, b: u32) -> Option<Self> {
        Some(Self::of(&[Part::Ride(Self::every_way(a, b)?)]))
    }

    /// The piece that leaps so many `rows` down and `columns` to the right, or back, and no other
    /// way. The limits are a [`leaper`](Self::leaper)'s.
    pub fn leap(rows: i32, columns: i32) -> Option<Self> {
        Some(Self::of(&[Part::Leap(Self::one_line(rows, columns)?)]))
    }

    /// The piece that repeats that [`leap`](Self::leap).
    pub fn ride(rows: i32, columns: i32) -> Option<Self> {
        Some(Self::of(&[Part::Ride(Self::one_line(rows, columns)?)]))
    }

    /// One square in any direction.
    pub fn king() -> Self {
        Self::of(&KING_PARTS)
    }

    /// Rook and bishop in one.
    pub fn queen() -> Self {
        Self::of(&QUEEN_PARTS)
    }

    /// Any distance along a row or column.
    pub fn rook() -> Self {
        Self::of(&[Part::Ride(STRAIGHT)])
    }

    /// Any distance along a diagonal.
    pub fn bishop() -> Self {
        Self::of(&[Part::Ride(DIAGONAL)])
    }

    /// One square one way and two the other.
    pub fn knight() -> Self {
        Self::of(&[Part::Leap(OBLIQUE)])
    }

    /// The steps it takes once within a layer, less any that lies on one of its rides.
    pub fn leaps(&self) -> &[Step] {
        &self.leaps
    }

    /// The steps it repeats within a layer, less any that is a multiple of another.
    pub fn rides(&self) -> &[Step] {
        &self.rides
    }

    /// One of each two opposite [`rides`](Self::rides): the one that leads on in reading order.
    pub fn forward_rides(&self) -> impl Iterator<Item = Step> + Clone {
        self.rides.iter().copied().filter(|&ride| ride > Step::ZERO)
    }

    /// Whether it makes every move of `other`, on the same cells.
    pub fn includes(&self, other: &Self) -> bool {
        self.tiling == other.tiling && self.clone() + other.clone() == *self
    }

    /// The piece as it moves on a board that is [turned](Board::turned) by `exchange`.
    #[must_use]
    pub fn turned(&self, exchange: Turn) -> Self {
        let parts = self.parts().iter().map(|part| part.turned(exchange));
        Self::on_tiling(&parts.collect::<Vec<_>>(), self.tiling)
    }

    /// The piece as it moves once rows have become columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        self.turned(Turn::TRANSPOSE)
    }

    /// Whether `turn` takes each of its moves to one of its moves.
    pub fn is_kept_by(&self, turn: Turn) -> bool {
        self.steps().all(|(step, rides)| {
            let image = (turn.apply_in_space(step), rides);
            self.steps().any(|other| other == image)
        })
    }

    /// Whether it moves on squares, and alike in all eight directions.
    pub fn is_even_handed(&self) -> bool {
        let has_line = self
            .parts()
            .iter()
            .any(|part| matches!(part.way(), Way::Line(_)));
        let is_kept = || [Turn::LEFT_RIGHT, Turn::TRANSPOSE].map(|turn| self.is_kept_by(turn));
        self.tiling == Tiling::Squares && (!has_line || is_kept() == [true; 2])
    }

    /// Whether it attacks each square of `board` that it is attacked from. Over a twisted edge,
    /// the way back is a step's mirror image.
    pub fn is_mutual_on(&self, board: &Board) -> bool {
        !board.is_twisted() || self.is_kept_by(board.twist())
    }

    /// Each of its [`leaps`](Self::leaps) and [`rides`](Self::rides), and each step to another
    /// layer, with whether it is ridden.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Offset, bool)> {
        let leaps = self.leaps.iter().map(|&leap| (leap.into(), false));
        let rides = self.rides.iter().map(|&ride| (ride.into(), true));
        leaps.chain(rides).chain(self.climbs.iter().copied())
    }

    /// The other squares that it attacks from `from`, holes included, some perhaps twice.
    ///
    /// # Panics
    ///
    /// If the board's cells are not squares, and the piece has not been put [`on`](Self::on) them.
    pub fn attacks(&self, board: &Board, from: Square) -> impl Iterator<Item = Square> {
        assert!(self.suits(board), "the piece's steps are for other cells");
        let leaps = self.leaps.iter();
        let landings = leaps.filter_map(move |&leap| board.step(from, leap));
        let rides = self
            .rides
            .iter()
            .flat_map(move |&ride| board.ride(from, ride));
        let climbs = self.climbs.iter().flat_map(move |&(step, rides)| {
            let most = if rides { usize::MAX } else { 1 };
            board.ride(from, step).take(most)
        });
        landings
            .filter(move |&at| at != from)
            .chain(rides)
            .chain(climbs)
    }

    /// How many squares it attacks from the middle of the board, holes included.
    pub fn strength(&self, board: &Board) -> usize {
        if board.size().area() == 0 {
            return 0;
        }
        let piece = self.on(board);
        let attacks = piece.attacks(board, board.size().middle());
        attacks.collect::<FxHashSet<_>>().len()
    }

    /// A bound on how many [`attacks`](Self::attacks) it has from any square.
    pub fn most_attacks(&self, board: &Board) -> f64 {
        let longest = board.longest_ride() as f64;
        let reach = |(_, rides)| if rides { longest } else { 1.0 };
        self.on(board).steps().map(reach).sum()
    }
}

/// The piece with the moves of both.
impl Add for Piece {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let parts = [self.parts(), other.parts()].concat();
        Self::on_tiling(&parts, self.tiling.max(other.tiling))
    }
}
