//! How long a perft with merged transpositions takes, judged by its first plies.

use guarini_search::{Control, Error};

use super::ply::{self, BYTES_A_POSITION, Ply};
use crate::{Identity, Position};

/// For a position two plies from the end. This is a middling processor's figure. It is not measured,
/// since a busy machine would then refuse what an idle one accepts.
const SECONDS_A_POSITION: f64 = 500e-9;
/// The estimate plays the moves of no more positions than this in one ply.
const MOST_PARENTS: usize = 100_000;
/// What a parent's children typically take.
const BYTES_A_PARENT: u64 = 40 * BYTES_A_POSITION as u64;

impl Position {
    /// Roughly how many seconds [`Position::perft_part`] would take on one thread.
    pub fn perft_seconds(&self, depth: u8, control: &Control<'_>) -> f64 {
        estimate(self, depth, control.max_memory())
    }
}

/// The seconds of one thread that has `room` bytes.
pub(super) fn estimate(root: &Position, depth: u8, room: u64) -> f64 {
    let most_parents = (room / 4 / BYTES_A_PARENT).clamp(1_000, MOST_PARENTS as u64) as usize;
    let mut positions = vec![root.identity()];
    let mut growth = Growth::default();
    let mut plies_left = depth.saturating_sub(2);
    while plies_left > 0 && (1..=most_parents).contains(&positions.len()) {
        // One more ply is played as long as it is a trifle, in itself or beside the whole.
        let trifle = (growth.work(plies_left, room) / 1e3).max(100.0);
        if growth.plies >= 2 && positions.len() as f64 > trifle {
            break;
        }
        let Ok(ply) = next_ply(&positions) else {
            break;
        };
        growth.add(&ply);
        positions = ply.positions;
        plies_left -= 1;
    }
    growth.work(plies_left, room) * SECONDS_A_POSITION
}

fn next_ply(parents: &[Identity]) -> Result<Ply, Error> {
    let mut next = Ply::default();
    for family in ply::families(&ply::members(parents)?, usize::MAX) {
        next.add(parents, family)?;
    }
    Ok(next)
}

/// How the last two plies grew. Two are taken, since the sides may have very different freedom.
#[derive(Default)]
struct Growth {
    plies: u8,
    positions: f64,
    /// The moves of a parent.
    moves: [f64; 2],
    /// Its children that no other parent has had.
    new_children: [f64; 2],
}

impl Growth {
    fn add(&mut self, ply: &Ply) {
        let (parents, turn) = (ply.parent_count() as f64, usize::from(self.plies % 2));
        self.positions = ply.positions.len() as f64;
        self.moves[turn] = ply.move_count() as f64 / parents;
        self.new_children[turn] = self.positions / parents;
        self.plies += 1;
    }

    /// The positions in the last ply that was played and in `plies_left` more.
    fn work(&self, plies_left: u8, room: u64) -> f64 {
        let (mut positions, mut work) = (self.positions, self.positions);
        for turn in self.plies..self.plies + plies_left {
            // Little is merged among the children of parents that are not in memory together.
            let rates = if positions * BYTES_A_POSITION as f64 > room as f64 {
                self.moves
            } else {
                self.new_children
            };
            positions *= rates[usize::from(turn % 2)];
            work += positions;
        }
        work
    }
}
