//! Lists of cells, held in one block.

use std::ops::{Index, Range};

use crate::{Result, memory};

/// Lists of cells, numbered from 0.
#[derive(Clone, Debug)]
pub struct Lists {
    /// Where each list starts, and where the last one ends.
    starts: Vec<usize>,
    pub(crate) cells: Vec<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        let (starts, cells) = (vec![0], Vec::new());
        Self { starts, cells }
    }
}

impl Lists {
    /// No list yet, and room for so many `cells` in all, unless the system refuses it.
    pub fn with_room(cells: usize) -> Result<Self> {
        let (starts, cells) = (vec![0], memory::with_room(cells)?);
        Ok(Self { starts, cells })
    }

    /// Adds a list.
    pub fn push(&mut self, cells: impl IntoIterator<Item = u32>) {
        self.cells.extend(cells);
        self.starts.push(self.cells.len());
    }

    /// Rising lists in which each cell has also every cell that has it.
    #[must_use]
    pub fn made_mutual(&self) -> Self {
        let mut both_ways: Vec<Vec<u32>> = self.iter().map(<[u32]>::to_vec).collect();
        for (list, cell) in self.iter().zip(0..) {
            for &other in list {
                both_ways[other as usize].push(cell);
            }
        }
        let mut lists = Self::default();
        for mut list in both_ways {
            list.sort_unstable();
            list.dedup();
            lists.push(list);
        }
        lists
    }

    /// The lists, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        self.starts
            .windows(2)
            .map(|ends| &self.cells[ends[0]..ends[1]])
    }

    #[inline]
    pub(crate) fn count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(crate) fn range(&self, list: u32) -> Range<usize> {
        self.starts[list as usize]..self.starts[list as usize + 1]
    }
}

impl Index<u32> for Lists {
    type Output = [u32];

    #[inline]
    fn index(&self, list: u32) -> &[u32] {
        &self.cells[self.range(list)]
    }
}

/// Cells shared out among parts, such as a rider's lines or a symmetry's orbits.
#[derive(Clone, Debug, Default)]
pub struct Partition {
    /// The cells of each part.
    pub parts: Lists,
    /// The part of each cell.
    pub part_of: Vec<u32>,
}

impl Partition {
    const LEFT_OUT: u32 = u32::MAX;

    /// So many `cells`, all left out so far.
    pub fn new(cells: usize) -> Self {
        let (parts, part_of) = (Lists::default(), vec![Self::LEFT_OUT; cells]);
        Self { parts, part_of }
    }

    /// The parts that `next` holds together, each in rising order. It must be possible to get back
    /// from wherever it leads.
    pub fn connected<I: Iterator<Item = u32>>(cells: usize, next: impl Fn(u32) -> I) -> Self {
        let (mut partition, mut is_seen) = (Self::new(cells), vec![false; cells]);
        let mut is_new = |cell: &u32| !std::mem::replace(&mut is_seen[*cell as usize], true);
        let mut part = Vec::new();
        for first in 0..cells as u32 {
            if is_new(&first) {
                part.push(first);
                let mut done = 0;
                while let Some(&cell) = part.get(done) {
                    part.extend(next(cell).filter(&mut is_new));
                    done += 1;
                }
                part.sort_unstable();
                partition.push(part.drain(..));
            }
        }
        partition
    }

    /// Adds a part, whose `cells` were all left out.
    pub fn push(&mut self, cells: impl IntoIterator<Item = u32>) {
        let part = self.count() as u32;
        let note = |&cell: &u32| self.part_of[cell as usize] = part;
        self.parts.push(cells.into_iter().inspect(note));
    }

    /// Whether `cell` is in no part yet.
    #[inline]
    pub fn leaves_out(&self, cell: u32) -> bool {
        self.part_of[cell as usize] == Self::LEFT_OUT
    }

    /// The number of parts.
    pub fn count(&self) -> usize {
        self.parts.count()
    }
}
