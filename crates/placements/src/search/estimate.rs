//! What a search will cost, from random paths down its tree.

use guarini_search::{Control, Cost, Result, Sample, Symmetry, bits};

use super::{Search, can_anchor, strongest_first};
use crate::matrix::ClashMatrix;
use crate::problem::{Goal, Problem};
use crate::{Shard, limits};

/// On a larger board, building the graph just to sample it would delay a refusal.
const MAX_SAMPLED_SQUARES: u128 = 2500;

/// The paths look at about this many sites in all.
const SITES_TO_SAMPLE: usize = 1_000_000;

const SECONDS_PER_NODE: f64 = 30e-9;
const SECONDS_PER_LEAF: f64 = 2e-9;
const SECONDS_PER_WORD: f64 = 0.5e-9;
const SECONDS_PER_GRAPH_BYTE: f64 = 3e-9;

/// Folding falls short of the number of symmetries, since it weakens the bound on room.
const SHARE_FOLDED: f64 = 0.75;

/// Past this, a more exact estimate would tell nobody anything.
const FOREVER: f64 = 1e120;

/// The cost of the whole search, whatever the shard, if a search applies.
pub(crate) fn cost(problem: &Problem, shard: Shard, control: &Control<'_>) -> Result<Option<Cost>> {
    /// A census goes through every subset of a placement, so it never ends if one is this large.
    const ENDLESS_CENSUS: u128 = 100;
    let is_too_deep = || match (&problem.goal, &problem.pieces[..]) {
        (Goal::Any | Goal::Most, [piece]) => {
            problem.board.area() > ENDLESS_CENSUS * (piece.strength(&problem.board) as u128 + 1)
        }
        (goal, _) => matches!(goal, Goal::Exactly(_)) && goal.top() > limits::PIECES,
    };
    let Some(bytes) = ClashMatrix::bytes(problem).filter(|_| !is_too_deep()) else {
        return Ok(None);
    };
    let seconds =
        if problem.board.area() > MAX_SAMPLED_SQUARES || control.check_memory(bytes).is_err() {
            seconds_by_density(&strongest_first(problem), shard)
        } else {
            Search::new(problem, shard, control)?.seconds_by_sampling(control)?
        };
    Ok(Some(Cost {
        seconds: seconds + bytes * SECONDS_PER_GRAPH_BYTE,
        bytes,
    }))
}

/// Supposes that each piece rules out the same share of whatever is still free.
fn seconds_by_density(problem: &Problem, shard: Shard) -> f64 {
    let (goal, board) = (&problem.goal, &problem.board);
    let (area, squares) = (board.area() as f64, board.size().area() as f64);
    let numbers = match goal {
        Goal::Exactly(numbers) => numbers.clone(),
        _ => vec![goal.top().min(limits::PIECES)],
    };
    let pieces_in_all: u64 = numbers.iter().sum();
    // A symmetric placement is settled by about half of its pieces.
    let (mut depth, mut nodes) = (pieces_in_all.div_ceil(2), 1.0);
    if problem.symmetry == Symmetry::IDENTITY {
        depth = pieces_in_all - 1;
        nodes /= problem.symmetries().about_centre().len() as f64;
    }
    if can_anchor(problem, shard) {
        nodes *= numbers[0] as f64 / area;
    }
    let (mut free, mut all_nodes) = (area, 0.0);
    for (piece, number) in problem.pieces.iter().zip(numbers) {
        let kept = 1.0 - (piece.strength(board) + 1) as f64 / squares;
        for placed in 1..=number.min(depth) {
            nodes = (nodes * free / placed as f64).min(FOREVER);
            all_nodes += nodes;
            free *= kept;
        }
        depth = depth.saturating_sub(number);
    }
    all_nodes * (SECONDS_PER_LEAF + area / 64.0 * SECONDS_PER_WORD)
}

impl Search {
    fn seconds_by_sampling(&self, control: &Control<'_>) -> Result<f64> {
        let path_sites = self.matrix.sites() * self.root().pieces_left();
        let paths = (SITES_TO_SAMPLE / path_sites.max(1)).clamp(4, 100);
        let (mut sample, mut seconds) = (Sample::default(), 0.0);
        for _ in 0..paths {
            control.poll()?;
            seconds += self.follow_a_path(&mut sample) / paths as f64;
        }
        Ok(seconds / (1.0 + (self.symmetries.len() - 1) as f64 * SHARE_FOLDED))
    }

    fn follow_a_path(&self, sample: &mut Sample) -> f64 {
        let matrix = &self.matrix;
        let mut node = self.root();
        let rooms: Vec<_> = (0..matrix.groups())
            .map(|group| self.room(&node, group))
            .collect();
        let (mut seconds, mut depth) = (0.0, 0.0);
        sample.copies = 1.0;
        while let Some(group) = node.group()
            && seconds < FOREVER
        {
            let left = node.left[group];
            let sites: Vec<usize> = bits::members(matrix.part(&node.choices, group))
                .take_while(|&site| rooms[group][site] >= left)
                .filter(|&site| matrix.weight(site) <= left)
                .collect();
            let Some(&first) = sites.first() else { break };

            // A census can be sampled in any order, with each set of k sites met k! times.
            depth += 1.0;
            sample.copies /= if self.is_exact() { 1.0 } else { depth };
            let children = sample.copies * sites.len() as f64;
            let word_seconds = matrix.words() as f64 * SECONDS_PER_WORD;
            if self.is_unweighted && node.pieces_left() <= 2 {
                return seconds + children * (SECONDS_PER_LEAF + word_seconds);
            }
            seconds += children * (SECONDS_PER_NODE + matrix.groups() as f64 * word_seconds);

            // Most of the tree hangs below the early sites, which leave the most room.
            let room = |site: usize| rooms[group][site] as f64;
            let power = if self.is_exact() {
                (left / matrix.weight(first)) as i32 - 1
            } else {
                0
            };
            let odds: Vec<f64> = sites
                .iter()
                .map(|&site| (room(site) / room(first)).powi(power))
                .collect();
            let pick = sample.pick(&odds);

            for &site in sites[..pick].iter().filter(|_| self.is_exact()) {
                bits::remove(&mut node.choices[group * matrix.words()..], site);
            }
            bits::remove_all(&mut node.choices, matrix.clashes(group, sites[pick]));
            node.left[group] -= matrix.weight(sites[pick]);
        }
        seconds
    }
}
