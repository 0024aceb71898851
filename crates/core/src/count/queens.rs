//! Safe squares among queens, from three bit sets: the used columns and both families of diagonals.
//!
//! A square lies on rising diagonal `row + column`, and on falling diagonal `rows_below + column`.
//! So a row of queens, shifted by `row` or by `rows_below`, is the diagonals that it uses. The
//! same shifts backwards give the squares of a free row that those diagonals cross.

use super::rooks::{narrow_chunks, union};
use super::scratch::Scratch;
use crate::Board;
use crate::simd::{self, CHUNK, CHUNK_BITS, Kernel, Lanes, low_bits};

/// Counts the empty squares that no queen on `board` attacks.
///
/// ```
/// # use guarini_core::{Board, count_safe_squares_queens};
/// let board: Board = "
///     Q...
///     ....
///     ....
///     ...."
///     .parse()?;
/// assert_eq!(count_safe_squares_queens(&board), 6);
/// # Ok::<(), guarini_core::BoardError>(())
/// ```
pub fn count_safe_squares_queens(board: &Board) -> u64 {
    simd::run(Queens(board))
}

#[derive(Clone, Copy)]
pub(super) struct Queens<'board>(pub(super) &'board Board);

impl Kernel for Queens<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let board = self.0;
        if board.rows().max(board.columns()) > 32 {
            L::run_apart(LargeQueens(board))
        } else {
            count_small::<L>(board)
        }
    }
}

/// For boards of up to 32 a side, where each set fits a word. A chunk holds eight rows, a pair
/// in each word, and the rows that pad the last chunk count as rows below.
#[inline(always)]
fn count_small<L: Lanes>(board: &Board) -> u64 {
    let chunks = narrow_chunks::<4>(board);
    let [a, b, c, d] = union::<L>(chunks).to_words();
    let pairs = a | b | c | d;
    let free_columns = low_bits(board.columns()) & !(pairs | pairs >> 32);
    if free_columns == 0 {
        return 0;
    }

    let (mut rising, mut falling) = (L::splat(0), L::splat(0));
    for (from_top, from_bottom) in chunks.iter().zip(chunks.iter().rev()) {
        let [upper, lower] = L::from_bytes(from_bottom).halves();
        rising = rising.shift_words_up(8) | upper | lower.shift_words_up(1);
        let [upper, lower] = L::from_bytes(from_top).halves();
        falling = falling.shift_words_up(8) | upper.shift_words_up(1) | lower;
    }
    let [a, b, c, d] = rising.to_words();
    let rising = a | b << 2 | c << 4 | d << 6;
    let [a, b, c, d] = falling.to_words();
    let falling = a << 6 | b << 4 | c << 2 | d;

    let rising = L::from_words([rising, rising >> 2, rising >> 4, rising >> 6]);
    let falling = L::from_words([falling >> 6, falling >> 4, falling >> 2, falling]);
    let (free_columns, mut safe) = (L::splat(free_columns), L::splat(0));
    for (index, chunk) in chunks.iter().enumerate() {
        let rising = rising.shift_words_down(8 * index);
        let falling = falling.shift_words_down(8 * (chunks.len() - 1 - index));
        let [upper, lower] = L::from_bytes(chunk).halves();
        let upper =
            (upper.zero_words() & free_columns).without(rising | falling.shift_words_down(1));
        let lower =
            (lower.zero_words() & free_columns).without(rising.shift_words_down(1) | falling);
        let on_board = L::first_bytes(board.rows() * 4 - index * CHUNK);
        safe = safe + L::count_ones([(upper | lower.shift_words_up(32)) & on_board]);
    }
    safe.sum()
}

#[derive(Clone, Copy)]
struct LargeQueens<'board>(&'board Board);

impl Kernel for LargeQueens<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let board = self.0;
        let rows = board.rows();
        let width = board.pitch().next_multiple_of(CHUNK);
        let diagonals = rows / 8 + width + CHUNK;
        let mut scratch = Scratch::<1024>::new();
        let (columns, rest) = scratch
            .take(width + 2 * diagonals + rows.div_ceil(8))
            .split_at_mut(width);
        let (rising, rest) = rest.split_at_mut(diagonals);
        let (falling, free_rows) = rest.split_at_mut(diagonals);
        let (columns, _) = columns.as_chunks_mut();

        // A chunk of a narrow board runs on into the rows below.
        let own_row = L::first_bits(board.columns());
        for row in 0..rows {
            let (chunks, _) = board.bytes()[row * board.pitch()..][..width].as_chunks();
            let mut rising = Shifted::new(rising, row, width);
            let mut falling = Shifted::new(falling, rows - 1 - row, width);
            let (mut previous, mut any) = (L::splat(0), L::splat(0));
            for (index, (chunk, used)) in chunks.iter().zip(&mut *columns).enumerate() {
                L::read_ahead(chunk);
                let queens = L::from_bytes(chunk) & own_row;
                let delayed = queens.delayed_by_a_word(previous);
                queens.or_into(used);
                rising.add(index, queens, delayed);
                falling.add(index, queens, delayed);
                (previous, any) = (queens, any | queens);
            }
            let none = L::splat(0);
            rising.add(chunks.len(), none, none.delayed_by_a_word(previous));
            falling.add(chunks.len(), none, none.delayed_by_a_word(previous));
            free_rows[row / 8] |= u8::from(any.is_zero()) << (row % 8);
        }

        // Squares past the last column are not safe either.
        let last = columns.len() - 1;
        let on_board = L::first_bits(board.columns() - last * CHUNK_BITS);
        let all = L::splat(u64::MAX);
        all.without(on_board).or_into(&mut columns[last]);

        let mut safe = L::splat(0);
        for row in 0..rows {
            if free_rows[row / 8] >> (row % 8) & 1 == 0 {
                continue;
            }
            let rising = Shifted::new(rising, row, width);
            let falling = Shifted::new(falling, rows - 1 - row, width);
            for (index, used) in columns.iter().enumerate() {
                let attacked = L::from_bytes(used) | rising.crossed(index) | falling.crossed(index);
                safe = safe + L::count_ones([all.without(attacked)]);
            }
        }
        safe.sum()
    }
}

/// A set of diagonals, as seen from one row.
struct Shifted<'set> {
    chunks: &'set mut [[u8; CHUNK]],
    bits: usize,
}

impl<'set> Shifted<'set> {
    #[inline(always)]
    fn new(set: &'set mut [u8], shift: usize, width: usize) -> Self {
        Self {
            chunks: set[shift / 64 * 8..][..width + CHUNK].as_chunks_mut().0,
            bits: shift % 64,
        }
    }

    /// Adds chunk `index` of the row. `delayed` holds the words that carry into it.
    #[inline(always)]
    fn add<L: Lanes>(&mut self, index: usize, queens: L, delayed: L) {
        (queens.shift_words_up(self.bits) | delayed.shift_words_down(64 - self.bits))
            .or_into(&mut self.chunks[index]);
    }

    /// The squares in chunk `index` of the row that the set's diagonals cross.
    #[inline(always)]
    fn crossed<L: Lanes>(&self, index: usize) -> L {
        let window = self.chunks[index..index + 2].as_flattened();
        L::load(window, 0).shift_words_down(self.bits)
            | L::load(window, 8).shift_words_up(64 - self.bits)
    }
}
