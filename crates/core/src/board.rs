use alloc::vec::Vec;
use core::iter;

use crate::BoardError;
use crate::simd::CHUNK;

/// Whether row `i` and column `j` are on an `n`×`n` board.
///
/// ```
/// # use guarini_core::inside;
/// assert!(inside(7, 0, 8));
/// assert!(!inside(-1, 0, 8));
/// assert!(!inside(0, 8, 8));
/// ```
#[inline]
pub const fn inside(i: isize, j: isize, n: usize) -> bool {
    0 <= i && (i as usize) < n && 0 <= j && (j as usize) < n
}

/// A rectangle of squares, each occupied or empty, at one bit a square.
///
/// ```
/// # use guarini_core::Board;
/// let board: Board = "
///     Q..
///     ..Q"
///     .parse()?;
/// assert_eq!((board.rows(), board.columns()), (2, 3));
/// assert!(board.get(1, 2));
/// assert_eq!(board.to_string(), "X..\n..X");
/// # Ok::<(), guarini_core::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
    /// Bytes from one row to the next: 4, 8, 16 or whole chunks, so that a chunk holds either
    /// whole rows or part of one.
    pitch: usize,
    /// Column `c` of a row is bit `c % 8` of its byte `c / 8`. Every bit off the board is zero.
    bytes: Vec<u8>,
}

impl Board {
    /// The longest side that a board may have.
    pub const MAX_SIDE: usize = 65_536;

    /// An empty `n`×`n` board.
    ///
    /// # Errors
    /// If `n` is past [`MAX_SIDE`](Self::MAX_SIDE), or memory runs out.
    pub fn new(n: usize) -> Result<Self, BoardError> {
        Self::with_size(n, n)
    }

    /// An empty rectangle.
    ///
    /// # Errors
    /// If a side is past [`MAX_SIDE`](Self::MAX_SIDE), or memory runs out.
    pub fn with_size(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if rows.max(columns) > Self::MAX_SIDE {
            return Err(BoardError::TooLarge { rows, columns });
        }
        let pitch = match columns.div_ceil(8) {
            used @ ..CHUNK => used.next_power_of_two().max(4),
            used => used.next_multiple_of(CHUNK),
        };
        // The counters read whole chunks, up to two rows below a square and a word to its right.
        let length = (rows + 2) * pitch + 2 * CHUNK;
        let mut bytes = Vec::new();
        bytes
            .try_reserve_exact(length)
            .map_err(|_| BoardError::OutOfMemory { bytes: length })?;
        bytes.resize(length, 0);
        Ok(Self {
            rows,
            columns,
            pitch,
            bytes,
        })
    }

    /// A rectangle with a piece wherever `occupied(row, column)` says so, asked in reading order.
    ///
    /// # Errors
    /// As [`with_size`](Self::with_size).
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut occupied: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, BoardError> {
        let mut board = Self::with_size(rows, columns)?;
        for row in 0..rows {
            for (index, byte) in board.row_bytes_mut(row).iter_mut().enumerate() {
                for column in index * 8..columns.min(index * 8 + 8) {
                    *byte |= u8::from(occupied(row, column)) << (column % 8);
                }
            }
        }
        Ok(board)
    }

    /// The board with a piece wherever `rows` holds `true`.
    ///
    /// # Errors
    /// If the rows differ in length, or as [`with_size`](Self::with_size).
    pub fn from_rows(rows: &[impl AsRef<[bool]>]) -> Result<Self, BoardError> {
        let columns = common_length(rows.iter().map(|row| row.as_ref().len()))?;
        let mut board = Self::with_size(rows.len(), columns)?;
        for (row, squares) in rows.iter().enumerate() {
            board.pack(row, 0, squares.as_ref());
        }
        Ok(board)
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether a piece stands on the square.
    ///
    /// # Panics
    /// If the square is outside the board.
    #[inline]
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> bool {
        let Square { byte, bit } = self.square(row, column);
        self.bytes[byte] >> bit & 1 == 1
    }

    /// Puts a piece on the square, or clears it.
    ///
    /// # Panics
    /// If the square is outside the board.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, occupied: bool) {
        self.put(self.square(row, column), occupied);
    }

    /// The row and column of every piece, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (usize, usize)> {
        let lowest_bits = |word: u64| {
            iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0)
                .map(|rest| rest.trailing_zeros() as usize)
        };
        (0..self.rows).flat_map(move |row| {
            let words = self.row_words(row).enumerate();
            words.flat_map(move |(at, word)| lowest_bits(word).map(move |bit| (row, at * 64 + bit)))
        })
    }

    /// A whole row, 64 squares at a time: column `c` is bit `c % 64` of word `c / 64`.
    ///
    /// # Panics
    /// If the row is outside the board.
    #[inline]
    #[track_caller]
    pub fn row_words(&self, row: usize) -> impl ExactSizeIterator<Item = u64> {
        self.check_row(row);
        let length = self.columns.div_ceil(64) * 8;
        let (words, _) = self.bytes[row * self.pitch..][..length].as_chunks();
        // A word is longer than the narrowest rows.
        let own_bits = u64::MAX >> (64 - 8 * self.pitch.min(8));
        words
            .iter()
            .map(move |&word| u64::from_le_bytes(word) & own_bits)
    }

    /// Replaces a whole row, given as [`row_words`](Self::row_words) gives it. Missing words are
    /// empty, and bits past the last column are ignored.
    ///
    /// # Panics
    /// If the row is outside the board.
    #[track_caller]
    pub fn set_row_words(&mut self, row: usize, words: &[u64]) {
        self.check_row(row);
        let spare_bits = self.columns.next_multiple_of(8) - self.columns;
        let bytes = self.row_bytes_mut(row);
        let word = |index: usize| words.get(index).map_or([0; 8], |word| word.to_le_bytes());
        let (whole, rest) = bytes.as_chunks_mut();
        for (index, slot) in whole.iter_mut().enumerate() {
            *slot = word(index);
        }
        rest.copy_from_slice(&word(whole.len())[..rest.len()]);
        if let Some(last) = bytes.last_mut() {
            *last &= u8::MAX >> spare_bits;
        }
    }

    /// Writes `squares` into a row from `column` on, which is a multiple of 8.
    #[inline]
    pub(crate) fn pack(&mut self, row: usize, column: usize, squares: &[bool]) {
        // Multiplying by this lands the low bit of each byte in the top byte, without carries.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let bytes = &mut self.row_bytes_mut(row)[column / 8..];
        let (eights, rest) = squares.as_chunks::<8>();
        for (byte, eight) in bytes.iter_mut().zip(eights) {
            *byte = (u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(GATHER) >> 56) as u8;
        }
        if !rest.is_empty() {
            bytes[eights.len()] = rest.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        }
    }

    #[inline(always)]
    pub(crate) fn pitch(&self) -> usize {
        self.pitch
    }

    #[inline(always)]
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    #[inline]
    fn row_bytes_mut(&mut self, row: usize) -> &mut [u8] {
        &mut self.bytes[row * self.pitch..][..self.columns.div_ceil(8)]
    }

    #[inline]
    #[track_caller]
    pub(crate) fn square(&self, row: usize, column: usize) -> Square {
        self.check_row(row);
        if column >= self.columns {
            out_of_bounds("column", column, self.columns);
        }
        Square {
            byte: row * self.pitch + column / 8,
            bit: column % 8,
        }
    }

    #[inline]
    pub(crate) fn put(&mut self, Square { byte, bit }: Square, occupied: bool) {
        let byte = &mut self.bytes[byte];
        *byte = *byte & !(1 << bit) | u8::from(occupied) << bit;
    }

    #[inline]
    #[track_caller]
    fn check_row(&self, row: usize) {
        if row >= self.rows {
            out_of_bounds("row", row, self.rows);
        }
    }
}

/// Where a square is kept.
#[derive(Clone, Copy)]
pub(crate) struct Square {
    byte: usize,
    bit: usize,
}

#[cold]
#[track_caller]
fn out_of_bounds(line: &str, index: usize, count: usize) -> ! {
    panic!("{line} {index} is outside a board of {count} {line}s")
}

/// The length that all rows share, which is 0 if there are none.
pub(crate) fn common_length(lengths: impl Iterator<Item = usize>) -> Result<usize, BoardError> {
    let mut lengths = lengths.enumerate();
    let expected = lengths.next().map_or(0, |(_, length)| length);
    match lengths.find(|&(_, length)| length != expected) {
        None => Ok(expected),
        Some((row, found)) => Err(BoardError::Ragged {
            row,
            found,
            expected,
        }),
    }
}
