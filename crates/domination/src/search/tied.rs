//! Holds any search to the sets that a symmetry leaves unchanged.
//!
//! Those are made of whole orbits of squares. So once a node has a piece on one square of an orbit,
//! it gets one on each, and once it has banned one, it bans them all. That loses no such set, and the
//! search's own bounds still hold. Of a family at a leaf, only the sets of whole orbits are kept.
//! An orbit with a given piece has one in every node and every family.

use super::leaves::Leaf;
use super::{Family, Leaves, Search, Tree, Walk};
use crate::region::Region;
use crate::sizes::{Need, Sizes};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Chosen,
    Free,
    Banned,
}

impl Standing {
    pub(super) fn new(is_chosen: bool, is_free: bool) -> Self {
        match (is_chosen, is_free) {
            (true, _) => Self::Chosen,
            (false, true) => Self::Free,
            (false, false) => Self::Banned,
        }
    }
}

/// A tree whose nodes can be narrowed from outside.
pub(super) trait Narrow: Tree {
    fn standing(&self, node: &Self::Node, square: usize) -> Standing;

    /// Puts a piece on a free square, unless there is none left.
    fn place(&self, node: &mut Self::Node, square: usize) -> Option<()>;

    /// Bans a free square.
    fn ban(&self, node: &mut Self::Node, square: usize);
}

#[derive(Hash)]
pub(super) struct Tied<T> {
    tree: T,
    orbits: Vec<Vec<usize>>,
    /// For each orbit.
    is_given: Vec<bool>,
    /// Spare orbits of this length are counted together, as single squares are. Others are tried in turn.
    counted_length: usize,
    squares: usize,
    most: usize,
}

#[derive(Hash)]
pub(super) enum Node<N> {
    Inner(N),
    Orbits(Orbits),
}

/// The sets that have the chosen squares, and any of the spare orbits.
#[derive(Clone, Hash)]
pub(super) struct Orbits {
    chosen: Vec<usize>,
    spare: Vec<usize>,
    sign: i64,
}

/// The search of `tree`, for the sets that keep the region's symmetry if it has one.
pub(super) fn walk<T: Narrow>(
    tree: T,
    region: &Region<'_>,
    sizes: Sizes,
    need: Need,
) -> Box<dyn Search> {
    let Some(ties) = &region.ties else {
        return Walk::boxed(tree, sizes);
    };
    let squares = |orbit: &[u32]| orbit.iter().map(|&cell| cell as usize).collect();
    let orbits: Vec<Vec<usize>> = ties.parts.iter().map(squares).collect();
    let longest = orbits.iter().map(Vec::len).max().unwrap_or(1);
    let tied = Tied {
        tree,
        orbits,
        is_given: ties
            .parts
            .iter()
            .map(|orbit| region.has_given(orbit))
            .collect(),
        counted_length: if need == Need::Counts { longest } else { 1 },
        squares: region.len(),
        most: sizes.most,
    };
    Walk::boxed(tied, sizes)
}

impl<T: Narrow> Tied<T> {
    fn tie(&self, mut node: T::Node) -> Option<T::Node> {
        for (orbit, &is_given) in self.orbits.iter().zip(&self.is_given) {
            let has = |wanted| {
                orbit
                    .iter()
                    .any(|&at| self.tree.standing(&node, at) == wanted)
            };
            let (is_chosen, is_banned) = (is_given || has(Standing::Chosen), has(Standing::Banned));
            for &square in orbit.iter().filter(|_| is_chosen || is_banned) {
                match self.tree.standing(&node, square) {
                    Standing::Banned if is_chosen => return None,
                    Standing::Free if is_chosen => self.tree.place(&mut node, square)?,
                    Standing::Free => self.tree.ban(&mut node, square),
                    _ => {}
                }
            }
        }
        Some(node)
    }

    /// The family's sets of whole orbits, if it has any.
    fn whole_orbits(&self, family: Family) -> Option<Orbits> {
        let mut standings = vec![Standing::Banned; self.squares];
        for (squares, standing) in [
            (family.spare, Standing::Free),
            (family.chosen, Standing::Chosen),
        ] {
            for square in squares {
                standings[square] = standing;
            }
        }
        let (mut chosen, mut spare, sign) = (Vec::new(), Vec::new(), family.sign);
        for (index, orbit) in self.orbits.iter().enumerate() {
            let has = |wanted| orbit.iter().any(|&square| standings[square] == wanted);
            match (
                self.is_given[index] || has(Standing::Chosen),
                has(Standing::Banned),
            ) {
                (true, true) => return None,
                (true, false) => chosen.extend(orbit),
                (false, false) => spare.push(index),
                (false, true) => {}
            }
        }
        Some(Orbits {
            chosen,
            spare,
            sign,
        })
    }

    fn settle(&self, mut sets: Orbits, children: &mut Vec<Node<T::Node>>, leaves: &mut Leaves) {
        let Some(room) = self.most.checked_sub(sets.chosen.len()) else {
            return;
        };
        let length = |&orbit: &usize| self.orbits[orbit].len();
        sets.spare.retain(|orbit| length(orbit) <= room);
        let is_tried = |orbit| ![1, self.counted_length].contains(&length(orbit));
        if let Some(tried) = sets.spare.iter().position(is_tried) {
            let orbit = sets.spare.swap_remove(tried);
            let mut with = sets.clone();
            with.chosen.extend(&self.orbits[orbit]);
            return children.extend([sets, with].map(Node::Orbits));
        }
        let as_bits = |squares: &[usize]| {
            let mut set = vec![0; self.squares.div_ceil(64)];
            for &square in squares {
                guarini_search::bits::insert(&mut set, square);
            }
            set
        };
        let singles = sets.spare.iter().filter(|orbit| length(orbit) == 1);
        let singles: Vec<usize> = singles.map(|&orbit| self.orbits[orbit][0]).collect();
        let leaf = Leaf {
            chosen: &as_bits(&sets.chosen),
            spare: &as_bits(&singles),
            orbit: &[],
            sign: sets.sign,
        };
        leaves.add_with_blocks(leaf, sets.spare.len() - singles.len(), self.counted_length);
    }
}

impl<T: Narrow> Tree for Tied<T> {
    type Node = Node<T::Node>;
    type Scratch = T::Scratch;
    const FINDS_SETS: bool = T::FINDS_SETS;

    fn roots(&self) -> Vec<Self::Node> {
        self.tree.roots().into_iter().map(Node::Inner).collect()
    }

    #[inline(always)]
    fn expand(
        &self,
        node: Self::Node,
        scratch: &mut Self::Scratch,
        children: &mut Vec<Self::Node>,
        leaves: &mut Leaves,
    ) {
        let node = match node {
            Node::Inner(node) => self.tie(node),
            Node::Orbits(sets) => return self.settle(sets, children, leaves),
        };
        let Some(node) = node else { return };
        let (mut inner, mut families) = (Vec::new(), Leaves::keeping());
        self.tree.expand(node, scratch, &mut inner, &mut families);
        children.extend(
            inner
                .into_iter()
                .filter_map(|child| self.tie(child))
                .map(Node::Inner),
        );
        while let Some(family) = families.take_kept() {
            if let Some(sets) = self.whole_orbits(family) {
                self.settle(sets, children, leaves);
            }
        }
    }

    fn bytes_a_node(&self) -> usize {
        self.tree.bytes_a_node() + size_of::<Orbits>()
    }

    fn seconds_a_node(&self) -> f64 {
        self.tree.seconds_a_node() + self.squares as f64 * 2e-8
    }
}
