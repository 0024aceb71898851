//! Perft on every core. The tree is cut into subtrees of a few milliseconds, which the cores share.

use std::sync::{Mutex, PoisonError};

use guarini_search::{Control, Error};
use rayon::prelude::*;

use crate::{Move, Position};

/// A count's time goes into the positions one ply from its end, whose moves are counted in bulk.
/// This is a middling processor's figure. It is not measured, since a busy machine would then refuse
/// what an idle one accepts.
const SECONDS_A_POSITION: f64 = 20e-9;
const SUBTREE_SECONDS: f64 = 0.005;
/// Enough to feed every core and the progress bar, however deep the count.
const SHARED_PLIES: u8 = 6;

impl Position {
    /// [`Position::perft`] for each first move, counted on rayon's current thread pool. At depth 0
    /// there is no first move.
    ///
    /// # Errors
    /// If a trial count shows that the whole would pass the time limit, or it is cancelled.
    pub fn perft_by_move(
        &self,
        depth: u8,
        control: &Control<'_>,
    ) -> Result<Vec<(Move, u64)>, Error> {
        let (subtree_depth, seconds) = estimate(self, depth);
        control.check_time(seconds)?;
        let counter = Counter {
            subtree_depth,
            shared_depth: subtree_depth.max(depth.saturating_sub(SHARED_PLIES)),
            control,
            done: Mutex::new(0.0),
        };
        counter.divide(self, depth, 1.0)
    }

    /// Roughly how many seconds [`Position::perft`] would take, judged by a few quick counts.
    pub fn perft_seconds(&self, depth: u8) -> f64 {
        estimate(self, depth).1
    }
}

/// The deepest of some quick counts, and the seconds of one thread that it predicts for the whole.
fn estimate(position: &Position, full_depth: u8) -> (u8, f64) {
    let (mut depth, mut seconds, mut growth_per_ply) = (0, 0.0, 1.0_f64);
    // The two sides may have very different freedom, so growth is taken over two plies.
    let mut earlier = [1.0, 1.0];
    while depth < full_depth.saturating_sub(2) && (depth < 3 || seconds < SUBTREE_SECONDS) {
        depth += 1;
        let nodes = position.perft(depth).max(1) as f64;
        seconds = earlier[1] * SECONDS_A_POSITION;
        growth_per_ply = (nodes / earlier[0]).sqrt();
        earlier = [earlier[1], nodes];
    }
    let work = growth_per_ply.powi((full_depth - depth).into());
    (depth, seconds * work)
}

struct Counter<'a> {
    /// A tree this deep is counted without a look at the control.
    subtree_depth: u8,
    /// A tree this deep is left to one thread.
    shared_depth: u8,
    control: &'a Control<'a>,
    done: Mutex<f64>,
}

impl Counter<'_> {
    /// The count after each move. The tree is taken to be `share` of the whole work.
    fn divide(
        &self,
        position: &Position,
        depth: u8,
        share: f64,
    ) -> Result<Vec<(Move, u64)>, Error> {
        let children: Vec<_> = position.successors().filter(|_| depth > 0).collect();
        let share = share / children.len() as f64;
        let count =
            |(mv, child): &(Move, Position)| Ok((*mv, self.count(child, depth - 1, share)?));
        if depth > self.shared_depth {
            children.par_iter().map(count).collect()
        } else {
            children.iter().map(count).collect()
        }
    }

    fn count(&self, position: &Position, depth: u8, share: f64) -> Result<u64, Error> {
        if depth > self.subtree_depth && position.has_legal_move() {
            let counts = self.divide(position, depth, share)?;
            return Ok(counts.iter().map(|&(_, count)| count).sum());
        }
        let count = position.perft(depth);
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += share;
        self.control.report(*done).map(|()| count)
    }
}
