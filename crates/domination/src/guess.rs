//! Finds small dominating sets by local search. It proves nothing.
//!
//! The set is kept one piece short of the best so far. Each step lifts the piece that is missed
//! least, and puts it where it best covers one of the uncovered squares. A square that stays
//! uncovered grows heavier, which in time draws a piece to it and shakes the set out of any rut.

use std::cmp::Reverse;

use guarini_search::{Control, Result};
use jrandom::Random;

use crate::region::Region;

/// Time is counted in updates of a score, so that a guess is the same on every machine.
const SECONDS_AN_UPDATE: f64 = 2e-9;

pub(crate) struct Guess<'a> {
    /// The smallest dominating set so far.
    pub(crate) best: Vec<usize>,
    region: &'a Region<'a>,
    pieces: Vec<usize>,
    /// Holds every uncovered square, and perhaps some that have been covered since.
    uncovered: Vec<usize>,
    squares: Vec<Status>,
    /// For a piece, the weight that it alone covers. For another square, what a piece would gain.
    scores: Vec<u64>,
    random: Random,
    updates: u64,
}

#[derive(Clone, Default)]
struct Status {
    weight: u64,
    coverers: u32,
    /// The XOR of the pieces that cover it, which names the piece if there is only one.
    coverer: usize,
    is_listed: bool,
    last_moved: u64,
}

impl<'a> Guess<'a> {
    /// Starts by covering the squares in reading order, which is already best for kings and rooks.
    pub(crate) fn new(region: &'a Region<'a>) -> Self {
        let squares = 0..region.len();
        let uncovered = Status {
            weight: 1,
            is_listed: true,
            ..Status::default()
        };
        let mut guess = Self {
            best: Vec::new(),
            region,
            pieces: Vec::new(),
            uncovered: squares.clone().collect(),
            squares: vec![uncovered; region.len()],
            scores: squares
                .clone()
                .map(|at| region.covers(at).len() as u64)
                .collect(),
            random: Random::new(1),
            updates: 0,
        };
        for square in squares {
            if guess.squares[square].coverers == 0 {
                guess.put(guess.best_coverer(square, None));
            }
        }
        guess.best = guess.pieces.clone();
        guess
    }

    pub(crate) fn seconds_spent(&self) -> f64 {
        self.updates as f64 * SECONDS_AN_UPDATE
    }

    /// Enough to get past what is plainly too large, and too little to notice.
    pub(crate) fn first_try_seconds(&self) -> f64 {
        let covers = self.region.len() * self.region.widest_cover();
        (covers as f64 * 300.0 * SECONDS_AN_UPDATE).min(0.1)
    }

    /// Searches until `seconds` pass with no smaller set, or the best has only `floor` pieces.
    pub(crate) fn improve(
        &mut self,
        floor: usize,
        seconds: f64,
        control: &Control<'_>,
    ) -> Result<()> {
        while self.improve_once(floor, seconds, control)? {}
        Ok(())
    }

    /// Searches for up to `seconds` for a smaller set, and says whether it found one.
    pub(crate) fn improve_once(
        &mut self,
        floor: usize,
        seconds: f64,
        control: &Control<'_>,
    ) -> Result<bool> {
        let end = self.seconds_spent() + seconds;
        while self.best.len() > floor.max(1) && self.seconds_spent() < end {
            control.poll()?;
            self.step();
            if self.uncovered.is_empty() {
                self.best = self.pieces.clone();
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn step(&mut self) {
        let mut lifted = None;
        while self.pieces.len() + 2 > self.best.len() {
            lifted = Some(self.lift_least_missed());
        }
        self.tidy_uncovered();
        if !self.uncovered.is_empty() {
            let index = self.random.next_int_below(self.uncovered.len() as i32);
            self.put(self.best_coverer(self.uncovered[index as usize], lifted));
            self.tidy_uncovered();
        }
        for index in 0..self.uncovered.len() {
            let square = self.uncovered[index];
            self.squares[square].weight += 1;
            self.rescore_coverers(square, |score| score + 1);
        }
    }

    /// Ties go to the square that has been left alone longest, and then to the last.
    fn best_coverer(&self, square: usize, just_lifted: Option<usize>) -> usize {
        let is_allowed =
            |&at: &usize| !self.region.problem.is_independent || self.squares[at].coverers == 0;
        let merit = |&at: &usize| {
            let age = Reverse(self.squares[at].last_moved);
            (Some(at) != just_lifted, self.scores[at], age)
        };
        let coverers = self.region.covers(square).filter(is_allowed);
        coverers
            .max_by_key(merit)
            .expect("every square has a coverer")
    }

    fn put(&mut self, piece: usize) {
        // It alone now covers what it stood to gain, so its own score stays.
        let gain = self.scores[piece];
        for square in self.region.covers(piece) {
            let status = &self.squares[square];
            let (weight, coverer) = (status.weight, status.coverer);
            match status.coverers {
                0 => self.rescore_coverers(square, |score| score - weight),
                1 => self.scores[coverer] -= weight,
                _ => {}
            }
            self.squares[square].coverers += 1;
            self.squares[square].coverer ^= piece;
        }
        self.pieces.push(piece);
        self.finish_move(piece, gain);
    }

    /// The piece that was put last is spared if there is another, or it would go back and forth.
    fn lift_least_missed(&mut self) -> usize {
        let older = 0..(self.pieces.len() - 1).max(1);
        let index = older.min_by_key(|&index| self.scores[self.pieces[index]]);
        let piece = self.pieces.remove(index.unwrap_or(0));
        let loss = self.scores[piece];
        for square in self.region.covers(piece) {
            let status = &mut self.squares[square];
            status.coverers -= 1;
            status.coverer ^= piece;
            let weight = status.weight;
            match status.coverers {
                0 => {
                    if !std::mem::replace(&mut status.is_listed, true) {
                        self.uncovered.push(square);
                    }
                    self.rescore_coverers(square, |score| score + weight);
                }
                1 => self.scores[status.coverer] += weight,
                _ => {}
            }
        }
        self.finish_move(piece, loss);
        piece
    }

    fn finish_move(&mut self, piece: usize, score: u64) {
        self.scores[piece] = score;
        self.updates += (5 * self.region.covers(piece).len() + self.pieces.len() + 50) as u64;
        self.squares[piece].last_moved = self.updates;
    }

    fn rescore_coverers(&mut self, square: usize, change: impl Fn(u64) -> u64) {
        let coverers = self.region.covers(square);
        self.updates += coverers.len() as u64;
        coverers.for_each(|at| self.scores[at] = change(self.scores[at]));
    }

    fn tidy_uncovered(&mut self) {
        self.uncovered.retain(|&square| {
            let status = &mut self.squares[square];
            status.is_listed = status.coverers == 0;
            status.is_listed
        });
    }
}
