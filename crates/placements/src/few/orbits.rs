//! Up to three pieces that a symmetry leaves as they are.
//!
//! Each group is then made of whole orbits. So either all the pieces stand on fixed squares, of
//! which there is a line or two at most; or two alike are swapped, and any third is fixed; or three
//! alike go round.

use guarini_search::{Control, Cost, Result, Square, Symmetry, bits};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::gaps::Gaps;
use super::{MOST_PIECES, is_for, members, orders};
use crate::problem::{Answer, Problem};

const SECONDS_PER_SQUARE: f64 = 4e-8;
const SECONDS_PER_WORD: f64 = 1e-9;

pub(crate) fn cost(problem: &Problem) -> Option<Cost> {
    if !is_for(problem, 0..=MOST_PIECES) || problem.symmetry == Symmetry::IDENTITY {
        return None;
    }
    let (board, gaps) = (&problem.board, Gaps::most(problem));
    let fixed = board.rows().max(board.columns()) as f64;
    let seconds = board.area() as f64 * SECONDS_PER_SQUARE;
    let mut cost = Cost::new(seconds, 64.0 * (fixed + gaps));
    if problem.goal.top() > 1 {
        cost.seconds += fixed * (fixed + gaps) * SECONDS_PER_SQUARE;
        cost.bytes += fixed * fixed * 1.5;
    }
    if problem.goal.top() > 2 {
        cost.seconds += fixed.powi(3) / 64.0 * SECONDS_PER_WORD;
    }
    Some(cost)
}

pub(crate) fn solve(problem: &Problem, control: &Control<'_>) -> Result<Answer> {
    let (board, members) = (&problem.board, members(problem));
    let image = |square: Square| problem.symmetry.apply(square, board);
    let fixed: Vec<Square> = board.squares().filter(|&at| image(at) == at).collect();
    let mut count = numbered_on(&fixed, problem, control)? / orders(problem);
    let mut groups = members.chunk_by(|a, b| a == b);
    let Some(alike @ &[group, ..]) = groups.find(|group| group.len() > 1) else {
        return Ok(vec![count.into()]);
    };

    let own = Gaps::new(problem, group, group, control)?;
    let is_in_orbit = |square: Square, length: usize| {
        let end = (0..length).fold(square, |at, _| image(at));
        end == square && board.contains(square) && !own.clash(square, image(square), board)
    };
    let in_orbits = |length| -> Result<u128> {
        let in_row = |row| {
            control.poll()?;
            let squares = (0..board.columns() as usize).map(|column| Square { row, column });
            Ok(squares.filter(|&at| is_in_orbit(at, length)).count() as u128)
        };
        (0..board.rows() as usize).into_par_iter().map(in_row).sum()
    };
    let swapped = in_orbits(2)?;
    if members.len() == 2 {
        return Ok(vec![(count + swapped / 2).into()]);
    }
    if alike.len() == 3 {
        count += in_orbits(3)? / 3;
    }
    let third = members.iter().find(|&&other| other != group);
    let moves = problem.pieces[group].clone() + problem.pieces[*third.unwrap_or(&group)].clone();
    let beside = |&square: &Square| {
        control.poll()?;
        let attacked = moves.attacks(board, square);
        let lost: FxHashSet<_> = attacked.filter(|&at| is_in_orbit(at, 2)).collect();
        Ok((swapped - lost.len() as u128) / 2)
    };
    count += fixed.par_iter().map(beside).sum::<Result<u128>>()?;
    Ok(vec![count.into()])
}

/// The placements on `squares`, with all the pieces told apart.
fn numbered_on(squares: &[Square], problem: &Problem, control: &Control<'_>) -> Result<u128> {
    // For each square of one piece, the set of squares where the other is at peace with it.
    let peace = |a, b| -> Result<Vec<Vec<u64>>> {
        let gaps = Gaps::new(problem, a, b, control)?;
        let with = |&square: &Square| {
            control.poll()?;
            let mut set = vec![0; squares.len().div_ceil(64)];
            let others = (0..squares.len())
                .filter(|&other| !gaps.clash(square, squares[other], &problem.board));
            others.for_each(|other| bits::insert(&mut set, other));
            Ok(set)
        };
        squares.par_iter().map(with).collect()
    };
    match members(problem)[..] {
        [] => Ok(1),
        [_] => Ok(squares.len() as u128),
        [a, b] => Ok(peace(a, b)?.iter().map(|set| bits::len(set) as u128).sum()),
        [a, b, c, ..] => {
            let (seconds, after_first, after_second) = (peace(a, b)?, peace(a, c)?, peace(b, c)?);
            let from_first = |(seconds, thirds): (&Vec<u64>, &Vec<u64>)| {
                control.poll()?;
                let both = bits::members(seconds)
                    .flat_map(|second| thirds.iter().zip(&after_second[second]));
                let free = both.map(|(a, b)| u128::from((a & b).count_ones()));
                Ok(free.sum::<u128>())
            };
            seconds.par_iter().zip(&after_first).map(from_first).sum()
        }
    }
}
