//! A board with holes, and the pieces on it.

use std::fmt::{self, Write};
use std::str::FromStr;

use guarini_core::Color;
use guarini_search::{Size, Square};

use crate::route::Move;

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// No square at all: a piece may leap over a hole but not land on it.
    Hole,
    /// A square that is free to land on.
    Empty,
    /// A piece of this colour.
    Piece(Color),
}

impl Cell {
    fn from_mark(mark: char) -> Option<Self> {
        match mark.to_ascii_uppercase() {
            'W' => Some(Self::Piece(Color::White)),
            'B' => Some(Self::Piece(Color::Black)),
            '.' => Some(Self::Empty),
            '#' | 'X' => Some(Self::Hole),
            _ => None,
        }
    }

    fn mark(self) -> char {
        match self {
            Self::Piece(Color::White) => 'W',
            Self::Piece(Color::Black) => 'B',
            Self::Empty => '.',
            Self::Hole => '#',
        }
    }
}

/// A rectangle of [`Cell`]s. It parses from, and prints as, marks with `/` between the rows.
///
/// The marks are `W` or `B` for a piece, `.` for an empty square, and `#` or `X` for a hole, in
/// either letter case.
///
/// ```
/// # use guarini_exchange::{Board, Cell, Square};
/// let board: Board = "W.W/.x./B.B".parse()?;
/// assert_eq!(board.get(Square::new(1, 1)), Some(Cell::Hole));
/// assert_eq!(board.to_string(), "W.W/.#./B.B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) size: Size,
    cells: Vec<Cell>,
}

impl Board {
    /// The most squares that a board may have, holes included.
    pub const MAX_SQUARES: usize = 1024;

    /// Builds a board by asking what each square holds.
    ///
    /// # Errors
    ///
    /// If the board has no squares, or more than [`Board::MAX_SQUARES`].
    pub fn from_fn(
        rows: usize,
        columns: usize,
        cell: impl FnMut(Square) -> Cell,
    ) -> Result<Self, BoardError> {
        let size = Size::new(rows as u64, columns as u64);
        match rows.saturating_mul(columns) {
            0 => Err(BoardError::NoSquares),
            1..=Self::MAX_SQUARES => Ok(Self {
                size,
                cells: size.squares().map(cell).collect(),
            }),
            _ => Err(BoardError::TooLarge { rows, columns }),
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows as usize
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.size.columns as usize
    }

    /// What `square` holds, or `None` if it is off the board.
    pub fn get(&self, square: Square) -> Option<Cell> {
        self.size.contains(square).then(|| self.at(square))
    }

    /// The colour of the piece on `square`, if there is one.
    pub fn color_on(&self, square: Square) -> Option<Color> {
        match self.get(square)? {
            Cell::Piece(color) => Some(color),
            Cell::Empty | Cell::Hole => None,
        }
    }

    /// Every square with what it holds, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Square, Cell)> {
        self.size.squares().zip(self.cells.iter().copied())
    }

    /// The board after `step`, or `None` if its piece is not there or has no room to land.
    pub fn after(&self, step: &Move) -> Option<Self> {
        let piece = Cell::Piece(step.color());
        let is_empty = |&square: &Square| self.get(square) == Some(Cell::Empty);
        if self.get(step.from())? != piece || !step.route()[1..].iter().all(is_empty) {
            return None;
        }
        let mut board = self.clone();
        let [from, to] = [step.from(), step.to()].map(|end| self.size.index(end));
        board.cells.swap(from, to);
        Some(board)
    }

    pub(crate) fn at(&self, square: Square) -> Cell {
        self.cells[self.size.index(square)]
    }

    /// The squares and holes alone.
    pub(crate) fn shape(&self) -> guarini_search::Result<guarini_search::Board> {
        let holes = self
            .size
            .squares()
            .filter(|&square| self.at(square) == Cell::Hole);
        guarini_search::Board::new(self.size.rows, self.size.columns).with_holes(holes)
    }

    /// How many pieces of `color` stand on `squares`.
    pub(crate) fn army_on(&self, squares: &[Square], color: Color) -> usize {
        let holds_piece = |&&square: &&Square| self.at(square) == Cell::Piece(color);
        squares.iter().filter(holds_piece).count()
    }

    pub(crate) fn with_colors_swapped(&self) -> Self {
        let swap = |&cell| match cell {
            Cell::Piece(color) => Cell::Piece(!color),
            Cell::Empty | Cell::Hole => cell,
        };
        Self {
            size: self.size,
            cells: self.cells.iter().map(swap).collect(),
        }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Rows are separated by `/` or white space.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let lines = text.split(|mark: char| mark == '/' || mark.is_whitespace());
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        for (row, line) in lines.filter(|line| !line.is_empty()).enumerate() {
            let read = |(column, mark)| {
                let square = Square { row, column };
                Cell::from_mark(mark).ok_or(BoardError::UnknownMark { square, mark })
            };
            rows.push(
                line.chars()
                    .enumerate()
                    .map(read)
                    .collect::<Result<_, _>>()?,
            );
            if rows[row].len() != rows[0].len() {
                return Err(BoardError::Ragged { row });
            }
        }
        let columns = rows.first().map_or(0, Vec::len);
        Self::from_fn(rows.len(), columns, |square| {
            rows[square.row][square.column]
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (square, cell) in self.cells() {
            if square.row > 0 && square.column == 0 {
                f.write_char('/')?;
            }
            f.write_char(cell.mark())?;
        }
        Ok(())
    }
}

/// Why a [`Board`] could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The board has no rows or no columns.
    #[error("the board has no squares")]
    NoSquares,
    /// The board has more than [`Board::MAX_SQUARES`] squares.
    #[error(
        "the board is {rows}x{columns}, and the limit is {} squares",
        Board::MAX_SQUARES
    )]
    TooLarge {
        /// Its rows.
        rows: usize,
        /// Its columns.
        columns: usize,
    },
    /// A row is not as long as the first.
    #[error("row {row} is not as long as row 0")]
    Ragged {
        /// That row, counted from 0.
        row: usize,
    },
    /// A character stands for no [`Cell`].
    #[error("{mark:?} at row {}, column {} is not W, B, ., # or x", square.row, square.column)]
    UnknownMark {
        /// Where it is.
        square: Square,
        /// The character.
        mark: char,
    },
}
