//! Counts a flat's points on small boards.
//!
//! A point with piece 0 at the origin is a *shape*. One whose rows span h and whose columns span w
//! fits the n × n board in (n − h)(n − w) ways. Shapes are listed one Hermite coefficient at a
//! time: each settles at least one coordinate, and the spans so far bound it.

use dashu_int::IBig;
use guarini_search::{Control, Result};

use super::lattice::{LANES, Lattice};

type Position = [i64; LANES];

/// The shapes by their longer span: how many there are, and the sum of their shorter spans.
#[derive(Clone, Debug)]
pub(super) struct Spans<T>(Vec<[T; 2]>);

impl Spans<u64> {
    /// The shapes of a flat in the Hermite basis that fit a board of `side`.
    pub(super) fn of(
        lattice: &Lattice,
        pieces: usize,
        side: usize,
        control: &Control<'_>,
    ) -> Result<Self> {
        let mut spans = Self(vec![[0; 2]; side]);
        let position = lattice.offset.map(i64::from);
        let mut levels: Vec<_> = lattice
            .basis
            .iter()
            .map(|vector| Level {
                step: vector.map(i64::from),
                settled: Default::default(),
            })
            .collect();
        let mut extent = [Interval { low: 0, high: 0 }; 2];
        for lane in 0..2 * pieces {
            match levels.iter_mut().rfind(|level| level.step[lane] != 0) {
                Some(level) => level.settled[lane % 2].push(lane),
                None => extent[lane % 2].include(position[lane]),
            }
        }
        let Some((first, rest)) = levels.split_first() else {
            spans.record(extent, 1);
            return Ok(spans);
        };
        // A flat through the origin holds the half turn of each of its shapes.
        let halved = lattice.holds_origin();
        let range = first.range(&position, extent, side);
        for times in range.filter(|&times| !halved || times >= 0) {
            let copies = if halved && times > 0 { 2 } else { 1 };
            let extent = first.extend(&position, times, extent);
            let position = first.advance(&position, times);
            spans.visit(rest, &position, extent, copies, control)?;
        }
        Ok(spans)
    }

    fn visit(
        &mut self,
        levels: &[Level],
        position: &Position,
        extent: [Interval; 2],
        copies: u64,
        control: &Control<'_>,
    ) -> Result<()> {
        let side = self.0.len();
        match levels {
            [] => self.record(extent, copies),
            _ if extent.iter().any(|interval| interval.span() >= side) => {}
            [last] => {
                for times in last.range(position, extent, side) {
                    self.record(last.extend(position, times, extent), copies);
                }
            }
            [level, rest @ ..] => {
                control.poll()?;
                for times in level.range(position, extent, side) {
                    let extent = level.extend(position, times, extent);
                    let position = level.advance(position, times);
                    self.visit(rest, &position, extent, copies, control)?;
                }
            }
        }
        Ok(())
    }

    /// Shapes are visited one by one, so no run that ends can overflow these sums.
    fn record(&mut self, extent: [Interval; 2], copies: u64) {
        let [height, width] = extent.map(Interval::span);
        if let Some([shapes, shorter]) = self.0.get_mut(height.max(width)) {
            *shapes += copies;
            *shorter += copies * height.min(width) as u64;
        }
    }
}

impl Spans<IBig> {
    pub(super) fn empty(side: usize) -> Self {
        Self(vec![Default::default(); side])
    }

    pub(super) fn add(&mut self, spans: &Spans<u64>, weight: &IBig) {
        for (sum, &value) in self.0.iter_mut().flatten().zip(spans.0.iter().flatten()) {
            if value != 0 {
                *sum += weight * value;
            }
        }
    }

    /// The number of points on each board from n = 0 to the side.
    pub(super) fn counts(&self) -> Vec<IBig> {
        let mut counts = vec![IBig::ZERO];
        // The coefficients of Σ (n − longer)(n − shorter) over the shapes that fit.
        let [mut quadratic, mut linear, mut constant] = [IBig::ZERO; 3];
        for (longer, [shapes, shorter]) in self.0.iter().enumerate() {
            quadratic += shapes;
            linear -= shapes * longer + shorter;
            constant += shorter * longer;
            let n = longer + 1;
            counts.push((&quadratic * n + &linear) * n + &constant);
        }
        counts
    }
}

#[derive(Clone, Copy)]
struct Interval {
    low: i64,
    high: i64,
}

impl Interval {
    fn include(&mut self, coordinate: i64) {
        self.low = self.low.min(coordinate);
        self.high = self.high.max(coordinate);
    }

    fn span(self) -> usize {
        usize::try_from(self.high - self.low).unwrap_or(usize::MAX)
    }
}

/// A basis vector, and for each axis the lanes that no later one moves.
struct Level {
    step: Position,
    settled: [Vec<usize>; 2],
}

impl Level {
    /// The multiples of the step that keep each settled lane within reach of `extent`.
    fn range(
        &self,
        position: &Position,
        extent: [Interval; 2],
        side: usize,
    ) -> std::ops::Range<i64> {
        let reach = side as i64 - 1;
        let (mut first, mut last) = (i64::MIN, i64::MAX);
        for (lanes, Interval { low, high }) in self.settled.iter().zip(extent) {
            for &lane in lanes {
                let mut back = position[lane] - (high - reach);
                let mut ahead = low + reach - position[lane];
                if self.step[lane] < 0 {
                    (back, ahead) = (ahead, back);
                }
                let steps = |room: i64| match self.step[lane].abs() {
                    1 => room,
                    2 => room >> 1,
                    length => room.div_euclid(length),
                };
                (first, last) = (first.max(-steps(back)), last.min(steps(ahead)));
            }
        }
        first..last + 1
    }

    fn extend(&self, position: &Position, times: i64, mut extent: [Interval; 2]) -> [Interval; 2] {
        for (lanes, interval) in self.settled.iter().zip(&mut extent) {
            for &lane in lanes {
                interval.include(position[lane] + times * self.step[lane]);
            }
        }
        extent
    }

    fn advance(&self, position: &Position, times: i64) -> Position {
        std::array::from_fn(|lane| position[lane] + times * self.step[lane])
    }
}
