//! Backtracking over rows, a batch at a time.
//!
//! A backtracker spends most of its time on branches that the processor cannot predict. This one
//! keeps a stack of partial placements for each row and moves a batch of them to the next row with
//! no branch on the data: every child is written, and the stack grows only if the child is alive.

use guarini_search::{Control, Result, with_best_instructions};

use super::stack::{BATCH, MOST_LANES, SLOTS, Stack};

/// The placements that are handed over at a time, which bounds the memory on large boards.
const MOST_AT_ONCE: usize = 1 << 20;

/// The squares of a row that lie on a diagonal with a queen. Columns are bits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attacks {
    pub(super) falling: u32,
    pub(super) rising: u32,
}

/// Tries one square for each of the top batch of a stack, and pushes the live children on the next.
/// The last argument is the columns that may be used.
type Advance = fn(&mut Stack, &mut Stack, u32);

pub(super) fn fastest() -> Advance {
    back_ends().pop().unwrap_or(advance)
}

/// Those that this processor runs, the slowest first.
#[allow(unsafe_code)]
fn back_ends() -> Vec<Advance> {
    let candidates: [(bool, Advance); _] = [
        (true, advance),
        #[cfg(target_arch = "x86_64")]
        (super::avx2::is_available(), |stack, next, columns| {
            // SAFETY: it is kept only if the processor has the features that it enables.
            unsafe { super::avx2::advance(stack, next, columns) }
        }),
        #[cfg(target_arch = "x86_64")]
        (super::avx512::is_available(), |stack, next, columns| {
            // SAFETY: as above.
            unsafe { super::avx512::advance(stack, next, columns) }
        }),
    ];
    let available = candidates.into_iter().filter(|&(runs, _)| runs);
    available.map(|(_, back_end)| back_end).collect()
}

/// Lists the ways to put a queen on each of `columns`, in as many rows. `take` gets them in lots,
/// each way as the `key` of its attacks on the last row.
///
/// It keeps `advance` supplied with full batches for as long as there are any.
pub(super) fn fill(
    advance: Advance,
    columns: u32,
    key: impl Fn(Attacks) -> u64,
    control: &Control<'_>,
    mut take: impl FnMut(&mut [u64]) -> Result<()>,
) -> Result<()> {
    let empty = |_| Stack {
        sets: [[0; SLOTS + MOST_LANES]; 4],
        len: 0,
    };
    let mut stacks: Vec<Stack> = (0..columns.count_ones()).map(empty).collect();
    (stacks[0].sets[0][0], stacks[0].len) = (columns, 1);

    let last = stacks.len() - 1;
    let mut keys = Vec::new();
    // The stacks above `top` are empty for good. Those below `depth` hold less than a batch.
    let (mut top, mut depth) = (0, 0);
    while top < last {
        let (above, below) = stacks.split_at_mut(depth + 1);
        let (stack, next) = (&mut above[depth], &mut below[0]);
        if depth > top && stack.len < BATCH {
            depth -= 1;
            control.poll()?;
        } else if stack.len == 0 {
            (top, depth) = (top + 1, depth + 1);
        } else {
            advance(stack, next, columns);
            if depth + 1 == last {
                with_best_instructions(
                    #[inline(always)]
                    || keys.extend(next.complete().map(&key)),
                );
            } else if next.len >= BATCH {
                depth += 1;
            }
        }
        if keys.len() >= MOST_AT_ONCE {
            take(&mut keys)?;
            keys.clear();
        }
    }
    take(&mut keys)
}

impl Stack {
    /// Empties the last row's stack, where each placement has one square left to try.
    fn complete(&mut self) -> impl Iterator<Item = Attacks> {
        let [queens, _, falling, rising] = &self.sets;
        let placements = queens.iter().zip(falling).zip(rising);
        let attacks = placements.map(|((queen, falling), rising)| Attacks {
            falling: falling | queen,
            rising: rising | queen,
        });
        attacks.take(std::mem::take(&mut self.len))
    }
}

fn advance(stack: &mut Stack, next: &mut Stack, allowed: u32) {
    let start = stack.len.saturating_sub(BATCH);
    let (mut kept, mut pushed) = (start, next.len);
    for index in start..stack.len.min(SLOTS) {
        let [untried, columns, falling, rising] = [0, 1, 2, 3].map(|set| stack.sets[set][index]);
        let queen = untried & untried.wrapping_neg();
        let others = untried ^ queen;
        push(stack, &mut kept, [others, columns, falling, rising]);

        let columns = columns | queen;
        let (falling, rising) = ((falling | queen) << 1, (rising | queen) >> 1);
        let untried = allowed & !(columns | falling | rising);
        push(next, &mut pushed, [untried, columns, falling, rising]);
    }
    (stack.len, next.len) = (kept, pushed);
}

/// Writes a partial placement at `len`, and keeps it if it has a square to try.
#[inline(always)]
fn push(stack: &mut Stack, len: &mut usize, sets: [u32; 4]) {
    for (slots, set) in stack.sets.iter_mut().zip(sets) {
        slots[*len % SLOTS] = set;
    }
    *len += usize::from(sets[0] != 0);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys of the ways to use up `columns`, one queen at a time.
    fn plainly(columns: u32, falling: u32, rising: u32) -> Vec<u64> {
        if columns == 0 {
            return vec![key(Attacks { falling, rising })];
        }
        let (falling, rising) = (falling << 1, rising >> 1);
        let safe = columns & !(falling | rising);
        let queens = (0..32).map(|column| safe & 1 << column);
        let place = |queen| plainly(columns ^ queen, falling | queen, rising | queen);
        queens.filter(|&queen| queen != 0).flat_map(place).collect()
    }

    fn key(attacks: Attacks) -> u64 {
        u64::from(attacks.falling) << 32 | u64::from(attacks.rising)
    }

    #[test]
    fn every_back_end_lists_what_plain_backtracking_does() {
        // The last has more ways than are handed over at once.
        for columns in [0b111, 0xff, 0b1_0110_1001_0111, 0x9249_2492] {
            let mut expected = plainly(columns, 0, 0);
            expected.sort_unstable();
            for back_end in back_ends() {
                let mut keys = Vec::new();
                let take = |lot: &mut [u64]| {
                    keys.extend_from_slice(lot);
                    Ok(())
                };
                fill(back_end, columns, key, &Control::new(), take).unwrap();
                keys.sort_unstable();
                assert!(keys == expected, "{columns:b}");
            }
        }
    }
}
