//! Pieces of several kinds and both colours on one board.
//!
//! Each kind and colour is counted as a board of one kind is, except that every piece stops a ride.

use guarini_search::{Square, Step};

use crate::grid::{
    complement, count_marked, count_ones, empty_board, for_each_row_reached, strike_out,
};
use crate::moves::{ray, targets};
use crate::piece::Gait;
use crate::{Board, Color, Error, Move, Piece};

/// What stands on a square of a [`MixedBoard`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It steps forward onto an empty square, and attacks the two squares beside that one. White's
    /// forward is up. There is no double step, en passant or promotion.
    Pawn,
    /// It moves as it attacks.
    Piece(Piece),
}

impl Kind {
    /// The gaits that attack, and the one that only moves.
    fn gaits(&self, color: Color) -> (Vec<Gait>, Option<Gait>) {
        let rows = if color == Color::White { -1 } else { 1 };
        let forward = |columns| Gait {
            step: Step { rows, columns },
            rides: false,
        };
        match self {
            Self::Pawn => (vec![forward(-1), forward(1)], Some(forward(0))),
            Self::Piece(piece) => (piece.gaits().to_vec(), None),
        }
    }
}

/// A board on which any square can hold any piece. A king is a piece like any other.
///
/// ```
/// # use guarini_attacks::{MixedBoard, Color, Kind, Piece};
/// let mut army = MixedBoard::new(1, 5)?;
/// army.add(Kind::Piece(Piece::rook()), Color::White, "R....".parse()?);
/// army.add(Kind::Piece(Piece::knight()), Color::Black, "..N..".parse()?);
/// assert_eq!(army.count_moves(), 2);
/// assert_eq!(army.safe_squares()?, "...SS".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MixedBoard {
    groups: Vec<(Kind, Color, Board)>,
    occupied: Board,
    black: Board,
}

impl MixedBoard {
    /// An empty board.
    ///
    /// # Errors
    /// If a side is past [`Board::MAX_SIDE`], or memory runs out.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        Ok(Self {
            groups: Vec::new(),
            occupied: empty_board(rows, columns)?,
            black: empty_board(rows, columns)?,
        })
    }

    /// Puts pieces of one kind and colour on `squares`.
    ///
    /// # Panics
    /// If `squares` is of another size, or one of them is taken.
    pub fn add(&mut self, kind: Kind, color: Color, squares: Board) {
        assert_eq!((squares.rows(), squares.columns()), self.size());
        for row in 0..squares.rows() {
            add_to_row(&mut self.occupied, row, &squares);
            if color == Color::Black {
                add_to_row(&mut self.black, row, &squares);
            }
        }
        self.groups.push((kind, color, squares));
    }

    /// The rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.occupied.rows(), self.occupied.columns())
    }

    /// What was added, in that order.
    pub fn groups(&self) -> &[(Kind, Color, Board)] {
        &self.groups
    }

    /// The empty squares that no piece of either colour attacks.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn safe_squares(&self) -> Result<Board, Error> {
        let mut safe = complement(&self.occupied)?;
        for (kind, color, squares) in &self.groups {
            for gait in kind.gaits(*color).0 {
                strike_out(&mut safe, squares, Some(&self.occupied), gait);
            }
        }
        Ok(safe)
    }

    /// Counts the [`safe_squares`](Self::safe_squares).
    ///
    /// # Errors
    /// If memory runs out.
    pub fn count_safe_squares(&self) -> Result<u64, Error> {
        Ok(count_marked(&self.safe_squares()?))
    }

    /// Counts the moves of both colours: onto an empty square, or onto a piece of the other colour.
    pub fn count_moves(&self) -> u64 {
        let mut count = 0;
        for group @ (kind, color, squares) in &self.groups {
            if matches!(kind, Kind::Piece(piece) if piece.has_overlapping_gaits()) {
                count += self.moves_of(group).count() as u64;
                continue;
            }
            let (attacks, push) = kind.gaits(*color);
            for gait in attacks.into_iter().chain(push) {
                let (may_take, may_stop) = permissions(gait, push);
                for_each_row_reached(squares, Some(&self.occupied), gait, |row, reached| {
                    let words = self.occupied.row_words(row).zip(self.black.row_words(row));
                    count += count_ones(words.zip(reached).map(|((taken, black), reached)| {
                        let enemy = if *color == Color::White {
                            black
                        } else {
                            taken ^ black
                        };
                        reached & ((enemy * u64::from(may_take)) | (!taken * u64::from(may_stop)))
                    }));
                });
            }
        }
        count
    }

    /// The moves that [`count_moves`](Self::count_moves) counts, group by group.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.groups.iter().flat_map(|group| self.moves_of(group))
    }

    /// Each square that a piece attacks on a board of this `shape`, with that piece's colour, and
    /// perhaps more than once. A ride passes over holes, and ends on the first piece in its way.
    pub fn attacks(&self, shape: &guarini_search::Board) -> impl Iterator<Item = (Color, Square)> {
        let targets = move |from, gait| {
            let path = ray(from, gait, shape, &self.occupied);
            path.filter(move |&at| at != from && shape.contains(at))
        };
        self.groups.iter().flat_map(move |(kind, color, squares)| {
            kind.gaits(*color).0.into_iter().flat_map(move |gait| {
                let attacked = squares
                    .pieces()
                    .flat_map(move |from| targets(from.into(), gait));
                attacked.map(|at| (*color, at))
            })
        })
    }

    fn moves_of(
        &self,
        (kind, color, squares): &(Kind, Color, Board),
    ) -> impl Iterator<Item = Move> {
        let (mut gaits, push) = kind.gaits(*color);
        gaits.extend(push);
        squares.pieces().map(Square::from).flat_map(move |from| {
            let may_end = |gait, Square { row, column }| {
                let (may_take, may_stop) = permissions(gait, push);
                if self.occupied.get(row, column) {
                    may_take && self.black.get(row, column) == (*color == Color::White)
                } else {
                    may_stop
                }
            };
            targets(from, &gaits, &self.occupied, may_end)
                .into_iter()
                .map(move |to| Move { from, to })
        })
    }
}

/// Whether a gait may take, and whether it may stop on an empty square. What has a `push` does
/// the one with it, and the other without.
fn permissions(gait: Gait, push: Option<Gait>) -> (bool, bool) {
    push.map_or((true, true), |push| (gait != push, gait == push))
}

fn add_to_row(board: &mut Board, row: usize, added: &Board) {
    let pairs = board.row_words(row).zip(added.row_words(row));
    let words: Vec<_> = pairs
        .map(|(taken, added)| {
            assert_eq!(taken & added, 0, "a square of row {row} is taken");
            taken | added
        })
        .collect();
    board.set_row_words(row, &words);
}
