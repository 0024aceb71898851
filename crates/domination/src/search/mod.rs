//! The searches. Each is a [`Tree`] whose leaves are families of sets, and one walker estimates,
//! counts, finds and lists for them all.

mod gains;
mod history;
mod leaves;
mod patterns;
mod sieve;
mod stencil;
mod tied;
mod walk;
mod weights;

use std::hash::Hash;

use guarini_search::{Control, Result, Shard};

use gains::Gains;
pub(crate) use leaves::Family;
use leaves::Leaves;
use sieve::Sieve;
use walk::Walk;
use weights::Weights;

use crate::region::Region;
use crate::sizes::{Counts, Need, Sizes};

trait Tree: Hash + Send + Sync + 'static {
    type Node: Hash + Send + Sync;
    /// A thread's working space, with what it has learnt about branching.
    type Scratch: Clone + Default + Send + Sync;
    /// Whether its leaves hold only dominating sets, and not terms that cancel.
    const FINDS_SETS: bool = true;

    fn roots(&self) -> Vec<Self::Node>;

    /// Adds the node's children, the most promising last, and any leaves that it settles.
    fn expand(
        &self,
        node: Self::Node,
        scratch: &mut Self::Scratch,
        children: &mut Vec<Self::Node>,
        leaves: &mut Leaves,
    );

    fn seconds_a_node(&self) -> f64;

    fn bytes_a_node(&self) -> usize {
        size_of::<Self::Node>()
    }
}

/// A tree of any type, ready to walk.
pub(crate) trait Search: Send + Sync {
    /// The seconds that one thread needs for the whole tree. It gives up once past `enough`.
    fn estimate(&mut self, enough: f64, control: &Control<'_>) -> Result<f64>;

    fn count(&self, shard: Shard, control: &Control<'_>) -> Result<Counts>;

    /// Whether it can find and list, as well as count.
    fn finds_sets(&self) -> bool;

    /// One dominating set with no more than the most pieces wanted.
    fn find(&self, control: &Control<'_>) -> Result<Option<Vec<usize>>>;

    /// Walks on to the next leaf, from where the last call left off.
    fn next_family(&mut self, control: &Control<'_>) -> Result<Option<Family>>;
}

/// Makes a search, if it applies.
type Build = fn(&Region<'_>, Sizes, Need) -> Option<Box<dyn Search>>;

pub(crate) const METHODS: [Build; 3] = [by_gains, by_sieve, by_weights];

fn by_gains(region: &Region<'_>, sizes: Sizes, need: Need) -> Option<Box<dyn Search>> {
    Some(match region.len().div_ceil(64) {
        0..=1 => tied::walk(Gains::<1>::new(region, sizes, need), region, sizes, need),
        2 => tied::walk(Gains::<2>::new(region, sizes, need), region, sizes, need),
        3 => tied::walk(Gains::<3>::new(region, sizes, need), region, sizes, need),
        4 => tied::walk(Gains::<4>::new(region, sizes, need), region, sizes, need),
        5..=16 => tied::walk(Gains::<16>::new(region, sizes, need), region, sizes, need),
        _ => return None,
    })
}

fn by_sieve(region: &Region<'_>, sizes: Sizes, need: Need) -> Option<Box<dyn Search>> {
    if need != Need::Counts || region.problem.is_independent {
        return None;
    }
    Some(match region.len().div_ceil(64) {
        0..=1 => tied::walk(Sieve::<1>::new(region), region, sizes, need),
        2 => tied::walk(Sieve::<2>::new(region), region, sizes, need),
        3..=4 => tied::walk(Sieve::<4>::new(region), region, sizes, need),
        _ => return None,
    })
}

fn by_weights(region: &Region<'_>, sizes: Sizes, need: Need) -> Option<Box<dyn Search>> {
    Some(tied::walk(
        Weights::new(region, sizes)?,
        region,
        sizes,
        need,
    ))
}

/// The search for a question that is known to have no answer.
pub(crate) fn nothing() -> Box<dyn Search> {
    Walk::boxed(Gains::<1>::without_roots(), Sizes::between(0, 0))
}
