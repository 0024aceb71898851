//! Counts the dominating sets of pieces that cover much, by inclusion and exclusion.
//!
//! The sets that cover a square are all the sets, less those that avoid its coverers. So take the
//! squares that demand to be covered in some order. The count is that of all sets of the free
//! squares, less for each square in turn the count with its coverers banned and only the later
//! squares demanding. Those with the most coverers go first, which leaves the long lists of demands
//! with few free squares. There, a square with no coverer soon ends the branch, and a square with
//! one forces a piece.

use guarini_search::Bits;

use super::leaves::Leaf;
use super::tied::{Narrow, Standing};
use super::{Leaves, Tree};
use crate::region::Region;

#[derive(Hash)]
pub(super) struct Sieve<const WORDS: usize> {
    covers: Vec<Bits<WORDS>>,
}

#[derive(Hash)]
pub(super) struct Node<const WORDS: usize> {
    demands: Bits<WORDS>,
    free: Bits<WORDS>,
    forced: Bits<WORDS>,
    sign: i64,
}

impl<const WORDS: usize> Sieve<WORDS> {
    pub(super) fn new(region: &Region<'_>) -> Self {
        let covers = (0..region.len()).map(|square| region.covers(square).collect());
        Self {
            covers: covers.collect(),
        }
    }

    /// The node with its forced pieces placed, unless a demand cannot be met.
    #[inline(always)]
    fn with_forced(&self, mut node: Node<WORDS>) -> Option<Node<WORDS>> {
        // The squares that the free ones cover at least once, and at least twice.
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        node.free.for_each(
            #[inline(always)]
            |square| {
                twice = twice | (once & self.covers[square]);
                once = once | self.covers[square];
            },
        );
        if !(node.demands - once).is_empty() {
            return None;
        }
        while let Some(square) = (node.demands - twice).pop_first() {
            let piece = (self.covers[square] & node.free).pop_first()?;
            self.place(&mut node, piece)?;
        }
        Some(node)
    }
}

#[inline(always)]
fn add_all_sets<const WORDS: usize>(node: &Node<WORDS>, leaves: &mut Leaves) {
    leaves.add(Leaf {
        chosen: &node.forced.0,
        spare: &node.free.0,
        orbit: &[],
        sign: node.sign,
    });
}

impl<const WORDS: usize> Tree for Sieve<WORDS> {
    type Node = Node<WORDS>;
    /// Each demand, with the number of its coverers above it.
    type Scratch = Vec<u16>;
    const FINDS_SETS: bool = false;

    fn roots(&self) -> Vec<Self::Node> {
        let squares = (0..self.covers.len()).collect();
        vec![Node {
            demands: squares,
            free: squares,
            forced: Bits::EMPTY,
            sign: 1,
        }]
    }

    #[inline(always)]
    fn expand(
        &self,
        node: Self::Node,
        order: &mut Self::Scratch,
        children: &mut Vec<Self::Node>,
        leaves: &mut Leaves,
    ) {
        add_all_sets(&node, leaves);
        order.clear();
        node.demands.for_each(
            #[inline(always)]
            |square| {
                let coverers = (self.covers[square] & node.free).len().min(255);
                order.push((coverers << 8 | square) as u16);
            },
        );
        order.sort_unstable();
        let mut later = Bits::EMPTY;
        for square in order.iter().map(|&entry| usize::from(entry as u8)) {
            let child = self.with_forced(Node {
                demands: later,
                free: node.free - self.covers[square],
                forced: node.forced,
                sign: -node.sign,
            });
            match child {
                Some(child) if child.demands.is_empty() => add_all_sets(&child, leaves),
                Some(child) => children.push(child),
                None => {}
            }
            later = later.with(square);
        }
    }

    fn seconds_a_node(&self) -> f64 {
        WORDS as f64 * 1e-7
    }
}

impl<const WORDS: usize> Narrow for Sieve<WORDS> {
    fn standing(&self, node: &Self::Node, square: usize) -> Standing {
        Standing::new(node.forced.contains(square), node.free.contains(square))
    }

    #[inline(always)]
    fn place(&self, node: &mut Self::Node, square: usize) -> Option<()> {
        node.demands = node.demands - self.covers[square];
        node.free.toggle(square);
        node.forced = node.forced.with(square);
        Some(())
    }

    fn ban(&self, node: &mut Self::Node, square: usize) {
        node.free.toggle(square);
    }
}
