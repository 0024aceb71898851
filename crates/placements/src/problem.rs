//! A question in the form that every method takes.

use dashu_int::UBig;
use guarini_attacks::{Piece, symmetries};
use guarini_search::{Board, Hole, Result, Symmetric, Symmetries, Symmetry};

/// What is wanted, and so what the entries of the [`Answer`] mean.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// So many of each piece. The answer has one entry.
    Exactly(Vec<u64>),
    /// Any number of one piece. The answer has one entry.
    Any,
    /// Each number of one piece up to this. Entry k is for k pieces; missing entries are 0.
    UpTo(u64),
    /// As many of one piece as fit. The answer is that number, then the count.
    Most,
}

/// Counts, as the [`Goal`] lays them out.
pub(crate) type Answer = Vec<UBig>;

impl Goal {
    /// The most pieces in any placement that matters.
    pub(crate) fn top(&self) -> u64 {
        match self {
            Self::Exactly(numbers) => numbers.iter().fold(0, |sum, &n| sum.saturating_add(n)),
            Self::UpTo(top) => *top,
            Self::Any | Self::Most => u64::MAX,
        }
    }

    /// So many of each group, or at most so many of the only one.
    pub(crate) fn numbers(&self) -> Vec<u64> {
        match self {
            Self::Exactly(numbers) => numbers.clone(),
            _ => vec![self.top()],
        }
    }

    /// The fewest pieces in any placement that matters, if they are of one kind, and otherwise 0.
    pub(crate) fn fewest_of_one_kind(&self) -> u64 {
        match self {
            Self::Exactly(numbers) if numbers.len() == 1 => numbers[0],
            _ => 0,
        }
    }

    /// The answer, given the count for each number of one piece up to [`Self::top`].
    pub(crate) fn answer_from(&self, mut by_number: Vec<UBig>) -> Answer {
        while by_number.last().is_some_and(UBig::is_zero) {
            by_number.pop();
        }
        match self {
            Self::Exactly(_) => {
                let index = usize::try_from(self.top()).unwrap_or(usize::MAX);
                vec![by_number.into_iter().nth(index).unwrap_or_default()]
            }
            Self::Any => vec![by_number.into_iter().sum()],
            Self::UpTo(_) => by_number,
            Self::Most => {
                let count = by_number.pop().unwrap_or_default();
                vec![by_number.len().into(), count]
            }
        }
    }
}

/// The placements of `pieces` on `board` that `symmetry` leaves as they are.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Problem {
    /// One for each group. Only [`Goal::Exactly`] has more than one.
    pub(crate) pieces: Vec<Piece>,
    pub(crate) goal: Goal,
    pub(crate) board: Board,
    /// The identity, unless one was asked for or this is a term of Burnside's lemma.
    pub(crate) symmetry: Symmetry,
}

impl Problem {
    pub(crate) fn new(pieces: Vec<Piece>, goal: Goal, mut board: Board) -> Self {
        // Only the matrix keeps each of several groups from attacking the pieces that are given.
        if let [piece] = &pieces[..] {
            let threats = piece.threats_to_given(&board);
            board = (board.with_holes_of(Hole::Barred, threats)).expect("they are on the board");
        }
        let on_board = |piece: &Piece| piece.on(&board).into_owned();
        Self {
            pieces: pieces.iter().map(on_board).collect(),
            goal,
            board,
            symmetry: Symmetry::IDENTITY,
        }
    }

    /// The symmetries that keep the board and the moves of every piece.
    pub(crate) fn symmetries(&self) -> Symmetries {
        symmetries(&self.board, &self.pieces)
    }

    /// Whether two pieces clash or not by the rows and columns between them, whatever the signs of
    /// those and whichever is which, and all groups have the same squares to choose from.
    pub(crate) fn is_classical(&self) -> bool {
        self.board.is_uniform()
            && self.pieces.iter().all(Piece::is_even_handed)
            && (self.pieces.len() == 1 || self.board.given().next().is_none())
    }

    /// The one that `map` names, or else the identity. Any map keeps a board without squares.
    pub(crate) fn named_symmetry(&self, map: Option<Symmetric>) -> Result<Symmetry> {
        match map {
            Some(map) if self.board.area() > 0 => self.symmetries().named(map),
            _ => Ok(Symmetry::IDENTITY),
        }
    }

    /// The moves of all the pieces, since any may be the attacker.
    pub(crate) fn moves(&self) -> Option<Piece> {
        self.pieces.iter().cloned().reduce(|a, b| a + b)
    }

    /// The piece, if there is one kind and no symmetry to keep.
    pub(crate) fn only_piece(&self) -> Option<&Piece> {
        match self.pieces.as_slice() {
            [piece] if self.symmetry == Symmetry::IDENTITY => Some(piece),
            _ => None,
        }
    }
}
