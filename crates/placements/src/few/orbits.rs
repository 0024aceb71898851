//! Up to three pieces that a symmetry leaves as they are.
//!
//! Each group is then made of whole orbits. So either all the pieces stand on fixed squares, of
//! which there is a line or two at most; or two alike are swapped, and any third is fixed; or three
//! alike go round.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::gaps::Gaps;
use super::{members, orders};
use crate::problem::{Answer, Cost, Problem};
use crate::{Control, Error, Point, Symmetry, bits};

/// A problem with few pieces and a symmetry that moves some square.
#[derive(Debug)]
pub(crate) struct Orbits<'a> {
    problem: &'a Problem,
    members: Vec<usize>,
}

impl<'a> Orbits<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Option<Self> {
        let members = members(problem).filter(|_| problem.symmetry != Symmetry::IDENTITY)?;
        Some(Self { problem, members })
    }

    pub(crate) fn cost(&self) -> Cost {
        const SECONDS_PER_SQUARE: f64 = 4e-8;
        const SECONDS_PER_WORD: f64 = 1e-9;
        let board = &self.problem.board;
        let (fixed, gaps) = (
            board.rows().max(board.columns()) as f64,
            Gaps::most(self.problem),
        );
        let (mut seconds, mut bytes) = (
            board.area() as f64 * SECONDS_PER_SQUARE,
            64.0 * (fixed + gaps),
        );
        if self.members.len() > 1 {
            seconds += fixed * (fixed + gaps) * SECONDS_PER_SQUARE;
            bytes += fixed * fixed * 1.5;
        }
        if self.members.len() > 2 {
            seconds += fixed.powi(3) / 64.0 * SECONDS_PER_WORD;
        }
        Cost { seconds, bytes }
    }

    pub(crate) fn solve(&self, control: &Control<'_>) -> Result<Answer, Error> {
        let board = &self.problem.board;
        let fixed = Vec::from_iter(
            board
                .squares()
                .filter(|&square| self.image(square) == square),
        );
        let mut count = self.numbered_on(&fixed, control)? / orders(&self.members);
        let alike = self
            .members
            .chunk_by(|a, b| a == b)
            .find(|group| group.len() > 1);
        let Some(alike @ &[group, ..]) = alike else {
            return Ok(vec![count.into()]);
        };

        let own = Gaps::new(self.problem, group, group, control)?;
        let is_in_orbit = |square: Point, length: usize| {
            let end = (0..length).fold(square, |at, _| self.image(at));
            end == square && !board.is_hole(square) && !own.clash(square, self.image(square), board)
        };
        let in_orbits = |length| {
            let in_row = |row| {
                control.poll()?;
                let squares = (0..board.columns()).map(|column| Point { row, column });
                Ok(squares
                    .filter(|&square| is_in_orbit(square, length))
                    .count() as u128)
            };
            (0..board.rows())
                .into_par_iter()
                .map(in_row)
                .sum::<Result<u128, Error>>()
        };
        let swapped = in_orbits(2)?;
        if self.members.len() == 2 {
            return Ok(vec![(count + swapped / 2).into()]);
        }
        if alike.len() == 3 {
            count += in_orbits(3)? / 3;
        }
        let third = self
            .members
            .iter()
            .find(|&&other| other != group)
            .unwrap_or(&group);
        let moves = Gaps::new(self.problem, group, *third, control)?.moves;
        let beside = |&square: &Point| {
            control.poll()?;
            let attacked = moves
                .attacks(board, square)
                .filter(|&at| is_in_orbit(at, 2));
            Ok((swapped - FxHashSet::from_iter(attacked).len() as u128) / 2)
        };
        count += fixed.par_iter().map(beside).sum::<Result<u128, Error>>()?;
        Ok(vec![count.into()])
    }

    #[inline]
    fn image(&self, square: Point) -> Point {
        self.problem.symmetry.apply(square, &self.problem.board)
    }

    /// The placements on `squares`, with all the pieces told apart.
    fn numbered_on(&self, squares: &[Point], control: &Control<'_>) -> Result<u128, Error> {
        // For each square of one piece, the set of squares where the other is at peace with it.
        let peace = |a, b| -> Result<Vec<Vec<u64>>, Error> {
            let gaps = Gaps::new(self.problem, a, b, control)?;
            let with = |&square: &Point| {
                control.poll()?;
                let mut set = vec![0; squares.len().div_ceil(64)];
                let others = (0..squares.len())
                    .filter(|&other| !gaps.clash(square, squares[other], &self.problem.board));
                others.for_each(|other| bits::insert(&mut set, other));
                Ok(set)
            };
            squares.par_iter().map(with).collect()
        };
        match self.members[..] {
            [] => Ok(1),
            [_] => Ok(squares.len() as u128),
            [a, b] => Ok(peace(a, b)?.iter().map(|set| bits::len(set) as u128).sum()),
            [a, b, c, ..] => {
                let (seconds, after_first, after_second) =
                    (peace(a, b)?, peace(a, c)?, peace(b, c)?);
                let from_first = |(seconds, thirds): (&Vec<u64>, &Vec<u64>)| {
                    control.poll()?;
                    let both = bits::members(seconds)
                        .flat_map(|second| thirds.iter().zip(&after_second[second]));
                    Ok(both
                        .map(|(a, b)| u128::from((a & b).count_ones()))
                        .sum::<u128>())
                };
                seconds.par_iter().zip(&after_first).map(from_first).sum()
            }
        }
    }
}
