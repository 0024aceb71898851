//! The questions.

use std::ops::RangeInclusive;

use dashu_int::UBig;
use guarini_search::Point;
use rustc_hash::FxHashSet;

use crate::graph::Graph;
use crate::plan::Plan;
use crate::sizes::{Sizes, product};
use crate::{Board, Control, Count, Piece, Result, Sets, Square, minimum};

/// A piece, and a board to dominate with it. A hole takes no piece and need not be attacked.
///
/// Each question fails if it is cancelled, if it would pass a limit of its [`Control`], or if the
/// board is too large for any method, as one of more than 40,000 squares is.
/// Symmetric copies of a set all count.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) piece: Piece,
    pub(crate) board: Board,
    pub(crate) is_independent: bool,
    pub(crate) is_total: bool,
}

/// The fewest pieces that dominate a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimum {
    /// How many they are.
    pub pieces: u64,
    /// The ways to place them.
    pub count: Count,
}

impl Problem {
    /// The most squares of a board, holes apart.
    #[doc(hidden)]
    pub const MAX_SQUARES: u64 = 40_000;

    /// The most squares that a search is sure to take, and so a list.
    #[doc(hidden)]
    pub const MAX_SEARCHED_SQUARES: u64 = 1024;

    /// Every square must be occupied or attacked.
    pub fn new(piece: Piece, board: Board) -> Self {
        Self {
            piece,
            board,
            is_independent: false,
            is_total: false,
        }
    }

    /// Whether no piece may attack another.
    #[must_use]
    pub fn independent(mut self, is_independent: bool) -> Self {
        self.is_independent = is_independent;
        self
    }

    /// Whether the occupied squares must be attacked too.
    #[must_use]
    pub fn total(mut self, is_total: bool) -> Self {
        self.is_total = is_total;
        self
    }

    /// The number of dominating sets, of any size.
    pub fn count_any(&self, control: &Control<'_>) -> Result<Count> {
        let Some(parts) = self.parts(control)? else {
            return Ok(Count::ZERO);
        };
        let mut total = UBig::ONE;
        for part in &parts {
            let counts =
                Plan::for_counting(part, Sizes::summed(part.len()), control)?.count(control)?;
            total *= counts.iter().sum::<UBig>();
        }
        Ok(Count(total))
    }

    /// The number of dominating sets of each of these sizes, as far as the number of squares.
    pub fn count_each(
        &self,
        pieces: RangeInclusive<u64>,
        control: &Control<'_>,
    ) -> Result<Vec<Count>> {
        let (fewest, most) = self.within_board(pieces).into_inner();
        let mut counts = Vec::new();
        if fewest <= most
            && let Some(parts) = self.parts(control)?
        {
            // Sizes this far below the wanted ones may still be made up by the other parts.
            let squares: usize = parts.iter().map(Graph::len).sum();
            let fewest_of = |part: &Graph<'_>| fewest.saturating_sub(squares - part.len());
            if parts.len() > 1 {
                let words = Sizes::between(0, most).bits(squares) / 64 + 1;
                control.check_time((squares * most) as f64 * words as f64 * 1e-9)?;
            }
            counts.push(UBig::ONE);
            for part in &parts {
                let sizes = Sizes::between(fewest_of(part), most.min(part.len()));
                let own = Plan::for_counting(part, sizes, control)?.count(control)?;
                counts = product(&counts, &own, most);
            }
        }
        let count = |size: usize| Count(counts.get(size).cloned().unwrap_or_default());
        Ok((fewest..=most).map(count).collect())
    }

    /// The fewest pieces that dominate, and the ways to place them. `None` if no set dominates, as
    /// in total domination when no piece can attack some square.
    pub fn count_minimum(&self, control: &Control<'_>) -> Result<Option<Minimum>> {
        let Some(parts) = self.parts(control)? else {
            return Ok(None);
        };
        let (mut pieces, mut count) = (0, UBig::ONE);
        for part in &parts {
            let (fewest, ways) = minimum::count(part, control)?;
            pieces += fewest as u64;
            count *= ways;
        }
        let count = Count(count);
        Ok(Some(Minimum { pieces, count }))
    }

    /// One dominating set that is proven smallest, in reading order. `None` if no set dominates.
    pub fn find_minimum(&self, control: &Control<'_>) -> Result<Option<Vec<Square>>> {
        let Some(parts) = self.parts(control)? else {
            return Ok(None);
        };
        let mut squares = Vec::new();
        for part in &parts {
            let smallest = minimum::find(part, control)?;
            squares.extend(smallest.into_iter().map(|square| part.square(square)));
        }
        Ok(Some(self.checked(squares)))
    }

    /// The dominating sets of these sizes, each in reading order, as they are found.
    pub fn list<'a>(&self, pieces: RangeInclusive<u64>, control: &Control<'a>) -> Result<Sets<'a>> {
        let (fewest, most) = self.within_board(pieces).into_inner();
        let graph = Graph::new(self, control)?;
        Sets::new(&graph, Sizes::between(fewest, most), control)
    }

    /// Whether pieces on these squares, all different and on the board, dominate it as asked.
    pub(crate) fn is_solved_by(&self, squares: &[Square]) -> bool {
        let board = &self.board;
        let pieces = FxHashSet::from_iter(squares.iter().copied().map(Point::of));
        if pieces.len() < squares.len() || !pieces.iter().all(|&at| board.contains(at)) {
            return false;
        }
        let is_attacked = |at| {
            self.piece
                .attacks(board, at)
                .any(|from| pieces.contains(&from))
        };
        board.squares().all(|at| match pieces.contains(&at) {
            true if is_attacked(at) => !self.is_independent,
            true => !self.is_total,
            false => is_attacked(at),
        })
    }

    /// No set leaves the crate without this check, which shares nothing with the methods.
    pub(crate) fn checked(&self, mut squares: Vec<Square>) -> Vec<Square> {
        assert!(self.is_solved_by(&squares), "{squares:?} do not dominate");
        squares.sort_unstable();
        squares
    }

    fn parts(&self, control: &Control<'_>) -> Result<Option<Vec<Graph<'_>>>> {
        let graph = Graph::new(self, control)?;
        Ok(graph.can_be_dominated().then(|| graph.into_parts()))
    }

    fn within_board(&self, pieces: RangeInclusive<u64>) -> RangeInclusive<usize> {
        let narrow = |number: u128| usize::try_from(number).unwrap_or(usize::MAX);
        narrow((*pieces.start()).into())..=narrow(self.board.area().min((*pieces.end()).into()))
    }
}
