//! Counts tours by sweeping the board.
//!
//! The edges are decided square by square. Those taken so far make paths, and how they can be
//! completed depends only on a state: the degree of each square on the frontier, and which ends of
//! paths belong together. So the sweep keeps one count for each state. A cycle may close only when
//! it leaves nothing out.

mod block;
mod estimate;
mod folded;
mod join;
mod layer;
mod pairing;
mod plan;
mod sweep;

use guarini_search::{Control, Count};

use self::sweep::Sweep;
use crate::tours::grid_size;
use crate::{Error, Tours, cycles, obstacle};

/// The most squares, holes included, on which tours are counted.
const MAX_SQUARES: u64 = 40_000;

impl Tours<'_> {
    /// The number of tours, where a tour and its reverse are one, as are a closed tour's starts.
    ///
    /// # Errors
    ///
    /// If the board is too large or too wide, or `control` refuses or cancels the work.
    pub fn count(&self, control: &Control<'_>) -> Result<Count, Error> {
        if obstacle::of_shape(self).is_some() {
            return Ok(Count::ZERO);
        }
        if self.is_standstill() {
            return Ok(Count::from(1u64));
        }
        grid_size(self.board, MAX_SQUARES)?;
        let (exchange, piece) = (self.board.sideways(), &*self.piece.on(self.board));
        let turned = |square| self.board.turned_square(square, exchange);
        let upright = Tours { piece, ..*self };
        let sideways = Tours {
            board: &self.board.turned(exchange),
            piece: &piece.turned(exchange),
            start: self.start.map(turned),
            end: self.end.map(turned),
            ..*self
        };
        let (mut sweeps, mut bytes) = (Vec::new(), 0);
        let differs = sideways != upright;
        for tours in [&upright].into_iter().chain(differs.then_some(&sideways)) {
            let Ok(graph) = cycles::graph_of(tours, control)? else {
                return Ok(Count::ZERO);
            };
            bytes += plan::bytes(&graph);
            control.check_memory(bytes as f64)?;
            sweeps.extend(Sweep::all(&graph, tours));
        }
        sweeps.sort_by(|one, other| one.seconds().total_cmp(&other.seconds()));
        for sweep in sweeps {
            if let Some(count) = sweep.run(control)? {
                return Ok(count);
            }
        }
        Err(Error::TooWide)
    }

    /// The number of tours, where a tour and its reverse are two if both start as they should.
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count).
    pub fn count_directed(&self, control: &Control<'_>) -> Result<Count, Error> {
        let count = self.count(control)?;
        let has_one_direction = self.is_standstill() || self.fixed_end().is_some();
        Ok(if has_one_direction {
            count
        } else {
            count.clone() + count
        })
    }
}
