use std::ops::Add;

use guarini_search::{Board, Square, Step, Turn};
use rustc_hash::FxHashSet;

/// A piece, as the leaps it makes once and the rides it repeats.
///
/// Every piece moves alike in all eight directions. Two pieces are equal when they move alike,
/// however they were spelt.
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
    /// Every way it moves.
    gaits: Vec<Gait>,
    /// The fewest leaps and rides that reach the same squares of an empty board.
    leaps: Vec<Step>,
    rides: Vec<Step>,
}

/// One way to move: a step taken once, or repeated until something is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Gait {
    pub(crate) step: Step,
    pub(crate) rides: bool,
}

/// A step written as its two lengths, and standing for all its directions.
pub(crate) type Lengths = (i64, i64);

impl Piece {
    /// The longest side of one step.
    pub const MAX_STEP: u32 = 1000;

    pub(crate) fn from_lengths(leaps: &[Lengths], rides: &[Lengths]) -> Self {
        let mut gaits = Vec::new();
        for (lengths, rides) in [(leaps, false), (rides, true)] {
            let in_all_directions = |&(a, b)| Turn::all().map(|turn| turn.apply(Step::new(a, b)));
            let steps = lengths.iter().flat_map(in_all_directions);
            gaits.extend(steps.map(|step| Gait { step, rides }));
        }
        Self::from_gaits(gaits)
    }

    fn from_gaits(mut gaits: Vec<Gait>) -> Self {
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
        }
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

    fn checked_lengths(a: u32, b: u32) -> Option<Lengths> {
        (1..=Self::MAX_STEP)
            .contains(&a.max(b))
            .then_some((a.into(), b.into()))
    }

    /// The piece that leaps `a` squares one way and `b` the other.
    ///
    /// Returns `None` if both are 0 or either is past [`MAX_STEP`](Self::MAX_STEP).
    pub fn leaper(a: u32, b: u32) -> Option<Self> {
        Some(Self::from_lengths(&[Self::checked_lengths(a, b)?], &[]))
    }

    /// The piece that repeats the leap of [`leaper(a, b)`](Self::leaper) in a straight line.
    pub fn rider(a: u32, b: u32) -> Option<Self> {
        Some(Self::from_lengths(&[], &[Self::checked_lengths(a, b)?]))
    }

    /// One square in any direction.
    pub fn king() -> Self {
        Self::from_lengths(&[(0, 1), (1, 1)], &[])
    }

    /// Rook and bishop in one.
    pub fn queen() -> Self {
        Self::rook() + Self::bishop()
    }

    /// Any distance along a row or column.
    pub fn rook() -> Self {
        Self::from_lengths(&[], &[(0, 1)])
    }

    /// Any distance along a diagonal.
    pub fn bishop() -> Self {
        Self::from_lengths(&[], &[(1, 1)])
    }

    /// One square one way and two the other.
    pub fn knight() -> Self {
        Self::from_lengths(&[(1, 2)], &[])
    }

    /// The steps it takes once, in every direction, less any that lies on one of its rides.
    pub fn leaps(&self) -> &[Step] {
        &self.leaps
    }

    /// The steps it repeats, in every direction, less any that is a multiple of another.
    pub fn rides(&self) -> &[Step] {
        &self.rides
    }

    /// One of each two opposite [`rides`](Self::rides): the one that leads on in reading order.
    pub fn forward_rides(&self) -> impl Iterator<Item = Step> + Clone {
        self.rides.iter().copied().filter(|&ride| ride > Step::ZERO)
    }

    /// Whether it makes every move of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        self.clone() + other.clone() == *self
    }

    /// The piece as it moves once rows have become columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::from_gaits(self.turned_gaits(Turn::TRANSPOSE).collect())
    }

    pub(crate) fn is_kept_by(&self, turn: Turn) -> bool {
        self.turned_gaits(turn)
            .all(|gait| self.gaits.binary_search(&gait).is_ok())
    }

    fn turned_gaits(&self, turn: Turn) -> impl Iterator<Item = Gait> {
        self.gaits.iter().map(move |&Gait { step, rides }| {
            let step = turn.apply(step);
            Gait { step, rides }
        })
    }

    /// The other squares that it leaps to from `from`, holes included, some perhaps twice.
    pub(crate) fn landings(&self, board: &Board, from: Square) -> impl Iterator<Item = Square> {
        let leaps = self
            .leaps
            .iter()
            .filter_map(move |&leap| board.step(from, leap));
        leaps.filter(move |&at| at != from)
    }

    /// The other squares that it attacks from `from`, holes included, some perhaps twice.
    pub fn attacks(&self, board: &Board, from: Square) -> impl Iterator<Item = Square> {
        let rides = self
            .rides
            .iter()
            .flat_map(move |&ride| board.ride(from, ride));
        self.landings(board, from).chain(rides)
    }

    /// How many squares it attacks from the middle of the board, holes included.
    pub fn strength(&self, board: &Board) -> usize {
        let middle = Square::new(board.rows() as usize / 2, board.columns() as usize / 2);
        if !board.size().contains(middle) {
            return 0;
        }
        self.attacks(board, middle).collect::<FxHashSet<_>>().len()
    }

    /// A bound on how many [`attacks`](Self::attacks) it has from any square.
    pub fn most_attacks(&self, board: &Board) -> f64 {
        self.leaps.len() as f64 + self.rides.len() as f64 * board.longest_ride() as f64
    }
}

/// The piece with the moves of both.
impl Add for Piece {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.gaits.extend(other.gaits);
        Self::from_gaits(self.gaits)
    }
}
