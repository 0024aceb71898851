use super::scratch::Scratch;
use crate::Board;
use crate::simd::{self, CHUNK, Kernel, Lanes};

/// Counts the empty squares that no rook on `board` attacks.
///
/// ```
/// # use guarini_core::{Board, count_safe_squares_rooks};
/// let board: Board = "
///     R...
///     ....
///     R.R.
///     ...."
///     .parse()?;
/// assert_eq!(count_safe_squares_rooks(&board), 4);
/// # Ok::<(), guarini_core::BoardError>(())
/// ```
#[inline]
pub fn count_safe_squares_rooks(board: &Board) -> u64 {
    simd::run(Rooks(board))
}

/// A safe square is where a free row meets a free column, so the count is their product.
#[derive(Clone, Copy)]
pub(super) struct Rooks<'board>(pub(super) &'board Board);

impl Kernel for Rooks<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        match self.0.pitch() {
            4 => count_narrow::<L, 4>(self.0),
            8 => count_narrow::<L, 8>(self.0),
            16 => count_narrow::<L, 16>(self.0),
            _ => L::run_apart(WideRooks(self.0)),
        }
    }
}

#[inline(always)]
fn count_narrow<L: Lanes, const PITCH: usize>(board: &Board) -> u64 {
    let free_columns = free_columns::<L, PITCH>(board);
    if free_columns == 0 {
        return 0;
    }
    let chunks = narrow_chunks::<PITCH>(board);
    let mut free_rows = L::splat(0);
    for chunk in chunks {
        let rows = L::from_bytes(chunk);
        let one = L::splat(1);
        free_rows = free_rows
            + match PITCH {
                4 => {
                    let [low, high] = rows.halves();
                    (low.zero_words() & one) + (high.zero_words() & one)
                }
                8 => rows.zero_words() & one,
                _ => {
                    (rows | rows.delayed_by_a_word(rows)).zero_words() & L::from_words([0, 1, 0, 1])
                }
            };
    }
    let padding_rows = chunks.len() * CHUNK / PITCH - board.rows();
    (free_rows.sum() - padding_rows as u64) * u64::from(free_columns)
}

#[inline(always)]
pub(super) fn narrow_chunks<const PITCH: usize>(board: &Board) -> &[[u8; CHUNK]] {
    &board.bytes().as_chunks().0[..(board.rows() * PITCH).div_ceil(CHUNK)]
}

/// The columns without a piece, on a board whose chunks hold whole rows.
#[inline(always)]
fn free_columns<L: Lanes, const PITCH: usize>(board: &Board) -> u32 {
    // A crowded board fills its columns early; looking more often costs more than it saves.
    const CHUNKS_BETWEEN_LOOKS: usize = 8;
    let (chunks, _) = board.bytes().as_chunks();
    let columns = board.columns() as u32;
    let mut seen = L::splat(0);
    for block in chunks.as_chunks::<CHUNKS_BETWEEN_LOOKS>().0 {
        seen = seen | union(block);
        if used_columns::<L, PITCH>(seen) == columns {
            return 0;
        }
    }
    // Reading some chunks again is quicker than a loop over the odd ones.
    let rest = match chunks.last_chunk::<CHUNKS_BETWEEN_LOOKS>() {
        Some(block) => union(block),
        None => union(chunks),
    };
    columns - used_columns::<L, PITCH>(seen | rest)
}

#[inline(always)]
pub(super) fn union<L: Lanes>(chunks: &[[u8; CHUNK]]) -> L {
    let mut union = L::splat(0);
    for chunk in chunks {
        union = union | L::from_bytes(chunk);
    }
    union
}

#[inline(always)]
fn used_columns<L: Lanes, const PITCH: usize>(rows: L) -> u32 {
    let [a, b, c, d] = rows.to_words();
    let (even, odd) = (a | c, b | d);
    let all = even | odd;
    match PITCH {
        4 => (all as u32 | (all >> 32) as u32).count_ones(),
        8 => all.count_ones(),
        _ => even.count_ones() + odd.count_ones(),
    }
}

/// For boards whose rows are whole chunks.
#[derive(Clone, Copy)]
struct WideRooks<'board>(&'board Board);

impl Kernel for WideRooks<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let board = self.0;
        let pitch = board.pitch();
        let mut scratch = Scratch::<128>::new();
        let (used_columns, _) = scratch.take(pitch).as_chunks_mut();
        let mut free_rows = 0;
        for row in board.bytes().chunks_exact(pitch).take(board.rows()) {
            let mut pieces = L::splat(0);
            for (chunk, used) in row.as_chunks().0.iter().zip(&mut *used_columns) {
                let chunk = L::from_bytes(chunk);
                chunk.or_into(used);
                pieces = pieces | chunk;
            }
            free_rows += u64::from(pieces.is_zero());
        }
        let mut used = L::splat(0);
        for chunk in &*used_columns {
            used = used + L::count_ones([L::from_bytes(chunk)]);
        }
        free_rows * (board.columns() as u64 - used.sum())
    }
}
