//! The top of the search tree, where symmetry is folded and the work is cut into tasks.
//!
//! Take the orbit of a node's first free site under the symmetries that keep the node, and decide
//! the whole orbit at once. Symmetric ways to fill it have equally many completions, so only the
//! least of them is kept, standing for them all. The symmetries that keep that filling go on to its
//! child; after a piece or two there are none left, and an orbit is a single site.

use std::collections::VecDeque;

use guarini_search::{Control, Result, bits};

use super::{Node, Search};

/// Enough tasks that no thread or shard is left with much more than its share.
const TASKS_PER_SHARD: usize = 2048;

/// Enough that the slices of a search that is kept come out alike.
const TASKS_TO_KEEP: usize = 1 << 15;

/// A task takes about a microsecond to make, so a short search is cut into tasks this long.
const SECONDS_PER_TASK: f64 = 1e-4;

/// However short the search, this many tasks fold most of its symmetry.
const MIN_TASKS: usize = 32;

/// Expanding a symmetric node saves work too, so that goes on to this many times the tasks.
const FOLDING_ALLOWANCE: usize = 8;

/// The most words that the tasks' choices may take together.
const MAX_TASK_WORDS: usize = 1 << 21;

/// Tasks that take no more than this are never a reason to refuse a search.
const FEW_TASK_BYTES: usize = 1 << 20;

/// The top of the tree.
pub(super) struct Split {
    /// The nodes still to search.
    pub(super) tasks: Vec<Node>,
    /// The pieces left and the copies of each node above them.
    pub(super) passed: Vec<(usize, u64)>,
}

impl Search {
    /// Expands `root` breadth first, for a search expected to take `seconds`.
    ///
    /// Shards and later runs must all get the same tasks, so theirs do not depend on that estimate.
    pub(super) fn split(&self, root: Node, seconds: f64, control: &Control<'_>) -> Result<Split> {
        let wanted = match self.shard.parts() {
            1 if control.keeps_slices() => TASKS_TO_KEEP,
            1 => ((seconds / SECONDS_PER_TASK) as usize).clamp(MIN_TASKS, TASKS_PER_SHARD),
            parts => TASKS_PER_SHARD.saturating_mul(parts),
        };
        let most = MAX_TASK_WORDS / root.choices.len().max(4);
        let (mut tasks, mut passed) = (Vec::new(), Vec::new());
        let mut queue = VecDeque::from([root]);
        while let Some(node) = queue.pop_front() {
            control.poll()?;
            let enough = match node.symmetries.len() {
                1 => wanted,
                _ => wanted.saturating_mul(FOLDING_ALLOWANCE),
            };
            if node.pieces_left() <= 2 || tasks.len() + queue.len() >= enough.min(most) {
                tasks.push(node);
            } else {
                passed.push((node.pieces_left(), node.copies));
                self.expand(node, &mut queue, tasks.len(), control)?;
            }
        }
        Ok(Split { tasks, passed })
    }

    /// Adds a child for each way to fill the first orbit that the current group uses. Their memory
    /// is counted with that of the `tasks` made so far.
    fn expand(
        &self,
        mut node: Node,
        children: &mut VecDeque<Node>,
        tasks: usize,
        control: &Control<'_>,
    ) -> Result<()> {
        let Some(group) = node.group() else {
            return Ok(());
        };
        let room = self.room(&node, group);
        while let Some(first) = bits::first(self.matrix.part(&node.choices, group))
            && room[first] >= node.left[group]
        {
            let mut orbit: Vec<usize> = node
                .symmetries
                .iter()
                .map(|&symmetry| self.symmetries[symmetry][first])
                .collect();
            orbit.sort_unstable();
            orbit.dedup();
            for &site in &orbit {
                bits::remove(&mut node.choices[group * self.matrix.words()..], site);
            }
            self.fill(&node, group, &orbit, &mut Vec::new(), children);
            let bytes = (tasks + children.len()) * size_of_val(&node.choices[..]);
            if bytes > FEW_TASK_BYTES {
                control.check_memory((self.matrix.bytes_held() + bytes) as f64)?;
            }
        }
        Ok(())
    }

    /// Adds the children that extend `filled` by one or more of `rest`.
    fn fill(
        &self,
        parent: &Node,
        group: usize,
        rest: &[usize],
        filled: &mut Vec<usize>,
        children: &mut VecDeque<Node>,
    ) {
        for (index, &site) in rest.iter().enumerate() {
            let clashes = self.matrix.part(self.matrix.clashes(group, site), group);
            if filled.iter().any(|&other| bits::contains(clashes, other)) {
                continue;
            }
            filled.push(site);
            let pieces = filled.iter().map(|&site| self.matrix.weight(site)).sum();
            if let Some(left) = parent.left[group].checked_sub(pieces) {
                if let Some(symmetries) = self.stabiliser_if_least(parent, filled) {
                    let mut child = Node {
                        choices: parent.choices.clone(),
                        left: parent.left.clone(),
                        copies: parent.copies * (parent.symmetries.len() / symmetries.len()) as u64,
                        symmetries,
                    };
                    child.left[group] = left;
                    for &site in filled.iter() {
                        bits::remove_all(&mut child.choices, self.matrix.clashes(group, site));
                    }
                    children.push_back(child);
                }
                self.fill(parent, group, &rest[index + 1..], filled, children);
            }
            filled.pop();
        }
    }

    /// The parent's symmetries that keep `filled`, unless one of them maps it to something less.
    fn stabiliser_if_least(&self, parent: &Node, filled: &[usize]) -> Option<Vec<usize>> {
        let mut stabiliser = Vec::new();
        let mut image = Vec::with_capacity(filled.len());
        for &symmetry in &parent.symmetries {
            image.clear();
            image.extend(filled.iter().map(|&site| self.symmetries[symmetry][site]));
            image.sort_unstable();
            match image.as_slice().cmp(filled) {
                std::cmp::Ordering::Less => return None,
                std::cmp::Ordering::Equal => stabiliser.push(symmetry),
                std::cmp::Ordering::Greater => {}
            }
        }
        Some(stabiliser)
    }
}
