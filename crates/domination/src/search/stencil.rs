//! Sums a number over the cover of every square at once.
//!
//! Numbers are kept by cell: the place of a square in the rectangle around the region. A move is
//! then the same offset from most cells, so a sum is a few shifted and masked copies, which the
//! compiler turns into vector instructions.

use std::collections::BTreeMap;

use guarini_search::Square;

use crate::region::Region;

const LANES: usize = 16;
const MAX_CELLS: usize = 4096;
/// Leaves out queens on large boards. Their bound is weak and each sum is dear, and a sample of their
/// tree can make it look several times smaller than it is.
const MAX_OFFSETS: usize = 72;

#[derive(Hash)]
pub(super) struct Stencil {
    /// The cell of each square.
    pub(super) cell_of: Vec<usize>,
    /// A multiple of the lanes.
    pub(super) cells: usize,
    /// The longest offset.
    margin: usize,
    /// Each offset, plus the margin.
    shifts: Vec<usize>,
    /// For each run of lanes and then each offset: −1 where the offset is a move, and 0 elsewhere.
    masks: Vec<[i32; LANES]>,
}

impl Stencil {
    pub(super) fn new(region: &Region<'_>) -> Option<Self> {
        let squares = region.graph.squares();
        let columns = || squares.iter().map(|at| at.column);
        let (top, left) = (squares.first()?.row, columns().min()?);
        let (height, width) = (squares.last()?.row - top + 1, columns().max()? - left + 1);
        let area = width.checked_mul(height).filter(|&area| area <= MAX_CELLS);
        let cells = area?.next_multiple_of(LANES);
        let cell = |at: &Square| (at.row - top) * width + at.column - left;
        let cell_of: Vec<usize> = squares.iter().map(cell).collect();

        let mut moves = BTreeMap::new();
        for (square, &cell) in cell_of.iter().enumerate() {
            for other in region.covers(square) {
                let offset = cell_of[other] as isize - cell as isize;
                moves.entry(offset).or_insert_with(|| vec![0; cells])[cell] = -1;
            }
            if moves.len() > MAX_OFFSETS {
                return None;
            }
        }
        let margin = moves.keys().map(|offset| offset.unsigned_abs()).max()?;
        let masks_of = |run| moves.values().map(move |mask| mask.as_chunks().0[run]);
        Some(Self {
            shifts: moves
                .keys()
                .map(|&offset| margin.wrapping_add_signed(offset))
                .collect(),
            masks: (0..cells / LANES).flat_map(masks_of).collect(),
            cell_of,
            cells,
            margin,
        })
    }

    /// The additions in one sum, in runs of lanes.
    pub(super) fn cost(&self) -> usize {
        self.masks.len()
    }

    /// Where the caller puts the numbers for [`Self::sum`], inside the zeros of the margins.
    #[inline(always)]
    pub(super) fn input<'a>(&self, padded: &'a mut Vec<i32>) -> &'a mut [i32] {
        padded.resize(self.cells + 2 * self.margin, 0);
        &mut padded[self.margin..][..self.cells]
    }

    #[inline(always)]
    pub(super) fn sum(&self, padded: &[i32], sums: &mut Vec<i32>) {
        sums.resize(self.cells, 0);
        let masks = self.masks.chunks_exact(self.shifts.len());
        for (run, (sums, masks)) in sums.as_chunks_mut().0.iter_mut().zip(masks).enumerate() {
            let mut lanes = [0; LANES];
            let from = &padded[run * LANES..];
            for (&shift, mask) in self.shifts.iter().zip(masks) {
                let shifted = &from[shift..shift + LANES];
                for lane in 0..LANES {
                    lanes[lane] += shifted[lane] & mask[lane];
                }
            }
            *sums = lanes;
        }
    }
}
