//! Safe squares among listed pieces: the board, less the squares on the riders' lines, less the
//! pieces and their leaps off those lines. Where that is slow and the board fits a grid, the grid
//! may be quicker.

use std::time::Duration;

use guarini_search::{Control, Meter, Result};

use super::batches::nanoseconds;
use super::lattice::{Lattice, Lattices};
use super::piece_list::PieceList;
use super::span::is_inside;
use super::{crossings, dense, leaps};
use crate::{Board, Error, Piece, grid};

/// Rough times on one core.
const SECONDS_A_LANDING: f64 = 40e-9;
const SECONDS_A_SQUARE_AND_GAIT: f64 = 4e-9 / 64.0;
/// Below this the lines are used without a contest, since they take far less memory than a grid.
const SECONDS_WORTH_A_GRID: f64 = 0.1;

/// A count of safe squares that is ready to run, from [`PieceList::plan_safe_squares`].
///
/// ```
/// # use std::time::Duration;
/// # use guarini_search::Control;
/// # use guarini_attacks::{Piece, PieceList};
/// let (list, king) = (PieceList::new(1000, 1000, [(5, 5)])?, Piece::king());
/// let job = list.plan_safe_squares(&king)?;
/// assert!(job.estimate() < Duration::from_secs(1));
/// assert_eq!(job.run_with(&Control::new())?, 999_991);
/// # Ok::<(), guarini_attacks::Error>(())
/// ```
#[derive(Debug)]
pub struct SafeSquaresJob<'a> {
    list: &'a PieceList,
    piece: &'a Piece,
    plan: Plan,
}

#[derive(Debug)]
enum Plan {
    Lines(Lattices),
    Grid,
}

impl PieceList {
    /// Counts the empty squares that no piece attacks, if every one is a `piece`.
    /// [`plan_safe_squares`](Self::plan_safe_squares) tells how long that will take.
    ///
    /// # Errors
    /// As for a plan.
    pub fn count_safe_squares(&self, piece: &Piece) -> Result<u64, Error> {
        let unlimited = Control::new().with_max_time(None);
        Ok(self.plan_safe_squares(piece)?.run_with(&unlimited)?)
    }

    /// Chooses how to count the safe squares, without counting them yet.
    ///
    /// # Errors
    /// If memory runs out, or the board is too large for a grid and the piece has rides of several
    /// strides that make too many lines.
    pub fn plan_safe_squares<'a>(&'a self, piece: &'a Piece) -> Result<SafeSquaresJob<'a>, Error> {
        let job = |plan| SafeSquaresJob {
            list: self,
            piece,
            plan,
        };
        let by_lines = Lattices::new(self, piece).map(|lines| job(Plan::Lines(lines)));
        if self.size.rows.max(self.size.columns) > Board::MAX_SIDE as u64 {
            return by_lines;
        }
        let by_grid = job(Plan::Grid);
        let to_beat = by_grid.estimate().as_secs_f64().max(SECONDS_WORTH_A_GRID);
        let by_lines = by_lines.ok();
        let quicker = by_lines.filter(|by_lines| by_lines.estimate().as_secs_f64() < to_beat);
        Ok(quicker.unwrap_or(by_grid))
    }
}

impl SafeSquaresJob<'_> {
    /// Roughly how long it will take on rayon's current thread pool.
    pub fn estimate(&self) -> Duration {
        let (serial, parallel) = self.seconds();
        Duration::from_secs_f64(serial + parallel / rayon::current_num_threads() as f64)
    }

    /// The work that one thread does, and the work that all share.
    fn seconds(&self) -> (f64, f64) {
        match &self.plan {
            Plan::Lines(lattices) => {
                let lines = lattices.iter().map(|lattice| Method::cheapest(lattice).1);
                (self.seconds_for_landings(), lines.sum())
            }
            Plan::Grid => (self.piece.gaits().len() as f64 * self.seconds_a_gait(), 0.0),
        }
    }

    fn seconds_a_gait(&self) -> f64 {
        self.list.size.area() as f64 * SECONDS_A_SQUARE_AND_GAIT
    }

    fn seconds_for_landings(&self) -> f64 {
        self.list.len() as f64 * (self.piece.leaps().len() + 1) as f64 * SECONDS_A_LANDING
    }

    /// Counts within the time limit of `control`, which also takes the progress and may cancel.
    ///
    /// # Errors
    /// If the estimate passes that limit, memory runs out, or `control` ends the count.
    pub fn run_with(&self, control: &Control<'_>) -> Result<u64> {
        control.check_time(self.estimate().as_secs_f64() * rayon::current_num_threads() as f64)?;
        self.run_by(|lattice| Method::cheapest(lattice).0, control)
    }

    pub(super) fn run_by(
        &self,
        choose: impl Fn(&Lattice) -> Method,
        control: &Control<'_>,
    ) -> Result<u64> {
        let (serial, parallel) = self.seconds();
        let meter = control.meter(nanoseconds(serial + parallel));
        let Plan::Lines(lattices) = &self.plan else {
            // The sides fit a grid, or it would not be the plan.
            let board = self
                .list
                .to_board()
                .map_err(|_| guarini_search::Error::OutOfMemory)?;
            let after_gait = || meter.advance(nanoseconds(self.seconds_a_gait()));
            return grid::count_safe_squares_by_gaits(self.piece, &board, after_gait);
        };
        let mut safe = self.list.size.area();
        for lattice in lattices.iter() {
            safe -= match choose(lattice) {
                Method::Crossings => crossings::count_covered(lattice, &meter),
                Method::FreeRows => dense::count_covered_by_rows(lattice, &meter),
                Method::Convolution => dense::count_covered_by_convolution(lattice, &meter),
            }?;
        }
        Ok(safe - self.count_landings_off_the_lines(lattices, &meter)?)
    }

    fn count_landings_off_the_lines(&self, lattices: &Lattices, meter: &Meter<'_>) -> Result<u64> {
        const BETWEEN_REPORTS: usize = 1 << 16;
        // A piece that only rides stands on its own lines.
        if self.piece.leaps().is_empty() {
            return Ok(0);
        }
        let mut count = 0;
        for (index, point) in leaps::landings(&self.list.pieces, self.piece.leaps()).enumerate() {
            count += u64::from(is_inside(self.list.size, point) && !lattices.cover(point));
            if (index + 1) % BETWEEN_REPORTS == 0 {
                meter.advance(nanoseconds(BETWEEN_REPORTS as f64 * SECONDS_A_LANDING))?;
            }
        }
        Ok(count)
    }
}

/// A way to count the squares on a lattice's lines.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Crossings,
    FreeRows,
    Convolution,
}

impl Method {
    /// The method with the least estimate, and that estimate in seconds.
    fn cheapest(lattice: &Lattice) -> (Self, f64) {
        let general = (Self::Crossings, crossings::seconds(&lattice.families));
        if !dense::applies(lattice) {
            return general;
        }
        let dense = [
            (Self::FreeRows, dense::seconds_by_rows(lattice)),
            (Self::Convolution, dense::seconds_by_convolution(lattice)),
        ];
        let cheaper = |a: (Self, f64), b: (Self, f64)| if b.1 < a.1 { b } else { a };
        dense.into_iter().fold(general, cheaper)
    }
}
