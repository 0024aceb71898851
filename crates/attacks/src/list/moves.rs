//! The moves of listed pieces, in time that does not depend on the size of the board.

use guarini_search::{Result, Step, lcm, memory};

use super::piece_list::PieceList;
use super::span::{is_inside, span};
use crate::piece::Gait;
use crate::{Error, Piece};

impl PieceList {
    /// Counts the moves that the pieces can make, if every one is a `piece`, in O(k log k).
    ///
    /// # Errors
    /// If memory runs out.
    pub fn count_moves(&self, piece: &Piece) -> Result<u64, Error> {
        let mut gaits = piece.gaits().to_vec();
        gaits.sort_by_key(|gait| gait.step.direction());
        let by_direction = gaits.chunk_by(|a, b| a.step.direction() == b.step.direction());
        by_direction
            .map(|gaits| count_in_one_direction(self, gaits))
            .sum()
    }
}

/// Gaits that share a direction may share squares, as in `rook+leaper:0,2`. Credit each square to
/// the gait that goes furthest among those whose stride divides its distance.
fn count_in_one_direction(list: &PieceList, gaits: &[Gait]) -> Result<u64, Error> {
    let free_steps = |&Gait { step, rides }: &Gait| {
        if rides {
            free_rides(list, step)
        } else {
            free_leaps(list, step)
        }
    };
    let steps: Vec<_> = gaits.iter().map(free_steps).collect::<Result<_, _>>()?;
    if let [steps] = &steps[..] {
        return Ok(steps.iter().copied().map(u64::from).sum());
    }
    let strides: Vec<_> = gaits.iter().map(|gait| gait.step.stride() as u64).collect();
    let (mut count, mut reaches, mut further) = (0, Vec::new(), Vec::new());
    for piece in 0..list.len() {
        let reach =
            |(steps, &stride): (&Vec<u32>, &u64)| (u64::from(steps[piece]) * stride, stride);
        reaches.extend(steps.iter().zip(&strides).map(reach));
        reaches.sort_unstable();
        further.clear();
        while let Some((reach, stride)) = reaches.pop() {
            count += multiples_of_none(stride, reach, &further);
            further.push(stride);
        }
    }
    Ok(count)
}

/// How many multiples of `stride` up to `limit` are multiples of none of `others`.
fn multiples_of_none(stride: u64, limit: u64, others: &[u64]) -> u64 {
    if stride > limit || others.iter().any(|&other| stride.is_multiple_of(other)) {
        return 0;
    }
    let first_shared_with = |index: usize| {
        let shared = lcm([stride, others[index]]).unwrap_or(u64::MAX);
        multiples_of_none(shared, limit, &others[..index])
    };
    limit / stride - (0..others.len()).map(first_shared_with).sum::<u64>()
}

/// For each piece, 1 if it can make the leap and otherwise 0.
fn free_leaps(PieceList { size, pieces, .. }: &PieceList, step: Step) -> Result<Vec<u32>> {
    // The targets are sorted as the pieces are, so one pass over both finds those that are taken.
    let mut taken = pieces.iter().peekable();
    let free = pieces.iter().map(|piece| {
        let target = piece.plus(1, step);
        while taken.next_if(|&&piece| piece < target).is_some() {}
        u32::from(is_inside(*size, target) && taken.peek() != Some(&&target))
    });
    memory::collect(pieces.len(), free)
}

/// For each piece, how often it can take the step before the edge or the next piece.
fn free_rides(PieceList { size, pieces, .. }: &PieceList, step: Step) -> Result<Vec<u32>> {
    // A line is known by its last square, and its pieces sort from the foremost back.
    let by_line = pieces.iter().zip(0_u32..).map(|(&piece, index)| {
        let ahead = span(*size, piece, step).end - 1;
        let last = piece.plus(ahead, step);
        (
            last.rows * size.columns as i64 + last.columns,
            ahead as u32,
            index,
        )
    });
    let mut by_line = memory::collect(pieces.len(), by_line)?;
    by_line.sort_unstable();
    let mut free = memory::filled(pieces.len(), 0)?;
    for line in by_line.chunk_by(|a, b| a.0 == b.0) {
        let mut out_of_reach = 0;
        for &(_, ahead, index) in line {
            free[index as usize] = ahead - out_of_reach;
            out_of_reach = ahead + 1;
        }
    }
    Ok(free)
}
