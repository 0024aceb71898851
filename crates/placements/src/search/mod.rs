//! Counting by bit-set backtracking, which applies to every army and board.
//!
//! Groups are placed one after the other, each on rising sites so that alike pieces are not counted
//! in every order. Three things save work: the board's symmetries are folded away near the root
//! ([`split`]), a branch ends once the sites left cannot hold the pieces left
//! ([`Runs`]), and the last two pieces are counted instead of placed ([`last_two`]).

mod descend;
mod estimate;
mod last_two;
mod split;

use std::cmp::Reverse;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use guarini_search::tasks::{self, Tasks};
use guarini_search::{Control, Result, Sums, Symmetry, Wrap, bits, fingerprint};

pub(crate) use self::estimate::cost;
use self::split::Split;
use crate::Shard;
use crate::matrix::ClashMatrix;
use crate::problem::{Answer, Goal, Problem};
use crate::runs::Runs;

/// A problem made ready for searching.
#[derive(Debug)]
pub(crate) struct Search {
    matrix: ClashMatrix,
    goal: Goal,
    /// Each group's runs.
    runs: Vec<Runs>,
    /// The symmetries to fold, as permutations of the sites.
    symmetries: Vec<Vec<usize>>,
    /// Whether every site is one square.
    is_unweighted: bool,
    /// Whether the first piece is held on the first square of a torus, where all squares are alike.
    is_anchored: bool,
    shard: Shard,
    /// The fingerprint of the problem.
    subject: u64,
}

/// A partial placement, as far as the rest of the search cares.
#[derive(Clone, Debug, Hash)]
struct Node {
    choices: Vec<u64>,
    /// The pieces that each group has yet to place, or may yet place.
    left: Vec<usize>,
    /// The number of partial placements that it stands for.
    copies: u64,
    /// Which of the search's symmetries map it to itself.
    symmetries: Vec<usize>,
}

impl Node {
    /// The group whose turn it is.
    fn group(&self) -> Option<usize> {
        self.left.iter().position(|&left| left > 0)
    }

    fn pieces_left(&self) -> usize {
        self.left.iter().sum()
    }
}

impl Search {
    /// Prepares a search that [`cost`] accepted.
    pub(crate) fn new(problem: &Problem, shard: Shard, control: &Control<'_>) -> Result<Self> {
        let problem = &strongest_first(problem);
        let (matrix, group) = (ClashMatrix::new(problem, control)?, problem.symmetries());
        let is_unweighted = problem.symmetry == Symmetry::IDENTITY;
        let is_anchored = can_anchor(problem, shard);
        let mut symmetries = match (is_unweighted, is_anchored) {
            (false, _) => vec![Symmetry::IDENTITY],
            (true, false) => group.about_centre(),
            (true, true) => group.about_origin(),
        };
        // An orbit is filled in every way at once, and one of a cube's has too many ways.
        symmetries.retain(|symmetry| symmetry.turn().keeps_layers());
        let permutation = |symmetry: Symmetry| {
            if !is_unweighted {
                return (0..matrix.sites()).collect();
            }
            let images = group.permutation(symmetry).into_iter();
            images.map(|site| site as usize).collect()
        };
        Ok(Self {
            goal: problem.goal.clone(),
            runs: (0..matrix.groups())
                .map(|group| Runs::new(&matrix, group, 0..matrix.sites()))
                .collect(),
            symmetries: symmetries.into_iter().map(permutation).collect(),
            matrix,
            is_unweighted,
            is_anchored,
            shard,
            subject: fingerprint(problem),
        })
    }

    /// Runs the search, which is expected to take about `seconds`.
    pub(crate) fn solve(&self, seconds: f64, control: &Control<'_>) -> Result<Answer> {
        let root = self.root();
        let top = root.pieces_left();
        let Split { tasks, passed } = self.split(root, seconds, control)?;
        let tasks = Tasks::dealt(self.subject, tasks, self.shard, control);
        let Goal::Exactly(numbers) = &self.goal else {
            let mut by_number = vec![IBig::ZERO; top + 1];
            for (left, copies) in passed.into_iter().filter(|_| self.shard.is_first()) {
                by_number[top - left] += copies;
            }
            let census = |node: Node| Ok((self.census(&node, control)?, node.left[0], node.copies));
            let total = |results: Vec<(Vec<_>, usize, u64)>| {
                let mut sums: Sums = vec![IBig::ZERO; top + 1];
                for (counts, left, copies) in results {
                    for (sum, count) in sums[top - left..].iter_mut().zip(counts) {
                        *sum += IBig::from(count) * copies;
                    }
                }
                sums
            };
            tasks::add(&mut by_number, tasks.add_up(|| &census, total)?);
            let by_number = by_number.into_iter().map(UnsignedAbs::unsigned_abs);
            return Ok(self.goal.answer_from(by_number.collect()));
        };
        let complete = |node: Node| Ok(IBig::from(self.completions(&node, control)?) * node.copies);
        let sums = tasks.add_up(|| &complete, |counts| vec![counts.into_iter().sum()])?;
        let mut total: UBig = sums.into_iter().map(UnsignedAbs::unsigned_abs).sum();
        if self.is_anchored {
            // Shifting each of the first group's pieces to the anchor meets every placement that often.
            total = total * self.matrix.sites() / numbers[0];
        }
        Ok(vec![total])
    }

    fn is_exact(&self) -> bool {
        matches!(self.goal, Goal::Exactly(_))
    }

    fn root(&self) -> Node {
        let left = match &self.goal {
            Goal::Exactly(numbers) => numbers.iter().map(|&number| number as usize).collect(),
            goal => {
                let room = self.runs[0].room(&self.matrix, self.matrix.choices());
                vec![goal.top().min(room.first().map_or(0, |&most| most as u64)) as usize]
            }
        };
        let mut root = Node {
            choices: self.matrix.choices().to_vec(),
            left,
            copies: 1,
            symmetries: (0..self.symmetries.len()).collect(),
        };
        if self.is_anchored {
            bits::remove_all(&mut root.choices, self.matrix.clashes(0, 0));
            root.left[0] -= 1;
        }
        root
    }

    /// For each site, a bound on the pieces that `group` can put on it and the later sites. A
    /// census wants every branch, however short, and so has room everywhere.
    fn room(&self, node: &Node, group: usize) -> Vec<usize> {
        if self.is_exact() {
            self.runs[group].room(&self.matrix, &node.choices)
        } else {
            vec![usize::MAX; self.matrix.sites()]
        }
    }
}

/// Anchoring ends in a division, which only the whole count is sure to survive.
fn can_anchor(problem: &Problem, shard: Shard) -> bool {
    let board = &problem.board;
    matches!(problem.goal, Goal::Exactly(_))
        && problem.symmetry == Symmetry::IDENTITY
        && shard == Shard::WHOLE
        && board.wrap() == Wrap::Torus
        && !board.has_holes()
}

/// Puts first the groups that attack the most, which keeps the tree narrow.
fn strongest_first(problem: &Problem) -> Problem {
    let mut sorted = problem.clone();
    if let Goal::Exactly(numbers) = &problem.goal {
        let mut groups: Vec<_> = numbers.iter().copied().zip(sorted.pieces).collect();
        groups.sort_by_cached_key(|(_, piece)| Reverse(piece.strength(&problem.board)));
        let (numbers, pieces) = groups.into_iter().unzip();
        (sorted.goal, sorted.pieces) = (Goal::Exactly(numbers), pieces);
    }
    sorted
}
