//! The search for a few pieces that each cover much, such as queens.
//!
//! A square's gain is the number of uncovered squares that a piece there would cover. With r pieces
//! left, the r best gains must add up to all the uncovered squares, and a square is of no use if it
//! falls short even with the r − 1 best. One of the pieces must gain at least 1/r of them, and one
//! must cover the square with the fewest coverers. The search tries the shorter of those two lists,
//! and bans each square after its turn, so that no set is found twice.

use guarini_search::{Bits, Shard};

use super::leaves::Leaf;
use super::tied::{Narrow, Standing};
use super::{Leaves, Tree, patterns};
use crate::region::Region;
use crate::sizes::{Need, Sizes};

#[derive(Hash)]
pub(super) struct Gains<const WORDS: usize> {
    covers: Vec<Bits<WORDS>>,
    /// The squares that a piece takes from the others: its own, or all it covers if independent.
    takes: Vec<Bits<WORDS>>,
    /// The first is empty, for a search without symmetry.
    orbits: Vec<Bits<WORDS>>,
    roots: Vec<Node<WORDS>>,
    sizes: Sizes,
}

#[derive(Clone, Copy, Hash)]
pub(super) struct Node<const WORDS: usize> {
    uncovered: Bits<WORDS>,
    free: Bits<WORDS>,
    chosen: Bits<WORDS>,
    left: usize,
    orbit: u32,
    /// How many patterns its own stands for.
    copies: u32,
}

/// A square with its gain, ordered by the gain.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(u32);

impl Candidate {
    fn gain(self) -> usize {
        (self.0 >> 16) as usize
    }

    fn square(self) -> usize {
        (self.0 & 0xffff) as usize
    }
}

impl<const WORDS: usize> Gains<WORDS> {
    pub(super) fn without_roots() -> Self {
        Self {
            covers: Vec::new(),
            takes: Vec::new(),
            orbits: vec![Bits::EMPTY],
            roots: Vec::new(),
            sizes: Sizes::between(0, 0),
        }
    }

    pub(super) fn new(region: &Region<'_>, sizes: Sizes, need: Need) -> Self {
        let squares = 0..region.len();
        let covered = |square| region.covers(square).collect();
        let covers: Vec<Bits<WORDS>> = squares.clone().map(covered).collect();
        let takes = if region.problem.is_independent {
            covers.clone()
        } else {
            squares.clone().map(|at| Bits::EMPTY.with(at)).collect()
        };
        let mut search = Self {
            covers,
            takes,
            sizes,
            ..Self::without_roots()
        };
        let mut rest = Node {
            uncovered: squares.clone().collect(),
            free: squares.collect(),
            chosen: Bits::EMPTY,
            left: sizes.most,
            orbit: 0,
            copies: 1,
        };
        if need == Need::EverySet || region.ties.is_some() || sizes.most == 0 {
            search.roots.push(rest);
            return search;
        }
        if region.shard != Shard::WHOLE {
            search.add_patterns(region, rest);
            return search;
        }
        // One root for each orbit: the sets that hold its first square, and no earlier orbit's.
        let orbits = region.orbits();
        let mut orbits: Vec<&[u32]> = orbits.parts.iter().collect();
        orbits.sort_by_key(|orbit| region.graph.neighbours(orbit[0]).len());
        for orbit in orbits.into_iter().rev() {
            rest.orbit = search.orbits.len() as u32;
            search
                .roots
                .push(search.with_piece(rest, orbit[0] as usize));
            let squares = orbit.iter().map(|&square| square as usize);
            search.orbits.push(squares.collect());
            rest.free = rest.free - search.orbits[rest.orbit as usize];
        }
        search.roots.reverse();
        search
    }

    /// Adds a root for each least pattern: the sets with just those pieces in its orbit, and none in
    /// an earlier one.
    fn add_patterns(&mut self, region: &Region<'_>, mut rest: Node<WORDS>) {
        let mut orbits = patterns::orbits(region);
        orbits.sort_by_key(|orbit| self.covers[orbit.squares[0]].len());
        for orbit in orbits.into_iter().rev() {
            let squares: Bits<WORDS> = orbit.squares.into_iter().collect();
            for (pieces, copies) in orbit.patterns {
                let place = |node: Node<WORDS>, square| {
                    let fits = node.left > 0 && node.free.contains(square);
                    fits.then(|| self.with_piece(node, square))
                };
                if let Some(root) = pieces.into_iter().try_fold(rest, place) {
                    let free = root.free - squares;
                    self.roots.push(Node {
                        free,
                        copies,
                        ..root
                    });
                }
            }
            rest.free = rest.free - squares;
        }
    }

    #[inline(always)]
    fn with_piece(&self, node: Node<WORDS>, square: usize) -> Node<WORDS> {
        Node {
            uncovered: node.uncovered - self.covers[square],
            free: node.free - self.takes[square],
            chosen: node.chosen.with(square),
            left: node.left - 1,
            ..node
        }
    }

    /// Settles a node that needs no branching, and says whether it was one.
    #[inline(always)]
    fn settle(&self, node: Node<WORDS>, leaves: &mut Leaves) -> bool {
        if node.uncovered.is_empty() {
            self.add_leaf(node, leaves);
        } else if node.left == 1 {
            let mut last = node.free;
            node.uncovered.all(
                #[inline(always)]
                |square| {
                    last = last & self.covers[square];
                    !last.is_empty()
                },
            );
            last.for_each(|square| self.add_leaf(self.with_piece(node, square), leaves));
        }
        node.left <= 1 || node.uncovered.is_empty()
    }

    #[inline(never)]
    fn add_leaf(&self, node: Node<WORDS>, leaves: &mut Leaves) {
        let spare = if node.left == 0 {
            Bits::EMPTY
        } else {
            node.free
        };
        leaves.add(Leaf {
            chosen: &node.chosen.0,
            spare: &spare.0,
            orbit: &self.orbits[node.orbit as usize].0,
            sign: node.copies.into(),
        });
    }

    /// The free squares with their gains.
    #[inline(always)]
    fn candidates<'a>(&self, node: Node<WORDS>, space: &'a mut [Candidate]) -> &'a mut [Candidate] {
        let mut length = 0;
        node.free.for_each(
            #[inline(always)]
            |square| {
                let gain = (self.covers[square] & node.uncovered).len();
                space[length] = Candidate((gain << 16 | square) as u32);
                length += 1;
            },
        );
        &mut space[..length]
    }

    /// The free coverers of the uncovered square that has the fewest.
    #[inline(always)]
    fn fewest_coverers(&self, node: Node<WORDS>) -> Bits<WORDS> {
        let mut hardest = usize::MAX;
        node.uncovered.for_each(
            #[inline(always)]
            |square| hardest = hardest.min((self.covers[square] & node.free).len() << 16 | square),
        );
        self.covers[hardest & 0xffff] & node.free
    }
}

/// Moves the candidates that `keep` accepts to the front, without a branch, and gives them.
#[inline(always)]
fn front(candidates: &mut [Candidate], keep: impl Fn(Candidate) -> bool) -> &mut [Candidate] {
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        candidates.swap(kept, index);
        kept += usize::from(keep(candidate));
    }
    &mut candidates[..kept]
}

/// The sum of the `number` best gains, and the least of those.
#[inline(always)]
fn best_gains(candidates: &[Candidate], number: usize) -> (usize, usize) {
    let (mut sum, mut least, mut above) = (0, 0, u32::MAX);
    for _ in 0..number.min(candidates.len()) {
        // No two candidates are equal, so each pass finds the next best.
        let below = |candidate: &Candidate| if candidate.0 < above { candidate.0 } else { 0 };
        above = candidates.iter().map(below).fold(0, u32::max);
        least = Candidate(above).gain();
        sum += least;
    }
    (sum, if number > candidates.len() { 0 } else { least })
}

impl<const WORDS: usize> Tree for Gains<WORDS> {
    type Node = Node<WORDS>;
    type Scratch = Vec<Candidate>;

    fn roots(&self) -> Vec<Self::Node> {
        self.roots.clone()
    }

    #[inline(always)]
    fn expand(
        &self,
        mut node: Self::Node,
        space: &mut Self::Scratch,
        children: &mut Vec<Self::Node>,
        leaves: &mut Leaves,
    ) {
        let placed = self.sizes.most - node.left;
        if placed + node.free.len() < self.sizes.fewest || self.settle(node, leaves) {
            return;
        }
        space.resize(self.covers.len(), Candidate::default());
        let candidates = self.candidates(node, space);
        let (needed, left) = (node.uncovered.len(), node.left);
        let (best, least_of_best) = best_gains(candidates, left);
        if best < needed {
            return;
        }
        let least_useful = needed.saturating_sub(best - least_of_best);
        let useful = front(candidates, |candidate| candidate.gain() >= least_useful);
        node.free = useful.iter().map(|candidate| candidate.square()).collect();

        let is_large = |candidate: Candidate| candidate.gain() * left >= needed;
        let large = useful
            .iter()
            .filter(|&&candidate| is_large(candidate))
            .count();
        // With two pieces left, trying a square costs less than looking for a better list.
        let coverers = (left > 2).then(
            #[inline(always)]
            || self.fewest_coverers(node),
        );
        let branches = match coverers {
            Some(coverers) if coverers.len() < large => {
                front(useful, |candidate| coverers.contains(candidate.square()))
            }
            _ => front(useful, is_large),
        };
        if left > 2 {
            branches.sort_unstable();
        }
        let first_child = children.len();
        for square in branches.iter().rev().map(|candidate| candidate.square()) {
            let child = self.with_piece(node, square);
            if !self.settle(child, leaves) {
                children.push(child);
            }
            node.free.toggle(square);
        }
        children[first_child..].reverse();
    }

    fn seconds_a_node(&self) -> f64 {
        (60 + self.covers.len() * (WORDS + 2) / 2) as f64 * 1e-9
    }
}

impl<const WORDS: usize> Narrow for Gains<WORDS> {
    fn standing(&self, node: &Self::Node, square: usize) -> Standing {
        Standing::new(node.chosen.contains(square), node.free.contains(square))
    }

    fn place(&self, node: &mut Self::Node, square: usize) -> Option<()> {
        (node.left > 0).then(|| *node = self.with_piece(*node, square))
    }

    fn ban(&self, node: &mut Self::Node, square: usize) {
        node.free.toggle(square);
    }
}
