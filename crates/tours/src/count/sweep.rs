//! One way to sweep a graph: what it would cost, and its count.

use guarini_search::{Control, Count, Graph, Result, limbs};

use super::estimate::{self, Character};
use super::join::{self, Join};
use super::layer::Layer;
use super::pairing::Pairing;
use super::plan::{Planner, Step};
use crate::Tours;

/// One core's time for a state of one limb to take a step, and for each further limb.
const STATE_SECONDS: f64 = 25e-9;
const LIMB_SECONDS: f64 = 3e-9;
/// One core's time to join a pairing.
const JOIN_SECONDS: f64 = 10e-9;
/// A count grows by a limb in about this many steps.
const STEPS_PER_LIMB: usize = 50;
/// How far too high an estimate of memory may be. The sweep itself keeps to the limit exactly.
const MEMORY_DOUBT: f64 = 3.0;

#[derive(Debug)]
pub(super) struct Sweep {
    steps: Vec<Step>,
    /// The estimated states after each step.
    states: Vec<f64>,
    /// The most ends that a state can have.
    ends: u32,
    /// Present if the steps go only half way.
    middle: Option<Middle>,
}

#[derive(Debug)]
struct Middle {
    /// Steps for the edges that the half turn maps to themselves, which only the near half takes.
    steps: Vec<Step>,
    join: Join,
    seconds: f64,
}

impl Sweep {
    fn character(tours: &Tours<'_>) -> Character {
        let leaps = || tours.piece.leaps().iter();
        Character {
            is_planar: tours.piece.rides().is_empty()
                && !tours.board.size().is_box()
                && leaps().all(|leap| leap.rows.abs() <= 1 && leap.columns.abs() <= 1),
            is_bipartite: leaps().all(|leap| (leap.rows + leap.columns) % 2 != 0),
        }
    }

    /// The sweep of all the edges, if its states fit their words. Where there are `twists`, one for
    /// each arc, it counts only the cycles with an odd number of them.
    pub(super) fn whole(graph: &Graph, twists: &[bool], tours: &Tours<'_>) -> Option<Self> {
        let steps = Planner::new(graph).twisted(twists).steps(|_, _| true)?;
        Some(Self::new(steps, Self::character(tours), None))
            .filter(|sweep| sweep.ends <= u128::MAX_ENDS)
    }

    /// The sweeps in the order of the graph's vertices whose states fit their words.
    pub(super) fn all(graph: &Graph, tours: &Tours<'_>) -> impl Iterator<Item = Self> + use<> {
        let whole = Self::whole(graph, &[], tours);
        let half =
            Self::half(graph, Self::character(tours)).filter(|sweep| sweep.ends <= u64::MAX_ENDS);
        whole.into_iter().chain(half)
    }

    fn new(steps: Vec<Step>, character: Character, middle: Option<Middle>) -> Self {
        let more = middle.iter().flat_map(|middle| &middle.steps);
        // A step makes at most two ends, and ends come in pairs.
        let ends = (steps.iter().chain(more).zip(1..))
            .map(|(step, taken)| (step.frontier.count_ones() & !1).min(2 * taken));
        Self {
            ends: ends.max().unwrap_or(0),
            states: estimate::states(&steps, character),
            steps,
            middle,
        }
    }

    /// The sweep of half the edges, if the half turn is a symmetry and their counts might be short.
    fn half(graph: &Graph, character: Character) -> Option<Self> {
        let last = graph.squares().len() as u32 - 1;
        let turned = |vertex| last.checked_sub(vertex).unwrap_or(vertex);
        let keeps_edges = |from| {
            let mut neighbours = graph.neighbours(from).iter();
            neighbours.all(|&to| graph.arc(turned(from), turned(to)).is_some())
        };
        if graph.cell_count() > 2 * STEPS_PER_LIMB || !graph.cells().all(keeps_edges) {
            return None;
        }
        let side = |from: u32, to: u32| (from + to).cmp(&(turned(from) + turned(to)));
        let mut planner = Planner::new(graph);
        let steps = planner.steps(|from, to| side(from, to).is_lt())?;
        let far = planner.slots;
        let own_images = planner.steps(|from, to| side(from, to).is_eq())?;
        let dense = Character {
            is_planar: false,
            ..character
        };
        let middle = Middle {
            steps: own_images,
            join: Join::new(planner.slots, far, turned),
            seconds: JOIN_SECONDS * estimate::room(steps.last()?, dense),
        };
        Some(Self::new(steps, character, Some(middle)))
    }

    /// The estimated time of each step on one core.
    fn step_seconds(&self) -> impl Iterator<Item = f64> {
        let each = |step| STATE_SECONDS + LIMB_SECONDS * (step / STEPS_PER_LIMB) as f64;
        (self.states.iter().enumerate()).map(move |(step, states)| states * each(step))
    }

    pub(super) fn seconds(&self) -> f64 {
        let joining = self.middle.as_ref().map_or(0.0, |middle| middle.seconds);
        self.step_seconds().sum::<f64>() + joining
    }

    /// The estimated size of two layers at their largest.
    fn bytes(&self) -> f64 {
        let words = |step| 1 + self.ends.div_ceil(u64::MAX_ENDS) as usize + step / STEPS_PER_LIMB;
        let layers = self.states.iter().enumerate();
        let sizes = layers.map(|(step, states)| states * (8 * words(step)) as f64);
        2.0 * sizes.fold(0.0, f64::max)
    }

    /// The number of tours, unless the counts of a half are too long to join.
    pub(super) fn run(&self, control: &Control<'_>) -> Result<Option<Count>> {
        control.check_time(self.seconds())?;
        if control.check_memory(self.bytes() / MEMORY_DOUBT).is_err() {
            control.check_memory(self.bytes())?;
        }
        match &self.middle {
            Some(middle) => self.meet(middle, control),
            None if self.ends <= u64::MAX_ENDS => Ok(Some(total(&self.last::<u64>(control)?))),
            None => Ok(Some(total(&self.last::<u128>(control)?))),
        }
    }

    /// The layer after all the steps.
    fn last<P: Pairing>(&self, control: &Control<'_>) -> Result<Layer<P>> {
        let (mut layer, mut done) = (Layer::first(), 0.0);
        let all: f64 = self.step_seconds().sum();
        for (step, seconds) in self.steps.iter().zip(self.step_seconds()) {
            layer = layer.after(step, 0, control)?;
            done += seconds;
            control.report(done / all)?;
        }
        Ok(layer)
    }

    fn meet(&self, middle: &Middle, control: &Control<'_>) -> Result<Option<Count>> {
        let far = self.last(control)?;
        let mut own = None;
        for step in &middle.steps {
            let held = if own.is_some() { far.bytes() } else { 0 };
            own = Some(own.as_ref().unwrap_or(&far).after(step, held, control)?);
        }
        let near = own.as_ref().unwrap_or(&far);
        if near.limbs > 1 {
            return Ok(None);
        }
        let held = far.bytes() + own.as_ref().map_or(0, Layer::bytes);
        control.check_memory(held as f64 + join::bytes(self.ends))?;
        middle.join.count(near, &far, control).map(Some)
    }
}

/// The count of a whole sweep's last layer, which has one state or none.
fn total<P: Pairing>(layer: &Layer<P>) -> Count {
    let counts = layer.groups.iter().map(|group| layer.states(group).counts);
    Count(counts.map(limbs::value).sum())
}
