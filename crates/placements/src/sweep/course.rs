//! The order in which a sweep makes its choices, and what each choice blocks.

use guarini_attacks::Piece;
use guarini_search::{Control, Error, Result, Size, Symmetry, bits, memory};

use crate::matrix::ClashMatrix;
use crate::problem::Problem;
use crate::runs::Runs;

/// Up to this many squares, a graph is cheap enough to build just to look for components.
pub(super) const SMALL_BOARD: u128 = 4096;

/// The widest strip that is swept. A sweep this wide has too many states for any piece that moves.
const MAX_WIDTH: u64 = 4096;

/// One choice: whether to put pieces of `group` on a site.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) group: usize,
    /// The number of pieces that the site takes.
    pub(super) weight: usize,
    /// The later steps that placing rules out, counting the next step as 0.
    pub(super) blocks: Vec<u32>,
    pub(super) room: Room,
}

/// The most pieces that the steps on each side of one step can place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub(super) before: u64,
    pub(super) after: u64,
}

impl Room {
    const UNKNOWN: Self = Self {
        before: u64::MAX,
        after: u64::MAX,
    };

    /// The room round each of `sites`, for an army of one kind.
    fn around(matrix: &ClashMatrix, sites: &[usize]) -> Vec<Self> {
        let room = |runs: Runs| runs.room(matrix, matrix.choices());
        let forwards = room(Runs::new(matrix, 0, sites.iter().copied()));
        let backwards = room(Runs::new(matrix, 0, sites.iter().rev().copied()));
        let from = |room: &[usize], at: usize| room.get(at).map_or(0, |&room| room as u64);
        let around = |at| Self {
            before: from(&backwards, sites.len() - at),
            after: from(&forwards, at + 1),
        };
        (0..sites.len()).map(around).collect()
    }
}

/// The steps of a sweep.
#[derive(Debug)]
pub(super) struct Course {
    /// All the steps, or one period of them.
    pattern: Vec<Step>,
    steps: u64,
    repeats: bool,
}

impl Course {
    /// The quickest course down the board.
    ///
    /// Parts of the board that never meet, such as a bishop's two colours, are swept one after
    /// the other, so that their numbers of states add instead of multiplying.
    pub(super) fn new(problem: &Problem, control: &Control<'_>) -> Result<Self> {
        let is_strip = Self::is_strip(problem);
        if is_strip && problem.board.area() > SMALL_BOARD {
            return Self::strip(problem, control);
        }
        let matrix = ClashMatrix::new(problem, control)?;
        let components = matrix.components();
        if is_strip && components.len() == 1 {
            return Self::strip(problem, control);
        }
        Self::through(&matrix, &components.concat(), control)
    }

    /// A course that takes the squares in reading order.
    pub(super) fn row_by_row(problem: &Problem, control: &Control<'_>) -> Result<Self> {
        if Self::is_strip(problem) {
            return Self::strip(problem, control);
        }
        let matrix = ClashMatrix::new(problem, control)?;
        Self::through(&matrix, &(0..matrix.sites()).collect::<Vec<_>>(), control)
    }

    /// Whether every row is like the first, and pieces reach only so many rows ahead.
    pub(super) fn is_strip(problem: &Problem) -> bool {
        let board = &problem.board;
        let leaves_by_a_side =
            |ride: &guarini_search::Step| ride.columns != 0 && !board.wraps_columns();
        let mut rides = problem.pieces.iter().flat_map(Piece::rides);
        problem.symmetry == Symmetry::IDENTITY
            && board.is_uniform()
            && !board.has_holes()
            && !board.wraps_rows()
            && (1..=MAX_WIDTH).contains(&board.columns())
            && rides.all(leaves_by_a_side)
    }

    /// Repeats the first row's steps. Near the end they block squares past the board, harmlessly.
    fn strip(Problem { pieces, board, .. }: &Problem, control: &Control<'_>) -> Result<Self> {
        let position = |square, group: usize| board.size().index(square) * pieces.len() + group;
        let (mut pattern, budget) = (Vec::new(), memory::Budget::new(0, control));
        for square in Size::new(1, board.columns()).squares() {
            for (group, piece) in pieces.iter().enumerate() {
                let next = position(square, group) + 1;
                let mut blocks = Vec::new();
                for (other_group, other) in pieces.iter().enumerate() {
                    let attacked = piece
                        .attacks(board, square)
                        .chain(other.attacks(board, square));
                    for target in attacked.chain([square]) {
                        if let Some(ahead) = position(target, other_group).checked_sub(next) {
                            blocks.push(u32::try_from(ahead).map_err(|_| Error::OutOfReach)?);
                        }
                    }
                }
                control.poll()?;
                blocks.shrink_to_fit();
                budget.take(size_of::<Step>() + size_of_val(&blocks[..]))?;
                pattern.push(Step {
                    group,
                    weight: 1,
                    blocks,
                    room: Room::UNKNOWN,
                });
            }
        }
        let steps = board
            .rows()
            .checked_mul(pattern.len() as u64)
            .ok_or(Error::OutOfReach)?;
        // A step reads one layer and writes another, so a period has at least two.
        if pattern.len() == 1 {
            pattern.extend_from_within(..);
        }
        Ok(Self {
            pattern,
            steps,
            repeats: true,
        })
    }

    /// Takes the matrix's sites in the given order.
    fn through(matrix: &ClashMatrix, sites: &[usize], control: &Control<'_>) -> Result<Self> {
        let choice = |group: usize, site: usize| 64 * matrix.words() * group + site;
        let order: Vec<(usize, usize)> = sites
            .iter()
            .flat_map(|&site| (0..matrix.groups()).map(move |group| (group, site)))
            .filter(|&(group, site)| bits::contains(matrix.choices(), choice(group, site)))
            .collect();
        let clashes: usize = order
            .iter()
            .map(|&(group, site)| bits::len(matrix.clashes(group, site)))
            .sum();
        let bytes = order.len() * size_of::<Step>() + clashes / 2 * size_of::<u32>();
        control.check_memory((matrix.bytes_held() + bytes) as f64)?;

        let mut position = vec![0; 64 * matrix.choices().len()];
        for (at, &(group, site)) in (0u32..).zip(&order) {
            position[choice(group, site)] = at;
        }
        let (mut later, mut blocked) = (matrix.choices().to_vec(), Vec::new());
        let mut pattern = Vec::new();
        for (next, &(group, site)) in (1u32..).zip(&order) {
            control.poll()?;
            bits::remove(&mut later, choice(group, site));
            blocked.clone_from(&later);
            bits::keep_only(&mut blocked, matrix.clashes(group, site));
            let ahead = bits::members(&blocked).map(|clash| position[clash] - next);
            let blocks = memory::collect(bits::len(&blocked), ahead)?;
            pattern.push(Step {
                group,
                weight: matrix.weight(site),
                blocks,
                room: Room::UNKNOWN,
            });
        }
        if matrix.groups() == 1 {
            let sites: Vec<_> = order.iter().map(|&(_, site)| site).collect();
            for (step, room) in pattern.iter_mut().zip(Room::around(matrix, &sites)) {
                step.room = room;
            }
        }
        Ok(Self {
            pattern,
            steps: order.len() as u64,
            repeats: false,
        })
    }

    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    pub(super) fn step(&self, index: u64) -> &Step {
        &self.pattern[(index % self.pattern.len() as u64) as usize]
    }

    /// The number of steps after which they repeat, if they do.
    pub(super) fn period(&self) -> Option<usize> {
        self.repeats.then_some(self.pattern.len())
    }

    /// A bound on the number of pieces in a placement.
    pub(super) fn most_pieces(&self) -> u64 {
        if self.repeats {
            return self.steps;
        }
        self.pattern.iter().map(|step| step.weight as u64).sum()
    }

    pub(super) fn bytes(&self) -> f64 {
        let bytes = |step: &Step| size_of::<Step>() + size_of_val(&step.blocks[..]);
        self.pattern.iter().map(bytes).sum::<usize>() as f64
    }

    /// How many steps ahead a step can block.
    pub(super) fn reach(&self) -> usize {
        let farthest = self.pattern.iter().flat_map(|step| &step.blocks).max();
        farthest.map_or(1, |&ahead| ahead as usize + 1)
    }
}
