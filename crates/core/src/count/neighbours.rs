//! The walk that knights and pawns share: every square, a chunk at a time, beside the squares up
//! to two rows below it and two columns to its right.
//!
//! Reading the board at an offset lines each square up with one such neighbour. Where that
//! neighbour would be off the board the bits are meaningless, and [`Room`] masks them out.

use crate::Board;
use crate::simd::{CHUNK, CHUNK_BITS, Kernel, Lanes, low_bits};

/// A count that is a sum over small neighbourhoods, each spanning at least two rows.
pub(super) trait LocalCount<const N: usize>: Copy {
    /// The rows that it reads, the lowest last: a board, and how far below the neighbourhood's top.
    fn rows(&self) -> [(&Board, usize); N];

    /// Word by word, the count for the neighbourhoods whose top left corners are in one chunk.
    fn count<L: Lanes>(rows: [Row<L>; N], room: Room<L>) -> L;
}

/// A chunk of one of the rows that a count reads.
#[derive(Clone, Copy)]
pub(super) struct Row<L> {
    here: L,
    a_word_later: L,
}

impl<L: Lanes> Row<L> {
    /// For each square of the chunk, the one `columns` to its right.
    #[inline(always)]
    pub(super) fn right(self, columns: usize) -> L {
        self.here.shift_words_down(columns) | self.a_word_later.shift_words_up(64 - columns)
    }
}

/// The squares of a chunk that are far enough from the board's edges.
#[derive(Clone, Copy)]
pub(super) struct Room<L> {
    pub(super) one_down: L,
    pub(super) two_down: L,
    pub(super) one_right: L,
    pub(super) two_right: L,
}

/// Consecutive chunks of each row that a count reads, cut to one length so that indexing them in
/// a loop needs no bounds checks.
struct Strips<'board, const N: usize> {
    here: [&'board [[u8; CHUNK]]; N],
    /// Empty where a row fits in a word.
    a_word_later: [&'board [[u8; CHUNK]]; N],
}

impl<'board, const N: usize> Strips<'board, N> {
    #[inline(always)]
    fn new(local: &'board impl LocalCount<N>, pitch: usize, start: usize, chunks: usize) -> Self {
        let (mut here, mut a_word_later) = ([&[][..]; N], [&[][..]; N]);
        let rows = local.rows();
        for row in 0..N {
            let (board, down) = rows[row];
            let bytes = &board.bytes()[start + down * pitch..];
            if pitch > 8 {
                a_word_later[row] = &bytes[8..].as_chunks().0[..chunks];
            }
            here[row] = &bytes.as_chunks().0[..chunks];
        }
        Self { here, a_word_later }
    }

    #[inline(always)]
    fn read<L: Lanes>(&self, index: usize, rows_span_words: bool) -> [Row<L>; N] {
        let (here, a_word_later) = (L::splat(0), L::splat(0));
        let mut rows = [Row { here, a_word_later }; N];
        for (at, row) in rows.iter_mut().enumerate() {
            row.here = L::from_bytes(&self.here[at][index]);
            if rows_span_words {
                row.a_word_later = L::from_bytes(&self.a_word_later[at][index]);
            }
        }
        rows
    }
}

/// Adds up `local` over the whole board.
#[inline(always)]
pub(super) fn sum<L: Lanes, C: LocalCount<N>, const N: usize>(local: C) -> u64 {
    let (shape, _) = local.rows()[0];
    if shape.rows() < 2 {
        return 0;
    }
    match shape.pitch() {
        4 => sum_narrow::<L, C, N, 4>(local, shape),
        8 => sum_narrow::<L, C, N, 8>(local, shape),
        16 => sum_narrow::<L, C, N, 16>(local, shape),
        _ => L::run_apart(Wide(local)),
    }
}

/// For boards whose chunks hold whole rows.
#[inline(always)]
fn sum_narrow<L: Lanes, C: LocalCount<N>, const N: usize, const PITCH: usize>(
    local: C,
    shape: &Board,
) -> u64 {
    let mut room = Room {
        one_down: L::splat(u64::MAX),
        two_down: L::splat(u64::MAX),
        one_right: first_columns::<L, PITCH>(shape.columns().saturating_sub(1)),
        two_right: first_columns::<L, PITCH>(shape.columns().saturating_sub(2)),
    };
    // The last two rows are less than a chunk, so all but one chunk have room below.
    let above_last_two = (shape.rows() - 2) * PITCH;
    let (last, bytes_with_room) = (above_last_two / CHUNK, above_last_two % CHUNK);
    let strips = Strips::new(&local, PITCH, 0, last + 1);
    let mut total = L::splat(0);
    for index in 0..last {
        total = total + C::count(strips.read(index, PITCH > 8), room);
    }
    room.one_down = L::first_bytes(bytes_with_room + PITCH);
    room.two_down = L::first_bytes(bytes_with_room);
    (total + C::count(strips.read(last, PITCH > 8), room)).sum()
}

/// The first `count` columns of each row in a chunk.
#[inline(always)]
fn first_columns<L: Lanes, const PITCH: usize>(count: usize) -> L {
    let (low, high) = (low_bits(count), low_bits(count.saturating_sub(64)));
    match PITCH {
        4 => L::splat(low | low << 32),
        8 => L::splat(low),
        _ => L::from_words([low, high, low, high]),
    }
}

/// For boards whose rows are whole chunks.
#[derive(Clone, Copy)]
struct Wide<C, const N: usize>(C);

impl<C: LocalCount<N>, const N: usize> Kernel for Wide<C, N> {
    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let local = self.0;
        let (shape, lowest) = local.rows()[N - 1];
        let (rows, columns, pitch) = (shape.rows(), shape.columns(), shape.pitch());
        // Knowing this, the compiler drops the inner loop's bounds checks.
        assert!(pitch >= CHUNK);
        let all = L::splat(u64::MAX);
        let clear_of_the_edge = (columns - 2) / CHUNK_BITS;
        let mut total = L::splat(0);
        for row in 0..rows - 1 {
            let mut room = Room {
                one_down: all,
                two_down: L::splat(if row + 2 < rows { u64::MAX } else { 0 }),
                one_right: all,
                two_right: all,
            };
            let strips = Strips::new(&local, pitch, row * pitch, clear_of_the_edge);
            for index in 0..clear_of_the_edge {
                for (strip, (_, down)) in strips.here.iter().zip(local.rows()) {
                    // The other rows were read before.
                    if down == lowest {
                        L::read_ahead(&strip[index]);
                    }
                }
                total = total + C::count(strips.read(index, true), room);
            }
            for index in clear_of_the_edge..pitch / CHUNK {
                let columns_left = columns - index * CHUNK_BITS;
                room.one_right = L::first_bits(columns_left - 1);
                room.two_right = L::first_bits(columns_left.saturating_sub(2));
                let edge = Strips::new(&local, pitch, row * pitch + index * CHUNK, 1);
                total = total + C::count(edge.read(0, true), room);
            }
        }
        total.sum()
    }
}
