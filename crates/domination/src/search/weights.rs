//! The search for many pieces that each cover little, such as knights.
//!
//! Give each uncovered square any weight of 0 or more, and call the weight that a piece would cover
//! its load. The loads of a dominating set add up to the whole weight at least. So it has as many
//! pieces as the whole weight, less the excess of every load above 1. A square with a load below 1
//! raises that bound by the shortfall if it is chosen, and one above 1 by the excess if it is
//! banned; either may settle the square.
//!
//! The best weights solve the dual of the linear programme that allows fractions of pieces. Each
//! node takes its parent's a few steps closer, by Chambolle and Pock's primal-dual method. The bound
//! holds for any weights, and they are integers, so no rounding can spoil a proof. The search then
//! chooses or bans the square whose two branches have raised the bound most in the past.

use guarini_search::bits;

use super::history::{Branch, History, ONE};
use super::leaves::Leaf;
use super::stencil::Stencil;
use super::tied::{Narrow, Standing};
use super::{Leaves, Tree};
use crate::region::Region;
use crate::sizes::Sizes;

/// Keeps every sum within 32 bits. No best weight is above 1.
const MAX_WEIGHT: i32 = 2 * ONE;
const STEPS: usize = 24;
/// The method converges if the two step lengths multiply to 1 at most. Long steps for the shares
/// and short ones for the weights give trees several times smaller than equal steps do.
const STEP_RATIO: f32 = 5.0;
/// Step lengths are in units of 2^−this.
const STEP_BITS: u32 = 10;

#[derive(Hash)]
pub(super) struct Weights {
    stencil: Stencil,
    /// The cells that each cell covers.
    covers: Vec<Vec<usize>>,
    /// The square of each cell.
    square_of: Vec<usize>,
    /// The step lengths for a square with each number of live neighbours.
    share_steps: Vec<i32>,
    weight_steps: Vec<i32>,
    is_independent: bool,
    sizes: Sizes,
}

#[derive(Clone, Hash)]
pub(super) struct Node {
    /// By cell, −1 for yes and 0 for no.
    uncovered: Vec<i32>,
    free: Vec<i32>,
    /// By cell, the fraction of a piece and the weight.
    shares: Vec<i32>,
    weights: Vec<i32>,
    /// By square, as bits.
    chosen: Vec<u64>,
    placed: usize,
    branch: Option<Branch>,
}

#[derive(Clone, Default)]
pub(super) struct Scratch {
    padded: Vec<i32>,
    sums: Vec<i32>,
    /// By cell, the uncovered squares that it covers and the free squares that cover it.
    gains: Vec<i32>,
    coverers: Vec<i32>,
    share_steps: Vec<i32>,
    weight_steps: Vec<i32>,
    /// The loads under the best weights.
    loads: Vec<i32>,
    history: History,
}

impl Weights {
    pub(super) fn new(region: &Region<'_>, sizes: Sizes) -> Option<Self> {
        let stencil = Stencil::new(region)?;
        let mut covers = vec![Vec::new(); stencil.cells];
        let mut square_of = vec![0; stencil.cells];
        for (square, &cell) in stencil.cell_of.iter().enumerate() {
            covers[cell].extend(region.covers(square).map(|other| stencil.cell_of[other]));
            square_of[cell] = square;
        }
        let steps = |scale: f32| {
            let step =
                |neighbours: usize| scale * (1 << STEP_BITS) as f32 / neighbours.max(1) as f32;
            (0..=region.widest_cover())
                .map(|neighbours| step(neighbours).max(1.0) as i32)
                .collect()
        };
        Some(Self {
            stencil,
            covers,
            square_of,
            share_steps: steps(STEP_RATIO),
            weight_steps: steps(1.0 / STEP_RATIO),
            is_independent: region.problem.is_independent,
            sizes,
        })
    }

    /// Puts a piece on a cell, if that is still allowed.
    fn choose(&self, node: &mut Node, cell: usize) -> Option<()> {
        if node.free[cell] == 0 || node.placed == self.sizes.most {
            return None;
        }
        let square = self.square_of[cell];
        bits::insert(&mut node.chosen, square);
        node.placed += 1;
        node.free[cell] = 0;
        for &covered in &self.covers[cell] {
            node.uncovered[covered] = 0;
            if self.is_independent {
                node.free[covered] = 0;
            }
        }
        Some(())
    }

    /// For each cell, how many of the cells in its cover are in `set`.
    #[inline(always)]
    fn count_in_covers(&self, set: &[i32], padded: &mut Vec<i32>, counts: &mut Vec<i32>) {
        for (input, member) in self.stencil.input(padded).iter_mut().zip(set) {
            *input = member & 1;
        }
        self.stencil.sum(padded, counts);
    }

    /// Places the only coverer of any square that has one. Fails if a square has none.
    #[inline(always)]
    fn place_forced(&self, node: &mut Node, scratch: &mut Scratch) -> Option<()> {
        loop {
            self.count_in_covers(&node.free, &mut scratch.padded, &mut scratch.coverers);
            let placed = node.placed;
            for (cell, &coverers) in scratch.coverers.iter().enumerate() {
                if (node.uncovered[cell] != 0) & (coverers <= 1) {
                    let &only = self.covers[cell].iter().find(|&&at| node.free[at] != 0)?;
                    self.choose(node, only)?;
                }
            }
            if node.placed == placed {
                return Some(());
            }
        }
    }

    /// Improves the weights, and gives the best bound on the size of a set, in units of [`ONE`].
    #[inline(always)]
    fn bound(&self, node: &mut Node, scratch: &mut Scratch) -> i64 {
        let Scratch {
            padded,
            sums,
            gains,
            coverers,
            share_steps,
            weight_steps,
            loads,
            ..
        } = scratch;
        self.count_in_covers(&node.uncovered, padded, gains);
        share_steps.clear();
        share_steps.extend(gains.iter().map(|&gain| self.share_steps[gain as usize]));
        weight_steps.clear();
        weight_steps.extend(
            coverers
                .iter()
                .map(|&count| self.weight_steps[count as usize]),
        );

        let cells = self.stencil.cells;
        let (shares, weights) = (&mut node.shares[..cells], &mut node.weights[..cells]);
        let (free, uncovered) = (&node.free[..cells], &node.uncovered[..cells]);
        let (share_steps, weight_steps) = (&share_steps[..cells], &weight_steps[..cells]);
        for cell in 0..cells {
            shares[cell] &= free[cell];
            weights[cell] &= uncovered[cell];
        }
        self.stencil.input(padded).copy_from_slice(weights);
        let mut best = i64::MIN;
        for _ in 0..STEPS {
            self.stencil.sum(padded, sums);
            let (input, load) = (self.stencil.input(padded), &sums[..cells]);
            let mut bound = node.placed as i64 * i64::from(ONE);
            for cell in 0..cells {
                let excess = load[cell] - ONE;
                bound += i64::from(weights[cell] - (excess.max(0) & free[cell]));
                let step = ((excess & free[cell]) * share_steps[cell]) >> STEP_BITS;
                let share = (shares[cell] + step).clamp(0, ONE);
                // The weights answer to where the shares are heading.
                input[cell] = 2 * share - shares[cell];
                shares[cell] = share;
            }
            if bound > best {
                best = bound;
                std::mem::swap(loads, sums);
                if bound > self.allowance() {
                    break;
                }
            }
            self.stencil.sum(padded, sums);
            let (input, cover) = (self.stencil.input(padded), &sums[..cells]);
            for cell in 0..cells {
                let step = ((ONE - cover[cell]) * weight_steps[cell]) >> STEP_BITS;
                weights[cell] = (weights[cell] + step).clamp(0, MAX_WEIGHT) & uncovered[cell];
                input[cell] = weights[cell];
            }
        }
        best
    }

    fn allowance(&self) -> i64 {
        self.sizes.most as i64 * i64::from(ONE)
    }

    fn add_leaf(&self, node: &Node, leaves: &mut Leaves) {
        let mut spare = vec![0; node.chosen.len()];
        for (square, &cell) in self.stencil.cell_of.iter().enumerate() {
            spare[square / 64] |= u64::from(node.free[cell] != 0) << (square % 64);
        }
        leaves.add(Leaf {
            chosen: &node.chosen,
            spare: &spare,
            orbit: &[],
            sign: 1,
        });
    }

    /// As [`Tree::expand`], with `None` at a dead end.
    #[inline(always)]
    fn branch(
        &self,
        mut node: Node,
        scratch: &mut Scratch,
        children: &mut Vec<Node>,
        leaves: &mut Leaves,
    ) -> Option<()> {
        self.place_forced(&mut node, scratch)?;
        let members = |set: &[i32]| set.iter().map(|member| member & 1).sum::<i32>() as usize;
        if node.placed + members(&node.free) < self.sizes.fewest {
            return None;
        }
        if members(&node.uncovered) == 0 {
            self.add_leaf(&node, leaves);
            return Some(());
        }
        let bound = self.bound(&mut node, scratch);
        scratch
            .history
            .learn(node.branch.take(), bound, self.stencil.cells);
        let slack = self.allowance() - bound;
        if slack < 0 {
            return None;
        }

        let (mut forced, mut best) = (Vec::new(), None);
        for cell in 0..self.stencil.cells {
            let excess = i64::from(scratch.loads[cell] - ONE);
            if node.free[cell] == 0 || -excess > slack {
                node.free[cell] = 0;
            } else if excess > slack {
                forced.push(cell);
            } else if scratch.gains[cell] > 0 {
                let promise = scratch.history.promise(cell, node.shares[cell]);
                if best.is_none_or(|(most, _)| promise > most) {
                    best = Some((promise, cell));
                }
            }
        }
        if !forced.is_empty() {
            forced
                .into_iter()
                .try_for_each(|cell| self.choose(&mut node, cell))?;
            children.push(node);
            return Some(());
        }
        let (_, cell) = best?;
        let share_before = node.shares[cell];
        let branch = |is_chosen: bool| Branch {
            cell,
            is_chosen,
            share_before,
            bound_before: bound,
        };
        let mut without = node.clone();
        (without.free[cell], without.branch) = (0, Some(branch(false)));
        children.push(without);
        node.branch = Some(branch(true));
        self.choose(&mut node, cell)?;
        children.push(node);
        Some(())
    }
}

impl Tree for Weights {
    type Node = Node;
    type Scratch = Scratch;

    fn roots(&self) -> Vec<Node> {
        let zeros = vec![0; self.stencil.cells];
        let mut squares = zeros.clone();
        for &cell in &self.stencil.cell_of {
            squares[cell] = -1;
        }
        vec![Node {
            uncovered: squares.clone(),
            free: squares,
            shares: zeros.clone(),
            weights: zeros,
            chosen: vec![0; self.stencil.cell_of.len().div_ceil(64)],
            placed: 0,
            branch: None,
        }]
    }

    #[inline(always)]
    fn expand(
        &self,
        node: Node,
        scratch: &mut Scratch,
        children: &mut Vec<Node>,
        leaves: &mut Leaves,
    ) {
        self.branch(node, scratch, children, leaves);
    }

    fn bytes_a_node(&self) -> usize {
        size_of::<Node>() + 4 * self.stencil.cells * size_of::<i32>()
    }

    fn seconds_a_node(&self) -> f64 {
        (STEPS * (2 * self.stencil.cost() + self.stencil.cells)) as f64 * 0.8e-9
    }
}

impl Narrow for Weights {
    fn standing(&self, node: &Node, square: usize) -> Standing {
        let is_free = node.free[self.stencil.cell_of[square]] != 0;
        Standing::new(bits::contains(&node.chosen, square), is_free)
    }

    fn place(&self, node: &mut Node, square: usize) -> Option<()> {
        self.choose(node, self.stencil.cell_of[square])
    }

    fn ban(&self, node: &mut Node, square: usize) {
        node.free[self.stencil.cell_of[square]] = 0;
    }
}
