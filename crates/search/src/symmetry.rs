//! The maps that take a board to itself, and a piece's moves to its moves.
//!
//! Each is a rotation or reflection, and on a wrapped board a shift besides.

use std::collections::{BTreeMap, BTreeSet};

use dashu_int::UBig;
use rustc_hash::FxHashSet;

use crate::{Axis, Board, Error, Result, Square, Symmetric, Turn};

/// A turn and then a shift, both modulo the board's sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symmetry {
    turn: Turn,
    shift: Square,
}

impl Symmetry {
    /// The map that moves nothing.
    pub const IDENTITY: Self = Self::new(Turn::NONE, 0, 0);

    const fn new(turn: Turn, down: u64, right: u64) -> Self {
        let shift = Square::new(down as usize, right as usize);
        Self { turn, shift }
    }

    /// What it does to steps.
    pub const fn turn(self) -> Turn {
        self.turn
    }

    /// The same symmetry, as seen on the transposed board.
    #[must_use]
    pub fn transposed(mut self) -> Self {
        std::mem::swap(&mut self.turn.negates_row, &mut self.turn.negates_column);
        self.shift = self.shift.transposed();
        self
    }

    /// The image of `square`.
    #[inline]
    pub fn apply(self, square: Square, board: &Board) -> Square {
        let along = |at: usize, negates: bool, shift: usize, side: u64| {
            let at = if negates { side as usize - at } else { at };
            let room = side as usize - shift;
            if at < room { at + shift } else { at - room }
        };
        let Self { turn, shift } = self;
        let from = if turn.transposes {
            square.transposed()
        } else {
            square
        };
        Square::new(
            along(from.row, turn.negates_row, shift.row, board.rows()),
            along(
                from.column,
                turn.negates_column,
                shift.column,
                board.columns(),
            ),
        )
    }

    fn then(self, next: Self, board: &Board) -> Self {
        Self {
            turn: Turn::doing(|step| next.turn.apply(self.turn.apply(step))),
            shift: next.apply(self.shift, board),
        }
    }

    fn inverse(self, board: &Board) -> Self {
        // Four times any turn is none, so three times undoes it.
        let turn = Turn::doing(|step| (0..3).fold(step, |step, _| self.turn.apply(step)));
        let opposite = Turn::doing(|step| Turn::HALF.apply(turn.apply(step)));
        let shift = Self::new(opposite, 0, 0).apply(self.shift, board);
        Self { turn, shift }
    }

    fn conjugate(self, by: Self, board: &Board) -> Self {
        by.inverse(board).then(self, board).then(by, board)
    }

    /// Whether conjugating it by a shift can add 2 to its last shift, once a transposing symmetry
    /// has its first shift at 0.
    fn reverses_columns(self) -> bool {
        self.turn.negates_column != (self.turn.transposes && self.turn.negates_row)
    }

    /// The least of its conjugates by the shifts of the board.
    fn least_shift(mut self, board: &Board) -> Self {
        if self.turn.transposes && board.wraps_rows() {
            let down = Self::new(Turn::NONE, self.shift.row as u64, 0);
            self = self.conjugate(down.inverse(board), board);
        } else if self.turn.negates_row && board.wraps_rows() {
            self.shift.row %= parities(board.rows()) as usize;
        }
        if self.reverses_columns() && board.wraps_columns() {
            self.shift.column %= parities(board.columns()) as usize;
        }
        self
    }
}

/// The symmetries of a board that also keep some moves. Each list of them starts with the identity.
#[derive(Clone, Debug)]
pub struct Symmetries {
    pub(crate) board: Board,
    /// Those that keep the board's sides, and the moves.
    turns: Vec<Turn>,
}

impl Symmetries {
    /// The most squares on a wrapped board whose symmetries, several for each square, are listed.
    pub const MAX_SHIFTED_SQUARES: u64 = 64 * 64;

    /// Those of `board` whose turn `keeps_moves`.
    pub fn new(board: &Board, keeps_moves: impl Fn(Turn) -> bool) -> Self {
        let [down, across] = board.axes();
        let fits = |&turn: &Turn| (!turn.transposes || down == across) && keeps_moves(turn);
        Self {
            board: board.clone(),
            turns: Turn::all().into_iter().filter(fits).collect(),
        }
    }

    /// Those that fix the top left square of a torus without holes.
    pub fn about_origin(&self) -> Vec<Symmetry> {
        let unshifted = |&turn| Symmetry::new(turn, 0, 0);
        self.turns.iter().map(unshifted).collect()
    }

    /// The rotations and reflections about the centre.
    pub fn about_centre(&self) -> Vec<Symmetry> {
        self.listed(false)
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
        self.centred(map.turn()).ok_or(Error::NotSymmetric(map))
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
        self.listed(true)
    }

    fn listed(&self, slides: bool) -> Vec<Symmetry> {
        let shifts = |axis: Axis, negates: bool| {
            let last = axis.length.saturating_sub(1);
            let centred = if negates { last } else { 0 };
            if slides && axis.wraps {
                0..=last
            } else {
                centred..=centred
            }
        };
        let (board, mut all) = (&self.board, Vec::new());
        let [down, across] = board.axes();
        for &turn in &self.turns {
            for row in shifts(down, turn.negates_row) {
                let columns = shifts(across, turn.negates_column);
                all.extend(columns.map(|column| Symmetry::new(turn, row, column)));
            }
        }
        all.retain(|symmetry| {
            board
                .holes()
                .all(|hole| !board.contains(symmetry.apply(hole, board)))
        });
        all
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

    /// The [`classes`](Self::classes) of a board without holes, found without listing its shifts.
    ///
    /// A symmetry that slides along a loop and takes more than `pieces` steps to come round fixes
    /// no placement of that many but the empty one. All those are lumped together, as the last.
    pub fn classes_for(&self, pieces: u64) -> Vec<(Symmetry, UBig)> {
        // The shifts that are not conjugate to each other, and how many each stands for.
        let shifts = |Axis { length, wraps }, negates: bool, centred: usize| match (wraps, negates)
        {
            (false, _) => (BTreeSet::from([centred as u64]), 1),
            (true, true) => ((0..parities(length)).collect(), length / parities(length)),
            (true, false) => {
                let orders =
                    (1..=pieces.clamp(1, length)).filter(|&order| length.is_multiple_of(order));
                let slides =
                    orders.flat_map(|order| (0..order).map(move |times| length / order * times));
                (slides.collect(), 1)
            }
        };
        let (board, centred) = (&self.board, self.about_centre());
        let [down, across] = board.axes();
        let mut classes = BTreeMap::<Symmetry, UBig>::new();
        for &linear @ Symmetry { turn, shift } in &centred {
            let (rows, as_down) = if turn.transposes && down.wraps {
                (BTreeSet::from([0]), down.length)
            } else {
                shifts(down, turn.negates_row, shift.row)
            };
            let (columns, as_right) = shifts(across, linear.reverses_columns(), shift.column);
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

/// Round a loop of odd length, steps of 2 reach every square.
fn parities(side: u64) -> u64 {
    2 - side % 2
}
