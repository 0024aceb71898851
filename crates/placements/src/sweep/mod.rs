//! Counting by a sweep over the squares.
//!
//! Go square by square, and at each either place a piece or pass. All that the rest of the board
//! needs to know is which squares *ahead* are blocked, so partial placements that block the same
//! squares merge into one *state*, with a tally of how many they are. The work grows with the
//! number of states, which depends on the board's width and not on the number of placements.
//!
//! Where an exact number of pieces is wanted, a state that has fallen too far behind is dropped.
//!
//! On a plain strip each row meets the same states as the row before, so each transition is hashed
//! once and from then on is an index into an array.

mod course;
mod estimate;
mod layer;
mod tally;

use guarini_attacks::Piece;
use guarini_search::{Axis, Board, Control, Error, Result};

use self::course::Course;
pub(crate) use self::estimate::{cost, seconds_to_estimate};
use self::layer::Layer;
use self::tally::Tallies;
use crate::problem::{Answer, Goal, Problem};

/// Answers `problem`, sweeping along the board's longer side.
pub(crate) fn solve(problem: &Problem, control: &Control<'_>) -> Result<Answer> {
    let course = Course::new(&upright(problem), control)?;
    Ok(run(&course, &problem.goal, control, |_, _| true)?.answer())
}

/// Answers `goal` on ordinary boards `width` wide, for each length from 0 to `length`, in one pass.
///
/// Pieces in the first rows never depend on the rows after them, so the tallies at the end of a
/// row add up to the answer for a board that ends there. `width` must not be 0.
pub(crate) fn every_length(
    piece: &Piece,
    goal: Goal,
    width: u64,
    length: u64,
    control: &Control<'_>,
) -> Result<Vec<Answer>> {
    let problem = Problem::new(vec![piece.clone()], goal, Board::new(length, width));
    let course = Course::row_by_row(&problem, control)?;
    let mut answers = Vec::new();
    run(&course, &problem.goal, control, |steps, tallies| {
        if steps % width == 0 {
            answers.push(tallies.answer());
        }
        true
    })?;
    Ok(answers)
}

/// The number of states between two rows of an endless strip, or [`Error::OutOfReach`] if there
/// are more than `most`. `piece` must not ride along the strip, and `width` must not be 0.
pub(crate) fn states_between_rows(
    piece: &Piece,
    width: u64,
    most: usize,
    control: &Control<'_>,
) -> Result<usize> {
    let board = Board::new(u32::MAX.into(), width);
    let problem = Problem::new(vec![piece.clone()], Goal::Any, board);
    if !Course::is_strip(&problem) {
        return Err(Error::OutOfReach);
    }
    // An empty first row leaves the first state, so each row has all the states of the one before.
    let (mut states, mut is_complete) = (0, false);
    let course = Course::row_by_row(&problem, control)?;
    run(&course, &problem.goal, control, |steps, tallies| {
        if steps % width == 0 {
            is_complete = std::mem::replace(&mut states, tallies.states()) == tallies.states();
        }
        // Part way along a row there can be several times as many.
        !is_complete && states <= most && tallies.states() <= 16 * most
    })?;
    is_complete.then_some(states).ok_or(Error::OutOfReach)
}

/// The problem turned so that its rows, or a box's layers, are the short way across.
fn upright(problem: &Problem) -> Problem {
    let (board, exchange) = (&problem.board, problem.board.sideways());
    // A sweep round a loop must remember its start as well as its front, and one down a twisted
    // edge must remember that edge.
    let front = |along: Axis, across: Axis| {
        let edge = if across.twists { along.length } else { 0 };
        (u128::from(across.length) << u8::from(along.wraps)) + u128::from(edge)
    };
    let [down, across] = board.axes();
    let mut problem = problem.clone();
    if board.size().is_box() || front(across, down) < front(down, across) {
        problem.board = board.turned(exchange);
        problem.symmetry = problem.symmetry.turned(exchange);
        for piece in &mut problem.pieces {
            *piece = piece.turned(exchange);
        }
    }
    problem
}

/// Runs the course while it `goes_on`, which sees the steps taken and the tallies, from 0 steps on.
fn run(
    course: &Course,
    goal: &Goal,
    control: &Control<'_>,
    mut goes_on: impl FnMut(u64, &Tallies) -> bool,
) -> Result<Tallies> {
    let key_words = course.reach().div_ceil(64);
    let mut layers: Vec<Layer> = Vec::new();
    layers.resize_with(course.period().unwrap_or(2), || Layer::new(key_words));
    layers[0].start()?;
    let mut tallies = Tallies::start(goal, course.most_pieces(), control)?;
    let steps_per_report = 1 + course.steps() / 10_000;
    let (course_bytes, mut taken) = (course.bytes(), 0);
    while goes_on(taken, &tallies) && taken < course.steps() {
        control.poll()?;
        if taken % steps_per_report == 0 {
            control.report(taken as f64 / course.steps() as f64)?;
        }
        let step = course.step(taken);
        let ends = [taken, taken + 1].map(|steps| (steps % layers.len() as u64) as usize);
        let layer_bytes: f64 = layers.iter().map(Layer::bytes).sum();
        let [from, to] = layers
            .get_disjoint_mut(ends)
            .expect("a course has at least two layers");
        if course.period().is_none() {
            to.clear();
        }
        let other_bytes = course_bytes + layer_bytes - to.bytes();
        let check = |to: &Layer| {
            control.poll()?;
            control.check_memory(other_bytes + to.bytes() + tallies.bytes(to.len()))
        };
        let can_pass = |state| tallies.can_pass(state, step);
        let can_place = |state| tallies.can_place(state, step);
        from.link(to, step, can_pass, can_place, check)?;
        tallies.advance(from.links(), to.len(), step)?;
        taken += 1;
    }
    Ok(tallies)
}
