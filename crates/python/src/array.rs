//! Counts on an array of zeros and ones, which never becomes text.

use guarini_answers::counting::{Pieces, Subject};
use guarini_answers::{Control, Error, moves, safe};
use guarini_core::Board;
use pyo3::prelude::*;

use crate::error::raise;
use crate::job::{Job, Limits};

/// Up to this many squares, a count ends before anyone could want to stop it.
const MOST_SQUARES_AT_ONCE: usize = 256 * 256;
/// The same for a piece that only leaps, which costs a few passes over the bits.
const MOST_SQUARES_FOR_LEAPS: usize = 4096 * 4096;

/// The safe squares or the moves of an array, given in `bands` of rows as NumPy packs them: one bit
/// a square, the first the lowest, and each row in whole bytes. It is `None` for pieces that need
/// colours.
#[pyfunction]
pub(crate) fn count_array(
    is_safe: bool,
    piece: &str,
    bands: &Bound<'_, PyAny>,
    shape: (usize, usize),
    limits: &Bound<'_, Limits>,
) -> PyResult<Option<u64>> {
    let unknown = |cause| raise(Error::new(cause).in_field("piece"));
    let Subject::Piece(piece) = piece.parse().map_err(unknown)? else {
        return Ok(None);
    };
    let most_at_once = if piece.rides().is_empty() {
        MOST_SQUARES_FOR_LEAPS
    } else {
        MOST_SQUARES_AT_ONCE
    };
    let pieces = Pieces::Drawn(piece, unpack(bands, shape)?);
    let count = move |control: &Control<'_>| {
        if is_safe {
            safe::count(&pieces, control)
        } else {
            moves::count(&pieces)
        }
    };
    if shape.0 * shape.1 <= most_at_once {
        count(&Control::new()).map(Some).map_err(raise)
    } else {
        Job::run(limits, count).map(Some)
    }
}

fn unpack(bands: &Bound<'_, PyAny>, (rows, columns): (usize, usize)) -> PyResult<Board> {
    let mut board = Board::with_size(rows, columns).map_err(|cause| raise(Error::limit(cause)))?;
    let (mut words, mut index) = (Vec::new(), 0);
    for band in bands.try_iter()? {
        for row in band?.extract::<&[u8]>()?.chunks_exact(columns.div_ceil(8)) {
            let (whole, rest) = row.as_chunks();
            words.clear();
            words.extend(whole.iter().copied().map(u64::from_le_bytes));
            words.push(
                rest.iter()
                    .rfold(0, |word, &byte| word << 8 | u64::from(byte)),
            );
            board.set_row_words(index, &words);
            index += 1;
        }
    }
    Ok(board)
}
