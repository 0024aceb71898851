//! Safe squares and moves for any piece on a [`Board`], a row at a time.
//!
//! A gait reaches a square if a piece stands one step behind it or, for a ride, any number of
//! steps. If that square is empty, exactly one piece can move there by that gait: the nearest. So
//! the moves are the empty squares reached, added up over the gaits, and the safe squares are the
//! empty squares that no gait reaches.

use guarini_core::{count_knight_moves, count_safe_squares_queens, count_safe_squares_rooks};
use guarini_search::{Result, Square};

use crate::moves::targets;
use crate::names::{KNIGHT, QUEEN, ROOK};
use crate::piece::Gait;
use crate::windows::or_shifted;
use crate::{Board, Error, Piece};

/// Counts the empty squares that no piece attacks, if every piece on `board` is a `piece`.
///
/// # Errors
/// If memory runs out: pieces other than rooks and queens need a second board.
pub fn count_safe_squares(piece: &Piece, board: &Board) -> Result<u64, Error> {
    Ok(count_safe_squares_by_gaits(piece, board, || Ok(()))?)
}

/// Calls `after_gait` when each of the piece's gaits is done, unless core has a counter for it.
pub(crate) fn count_safe_squares_by_gaits(
    piece: &Piece,
    board: &Board,
    mut after_gait: impl FnMut() -> Result<()>,
) -> Result<u64> {
    if *piece == *ROOK {
        return Ok(count_safe_squares_rooks(board));
    }
    if *piece == *QUEEN {
        return Ok(count_safe_squares_queens(board));
    }
    let mut safe = complement(board)?;
    for &gait in piece.gaits() {
        strike_out(&mut safe, board, None, gait);
        after_gait()?;
    }
    Ok(count_marked(&safe))
}

/// A board with nothing on it, unless it is too large for a grid or for the memory.
pub(crate) fn empty_board(rows: usize, columns: usize) -> Result<Board, Error> {
    if rows.max(columns) > Board::MAX_SIDE {
        return Err(Error::OutOfReach);
    }
    Ok(blank(rows, columns)?)
}

/// The same, for sides that are known to fit a grid.
pub(crate) fn blank(rows: usize, columns: usize) -> Result<Board> {
    Board::with_size(rows, columns).map_err(|_| guarini_search::Error::OutOfMemory)
}

/// The squares that are empty on `board`.
pub(crate) fn complement(board: &Board) -> Result<Board> {
    let mut empty = blank(board.rows(), board.columns())?;
    let mut words = Vec::new();
    for row in 0..board.rows() {
        words.clear();
        words.extend(board.row_words(row).map(|pieces| !pieces));
        empty.set_row_words(row, &words);
    }
    Ok(empty)
}

/// Takes out of `safe` the squares that [`for_each_row_reached`] finds.
pub(crate) fn strike_out(safe: &mut Board, board: &Board, blockers: Option<&Board>, gait: Gait) {
    let mut words = Vec::new();
    for_each_row_reached(board, blockers, gait, |row, reached| {
        let pairs = safe.row_words(row).zip(reached);
        words.clear();
        words.extend(pairs.map(|(safe, reached)| safe & !reached));
        safe.set_row_words(row, &words);
    });
}

/// Counts the moves that the pieces on `board` can make, if every one is a `piece`.
///
/// A move ends on an empty square, and a rider stops before the next piece.
pub fn count_moves(piece: &Piece, board: &Board) -> u64 {
    if *piece == *KNIGHT {
        return count_knight_moves(board);
    }
    if piece.has_overlapping_gaits() {
        let is_empty = |_, to: Square| !board.get(to.row, to.column);
        let moves = |from| targets(from, piece.gaits(), board, is_empty).len() as u64;
        return board.pieces().map(Square::from).map(moves).sum();
    }
    let mut count = 0;
    for &gait in piece.gaits() {
        for_each_row_reached(board, None, gait, |_, reached| {
            count += count_ones(reached.iter().copied());
        });
    }
    count
}

pub(crate) fn count_marked(board: &Board) -> u64 {
    count_ones((0..board.rows()).flat_map(|row| board.row_words(row)))
}

pub(crate) fn count_ones(words: impl Iterator<Item = u64>) -> u64 {
    words.map(|word| u64::from(word.count_ones())).sum()
}

/// Calls `visit` with each row's index and the squares of it that `gait` reaches from the pieces on
/// `board`, less their own. A ride also ends at one of the `blockers`, which it does reach.
pub(crate) fn for_each_row_reached(
    board: &Board,
    blockers: Option<&Board>,
    gait: Gait,
    mut visit: impl FnMut(usize, &[u64]),
) {
    let (rows, width) = (board.rows(), board.columns().div_ceil(64));
    if width == 0 {
        return;
    }
    let (down, right) = (
        gait.step.rows.unsigned_abs() as usize,
        gait.step.columns as isize,
    );
    let last_word = u64::MAX >> (width * 64 - board.columns());
    // For each of the latest `down` rows, the squares that a step can start from.
    let mut starts = vec![0; width * down.max(1)];
    let (mut pieces, mut reached) = (Vec::new(), vec![0; width]);
    // The squares of the row that a ride goes on from.
    let mut onward = vec![if gait.rides { u64::MAX } else { 0 }; width];
    let blockers = blockers.filter(|_| gait.rides);
    for turn in 0..rows {
        let row = if gait.step.rows < 0 {
            rows - 1 - turn
        } else {
            turn
        };
        pieces.clear();
        pieces.extend(board.row_words(row));
        if let Some(blockers) = blockers {
            onward.clear();
            onward.extend(blockers.row_words(row).map(|taken| !taken));
        }
        let starts = &mut starts[turn % down.max(1) * width..][..width];
        if down == 0 {
            starts.copy_from_slice(&pieces);
            if blockers.is_some() {
                spread_through(starts, &mut onward, right, &mut reached);
            } else if gait.rides {
                spread_along_row(starts, right, &mut reached);
            }
        }
        reached.fill(0);
        or_shifted(&mut reached, starts, right);
        reached[width - 1] &= last_word;
        let words = starts.iter_mut().zip(&mut reached);
        for ((start, reached), (pieces, onward)) in words.zip(pieces.iter().zip(&onward)) {
            *start = pieces | *reached & onward;
            *reached &= !pieces;
        }
        visit(row, &reached);
    }
}

/// Adds every square that is a multiple of `right` from one in the row, by doubling the distance.
fn spread_along_row(row: &mut [u64], mut right: isize, scratch: &mut [u64]) {
    while right.unsigned_abs() < row.len() * 64 {
        scratch.copy_from_slice(row);
        or_shifted(row, scratch, right);
        right *= 2;
    }
}

/// As [`spread_along_row`], onto and over `open` squares only. It uses those up: after each
/// doubling, a square is open if all those of the leg that ends on it were.
fn spread_through(row: &mut [u64], open: &mut [u64], mut right: isize, scratch: &mut [u64]) {
    while right.unsigned_abs() < row.len() * 64 {
        scratch.fill(0);
        or_shifted(scratch, row, right);
        for ((word, moved), open) in row.iter_mut().zip(&*scratch).zip(&*open) {
            *word |= moved & open;
        }
        scratch.fill(0);
        or_shifted(scratch, open, right);
        for (open, moved) in open.iter_mut().zip(&*scratch) {
            *open &= moved;
        }
        right *= 2;
    }
}
