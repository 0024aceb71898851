//! Reorders a solution so that its pieces move in turn.
//!
//! Two moves that touch no common square can change places, and the solution stays legal and as
//! short. So a move is *ready* once every earlier move that shares a square with it is made, and
//! of the ready moves we always make the one whose piece has rested longest. On Guarini's ring
//! that gives four rounds in which each knight steps once.

use std::collections::VecDeque;

use guarini_search::Square;
use rustc_hash::FxHashMap;

use crate::options::Metric;
use crate::route::Move;

/// The same `moves` with the pieces taking turns, or as they were if the colours have to
/// alternate and that order leaves one of them without a move.
pub(crate) fn in_turn(moves: Vec<Move>, metric: Metric) -> Vec<Move> {
    // For each square, the indices of the moves that have yet to touch it.
    let mut queues: FxHashMap<Square, VecDeque<usize>> = FxHashMap::default();
    for (index, step) in moves.iter().enumerate() {
        for &square in &step.route {
            queues.entry(square).or_default().push_back(index);
        }
    }
    let mut arrived_at: FxHashMap<Square, usize> = FxHashMap::default();
    let mut made = Vec::new();
    for (time, original) in moves.iter().enumerate() {
        let is_ready = |index: &&usize| {
            moves[**index]
                .route
                .iter()
                .all(|square| queues[square].front() == Some(index))
        };
        let next = queues
            .values()
            .filter_map(VecDeque::front)
            .filter(is_ready)
            .map(|&index| &moves[index])
            .filter(|next| metric != Metric::Alternate || next.color == original.color)
            .min_by_key(|next| (arrived_at.get(&next.from()), next.from()));
        let Some(next) = next else {
            return moves;
        };
        for &square in &next.route {
            queues.entry(square).or_default().pop_front();
        }
        arrived_at.insert(next.to(), time);
        made.push(next.clone());
    }
    made
}
