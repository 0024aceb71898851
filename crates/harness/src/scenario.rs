//! The JUnit tester's four scenarios, draw for draw.

use std::mem;
use std::ops::Range;

use jrandom::{Bound, Random};

use crate::tally::Answers;
use crate::{Color, Problem, Solution, Tally};

pub(crate) const SEED: i64 = 12_345;

/// More columns than any scenario has.
const WIDEST: usize = 128;

/// Puts `solution` through the JUnit scenario of `problem`. It passes if the tally equals
/// [`Problem::expected`].
///
/// # Errors
/// The first error that the solution returns.
pub fn run_scenario<S: Solution + ?Sized>(
    problem: Problem,
    solution: &mut S,
) -> Result<Tally, S::Error> {
    run_seeded_scenario(problem, SEED, solution)
}

pub(crate) fn run_seeded_scenario<S: Solution + ?Sized>(
    problem: Problem,
    seed: i64,
    solution: &mut S,
) -> Result<Tally, S::Error> {
    match problem {
        Problem::Rooks => add_and_remove(problem, 3..100, |n| n + 1, seed, solution),
        Problem::Queens => add_and_remove(problem, 3..30, |n| n * n / 20 + 3, seed, solution),
        Problem::Knights => add_and_remove(problem, 3..25, |n| n * n / 8, seed, solution),
        Problem::Pawns => overwrite_pawns(3..25, seed, solution),
    }
}

/// Round `k` on a board adds `k` pieces and removes the `k - 1` oldest, with a count before the
/// round and after each edit.
fn add_and_remove<S: Solution + ?Sized>(
    problem: Problem,
    sizes: Range<usize>,
    rounds: fn(usize) -> usize,
    seed: i64,
    solution: &mut S,
) -> Result<Tally, S::Error> {
    let mut random = Random::new(seed);
    let mut answers = Answers::with_room_for(problem.expected());
    // The tester keeps its queue from one size to the next, so a removal may name a square of an
    // earlier board and find it empty. The expected values depend on that.
    let (mut added, mut removed) = (Vec::new(), 0);
    for n in sizes {
        solution.start(problem, n)?;
        let side = Bound::new(n as i32);
        let mut occupied = vec![[false; WIDEST]; n];
        for round in 1..=rounds(n) {
            answers.push(solution.count()?);
            let first_new = added.len();
            added.resize(first_new + round, [0; 2]);
            draw_empty_squares(&mut random, &side, &mut occupied, &mut added[first_new..]);
            answers.extend(added[first_new..].iter().map(|&[row, column]| {
                solution.set(row.into(), column.into(), Some(Color::White));
                solution.count()
            }))?;
            answers.extend(added[removed..][..round - 1].iter().map(|&[row, column]| {
                occupied[usize::from(row)][usize::from(column)] = false;
                solution.set(row.into(), column.into(), None);
                solution.count()
            }))?;
            removed += round - 1;
        }
    }
    Ok(answers.tally())
}

/// Each board has n³ random squares overwritten, with a count after each.
fn overwrite_pawns<S: Solution + ?Sized>(
    sizes: Range<usize>,
    seed: i64,
    solution: &mut S,
) -> Result<Tally, S::Error> {
    const BLACK: Option<Color> = Some(Color::Black);
    const WHITE: Option<Color> = Some(Color::White);
    const PAWNS: [Option<Color>; 5] = [BLACK, BLACK, WHITE, WHITE, None];

    let mut random = Random::new(seed);
    let mut answers = Answers::with_room_for(Problem::Pawns.expected());
    let choices = Bound::new(PAWNS.len() as i32);
    for n in sizes {
        solution.start(Problem::Pawns, n)?;
        let side = Bound::new(n as i32);
        answers.extend((0..n * n * n).map(|_| {
            let (row, column) = draw_square(&mut random, &side);
            solution.set(row, column, PAWNS[random.next_int_in(&choices) as usize]);
            solution.count()
        }))?;
    }
    Ok(answers.tally())
}

/// Fills `squares` by drawing again whenever a square is taken, and marks them as taken.
fn draw_empty_squares(
    random: &mut Random,
    side: &Bound,
    occupied: &mut [[bool; WIDEST]],
    squares: &mut [[u8; 2]],
) {
    let mut found = 0;
    while let Some(square) = squares.get_mut(found) {
        let (row, column) = draw_square(random, side);
        *square = [row as u8, column as u8];
        // A miss is overwritten by the next draw, since a branch on it could not be predicted.
        let taken = &mut occupied[row][column];
        found += usize::from(!mem::replace(taken, true));
    }
}

#[inline]
fn draw_square(random: &mut Random, side: &Bound) -> (usize, usize) {
    let row = random.next_int_in(side) as usize;
    (row, random.next_int_in(side) as usize)
}
