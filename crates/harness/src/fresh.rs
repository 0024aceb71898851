//! Random boards, for a seed that no solution has met.
//!
//! They are of the kinds that the suites hold, so they catch recorded answers and ask nothing new.

use jrandom::Random;

use crate::{Color, Problem, Solution};

const BOARDS_OF_A_SIDE: usize = 4;

/// The sides that every one of the JUnit tester's scenarios has, and with `is_large` some of the second suite's.
pub(crate) fn run_fresh<S: Solution>(
    problem: Problem,
    seed: i64,
    is_large: bool,
    solution: &mut S,
) -> Result<(), S::Error> {
    let mut random = Random::new(seed);
    let mut below = |bound: usize| random.next_int_below(bound as i32) as usize;
    let large = [33, 65, 129].into_iter().filter(|_| is_large);
    for n in (3..25).chain(large) {
        solution.start(problem, n)?;
        // Rooks and queens leave squares safe only on a sparse board.
        let most_added = match problem {
            Problem::Rooks | Problem::Queens => n.div_ceil(BOARDS_OF_A_SIDE),
            Problem::Knights => n * n / 32 + 1,
            Problem::Pawns => n * n / 4,
        };
        for _ in 0..BOARDS_OF_A_SIDE {
            for _ in 0..=below(most_added) {
                let is_black = problem == Problem::Pawns && below(2) == 0;
                let color = if is_black { Color::Black } else { Color::White };
                solution.set(below(n), below(n), Some(color));
            }
            solution.count()?;
        }
    }
    Ok(())
}
