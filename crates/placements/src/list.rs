//! The placements themselves, one at a time.
//!
//! A list should start at once even when placements are rare, so it spends more on each node than
//! a count does. It covers the free sites with cliques, each of which holds one piece at most. Too
//! few cliques end the branch. Just enough means that each must be used, and the smallest is tried
//! first. Many pieces of one kind on a large board are left to a [`Packing`], whose covers are fixed.

use guarini_search::{Board, Control, Result, Square, Symmetric, Symmetry, bits};

use crate::crowd::{Outcome, Packing};
use crate::matrix::ClashMatrix;
use crate::problem::{Goal, Problem};
use crate::{Army, Error, burnside};

/// Past both of these, a new cover for each piece costs more than it saves.
const MANY_PIECES: u64 = 16;
const MANY_SQUARES: u128 = 100;

/// Where each piece of an army stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    groups: Vec<Vec<Square>>,
}

impl Placement {
    pub(crate) fn new(mut groups: Vec<Vec<Square>>) -> Self {
        for squares in &mut groups {
            squares.sort_unstable();
        }
        Self { groups }
    }

    /// The squares of each of the army's groups, in reading order.
    pub fn groups(&self) -> &[Vec<Square>] {
        &self.groups
    }

    /// The placement that `packing` has just found.
    pub(crate) fn of(packing: &Packing) -> Self {
        Self::new(vec![packing.squares().collect()])
    }

    fn map(&self, to: impl Fn(Square) -> Square) -> Self {
        let map_group = |squares: &Vec<Square>| squares.iter().copied().map(&to).collect();
        Self::new(self.groups.iter().map(map_group).collect())
    }
}

/// The iterator of [`Counter::list`](crate::Counter::list). It ends after an error.
#[derive(Debug)]
pub struct Placements<'a> {
    /// There is none after an error.
    finder: Option<Finder>,
    /// The board without its margin of holes, and where that starts.
    board: Board,
    corner: Square,
    /// A placement is left out if one of these maps it to a lesser one.
    symmetries: Vec<Symmetry>,
    control: Control<'a>,
}

#[derive(Debug)]
enum Finder {
    Walk(Walk),
    Packing(Packing),
}

/// A search with a new cover at each node.
#[derive(Debug)]
struct Walk {
    matrix: ClashMatrix,
    /// The group of each piece, in the order they are placed, and how many it has from there on.
    turns: Vec<(usize, usize)>,
    /// The choices not yet tried, for each site filled and for the next.
    untried: Vec<Vec<u64>>,
    sites: Vec<usize>,
    /// The pieces on those sites.
    placed: usize,
    /// How many placements are still to be found, if that is known.
    unfound: Option<u64>,
}

impl<'a> Placements<'a> {
    pub(crate) fn new(
        army: &Army,
        board: &Board,
        is_distinct: bool,
        symmetric: Option<Symmetric>,
        total: impl FnOnce() -> Option<u64>,
        control: Control<'a>,
    ) -> Result<Self> {
        let (board, corner) = board.trimmed();
        let pieces = army.groups().iter().map(|(_, piece)| piece.clone());
        let mut problem = Problem::new(pieces.collect(), Goal::Any, board.clone());
        // A group without pieces breaks no symmetry.
        let placed = army.groups().iter().filter(|(number, _)| *number > 0);
        let placed = placed.map(|(_, piece)| piece.clone()).collect();
        let placed = Problem::new(placed, Goal::Any, board.clone());
        problem.symmetry = placed.named_symmetry(symmetric)?;
        let mut symmetries = Vec::new();
        if is_distinct && board.area() > 0 {
            symmetries = burnside::symmetries(&placed)?;
        }
        let finder = match army.groups() {
            [(number, piece)]
                if symmetric.is_none() && *number > MANY_PIECES && board.area() > MANY_SQUARES =>
            {
                let mut packing = Packing::new(piece, &board, &control)?;
                packing.aim(*number);
                Finder::Packing(packing)
            }
            _ => Finder::Walk(Walk::new(army, &problem, total(), &control)?),
        };
        Ok(Self {
            finder: Some(finder),
            board,
            corner,
            symmetries,
            control,
        })
    }

    /// The next placement on the trimmed board, symmetric ones included.
    fn find(&mut self) -> Result<Option<Placement>> {
        Ok(match &mut self.finder {
            Some(Finder::Walk(walk)) => walk.find(&self.control)?,
            Some(Finder::Packing(packing)) => {
                (packing.find(&self.control)? == Outcome::Found).then(|| Placement::of(packing))
            }
            None => None,
        })
    }
}

impl Walk {
    fn new(
        army: &Army,
        problem: &Problem,
        total: Option<u64>,
        control: &Control<'_>,
    ) -> Result<Self> {
        let matrix = ClashMatrix::new(problem, control)?;
        let (mut turns, mut untried) = (Vec::new(), Vec::new());
        if army.size() <= problem.board.area() {
            control.check_memory(8.0 * army.size() as f64 * matrix.choices().len() as f64)?;
            for (group, &(number, _)) in army.groups().iter().enumerate() {
                turns.extend((1..=number as usize).rev().map(|left| (group, left)));
            }
            untried.push(matrix.choices().to_vec());
        }
        Ok(Self {
            matrix,
            turns,
            untried,
            sites: Vec::new(),
            placed: 0,
            unfound: total,
        })
    }

    /// The site to try next for `left` more pieces of `group`, unless they cannot fit.
    fn best_site(&self, choices: &[u64], group: usize, left: usize) -> Option<usize> {
        let free = self.matrix.part(choices, group);
        let mut uncovered = free.to_vec();
        let mut candidates = Vec::new();
        let (mut room, mut smallest) = (0, (usize::MAX, 0));
        while let Some(seed) = bits::first(&uncovered) {
            if room >= left {
                return bits::first(free);
            }
            candidates.clone_from(&uncovered);
            let (mut size, mut heaviest) = (0, 0);
            while let Some(site) = bits::first(&candidates) {
                bits::remove(&mut uncovered, site);
                bits::remove(&mut candidates, site);
                let clashes = self.matrix.part(self.matrix.clashes(group, site), group);
                bits::keep_only(&mut candidates, clashes);
                size += 1;
                heaviest = self.matrix.weight(site).max(heaviest);
            }
            room += heaviest;
            smallest = smallest.min((size, seed));
        }
        (room >= left).then_some(smallest.1)
    }

    fn backtrack(&mut self) {
        self.untried.pop();
        self.placed -= self.sites.pop().map_or(0, |site| self.matrix.weight(site));
    }

    fn find(&mut self, control: &Control<'_>) -> Result<Option<Placement>> {
        while self.unfound != Some(0)
            && let Some(choices) = self.untried.last()
        {
            control.poll()?;
            let depth = self.sites.len();
            let Some(&(group, left)) = self.turns.get(self.placed) else {
                let mut groups = vec![Vec::new(); self.matrix.groups()];
                let squares = self
                    .sites
                    .iter()
                    .flat_map(|&site| self.matrix.squares_of(site));
                for (&square, &(group, _)) in squares.zip(&self.turns) {
                    groups[group].push(square);
                }
                self.unfound = self.unfound.map(|unfound| unfound - 1);
                self.backtrack();
                return Ok(Some(Placement::new(groups)));
            };
            let Some(site) = self.best_site(choices, group, left) else {
                self.backtrack();
                continue;
            };
            let mut next = choices.clone();
            bits::remove_all(&mut next, self.matrix.clashes(group, site));
            bits::remove(
                &mut self.untried[depth][group * self.matrix.words()..],
                site,
            );
            if self.matrix.weight(site) <= left {
                self.untried.push(next);
                self.sites.push(site);
                self.placed += self.matrix.weight(site);
            }
        }
        Ok(None)
    }
}

impl Iterator for Placements<'_> {
    type Item = Result<Placement, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let placement = match self.find() {
                Ok(placement) => placement?,
                Err(error) => {
                    self.finder = None;
                    return Some(Err(error.into()));
                }
            };
            let image = |symmetry: &Symmetry| placement.map(|at| symmetry.apply(at, &self.board));
            let mut images = self.symmetries.iter().map(image);
            if images.all(|image| placement <= image) {
                let Square { row, column } = self.corner;
                let untrimmed = |at: Square| Square::new(row + at.row, column + at.column);
                return Some(Ok(placement.map(untrimmed)));
            }
        }
    }
}
