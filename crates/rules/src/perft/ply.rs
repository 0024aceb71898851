//! The positions one move on from some parents, with transpositions merged.
//!
//! A move that takes nothing leaves the waiting side as it was. So two parents nearly always share
//! a child only if their waiting sides stand alike. Such parents are a family, and each family's
//! children are merged in a table of their own, which is small enough for the CPU's cache.

use guarini_search::Error;
use rayon::prelude::*;

use crate::Identity;
use crate::bitboard::Bitboard;
use crate::visited::Visited;

/// What a position takes while it is counted: itself, its place in a family, and its count both
/// in the families' order and in its own.
pub(super) const BYTES_A_POSITION: usize =
    size_of::<Identity>() + size_of::<Member>() + 2 * size_of::<u64>();

/// A position as one of a family.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Member {
    waiting_side: Bitboard,
    pub(super) index: usize,
}

/// Each of `positions`, with those of a family side by side.
pub(super) fn members(positions: &[Identity]) -> Result<Vec<Member>, Error> {
    let mut members = Vec::new();
    members.try_reserve_exact(positions.len())?;
    members.extend(
        positions
            .iter()
            .enumerate()
            .map(|(index, position)| Member {
                waiting_side: position.waiting_side(),
                index,
            }),
    );
    members.par_sort_unstable();
    Ok(members)
}

/// The families among `members`, cut where one has more than `largest`.
pub(super) fn families(members: &[Member], largest: usize) -> impl Iterator<Item = &[Member]> {
    members
        .chunk_by(|one, next| one.waiting_side == next.waiting_side)
        .flat_map(move |family| family.chunks(largest))
}

#[derive(Default)]
pub(super) struct Ply {
    pub(super) positions: Vec<Identity>,
    /// For each move of each parent, the index of the position that it leads to.
    moves: Vec<u32>,
    /// For each parent, where its moves end.
    ends: Vec<usize>,
}

impl Ply {
    /// The most that [`bytes`](Self::bytes) should come to, so that an index fits in 32 bits.
    pub(super) const MOST_BYTES: u64 = 1 << 37;

    /// Plays every move of a `family` of `parents`.
    pub(super) fn add(&mut self, parents: &[Identity], family: &[Member]) -> Result<(), Error> {
        let (mut children, first) = (Visited::new(), self.positions.len() as u32);
        let mut moves = Vec::new();
        self.ends.try_reserve(family.len())?;
        for member in family {
            let parent = parents[member.index].position();
            parent.generate(&mut |mv| {
                let (Ok(number) | Err(number)) = children.insert(parent.after(mv).identity());
                moves.push(first + number);
            });
            self.ends.push(self.moves.len() + moves.len());
        }
        self.moves.try_reserve(moves.len())?;
        self.moves.extend(moves);
        self.positions.try_reserve(children.keys().len())?;
        self.positions.extend(children.keys());
        Ok(())
    }

    pub(super) fn parent_count(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The memory that it takes while its positions are counted.
    pub(super) fn bytes(&self) -> u64 {
        let positions = self.positions.capacity() * BYTES_A_POSITION;
        let moves = self.moves.capacity() * size_of::<u32>();
        (positions + moves + self.ends.capacity() * size_of::<usize>()) as u64
    }

    /// For each parent, the sum of its children's `counts`, which stops at `u64::MAX`.
    pub(super) fn sums(&self, counts: &[u64]) -> impl Iterator<Item = u64> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| {
            let children = self.moves[start..end].iter();
            children.fold(0, |sum: u64, &child| {
                sum.saturating_add(counts[child as usize])
            })
        })
    }
}
