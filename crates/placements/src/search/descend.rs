//! The search below one task.
//!
//! Totals here have 128 bits and grow by less than 2^32 at a time, so no run lasts long enough to
//! overflow one.

use guarini_search::{Control, Error, Result, bits};

use super::last_two::last_two;
use super::{Node, Search};
use crate::limits;

/// One thread's walk. Each level of the tree has its own set of choices, in one stack.
struct Walk<'a> {
    search: &'a Search,
    control: &'a Control<'a>,
    /// The pieces in each group that has not had its turn.
    numbers: &'a [usize],
    /// The task's room on each site, for each group with enough pieces to repay finding it.
    room: Vec<Option<Vec<usize>>>,
}

impl Search {
    /// The ways to place exactly the pieces that `node` has left.
    pub(super) fn completions(&self, node: &Node, control: &Control<'_>) -> Result<u128> {
        let Some(group) = node.group() else {
            return Ok(1);
        };
        let mut stack = node.choices.clone();
        stack.resize(stack.len() * (node.pieces_left() + 1), 0);
        let room = (node.left.iter().enumerate())
            .map(|(group, &left)| (left > 2).then(|| self.room(node, group)))
            .collect();
        let walk = Walk {
            search: self,
            control,
            numbers: &node.left,
            room,
        };
        let (left, all_left) = (node.left[group], node.pieces_left());
        match self.matrix.words() {
            1 => walk.complete::<1>(&mut stack, group, left, all_left),
            2 => walk.complete::<2>(&mut stack, group, left, all_left),
            3 => walk.complete::<3>(&mut stack, group, left, all_left),
            4 => walk.complete::<4>(&mut stack, group, left, all_left),
            _ => walk.complete::<0>(&mut stack, group, left, all_left),
        }
    }

    /// The ways to add 0, 1, 2, … pieces to `node`, which has one group.
    pub(super) fn census(&self, node: &Node, control: &Control<'_>) -> Result<Vec<u128>> {
        // A placement has 2^k subsets, so a census never gets to the end of a long one.
        let left = node.left[0];
        let mut stack = node.choices.clone();
        stack.resize(stack.len() * (left.min(limits::PIECES as usize) + 1), 0);
        let mut counts = vec![0; left + 1];
        counts[0] = 1;
        Walk {
            search: self,
            control,
            numbers: &node.left,
            room: Vec::new(),
        }
        .census(&mut stack, &mut counts[1..])?;
        while counts.last() == Some(&0) {
            counts.pop();
        }
        Ok(counts)
    }
}

impl Walk<'_> {
    /// Places `left` more of `group`, and `all_left` in all. `WORDS` is the matrix's words, or 0.
    fn complete<const WORDS: usize>(
        &self,
        stack: &mut [u64],
        group: usize,
        left: usize,
        all_left: usize,
    ) -> Result<u128> {
        let matrix = &self.search.matrix;
        let words = if WORDS == 0 { matrix.words() } else { WORDS };
        let (choices, below) = stack.split_at_mut(matrix.groups() * words);
        let start = group * words;
        match (self.search.is_unweighted, all_left) {
            (true, 1) => return Ok(bits::len(&choices[start..][..words]) as u128),
            (true, 2) => return Ok(last_two::<WORDS>(matrix, choices, group).into()),
            _ => self.control.poll()?,
        }

        let room = self.room[group].as_deref();
        let mut total = 0;
        for index in start..start + words {
            while choices[index] != 0 {
                let site = 64 * (index - start) + choices[index].trailing_zeros() as usize;
                choices[index] &= choices[index] - 1;
                if room.is_some_and(|room| room[site] < left) {
                    return Ok(total);
                }
                let weight = matrix.weight(site);
                let (next_group, next_left) = match left.checked_sub(weight) {
                    None => continue,
                    Some(0) if all_left == weight => {
                        total += 1;
                        continue;
                    }
                    Some(0) => (group + 1, self.numbers[group + 1]),
                    Some(left) => (group, left),
                };
                let (kept, clashes) = (&choices[start..], &matrix.clashes(group, site)[start..]);
                for ((next, kept), clashes) in below[start..].iter_mut().zip(kept).zip(clashes) {
                    *next = kept & !clashes;
                }
                total += self.complete::<WORDS>(below, next_group, next_left, all_left - weight)?;
            }
        }
        Ok(total)
    }

    /// Adds the ways to place 1, 2, … more pieces to `counts`, as far as that goes.
    fn census(&self, stack: &mut [u64], counts: &mut [u128]) -> Result<()> {
        let matrix = &self.search.matrix;
        let (choices, below) = stack.split_at_mut(matrix.words());
        if self.search.is_unweighted && counts.len() <= 2 {
            if let Some(one) = counts.first_mut() {
                *one += bits::len(choices) as u128;
            }
            if let Some(two) = counts.get_mut(1) {
                *two += u128::from(last_two::<0>(matrix, choices, 0));
            }
            return Ok(());
        }
        self.control.poll()?;
        while let Some(site) = bits::first(choices) {
            bits::remove(choices, site);
            let Some([count, after @ ..]) = counts.get_mut(matrix.weight(site) - 1..) else {
                continue;
            };
            *count += 1;
            if below.is_empty() {
                return Err(Error::OutOfReach);
            }
            let mut any_left = 0;
            for ((next, kept), clashes) in
                below.iter_mut().zip(&*choices).zip(matrix.clashes(0, site))
            {
                *next = kept & !clashes;
                any_left |= *next;
            }
            if any_left != 0 {
                self.census(below, after)?;
            }
        }
        Ok(())
    }
}
