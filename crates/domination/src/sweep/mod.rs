//! Counts the dominating sets of short-range pieces, by sweeping a window over the board.
//!
//! By inclusion and exclusion, a square is chosen (weight x), barred from being covered (weight −1)
//! or neither (weight 1), and no chosen square covers a barred one. That rule links only squares
//! that are close in the order of the sweep, so a table holds, for each way to mark the window, the
//! weight of all that lies behind it. A square is weighed as it leaves the window.
//!
//! An entry is then the number of ways to cover the squares behind and none of the barred ones. So
//! it is never negative, and needs only as many bits as there are squares behind. Two sweeps from
//! opposite ends meet in the middle, which halves that. On most boards they are the same sweep.

mod course;
mod join;
mod layer;
mod row;
mod step;

use guarini_search::{Control, Cost, Result};

use course::Course;
use layer::Layer;

use crate::region::Region;
use crate::sizes::{Counts, Sizes};

/// The join sorts a part of the table beside the whole.
const JOIN_OVERHEAD: f64 = 1.3;

pub(crate) struct Sweep {
    forward: Course,
    backward: Course,
    sizes: Sizes,
}

impl Sweep {
    pub(crate) fn new(region: &Region<'_>, sizes: Sizes) -> Option<Self> {
        let [forward, backward] = Course::there_and_back(region)?;
        Some(Self {
            forward,
            backward,
            sizes,
        })
    }

    /// The squares that the backward sweep takes in. The forward one takes as many, or one more.
    fn steps(&self) -> usize {
        (self.forward.squares() + self.forward.window) / 2
    }

    pub(crate) fn cost(&self) -> Cost {
        let sweeps = if self.forward == self.backward {
            1.0
        } else {
            2.0
        };
        let behind = self.steps() - self.forward.window;
        let words = row::layout_after(behind + 1, self.sizes).stride() as f64;
        let states = self.forward.markings(self.steps());
        let sweeping = sweeps * (behind + 3) as f64 * (8.0 + 2.0 * words);
        let joining = 60.0 + (words - 1.0).powi(2);
        let seconds = states * (sweeping + joining) * 1e-9;
        Cost::new(seconds, states * sweeps * words * 8.0 * JOIN_OVERHEAD)
    }

    pub(crate) fn count(&self, control: &Control<'_>) -> Result<Counts> {
        let is_symmetric = self.forward == self.backward;
        let stages = self.steps() * if is_symmetric { 1 } else { 2 } + 4;
        let meter = control.meter(stages as u64);
        let sweep = |course: &Course, held: usize| {
            let mut layer = Layer::start(course.window, self.sizes);
            for square in 0..self.steps() {
                layer = layer.advance(course.step(square, self.sizes), held, control)?;
                meter.advance(1)?;
            }
            Result::<_>::Ok(layer)
        };
        let behind = sweep(&self.backward, 0)?;
        let own = (!is_symmetric)
            .then(|| sweep(&self.forward, behind.bytes()))
            .transpose()?;
        let ahead = own.as_ref().unwrap_or(&behind);
        let is_uneven = 2 * self.steps() < self.forward.squares() + self.forward.window;
        let last_step = is_uneven.then(|| self.forward.step(self.steps(), self.sizes));
        join::join(ahead, last_step, &behind, self.sizes, control)
    }
}
