//! What a sweep will cost.
//!
//! The states at a cut through the course are the different sets of later steps that pieces before
//! the cut can block. Go back through those earlier steps, and branch only where placing would block
//! something new. If each branch that passes also promises never to block all that the step would
//! have, then no two leaves are the same state. Most states are leaves, because the steps nearest
//! the cut block the most and come first.
//!
//! The leaves are counted by a [`Sample`].

use guarini_search::{Control, Cost, Result, Sample, bits};

use super::course::{Course, SMALL_BOARD};
use super::layer::Layer;
use super::tally::Tallies;
use super::upright;
use crate::matrix::ClashMatrix;
use crate::plan::if_in_reach;
use crate::problem::{Goal, Problem};

/// The states are estimated at this many cuts, evenly spaced.
const CUTS: u64 = 5;

/// A level is halved when it has this many nodes.
const MAX_NODES: usize = 128;

/// Only so many steps before a cut are looked at. More are either hopeless or add nothing new.
const MAX_STEPS: usize = 1024;

/// No memory holds this many states, so the rest of the growth is extrapolated.
const HOPELESS_STATES: f64 = 1e12;

/// On a large board wider than this, riders keep too many lines live for a sweep.
const MAX_RIDER_WIDTH: u64 = 16;

/// Makes up for the states that are not leaves.
const STATES_PER_LEAF: f64 = 1.4;

const SECONDS_PER_STEP: f64 = 2e-7;
const SECONDS_PER_VISIT: f64 = 5e-9;
const SECONDS_PER_TALLY_WORD: f64 = 2e-9;
const SECONDS_PER_HASH: f64 = 8e-8;
const SECONDS_PER_KEY_WORD: f64 = 5e-9;

/// A sweep that hashes at every step takes this much longer again once it is far out of cache.
const UNCACHED_PENALTY: f64 = 1.8;

/// States of this size pay half of that. Both are fitted to n empresses, princesses and zebras.
const CACHED_BYTES: f64 = 256e6;

/// What [`cost`] itself may take. Unless its rows repeat, a course lists every clash on the board.
pub(crate) fn seconds_to_estimate(problem: &Problem) -> f64 {
    const SECONDS_PER_CLASH: f64 = 4e-9;
    if Course::is_strip(&upright(problem)) {
        return 0.0;
    }
    let (board, area) = (&problem.board, problem.board.area() as f64);
    let attacks = (problem.pieces.iter()).map(|piece| piece.most_attacks(board).min(area));
    area * attacks.sum::<f64>() * SECONDS_PER_CLASH
}

/// The cost of [`solve`](super::solve), if a sweep applies.
pub(crate) fn cost(problem: &Problem, control: &Control<'_>) -> Result<Option<Cost>> {
    let problem = &upright(problem);
    let (board, goal) = (&problem.board, &problem.goal);
    let has_riders = problem.pieces.iter().any(|piece| !piece.rides().is_empty());
    if has_riders && board.area() > SMALL_BOARD && board.columns() > MAX_RIDER_WIDTH {
        return Ok(None);
    }
    let Some(course) = if_in_reach(Course::new(problem, control))? else {
        return Ok(None);
    };

    // Each crossing and each node of the sample holds a set as long as a state.
    let sampled = course.reach().min(MAX_STEPS) + 2 * MAX_NODES;
    let planning_bytes = course.bytes() + sampled as f64 * course.reach() as f64 / 8.0;
    if control.check_memory(planning_bytes).is_err() {
        return Ok(Some(Cost::new(0.0, planning_bytes)));
    }

    let (mut mean_states, mut peak_states) = (0.0, 1.0_f64);
    let mut sample = Sample::default();
    for cut in 0..CUTS {
        let cut = u128::from(course.steps()) * u128::from(2 * cut + 1) / u128::from(2 * CUTS);
        let states = states_at(&course, cut as u64, goal, &mut sample, control)?;
        mean_states += states / CUTS as f64;
        peak_states = peak_states.max(states);
    }

    let (area, steps) = (board.area() as f64, course.steps() as f64);
    let key_words = course.reach().div_ceil(64);
    // Wazirs, the least restrictive of the named pieces, have 0.59 bits a square.
    let bits = (0.6 * steps).min(goal.top() as f64 * area.log2());
    let tally_words = Tallies::terms(goal, course.most_pieces()) * (bits / 64.0).ceil().max(1.0);
    let visits = mean_states * steps;
    let (stored, hashed) = match course.period() {
        Some(period) => (mean_states * period as f64, mean_states * period as f64),
        None => (2.0 * peak_states, visits),
    };
    let mut bytes = stored * Layer::bytes_per_state(key_words) + peak_states * 16.0 * tally_words;
    let mut slowdown = 1.0;
    if course.period().is_none() {
        slowdown += UNCACHED_PENALTY * bytes / (CACHED_BYTES + bytes);
        bytes += ClashMatrix::bytes(problem).unwrap_or_default();
    }
    // Counts reach their full width only at the end.
    let state_seconds = visits * (SECONDS_PER_VISIT + 0.7 * tally_words * SECONDS_PER_TALLY_WORD)
        + hashed * (SECONDS_PER_HASH + key_words as f64 * SECONDS_PER_KEY_WORD);
    let seconds = steps * SECONDS_PER_STEP + slowdown * state_seconds;
    Ok(Some(Cost::new(seconds, bytes)))
}

/// A step before the cut that blocks some step after it.
struct Crossing {
    group: usize,
    weight: u64,
    /// The most pieces that the steps before it can place.
    room_before: u64,
    /// The other crossings that it clashes with.
    before_cut: Vec<u64>,
    after_cut: Vec<u64>,
}

/// A node of the sampled tree.
#[derive(Clone)]
struct Node {
    /// The pieces that each group may yet place.
    left: Vec<u64>,
    /// What is blocked, as in [`Crossing`].
    before_cut: Vec<u64>,
    after_cut: Vec<u64>,
    /// The crossings that it passed although they would have blocked something new.
    passed: Vec<usize>,
}

/// The crossings, from the cut backwards.
fn crossings(course: &Course, cut: u64) -> Vec<Crossing> {
    let blocked = |index: u64| {
        let blocks = course.step(index).blocks.iter();
        blocks.map(move |&ahead| index + 1 + u64::from(ahead))
    };
    let reach = course.reach();
    let earlier = (cut.saturating_sub(reach as u64)..cut).rev();
    let indices: Vec<u64> = earlier
        .filter(|&index| blocked(index).any(|at| at >= cut))
        .take(MAX_STEPS)
        .collect();
    let empty = |&index: &u64| Crossing {
        group: course.step(index).group,
        weight: course.step(index).weight as u64,
        room_before: course.step(index).room.before,
        before_cut: vec![0; indices.len().div_ceil(64)],
        after_cut: vec![0; reach.div_ceil(64)],
    };
    let mut crossings: Vec<Crossing> = indices.iter().map(empty).collect();
    for (own, &index) in indices.iter().enumerate() {
        for at in blocked(index) {
            if let Some(ahead) = at.checked_sub(cut) {
                bits::insert(&mut crossings[own].after_cut, ahead as usize);
            } else if let Ok(other) = indices.binary_search_by(|index| at.cmp(index)) {
                bits::insert(&mut crossings[own].before_cut, other);
                bits::insert(&mut crossings[other].before_cut, own);
            }
        }
    }
    crossings
}

/// About how many states there are after `cut` steps.
fn states_at(
    course: &Course,
    cut: u64,
    goal: &Goal,
    sample: &mut Sample,
    control: &Control<'_>,
) -> Result<f64> {
    let crossings = crossings(course, cut);
    let Some(first) = crossings.first() else {
        return Ok(1.0);
    };
    let mut level = vec![Node {
        left: goal.numbers(),
        before_cut: vec![0; first.before_cut.len()],
        after_cut: vec![0; first.after_cut.len()],
        passed: Vec::new(),
    }];
    let room_after = course.step(cut - 1).room.after;
    let is_tight = goal.fewest_of_one_kind() > room_after;
    sample.copies = 1.0;
    for index in 0..crossings.len() {
        control.poll()?;
        for parent in 0..level.len() {
            if let Some(child) = level[parent].placing(index, &crossings) {
                level[parent].passed.push(index);
                level.push(child);
            }
        }
        if is_tight {
            let room = crossings[index].room_before + room_after;
            // A piece that blocks nothing new is in no node, so all may seem to fall short.
            if level.iter().any(|node| node.left[0] <= room) {
                level.retain(|node| node.left[0] <= room);
            }
        }
        if level.len() >= MAX_NODES {
            sample.thin(&mut level, MAX_NODES / 2);
        }
        if sample.copies > HOPELESS_STATES {
            let power = crossings.len() as f64 / (index + 1) as f64;
            return Ok(sample.copies.powf(power).min(1e120));
        }
    }
    Ok(STATES_PER_LEAF * sample.copies * level.len() as f64)
}

impl Node {
    /// The child that places at a crossing, if that is allowed and makes a new state.
    fn placing(&self, index: usize, crossings: &[Crossing]) -> Option<Self> {
        let crossing = &crossings[index];
        let left = self.left[crossing.group].checked_sub(crossing.weight)?;
        // Whether the node and the `added` steps together block all of `part`.
        let covers = |added: &[u64], part: &[u64]| {
            let mut words = part.iter().zip(&self.after_cut).zip(added);
            words.all(|((part, own), added)| part & !(own | added) == 0)
        };
        let breaks_promise =
            |&passed: &usize| covers(&crossing.after_cut, &crossings[passed].after_cut);
        if bits::contains(&self.before_cut, index)
            || covers(&self.after_cut, &crossing.after_cut)
            || self.passed.iter().any(breaks_promise)
        {
            return None;
        }
        let mut child = self.clone();
        child.left[crossing.group] = left;
        bits::insert_all(&mut child.before_cut, &crossing.before_cut);
        bits::insert_all(&mut child.after_cut, &crossing.after_cut);
        Some(child)
    }
}

#[cfg(test)]
mod tests {

    use guarini_attacks::Piece;

    use super::*;
    use crate::{Board, Wrap};

    #[test]
    fn estimates_are_near_the_true_number_of_states() {
        let cases = [
            ("knight", Board::square(10), Goal::Any),
            ("knight", Board::square(12), Goal::UpTo(3)),
            ("nightrider", Board::square(7), Goal::Any),
            ("empress", Board::square(9), Goal::Any),
            ("empress", Board::square(12), Goal::Exactly(vec![12])),
            ("empress", Board::square(11), Goal::Exactly(vec![9])),
            ("amazon", Board::square(12), Goal::Exactly(vec![12])),
            ("queen", Board::new(30, 5), Goal::Any),
            ("zebra", Board::square(7), Goal::Any),
            ("leaper:1,4", Board::square(6), Goal::Any),
            ("king", Board::square(8).with_wrap(Wrap::Torus), Goal::Any),
            ("queen", Board::square(7), Goal::Any),
            ("rook", Board::square(10), Goal::Any),
            ("princess", Board::square(7), Goal::Any),
        ];
        for (piece, board, goal) in cases {
            let problem = Problem::new(vec![piece.parse::<Piece>().unwrap()], goal, board);
            let (control, sample) = (Control::new(), &mut Sample::default());
            let course = Course::new(&problem, &control).unwrap();
            let (cut, mut states) = (course.steps() * 3 / 5, 0.0);
            super::super::run(&course, &problem.goal, &control, |taken, tallies| {
                states = tallies.states() as f64;
                taken < cut
            })
            .unwrap();
            let estimate = states_at(&course, cut, &problem.goal, sample, &control).unwrap();
            assert!(
                (0.25..4.0).contains(&(estimate / states)),
                "{piece}: {estimate} for {states}"
            );
        }
    }
}
