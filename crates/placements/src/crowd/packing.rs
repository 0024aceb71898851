//! Finds the placements of nearly as many pieces as fit, one at a time.
//!
//! A branch ends once some cover has fewer cliques with a free site than there are pieces left.
//! Otherwise the search takes the cover with the least room, and in it the clique with the fewest
//! free sites, and tries one of them with a piece and then without. Where there is just enough room,
//! every clique must be used, so a clique with one free site is a forced move, and forced moves
//! come first. On a crowded board they settle nearly everything.

use std::mem;

use guarini_attacks::{Edges, Piece, graph};
use guarini_search::{Board, Control, Error, Graph, Result, Square};
use jrandom::Random;

use super::cover::{MOST_COVERS, covers};
use super::vacancies::Vacancies;
use crate::limits::CROWDED_SQUARES;

/// An early wrong choice can take for ever to undo, as it does for queens. So until a placement is
/// found, the search starts afresh with random choices this many times, before it sees one through.
const FRESH_STARTS: u32 = 100;

/// A start is given up after so many steps for each piece.
const STEPS_PER_PIECE: usize = 6;

/// The time to look at an attacked site, or to take one out of a cover and put it back.
pub(super) const SECONDS_PER_VISIT: f64 = 7e-9;

const BYTES_PER_SITE: usize = 32 + 40 * MOST_COVERS;

/// How a stretch of the search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found,
    NoMore,
    /// The allowance is spent. The search can go on after another.
    Paused,
}

/// A search for placements of one kind of piece.
#[derive(Debug)]
pub(crate) struct Packing {
    graph: Graph,
    covers: Vec<Vacancies>,
    bound: usize,
    wanted: usize,
    is_free: Vec<bool>,
    /// The sites that are not free, in the order in which they were taken.
    taken: Vec<u32>,
    /// The site of each piece, and how many sites were taken before it.
    pieces: Vec<(usize, usize)>,
    is_dead_end: bool,
    fresh_starts: u32,
    steps: usize,
    random: Random,
    /// The visits that it may still make.
    allowance: i64,
}

impl Packing {
    /// A search with no time limit of its own, for as many pieces as the covers allow.
    pub(crate) fn new(piece: &Piece, board: &Board, control: &Control<'_>) -> Result<Self> {
        if board.size().area() > CROWDED_SQUARES {
            return Err(Error::OutOfReach);
        }
        control.check_memory((board.size().area() as usize * BYTES_PER_SITE) as f64)?;
        let graph = graph(board, piece, Edges::LeapsAndLines, control)?;
        let covers = covers(&graph, control)?.into_iter().map(Vacancies::new);
        let covers: Vec<_> = covers.collect();
        let bound = covers[0].room();
        Ok(Self {
            is_free: vec![true; graph.cell_count()],
            graph,
            covers,
            bound,
            wanted: bound,
            taken: Vec::new(),
            pieces: Vec::new(),
            is_dead_end: false,
            fresh_starts: 0,
            steps: 0,
            random: Random::new(0),
            allowance: i64::MAX,
        })
    }

    /// No more pieces than this fit.
    pub(crate) fn bound(&self) -> usize {
        self.bound
    }

    /// Takes it on trust that no more than `most` pieces fit.
    pub(crate) fn tighten_bound(&mut self, most: usize) {
        self.bound = most;
    }

    /// Time enough to fill the board a few times over.
    pub(crate) fn seconds_to_fill(&self) -> f64 {
        const VISITS_PER_SITE: f64 = 400.0;
        self.graph.cell_count() as f64 * VISITS_PER_SITE * SECONDS_PER_VISIT
    }

    /// Starts again, for `wanted` pieces.
    pub(crate) fn aim(&mut self, wanted: u64) {
        self.wanted = usize::try_from(wanted).unwrap_or(usize::MAX);
        self.start(0);
    }

    /// Pauses the search after about `seconds` more. It counts work, so runs are repeatable.
    pub(crate) fn allow(&mut self, seconds: f64) {
        self.allowance = (seconds / SECONDS_PER_VISIT) as i64;
    }

    /// The squares of the placement that was just found.
    pub(crate) fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        self.pieces
            .iter()
            .map(|&(site, _)| self.graph.squares()[site])
    }

    /// Goes on to the first placement of the most pieces, lowering the bound until it is reached.
    pub(crate) fn find_fullest(&mut self, control: &Control<'_>) -> Result<Outcome> {
        if self.wanted != self.bound {
            self.aim(self.bound as u64);
        }
        loop {
            match self.find(control)? {
                Outcome::NoMore => self.bound -= 1,
                outcome => return Ok(outcome),
            }
            self.aim(self.bound as u64);
        }
    }

    /// Goes on to the next placement.
    pub(crate) fn find(&mut self, control: &Control<'_>) -> Result<Outcome> {
        while self.allowance > 0 {
            self.steps += 1;
            if self.steps.is_multiple_of(1024) {
                control.say(format_args!("trying {} pieces", self.wanted))?;
            }
            if self.fresh_starts < FRESH_STARTS && self.steps / STEPS_PER_PIECE > self.wanted {
                control.poll()?;
                self.start(self.fresh_starts + 1);
            }
            if mem::take(&mut self.is_dead_end) {
                let Some((site, taken)) = self.pieces.pop() else {
                    self.is_dead_end = true;
                    return Ok(Outcome::NoMore);
                };
                self.give_back(taken);
                self.take(site);
            }
            if self.pieces.len() == self.wanted {
                (self.is_dead_end, self.fresh_starts) = (true, FRESH_STARTS);
                return Ok(Outcome::Found);
            }
            match self.best_site() {
                Some(site) => self.place(site),
                None => self.is_dead_end = true,
            }
        }
        Ok(Outcome::Paused)
    }

    fn start(&mut self, fresh_starts: u32) {
        self.give_back(0);
        self.pieces.clear();
        (self.is_dead_end, self.fresh_starts, self.steps) = (false, fresh_starts, 0);
    }

    /// The site to try next, unless the pieces that are left cannot fit.
    fn best_site(&mut self) -> Option<usize> {
        let tightness = |cover: &&Vacancies| (cover.room(), cover.scarcest().map(|(size, _)| size));
        let cover = self.covers.iter().min_by_key(tightness)?;
        let has_room = cover.room() >= self.wanted - self.pieces.len();
        let (size, sites) = cover.scarcest().filter(|_| has_room)?;
        let choice = match self.fresh_starts {
            1..FRESH_STARTS => self.random.next_int_below(size as i32),
            _ => 0,
        };
        let sites = sites.iter().map(|&site| site as usize);
        sites
            .filter(|&site| self.is_free[site])
            .nth(choice as usize)
    }

    fn place(&mut self, site: usize) {
        let before = self.taken.len();
        self.pieces.push((site, before));
        self.take(site);
        let first_attacked = self.taken.len();
        self.graph.reach(site as u32).for_each(|other| {
            self.allowance -= 1;
            if mem::take(&mut self.is_free[other as usize]) {
                self.taken.push(other);
            }
        });
        for cover in &mut self.covers {
            for &other in &self.taken[first_attacked..] {
                cover.take(other as usize);
            }
        }
        self.allowance -= ((self.taken.len() - before + 1) * 2 * self.covers.len()) as i64;
    }

    fn take(&mut self, site: usize) {
        self.is_free[site] = false;
        self.taken.push(site as u32);
        for cover in &mut self.covers {
            cover.take(site);
        }
    }

    /// Frees all the sites but the first `kept` that were taken.
    fn give_back(&mut self, kept: usize) {
        for site in self.taken.drain(kept..).rev() {
            self.is_free[site as usize] = true;
            for cover in &mut self.covers {
                cover.give_back(site as usize);
            }
        }
    }
}
