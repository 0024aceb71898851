//! The search for a helpmate.
//!
//! It is best first and forgets nothing, so one search gives both answers: a mate that it meets is
//! a "yes", and running out of positions is a "no". A position is dropped only when a static proof or
//! a sketch covers it. The guide decides only the order, so it cannot make an answer
//! wrong.

use std::collections::VecDeque;

use super::budget::Budget;
use super::guide::Guide;
use super::quick::{has_mated, is_irreversible, prove_statically};
use super::{CanMate, NoMate, sketch};
use crate::visited::Visited;
use crate::{Color, Identity, Move, Position};

const FIRST_TRY: u32 = 20_000;

/// How a position was first reached.
#[derive(Clone, Copy)]
struct Arrival {
    parent: u32,
    mv: Move,
    is_irreversible: bool,
}

/// Most mates are found at once, so a short plain search goes before the one that sketches.
pub(super) fn run(root: &Position, winner: Color, budget: &mut Budget) -> CanMate {
    let total = budget.total();
    search(root, winner, budget, (total / 32).min(FIRST_TRY), 0)
        .or_else(|| search(root, winner, budget, total, total / 4))
        .unwrap_or(CanMate::Unknown)
}

/// Searches up to so many `positions` and `sketches`, and gives `None` if that is not enough.
fn search(
    root: &Position,
    winner: Color,
    budget: &mut Budget,
    mut positions: u32,
    mut sketches: u32,
) -> Option<CanMate> {
    if has_mated(root, winner) {
        return Some(CanMate::Yes(Vec::new()));
    }
    let mut visited: Visited<Identity> = Visited::new();
    let _ = visited.insert(root.identity());
    // The root has no arrival, so position `n` has arrival `n - 1`.
    let mut arrivals: Vec<Arrival> = Vec::new();
    let mut guide = Guide::new(root, winner);
    let mut queue = Queue::default();
    queue.push(0, 0);
    let mut moves = Vec::new();

    while let Some(number) = queue.pop() {
        let position = visited.get(number).position();
        let arrival = number.checked_sub(1).map(|index| arrivals[index as usize]);
        if arrival.is_none_or(|arrival| arrival.is_irreversible)
            && (prove_statically(&position, winner).is_some()
                || sketches > 0 && sketch::proves_no_mate(&position, winner, budget, &mut sketches))
        {
            continue;
        }
        moves.clear();
        position.generate(&mut |mv| moves.push(mv));
        for &mv in &moves {
            let next = position.after(mv);
            let Ok(next_number) = visited.insert(next.identity()) else {
                continue;
            };
            budget.spend(&mut positions)?;
            arrivals.push(Arrival {
                parent: number,
                mv,
                is_irreversible: is_irreversible(&position, &next),
            });
            if has_mated(&next, winner) {
                return Some(CanMate::Yes(line_to_last(&arrivals)));
            }
            queue.push(guide.priority(&next, mv), next_number);
        }
    }
    Some(CanMate::No(NoMate::Exhausted))
}

fn line_to_last(arrivals: &[Arrival]) -> Vec<Move> {
    let backward = std::iter::successors(arrivals.last(), |arrival| {
        arrivals.get(arrival.parent.checked_sub(1)? as usize)
    });
    let mut line: Vec<_> = backward.map(|arrival| arrival.mv).collect();
    line.reverse();
    line
}

/// Positions by priority, the lowest first and among equals the oldest.
#[derive(Default)]
struct Queue {
    buckets: Vec<VecDeque<u32>>,
    lowest: usize,
}

impl Queue {
    fn push(&mut self, priority: usize, number: u32) {
        if priority >= self.buckets.len() {
            self.buckets.resize_with(priority + 1, Default::default);
        }
        self.buckets[priority].push_back(number);
        self.lowest = self.lowest.min(priority);
    }

    fn pop(&mut self) -> Option<u32> {
        loop {
            match self.buckets.get_mut(self.lowest)?.pop_front() {
                Some(number) => return Some(number),
                None => self.lowest += 1,
            }
        }
    }
}
