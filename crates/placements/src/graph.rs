//! Which places clash with which.
//!
//! A *site* is a set of squares that are filled together: one square, or one orbit of the symmetry
//! that placements must keep. Attacks are mutual, since every move can be reversed. So two pieces
//! clash exactly when either's moves join their sites, and a placement is an independent set.

use guarini_attacks::{Piece, Step};

use crate::crowd::{Cover, Field, may_be_crowded};
use crate::problem::{Goal, Problem};
use crate::{Board, Control, Error, Point, Symmetry, bits, limits};

/// The clashes between sites, as rows of bits.
///
/// A set of *choices* has [`words`](Self::words) words for each group in turn, and says which sites
/// that group may still take.
#[derive(Debug)]
pub(crate) struct Graph {
    /// The first square of each site, in reading order.
    squares: Vec<Point>,
    /// The number of squares in each site.
    weights: Vec<usize>,
    groups: usize,
    words: usize,
    /// The choices on an empty board: a site is out if its own squares attack each other.
    choices: Vec<u64>,
    /// For each group and site, the choices that a piece there rules out, its own site included.
    clashes: Vec<u64>,
    /// For each group that may crowd the board, each site's clique in a small cover.
    covers: Vec<Option<Vec<u32>>>,
}

impl Graph {
    /// The memory that the graph takes, unless the board is too large for one.
    pub(crate) fn bytes(problem: &Problem) -> Option<f64> {
        let squares = problem.board.grid_size();
        let sites = problem.board.area() as f64;
        let groups = problem.pieces.len() as f64;
        (squares <= limits::SQUARES).then(|| groups * groups * sites * (sites / 64.0).ceil() * 8.0)
    }

    pub(crate) fn new(problem: &Problem, control: &Control<'_>) -> Result<Self, Error> {
        control.check_memory(Self::bytes(problem).ok_or(Error::OutOfReach)?)?;
        let sites = Sites::of(problem);
        let (groups, words) = (problem.pieces.len(), sites.firsts.len().div_ceil(64).max(1));
        let mut graph = Self {
            squares: sites.firsts.clone(),
            weights: sites.weights.clone(),
            groups,
            words,
            choices: vec![0; groups * words],
            clashes: Vec::new(),
            covers: Vec::new(),
        };
        let length = groups * graph.sites() * groups * words;
        graph.clashes.try_reserve_exact(length)?;
        graph.clashes.resize(length, 0);
        for (group, piece) in problem.pieces.iter().enumerate() {
            graph.add_leaps(group, piece, &sites, control)?;
            for &ride in piece.rides().iter().filter(|ride| ride.is_forward()) {
                graph.add_lines(group, ride, &sites, control)?;
            }
            graph.covers.push(cover(problem, group, &sites, control)?);
        }
        Ok(graph)
    }

    /// Opens each site to `group`, unless a leap joins two of its own squares.
    fn add_leaps(
        &mut self,
        group: usize,
        piece: &Piece,
        sites: &Sites<'_>,
        control: &Control<'_>,
    ) -> Result<(), Error> {
        let mut attacked = vec![0; self.words];
        // The site's other squares attack the same sites, by symmetry.
        for (site, &square) in sites.firsts.iter().enumerate() {
            control.poll()?;
            attacked.fill(0);
            let targets = (piece.leaps().iter()).filter_map(|&leap| sites.board.step(square, leap));
            for target in targets
                .filter(|&at| at != square)
                .filter_map(|at| sites.at(at))
            {
                bits::insert(&mut attacked, target);
            }
            if !bits::contains(&attacked, site) {
                bits::insert(&mut self.choices[group * self.words..], site);
            }
            bits::insert(&mut attacked, site);
            self.add_clashes(group, site, &attacked);
        }
        Ok(())
    }

    /// Makes all the sites on each line of `ride` clash, and closes any that a line meets twice.
    /// Each line is walked only once, since round a torus it may have every square.
    fn add_lines(
        &mut self,
        group: usize,
        ride: Step,
        sites: &Sites<'_>,
        control: &Control<'_>,
    ) -> Result<(), Error> {
        let mut is_walked = vec![false; sites.by_square.len()];
        let mut on_line = vec![0; self.words];
        for start in sites.board.squares() {
            if is_walked[sites.index(start)] {
                continue;
            }
            on_line.fill(0);
            for square in sites.board.line(start, ride) {
                is_walked[sites.index(square)] = true;
                let Some(site) = sites.at(square) else {
                    continue;
                };
                if bits::contains(&on_line, site) {
                    bits::remove(&mut self.choices[group * self.words..], site);
                }
                bits::insert(&mut on_line, site);
            }
            for site in bits::members(&on_line) {
                control.poll()?;
                self.add_clashes(group, site, &on_line);
            }
        }
        Ok(())
    }

    /// A piece of `group` on `site` clashes with any piece on the `others`, and so do the two when
    /// they change places.
    fn add_clashes(&mut self, group: usize, site: usize, others: &[u64]) {
        for other in 0..self.groups {
            for (placed, ruled_out) in [(group, other), (other, group)] {
                let start = ((placed * self.sites() + site) * self.groups + ruled_out) * self.words;
                bits::insert_all(&mut self.clashes[start..], others);
            }
        }
    }

    /// Each site's clique, if `group` has enough pieces for a cover to be worth finding.
    pub(crate) fn cover(&self, group: usize) -> Option<&[u32]> {
        self.covers[group].as_deref()
    }

    #[inline]
    pub(crate) fn sites(&self) -> usize {
        self.squares.len()
    }

    #[inline]
    pub(crate) fn groups(&self) -> usize {
        self.groups
    }

    /// The words in one group's set of sites.
    #[inline]
    pub(crate) fn words(&self) -> usize {
        self.words
    }

    /// The first square of each site, in reading order.
    pub(crate) fn squares(&self) -> &[Point] {
        &self.squares
    }

    /// The number of pieces that filling `site` takes.
    #[inline]
    pub(crate) fn weight(&self, site: usize) -> usize {
        self.weights[site]
    }

    /// The choices on an empty board.
    pub(crate) fn choices(&self) -> &[u64] {
        &self.choices
    }

    /// One group's part of a set of choices.
    #[inline]
    pub(crate) fn part<'a>(&self, choices: &'a [u64], group: usize) -> &'a [u64] {
        &choices[group * self.words..][..self.words]
    }

    /// The choices that a piece of `group` on `site` rules out.
    #[inline]
    pub(crate) fn clashes(&self, group: usize, site: usize) -> &[u64] {
        let stride = self.groups * self.words;
        &self.clashes[(group * self.sites() + site) * stride..][..stride]
    }

    /// The sites of each connected component, in rising order.
    pub(crate) fn components(&self) -> Vec<Vec<usize>> {
        let mut unseen = vec![0; self.words];
        (0..self.sites()).for_each(|site| bits::insert(&mut unseen, site));
        let (mut components, mut found) = (Vec::new(), Vec::new());
        while let Some(seed) = bits::first(&unseen) {
            bits::remove(&mut unseen, seed);
            let (mut component, mut visited) = (vec![seed], 0);
            while let Some(&site) = component.get(visited) {
                visited += 1;
                for part in self.clashes(0, site).chunks(self.words) {
                    found.clone_from(&unseen);
                    bits::keep_only(&mut found, part);
                    component.extend(bits::members(&found));
                    bits::remove_all(&mut unseen, part);
                }
            }
            component.sort_unstable();
            components.push(component);
        }
        components
    }
}

/// The orbits of a problem's symmetry.
struct Sites<'a> {
    board: &'a Board,
    firsts: Vec<Point>,
    weights: Vec<usize>,
    /// The site of each square in reading order. A hole has none.
    by_square: Vec<Option<usize>>,
}

impl<'a> Sites<'a> {
    fn of(
        Problem {
            board, symmetry, ..
        }: &'a Problem,
    ) -> Self {
        let mut sites = Self {
            board,
            firsts: Vec::new(),
            weights: Vec::new(),
            by_square: vec![None; board.grid_size() as usize],
        };
        for first in board.squares() {
            let (mut square, mut weight) = (first, 0);
            while sites.at(square).is_none() {
                let index = sites.index(square);
                sites.by_square[index] = Some(sites.firsts.len());
                square = symmetry.apply(square, board);
                weight += 1;
            }
            if weight > 0 {
                sites.firsts.push(first);
                sites.weights.push(weight);
            }
        }
        sites
    }

    fn index(&self, square: Point) -> usize {
        (square.row * self.board.columns() + square.column) as usize
    }

    fn at(&self, square: Point) -> Option<usize> {
        self.by_square[self.index(square)]
    }
}

/// Each site's clique in a small cover, if `group` may crowd the board.
fn cover(
    problem: &Problem,
    group: usize,
    sites: &Sites<'_>,
    control: &Control<'_>,
) -> Result<Option<Vec<u32>>, Error> {
    let (piece, board) = (&problem.pieces[group], &problem.board);
    let is_wanted = problem.symmetry == Symmetry::IDENTITY
        && matches!(&problem.goal, Goal::Exactly(numbers) if may_be_crowded(numbers[group], piece, board));
    if !is_wanted {
        return Ok(None);
    }
    let smallest = Cover::all(&Field::new(piece, board), control)?.swap_remove(0);
    let clique = |&square: &Point| smallest.clique_of[sites.index(square)];
    Ok(Some(sites.firsts.iter().map(clique).collect()))
}
