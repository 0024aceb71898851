//! Counts the shortest solutions, once their length is known.
//!
//! A *layer* holds the positions at one depth through which a solution of that length is
//! conceivable, each with the number of ways to get there. Each layer follows from the one
//! before, so only two are held at once, and the last is the goal alone.
//!
//! When the colours swap places, a solution played backwards with its colours swapped is again a
//! solution. The ways from a position to the goal are then the ways from the start to that
//! position with its colours swapped, and the layers need only reach halfway.

use dashu_int::UBig;
use guarini_search::{Budget, Count, Result};
use rustc_hash::FxHashMap;

use super::rules::Position;
use super::{Node, Search, budget};

impl<const WORDS: usize> Search<'_, WORDS> {
    pub(super) fn count_ways(&mut self, start: Position<WORDS>) -> Result<Count> {
        let length = self.bound;
        // Backwards, the colours alternate from the right one only if Black had the last move.
        let is_symmetric = self.goal == start.with_colors_swapped() && self.turn(length) == 0;
        let last_depth = if is_symmetric {
            length.div_ceil(2)
        } else {
            length
        };

        let (mut previous, mut layer) = (Layer::default(), Layer::default());
        layer.add(start, &UBig::ONE, &self.budget)?;
        for depth in 0..last_depth {
            self.layers_to_count = Some(last_depth - depth);
            previous.release(&self.budget);
            let next = self.next_layer(&layer, depth)?;
            previous = std::mem::replace(&mut layer, next);
        }
        if !is_symmetric {
            return Ok(Count(layer.ways.into_values().sum()));
        }
        let other_half = if length.is_multiple_of(2) {
            &layer
        } else {
            &previous
        };
        let through = |(position, ways): (&Position<WORDS>, &UBig)| {
            Some(ways * other_half.ways.get(&position.with_colors_swapped())?)
        };
        Ok(Count(layer.ways.iter().filter_map(through).sum()))
    }

    fn next_layer(&mut self, layer: &Layer<WORDS>, depth: u32) -> Result<Layer<WORDS>> {
        let mut next = Layer::default();
        let mut reached = Vec::new();
        let length = self.bound;
        for (&position, ways) in &layer.ways {
            self.weigh_moves(Node { position, depth }, |shift, least_length| {
                if least_length <= length {
                    reached.push(position.after(shift));
                }
            })?;
            // A position with a shorter way to it fitted a lower bound, so the search has it.
            let depths = &self.depths[self.turn(depth + 1)];
            for position in reached.drain(..) {
                if depths.get(&position).is_none_or(|&known| known > depth) {
                    next.add(position, ways, &self.budget)?;
                }
            }
        }
        Ok(next)
    }
}

#[derive(Default)]
struct Layer<const WORDS: usize> {
    ways: FxHashMap<Position<WORDS>, UBig>,
    /// What the numbers hold outside the table.
    digit_bytes: usize,
}

impl<const WORDS: usize> Layer<WORDS> {
    fn add(&mut self, position: Position<WORDS>, ways: &UBig, budget: &Budget<'_>) -> Result<()> {
        budget::grow_table(budget, &mut self.ways)?;
        let sum = self.ways.entry(position).or_default();
        let bytes_before = digit_bytes(sum);
        *sum += ways;
        let growth = digit_bytes(sum) - bytes_before;
        if growth > 0 {
            self.digit_bytes += growth;
            budget.take(growth)?;
        }
        Ok(())
    }

    fn release(self, budget: &Budget<'_>) {
        budget::drop_table(budget, self.ways);
        budget.give_back(self.digit_bytes);
    }
}

/// About what a number holds on the heap: nothing up to 128 bits, then its digits and their
/// spare room.
fn digit_bytes(number: &UBig) -> usize {
    match size_of_val(number.as_words()) {
        ..=16 => 0,
        digits => digits + digits / 8 + 32,
    }
}
