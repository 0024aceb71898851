//! Perft on every core, which counts once a position that several orders of moves lead to.
//!
//! ```text
//! count_each(parents, depth):
//!     for as many of the parents at a time as the memory allows:
//!         children = the positions after their moves, each once               (ply)
//!         counts = count_each(children, depth - 1)
//!         a parent's count = the sum of its children's counts
//! ```
//!
//! Positions are compared whole, never by a hash alone. Less memory merges fewer of them, which
//! costs time and changes no count.

use std::sync::{Mutex, PoisonError};

use guarini_search::{Control, Error, Shard};
use rayon::prelude::*;

use super::back_end::BackEnd;
use super::children::Children;
use super::estimate::estimate;
use super::parts;
use super::ply::{self, Member, Ply};
use crate::{Identity, Move, Position};

/// What a parent's children may take while they are merged, if it has very many moves.
const BYTES_A_PARENT: u64 = 256 * 192;
/// A family of this many takes about a tenth of a second, between two looks at the control.
const LARGEST_FAMILY: u64 = 1 << 14;

impl Position {
    /// [`Position::perft`] for each first move, counted on rayon's current thread pool. At depth 0
    /// there is no first move. Transpositions are merged, as far as `control`'s memory allows. The
    /// counts of all the shards add up move by move, and [`Shard::WHOLE`] is all of them.
    ///
    /// # Errors
    /// If the estimate passes the time limit, or `control` ends the work. [`Error::OutOfReach`] if the
    /// total does not fit in 64 bits.
    pub fn perft_part(
        &self,
        depth: u8,
        shard: Shard,
        control: &Control<'_>,
    ) -> Result<Vec<(Move, u64)>, Error> {
        let seconds = shard.share_of(estimate(self, depth, control.max_memory()));
        control.check_time(control.at_one_go(seconds))?;
        let Some(depth_below) = depth.checked_sub(1) else {
            return Ok(Vec::new());
        };
        let (moves, children): (Vec<Move>, Vec<Identity>) = self
            .successors()
            .map(|(mv, child)| (mv, child.identity()))
            .unzip();
        let counts = if shard != Shard::WHOLE || control.keeps_slices() {
            parts::count_each(&children, depth_below, shard, control)?
        } else {
            let counter = Counter::new(control, 0.0);
            counter.count_each(&children, depth_below, control.max_memory(), 1.0)?
        };
        if counts.iter().copied().fold(0, u64::saturating_add) == u64::MAX {
            return Err(Error::OutOfReach);
        }
        Ok(moves.into_iter().zip(counts).collect())
    }
}

pub(super) struct Counter<'a> {
    control: &'a Control<'a>,
    done: Mutex<f64>,
}

impl<'a> Counter<'a> {
    /// One that starts with this share of the work `done`.
    pub(super) fn new(control: &'a Control<'a>, done: f64) -> Self {
        let done = Mutex::new(done);
        Self { control, done }
    }

    /// The perft of each of `parents`, within `room` bytes. It is `share` of the whole work.
    pub(super) fn count_each(
        &self,
        parents: &[Identity],
        depth: u8,
        room: u64,
        share: f64,
    ) -> Result<Vec<u64>, Error> {
        if depth < 3 {
            let count = |parent: &Identity| parent.position().perft(depth);
            return Ok(parents.iter().map(count).collect());
        }
        let members = ply::members(parents)?;
        let at_once = rayon::current_num_threads() as u64 + 1;
        let largest = (room / at_once / BYTES_A_PARENT).clamp(1, LARGEST_FAMILY);
        let families = ply::families(&members, largest as usize);
        let share_each = share / parents.len() as f64;
        let in_order = match depth {
            3 => self.count_last_plies(parents, families.collect(), share_each)?,
            _ => self.count_in_batches(parents, families, depth, room, share_each)?,
        };

        let mut counts = Vec::new();
        counts.try_reserve_exact(parents.len())?;
        counts.resize(parents.len(), 0);
        for (member, count) in members.iter().zip(in_order.into_iter().flatten()) {
            counts[member.index] = count;
        }
        Ok(counts)
    }

    /// Takes many families together, since their children make new families in the next ply.
    fn count_in_batches<'m>(
        &self,
        parents: &[Identity],
        families: impl Iterator<Item = &'m [Member]>,
        depth: u8,
        room: u64,
        share_each: f64,
    ) -> Result<Vec<Vec<u64>>, Error> {
        // A vector may just have doubled, and the plies below need room too.
        let full = (room / 3).min(Ply::MOST_BYTES);
        let (mut families, mut counts) = (families.peekable(), Vec::new());
        let mut ply = Ply::default();
        while let Some(family) = families.next() {
            self.control.poll()?;
            ply.add(parents, family)?;
            if ply.bytes() > full || families.peek().is_none() {
                let room = room.saturating_sub(ply.bytes());
                let share = share_each * ply.parent_count() as f64;
                let below = self.count_each(&ply.positions, depth - 1, room, share)?;
                counts.push(ply.sums(&below).collect());
                ply = Ply::default();
            }
        }
        Ok(counts)
    }

    /// Counts three plies, where nearly all the time goes. The cores share out the families.
    fn count_last_plies(
        &self,
        parents: &[Identity],
        families: Vec<&[Member]>,
        share_each: f64,
    ) -> Result<Vec<Vec<u64>>, Error> {
        let back_end = BackEnd::fastest();
        let count_family = |lanes: &mut Box<Children>, family: &[Member]| {
            let mut ply = Ply::default();
            ply.add(parents, family)?;
            let count = |child: &Identity| back_end.count_two_plies(&child.position(), lanes);
            let below: Vec<u64> = ply.positions.iter().map(count).collect();
            self.advance(share_each * family.len() as f64)?;
            Ok(ply.sums(&below).collect())
        };
        let lanes = || Box::new(Children::new());
        families
            .into_par_iter()
            .map_init(lanes, count_family)
            .collect()
    }

    fn advance(&self, share: f64) -> Result<(), Error> {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += share;
        self.control.report(*done)
    }
}
