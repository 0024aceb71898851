//! Guesses the size of a sweep's layers before it runs.
//!
//! A layer has no more states than there are ways to choose the edges so far, which a sample of
//! patterns estimates. Nor has it more than the frontier has room for. The first bound is the
//! closer one early on, and the second once many ways share each state.

use guarini_search::Sample;

use super::join;
use super::plan::{Pattern, SLOTS, Step, unit};

/// How many patterns stand for a layer.
const SAMPLE: usize = 128;

/// More states than any memory holds.
const COUNTLESS: f64 = 1e30;

/// What keeps states from filling the frontier's room.
#[derive(Clone, Copy, Debug)]
pub(super) struct Character {
    /// Moves are so short that paths seldom cross, or never.
    pub(super) is_planar: bool,
    /// Every move changes colour, so both colours' degrees have sums that the step fixes.
    pub(super) is_bipartite: bool,
}

/// The number of states after each step, within a factor of ten or so.
pub(super) fn states(steps: &[Step], character: Character) -> Vec<f64> {
    let (mut patterns, mut sample) = (vec![0], Sample::default());
    let after = |step: &Step| {
        if sample.copies < COUNTLESS {
            let follow = |&pattern| {
                step.choices
                    .iter()
                    .flat_map(move |choice| step.follow(pattern, choice))
            };
            let next: Vec<Pattern> = patterns.iter().flat_map(follow).collect();
            patterns = sample.spread(&next, SAMPLE);
        }
        let ways = sample.copies * patterns.len() as f64;
        // A soft minimum, whose cube roots fit the layers of knights on boards up to 8×8.
        let softened = 1.0 / ways.cbrt() + 1.0 / room(step, character).cbrt();
        softened.powi(-3).max(1.0)
    };
    steps.iter().map(after).collect()
}

/// The states that the frontier has room for.
pub(super) fn room(step: &Step, character: Character) -> f64 {
    // The patterns with each number of ends.
    let mut patterns = [0.0; SLOTS + 1];
    patterns[0] = 1.0;
    for slot in (0..SLOTS)
        .map(unit)
        .filter(|slot| step.frontier & slot != 0)
    {
        let allows = |barring: Pattern| f64::from(barring & slot == 0);
        let even_degrees = allows(step.at_least_one) + allows(step.at_most_one);
        for ends in (1..=SLOTS).rev() {
            patterns[ends] = even_degrees * patterns[ends] + patterns[ends - 1];
        }
        patterns[0] *= even_degrees;
    }
    let pairings = |ends: u32| {
        if character.is_planar {
            catalan(ends / 2)
        } else {
            join::pairings(ends)
        }
    };
    let all: f64 = (0..=step.frontier.count_ones())
        .step_by(2)
        .map(|ends| patterns[ends as usize] * pairings(ends))
        .sum();
    if character.is_bipartite {
        all / 4.0
    } else {
        all
    }
}

fn catalan(n: u32) -> f64 {
    (2..=n).map(|k| f64::from(n + k) / f64::from(k)).product()
}
