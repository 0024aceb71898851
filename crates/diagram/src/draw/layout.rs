//! Where a picture's cells and labels lie: in a grid, in slanted rows of hexagons, or in layers.

use std::ops::Range;

use guarini_search::Tiling;

use super::picture::Picture;
use crate::notation::file_name;

/// About how many squares go across a picture of a box, counting one for each gap.
const SQUARES_ACROSS: usize = 24;

impl Picture {
    /// The rows of one layer, or of all that is not a box.
    pub(super) fn ranks(&self) -> usize {
        self.rows / self.layers.max(1)
    }

    /// How many layers stand side by side, in bands that are about equally full.
    pub(super) fn layers_across(&self) -> usize {
        let most = (SQUARES_ACROSS / (self.columns + 1)).max(1);
        self.layers
            .div_ceil(self.layers.div_ceil(most).max(1))
            .max(1)
    }

    /// The half cells from the left edge to a hexagon, or to a label beside or under them.
    pub(super) fn slant(&self, (row, column): (usize, usize)) -> usize {
        (2 * column + self.rows - row).saturating_sub(self.slants.start)
    }

    /// Notes the slants of the hexagons and their labels.
    pub(super) fn measure_slants(&mut self) {
        let cells = self.present();
        let labels = self.hexagon_labels().into_iter().map(|(place, _)| place);
        let slants: Vec<usize> = cells.chain(labels).map(|place| self.slant(place)).collect();
        let ends = slants.iter().min().zip(slants.iter().max());
        self.slants = ends.map_or(0..0, |(&least, &most)| least..most);
    }

    /// The columns of a row from its first cell to its last.
    pub(super) fn span(&self, row: usize) -> Range<usize> {
        let is_cell = |&column: &usize| row < self.rows && !self.cell((row, column)).hole;
        let ends = (0..self.columns)
            .find(is_cell)
            .zip((0..self.columns).rfind(is_cell));
        ends.map_or(0..0, |(first, last)| first..last + 1)
    }

    /// Each file's letter, where its next hexagon would be; and each rank, after all else in its row.
    pub(super) fn hexagon_labels(&self) -> Vec<((usize, usize), String)> {
        let mut labels = Vec::new();
        for column in 0..self.columns {
            let last = (0..self.rows).rfind(|&row| !self.cell((row, column)).hole);
            labels.extend(last.map(|row| ((row + 1, column), file_name(column))));
        }
        for row in (0..self.rows).filter(|&row| !self.span(row).is_empty()) {
            let files = labels.iter().filter(|((other, _), _)| *other == row);
            let end = files.fold(self.span(row).end, |end, ((_, column), _)| {
                end.max(column + 1)
            });
            labels.push(((row, end), (self.rows - row).to_string()));
        }
        labels
    }

    /// How dark a cell is, from 0 to 2. As on a chessboard, a1 is dark. Hexagons take three shades.
    pub(super) fn shade(&self, (row, column): (usize, usize)) -> usize {
        if self.tiling == Tiling::Hexagons {
            return (row + column) % 3;
        }
        let (layer, row) = (row / self.ranks(), row % self.ranks());
        (self.ranks() - row + column + layer) % 2 * 2
    }
}
