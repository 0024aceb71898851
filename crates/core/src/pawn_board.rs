use crate::board::common_length;
use crate::{Board, BoardError, Color};

/// A rectangle of white and black pawns, at two bits a square.
///
/// ```
/// # use guarini_core::{Color, PawnBoard};
/// let pawns: PawnBoard = "
///     b..
///     .w."
///     .parse()?;
/// assert_eq!(pawns.get(1, 1), Some(Color::White));
/// assert_eq!(pawns, PawnBoard::from_rows(&[['b', ' ', ' '], [' ', 'w', ' ']])?);
/// # Ok::<(), guarini_core::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PawnBoard {
    /// The same size as `black`, and with no square in common.
    white: Board,
    black: Board,
}

impl PawnBoard {
    /// An empty `n`×`n` board.
    ///
    /// # Errors
    /// As [`Board::new`].
    pub fn new(n: usize) -> Result<Self, BoardError> {
        Self::with_size(n, n)
    }

    /// An empty rectangle.
    ///
    /// # Errors
    /// As [`Board::with_size`].
    pub fn with_size(rows: usize, columns: usize) -> Result<Self, BoardError> {
        Ok(Self {
            white: Board::with_size(rows, columns)?,
            black: Board::with_size(rows, columns)?,
        })
    }

    /// A rectangle with `pawn(row, column)` on each square, asked in reading order.
    ///
    /// # Errors
    /// As [`Board::with_size`].
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut pawn: impl FnMut(usize, usize) -> Option<Color>,
    ) -> Result<Self, BoardError> {
        let mut black = Board::with_size(rows, columns)?;
        let white = Board::from_fn(rows, columns, |row, column| {
            let pawn = pawn(row, column);
            black.set(row, column, pawn == Some(Color::Black));
            pawn == Some(Color::White)
        })?;
        Ok(Self { white, black })
    }

    /// The board whose rows hold `'w'` for a white pawn, `'b'` for a black one and `' '` for none.
    ///
    /// # Errors
    /// On any other character, if the rows differ in length, or as [`Board::with_size`].
    pub fn from_rows(rows: &[impl AsRef<[char]>]) -> Result<Self, BoardError> {
        let columns = common_length(rows.iter().map(|row| row.as_ref().len()))?;
        let mut board = Self::with_size(rows.len(), columns)?;
        for (row, marks) in rows.iter().enumerate() {
            board.pack_row(row, marks.as_ref())?;
        }
        Ok(board)
    }

    /// Sorts the marks a block at a time and without branches, so that the loop vectorises.
    fn pack_row(&mut self, row: usize, marks: &[char]) -> Result<(), BoardError> {
        const BLOCK: usize = 128;
        let is_known = |mark: char| (mark == 'w') | (mark == 'b') | (mark == ' ');
        let (mut white, mut black) = ([false; BLOCK], [false; BLOCK]);
        let mut all_known = true;
        for (index, block) in marks.chunks(BLOCK).enumerate() {
            for ((&mark, white), black) in block.iter().zip(&mut white).zip(&mut black) {
                (*white, *black) = (mark == 'w', mark == 'b');
                all_known &= is_known(mark);
            }
            self.white.pack(row, index * BLOCK, &white[..block.len()]);
            self.black.pack(row, index * BLOCK, &black[..block.len()]);
        }
        if all_known {
            return Ok(());
        }
        let column = marks.iter().take_while(|&&mark| is_known(mark)).count();
        Err(BoardError::UnknownMark {
            row,
            column,
            found: marks[column],
            expected: "'w', 'b' or ' '",
        })
    }

    /// The board with these white and black pawns, or `None` if the two differ in size or share
    /// a square.
    pub fn from_colors(white: Board, black: Board) -> Option<Self> {
        let same_size = (white.rows(), white.columns()) == (black.rows(), black.columns());
        let pairs = white.bytes().iter().zip(black.bytes());
        let shared = pairs.fold(0, |shared, (white, black)| shared | white & black);
        (same_size && shared == 0).then_some(Self { white, black })
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.white.rows()
    }

    /// The number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.white.columns()
    }

    /// The pawns of one side.
    #[inline]
    pub fn pawns(&self, color: Color) -> &Board {
        match color {
            Color::White => &self.white,
            Color::Black => &self.black,
        }
    }

    /// The colour of the pawn on the square, if there is one.
    ///
    /// # Panics
    /// If the square is outside the board.
    #[inline]
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> Option<Color> {
        if self.white.get(row, column) {
            Some(Color::White)
        } else {
            self.black.get(row, column).then_some(Color::Black)
        }
    }

    /// Puts a pawn on the square, or clears it.
    ///
    /// # Panics
    /// If the square is outside the board.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, pawn: Option<Color>) {
        // The two boards have one shape, so the square is found once.
        let square = self.white.square(row, column);
        self.white.put(square, matches!(pawn, Some(Color::White)));
        self.black.put(square, matches!(pawn, Some(Color::Black)));
    }
}
