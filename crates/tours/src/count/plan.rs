//! The steps of a sweep.
//!
//! A vertex is on the frontier while some of its edges are decided and some are not. For that time
//! it has a slot: two bits of a pattern, which hold how many of its edges the tour takes so far.

use guarini_search::Graph;

use super::pairing::Splice;

/// The frontier's degrees. A set of slots is a pattern with 1 in each.
pub(super) type Pattern = u64;

pub(super) const SLOTS: usize = 32;

/// Where edges are twisted, the last slot holds no vertex, and this bit of it says whether an odd
/// number of those are taken. Adding it twice carries it out of the word.
const ODD: Pattern = 1 << (Pattern::BITS - 1);

/// The slots of degree 1, where paths end.
pub(super) fn ends(pattern: Pattern) -> Pattern {
    pattern & (Pattern::MAX / 3)
}

/// The set of one slot.
pub(super) fn unit(slot: usize) -> Pattern {
    1 << (2 * slot)
}

/// No edge, one edge or two edges at a step's hub.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Choice {
    /// The bits of a pattern that leave no room for these edges.
    barred: Pattern,
    added: Pattern,
    /// The two slots that the edges run between, the lower first.
    tips: Option<(Pattern, Pattern)>,
}

impl Choice {
    pub(super) fn splice(&self, before: Pattern, after: Pattern) -> Splice {
        let Some((low, high)) = self.tips else {
            return Splice::Keep;
        };
        let number = |pattern, slot: Pattern| (ends(pattern) & (slot - 1)).count_ones();
        match (before & low != 0, before & high != 0) {
            (false, false) => Splice::Start(number(after, low), number(after, high)),
            (true, false) => Splice::Extend(number(before, low), number(after, high)),
            (false, true) => Splice::Extend(number(before, high), number(after, low)),
            (true, true) => Splice::Link(number(before, low), number(before, high)),
        }
    }
}

/// Decides some edges that meet at one vertex, the hub. Its sets of slots hold afterwards.
#[derive(Debug)]
pub(super) struct Step {
    pub(super) choices: Vec<Choice>,
    /// The slots that have no edge left to decide, and are freed.
    finished: Pattern,
    pub(super) frontier: Pattern,
    /// The slots with one edge left to decide.
    pub(super) at_least_one: Pattern,
    /// The slots with one edge decided.
    pub(super) at_most_one: Pattern,
    /// Whether every vertex has come to the frontier by now.
    has_met_all: bool,
    /// [`ODD`] if edges are twisted.
    parity: Pattern,
}

impl Step {
    /// The pattern that `choice` leads to, if every vertex can still get degree 2.
    #[inline]
    pub(super) fn follow(&self, pattern: Pattern, choice: &Choice) -> Option<Pattern> {
        let next = pattern.wrapping_add(choice.added);
        let faults = pattern & choice.barred
            | self.finished & !(next >> 1)
            | self.at_least_one & !(next | next >> 1);
        (faults == 0).then_some(next & !(3 * self.finished))
    }

    /// Whether a cycle that leaves `pattern` behind has been through every vertex.
    pub(super) fn is_complete(&self, pattern: Pattern) -> bool {
        self.has_met_all && pattern == 2 * self.frontier + self.parity
    }
}

/// The most memory that the steps of a sweep of `graph` take.
pub(super) fn bytes(graph: &Graph) -> usize {
    let of_step = |hub| {
        let later = graph.neighbours(hub).iter().filter(|&&target| target > hub);
        let targets = later.count().min(SLOTS);
        size_of::<Step>() + (1 + targets * (targets + 1) / 2) * size_of::<Choice>()
    };
    graph.cells().map(of_step).sum()
}

/// Hands out slots as steps are planned.
#[derive(Debug)]
pub(super) struct Planner<'a> {
    graph: &'a Graph,
    pub(super) slots: [Option<u32>; SLOTS],
    /// How many of each vertex's edges are decided.
    decided: Vec<u32>,
    met: usize,
    /// Whether each arc is twisted. Empty if that does not matter.
    twists: &'a [bool],
}

impl<'a> Planner<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            slots: [None; SLOTS],
            decided: vec![0; graph.cell_count()],
            met: 0,
            twists: &[],
        }
    }

    pub(super) fn twisted(self, twists: &'a [bool]) -> Self {
        Self { twists, ..self }
    }

    /// Steps that decide the edges that `includes` picks, or `None` if the slots run out.
    pub(super) fn steps(&mut self, includes: impl Fn(u32, u32) -> bool) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for hub in self.graph.cells() {
            let twist = |arc| ODD * Pattern::from(self.twists.get(arc) == Some(&true));
            let targets: Vec<(u32, Pattern)> = (self.graph.neighbours(hub).iter().copied())
                .zip(self.graph.arcs(hub).map(twist))
                .filter(|&(target, _)| target > hub && includes(hub, target))
                .collect();
            if !targets.is_empty() {
                steps.push(self.step(hub, &targets)?);
            }
        }
        Some(steps)
    }

    fn step(&mut self, hub: u32, targets: &[(u32, Pattern)]) -> Option<Step> {
        let hub = self.decide(hub, targets.len() as u32)?;
        let targets = targets
            .iter()
            .map(|&(target, twist)| Some((self.decide(target, 1)?, twist)));
        let targets: Vec<(Pattern, Pattern)> = targets.collect::<Option<_>>()?;
        let path = |one: Pattern, other: Pattern, through: Pattern, twist: Pattern| Choice {
            barred: 2 * (one + other) + 3 * through,
            added: one + other + 2 * through + twist,
            tips: Some((one.min(other), one.max(other))),
        };
        let mut choices = vec![Choice::default()];
        for (index, &(target, twist)) in targets.iter().enumerate() {
            choices.push(path(hub, target, 0, twist));
            // Two edges to one vertex, as a folded board may have, would close a cycle of two.
            for &(other, other_twist) in targets[..index].iter().filter(|edge| edge.0 != target) {
                choices.push(path(other, target, hub, twist ^ other_twist));
            }
        }

        choices.shrink_to_fit();
        let mut step = Step {
            choices,
            finished: 0,
            frontier: 0,
            at_least_one: 0,
            at_most_one: 0,
            parity: if self.twists.is_empty() { 0 } else { ODD },
            has_met_all: self.met == self.graph.cell_count(),
        };
        for (slot, holder) in self.slots.iter_mut().enumerate() {
            let Some(vertex) = *holder else { continue };
            let decided = self.decided[vertex as usize];
            let left = self.graph.neighbours(vertex).len() as u32 - decided;
            if left == 0 {
                step.finished |= unit(slot);
                *holder = None;
            } else {
                step.frontier |= unit(slot);
                step.at_least_one |= unit(slot) * u64::from(left == 1);
                step.at_most_one |= unit(slot) * u64::from(decided == 1);
            }
        }
        Some(step)
    }

    /// Notes that `edges` more edges of `vertex` are decided, and gives its slot.
    fn decide(&mut self, vertex: u32, edges: u32) -> Option<Pattern> {
        let is_new = self.decided[vertex as usize] == 0;
        let holder = (!is_new).then_some(vertex);
        let usable = &self.slots[..SLOTS - usize::from(!self.twists.is_empty())];
        let slot = usable.iter().position(|&held| held == holder)?;
        self.slots[slot] = Some(vertex);
        self.decided[vertex as usize] += edges;
        self.met += usize::from(is_new);
        Some(unit(slot))
    }
}
